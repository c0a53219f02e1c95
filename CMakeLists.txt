cmake_minimum_required(VERSION 3.22)
project(keypad VERSION 1.8.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the GoogleTest suite" ON)
option(KEYPAD_BENCHMARK "Build the Google Benchmark program" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options("$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall;-Wextra;-Wpedantic;-Wshadow>")
# Without /utf-8, Korean Windows reads the sources as CP949. The old preprocessor breaks on a raw
# string with \" inside a macro.
add_compile_options("$<$<CXX_COMPILER_ID:MSVC>:/utf-8;/Zc:preprocessor;/constexpr:steps10000000>")
if(MINGW)
  add_link_options(-static) # so that the programs run without the compiler's DLLs
endif()

# Takes no package that is only on the PATH. Anaconda's are, and they bring an older C++ library.
macro(find_installed_package)
  set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
  find_package(${ARGN})
  unset(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH) # git, for one, must be found there
endmacro()

include(problem/submission.cmake)
add_submission(plain_solution solution/solution.cpp IN_THE_GLOBAL_NAMESPACE)
add_submission(naive_solution naive_50pt/solution.cpp)

# This one may be deleted.
if(EXISTS "${PROJECT_SOURCE_DIR}/solution/precomputed.cpp")
  add_submission(precomputed_solution solution/precomputed.cpp)
  target_compile_definitions(precomputed_solution INTERFACE KEYPAD_HAS_PRECOMPUTED)
else()
  add_library(precomputed_solution INTERFACE)
endif()

# A full optimisation of our libraries would take longer to build than it saves.
set(optimised "$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>")
add_subdirectory(problem)
add_subdirectory(judge)
if(BUILD_TESTING)
  enable_testing()
  include(tests/googletest.cmake)
  add_subdirectory(tests)
  add_subdirectory(judge/tests)
endif()
if(KEYPAD_BENCHMARK)
  find_installed_package(benchmark REQUIRED)
  add_subdirectory(tests/benchmark)
  add_subdirectory(judge/tests/benchmark)
  add_custom_target(measure COMMAND keypad_benchmark COMMAND keypad_speed USES_TERMINAL VERBATIM)
endif()

set(CPACK_GENERATOR TGZ)
include(CPack)
