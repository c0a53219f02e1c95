include(study_fixes.cmake)
add_suite(card_tests harness_test.cpp machinery_test.cpp our_text_test.cpp study_test.cpp)
target_link_libraries(card_tests PRIVATE
  plain_solution precomputed_solution naive_solution with_distance_zero without_the_check)

add_executable(keypad_alone keypad_alone.cpp)
target_link_libraries(keypad_alone PRIVATE keypad_run)
set_target_properties(keypad_alone PROPERTIES
  OUTPUT_NAME keypad RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
add_dependencies(card_tests keypad_alone)

configure_file(solutions.cmake.in solutions.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
  "${CMAKE_CURRENT_BINARY_DIR}/solutions.cmake"
  "${CMAKE_CURRENT_SOURCE_DIR}/first_test_of_each_submission.cmake")
configure_file(name_failed_files.cmake.in name_failed_files.cmake @ONLY)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/CTestCustom.cmake" @ONLY CONTENT
  [[set(CTEST_CUSTOM_POST_TEST "\"@CMAKE_COMMAND@\" -P tests/name_failed_files.cmake")]])

add_test(NAME Suite.FailsIfNoTestRuns COMMAND card_tests --gtest_filter=NoSuchTest)
set_tests_properties(Suite.FailsIfNoTestRuns PROPERTIES WILL_FAIL ON LABELS card_tests)
