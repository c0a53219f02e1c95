if(NOT FETCHCONTENT_TRY_FIND_PACKAGE_MODE STREQUAL "NEVER")
  find_package(GTest QUIET)
endif()
if(NOT GTest_FOUND)
  include(FetchContent)
  set(INSTALL_GTEST OFF) # or a fetched copy would be installed beside keypad
  set(BUILD_GMOCK OFF)
  set(gtest_force_shared_crt ON) # Visual Studio's default, which the rest is built with
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG 52eb8108c5bdec04579160ae17225d66034bd723) # v1.17.0
  FetchContent_MakeAvailable(googletest)
  set_target_properties(gtest gtest_main PROPERTIES SYSTEM ON COMPILE_WARNING_AS_ERROR OFF)
endif()
include(GoogleTest)

# The tests spend their time in the judge, and in parsing GoogleTest's headers.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options("$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")

include(study_fixes.cmake)

function(add_suite name)
  add_executable(${name} main.cpp ${ARGN})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE keypad_run GTest::gtest)
  target_compile_definitions(${name} PRIVATE KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name})
  add_dependencies(compare ${name}) # ctest builds nothing, and follows that target in the README
endfunction()

# These two need only standard C++.
add_suite(card_tests harness_test.cpp solutions_test.cpp study_test.cpp)
target_link_libraries(card_tests PRIVATE precomputed_solution with_distance_zero without_the_check)
# CTest lists the tests anew only after a link, so a new file in solution/ must cause one.
set_target_properties(card_tests PROPERTIES LINK_DEPENDS "${PROJECT_SOURCE_DIR}/solution")

add_suite(keypad_tests
  ../judge/tests/core/diagnostics_test.cpp ../judge/tests/core/distances_test.cpp ../judge/tests/core/edits_test.cpp ../judge/tests/core/examine_test.cpp
  ../judge/tests/core/mistakes_test.cpp ../judge/tests/core/probes_test.cpp ../judge/tests/core/reader_test.cpp ../judge/tests/core/report_test.cpp
  ../judge/tests/core/rules_test.cpp ../judge/tests/core/source_test.cpp)

add_test(NAME Suite.FailsIfNoTestRuns COMMAND keypad_tests --gtest_filter=NoSuchTest)
set_tests_properties(Suite.FailsIfNoTestRuns PROPERTIES WILL_FAIL ON)

if(UNIX)
  add_suite(command_tests
    ../judge/tests/command/command_test.cpp ../judge/tests/command/finding_test.cpp ../judge/tests/command/judge_test.cpp
    ../judge/tests/command/verdict_test.cpp ../judge/tests/command/workspace.cpp)
  target_compile_definitions(command_tests PRIVATE KEYPAD_COMMAND="$<TARGET_FILE:keypad>")
  add_dependencies(command_tests keypad)

  # keypad compiles the host anew for each file; this puts it under our warnings and lint too.
  configure_file(../solution/solution.cpp keypad_attempt.cpp COPYONLY)
  add_library(host OBJECT ../judge/execute/host/adapter.cpp ../judge/execute/host/host.cpp)
  set_target_properties(host PROPERTIES UNITY_BUILD OFF)
  target_include_directories(host SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()
