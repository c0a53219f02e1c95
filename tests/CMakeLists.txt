include(study_fixes.cmake)
add_suite(card_tests harness_test.cpp solutions_test.cpp study_test.cpp)
target_link_libraries(card_tests PRIVATE keypad_run
  plain_solution precomputed_solution naive_solution with_distance_zero without_the_check)
# CTest lists the tests anew only after a link, so a new file in solution/ must cause one.
set_target_properties(card_tests PROPERTIES LINK_DEPENDS "${PROJECT_SOURCE_DIR}/solution")

add_test(NAME Suite.FailsIfNoTestRuns COMMAND card_tests --gtest_filter=NoSuchTest)
set_tests_properties(Suite.FailsIfNoTestRuns PROPERTIES WILL_FAIL ON LABELS card_tests)
