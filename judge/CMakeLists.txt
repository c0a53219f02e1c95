include(embed.cmake)

# Standard C++ only, so that the GoogleTest harness needs no POSIX.
add_library(keypad_core STATIC
  rules/inputs.cpp rules/rules.cpp
  cases/case_line.cpp cases/cases.cpp cases/notation.cpp cases/tokens.cpp
  examine/census.cpp examine/judgement.cpp examine/probes.cpp examine/shrink.cpp
  report/compare.cpp report/page.cpp report/presses.cpp report/one_file.cpp)
target_include_directories(keypad_core PUBLIC .)
target_link_libraries(keypad_core PUBLIC plain_solution precomputed_solution naive_solution)

set(testcases "${PROJECT_SOURCE_DIR}/testcases")
string(REGEX REPLACE "[][*?]" "[\\0]" literally "${testcases}")
file(GLOB case_files CONFIGURE_DEPENDS "${literally}/*.tsv")
list(REMOVE_ITEM case_files "${testcases}/official.tsv")
embed(keypad_core embedded_cases "${testcases}/official.tsv" ${case_files})

if(NOT UNIX)
  return()
endif()

add_library(keypad_run STATIC execute/build.cpp execute/process.cpp execute/program.cpp)
target_link_libraries(keypad_run PUBLIC keypad_core)
set(runner "${CMAKE_CURRENT_SOURCE_DIR}/execute/host")
embed(keypad_run embedded_runner
  "${runner}/adapter.cpp" "${runner}/host.cpp" "${runner}/protocol.hpp")

add_executable(keypad main.cpp options.cpp)
target_link_libraries(keypad PRIVATE keypad_run)
target_compile_definitions(keypad PRIVATE KEYPAD_VERSION="${PROJECT_VERSION}")
set_target_properties(keypad PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS keypad)

add_custom_target(compare COMMAND keypad compare USES_TERMINAL VERBATIM)
