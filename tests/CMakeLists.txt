include(FetchContent)
set(INSTALL_GTEST OFF) # or a fetched copy would be installed beside keypad
set(BUILD_GMOCK OFF)
FetchContent_Declare(googletest
  GIT_REPOSITORY https://github.com/google/googletest.git
  GIT_TAG 52eb8108c5bdec04579160ae17225d66034bd723 # v1.17.0
  SYSTEM
  FIND_PACKAGE_ARGS NAMES GTest)
FetchContent_MakeAvailable(googletest)
include(GoogleTest)

include(card/study_fixes.cmake)

function(add_suite name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE keypad_core GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Standard C++ only.
add_suite(keypad_tests
  card/harness_test.cpp core/examine_test.cpp core/reader_test.cpp core/report_test.cpp core/rules_test.cpp card/study_test.cpp)
target_link_libraries(keypad_tests PRIVATE with_distance_zero without_the_check)

if(TARGET keypad)
  add_suite(command_tests command/command_test.cpp command/verdict_test.cpp command/workspace.cpp)
  target_compile_definitions(command_tests PRIVATE KEYPAD_COMMAND="$<TARGET_FILE:keypad>")
  add_dependencies(command_tests keypad)

  # keypad compiles the runner anew for each file; this puts it under our warnings and lint too.
  configure_file(../solution/solution.cpp keypad_attempt.cpp COPYONLY)
  add_library(runner OBJECT ../judge/execute/host/adapter.cpp ../judge/execute/host/host.cpp)
  target_include_directories(runner SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()
