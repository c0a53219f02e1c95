# CTest reads this at each run. A submission that keeps state would fail all its tests, and an
# endless loop would make each of them wait for the guard. So one test looks for both faults, and the
# others run only if it passes.
function(run_after_its_first_test submission other_tests)
  foreach(test IN LISTS card_tests_TESTS)
    if(test MATCHES "KeepsNoStateAndReturnsOnEveryCase/${submission}$")
      set_tests_properties("${test}" PROPERTIES FIXTURES_SETUP ${submission})
    elseif(test MATCHES "/${submission}$|^(${other_tests})[.]")
      set_tests_properties("${test}" PROPERTIES FIXTURES_REQUIRED ${submission})
    endif()
  endforeach()
endfunction()

run_after_its_first_test(Plain "Solutions")
run_after_its_first_test(Precomputed "Solutions")
run_after_its_first_test(Naive "NaiveAgrees|NaiveDiverges|NaiveAttempt|Study")
