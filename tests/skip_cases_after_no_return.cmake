# CTest reads this at each run. An endless loop would make the test of every case wait for the
# guard. So those tests run only if their submission returns on all the cases.
function(run_only_after first later)
  foreach(test IN LISTS card_tests_TESTS)
    if(test MATCHES "${first}")
      set_tests_properties("${test}" PROPERTIES FIXTURES_SETUP "${later}")
    elseif(test MATCHES "^${later}")
      set_tests_properties("${test}" PROPERTIES FIXTURES_REQUIRED "${later}")
    endif()
  endforeach()
endfunction()

run_only_after("ReturnsOnEveryCase/(Plain|Precomputed)" "Solutions[.]")
run_only_after("ReturnsOnEveryCase/Naive" "Naive(Agrees|Diverges)[.]")
