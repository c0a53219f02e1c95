# Applies each diff in the study to the naive attempt, so that the tests run the very fixes shown.
set(study_path "${PROJECT_SOURCE_DIR}/naive_50pt/README.md")
set(naive_path "${PROJECT_SOURCE_DIR}/naive_50pt/solution.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${study_path}" "${naive_path}")
file(READ "${study_path}" study)
file(READ "${naive_path}" naive)

foreach(fix with_distance_zero without_the_check)
  string(REGEX MATCH "```diff(\n[^`]*)\n```(.*)" ignored "${study}")
  set(diff "${CMAKE_MATCH_1}")
  set(study "${CMAKE_MATCH_2}")

  string(REGEX REPLACE "\n\\+[^\n]*" "" before "${diff}")
  string(REGEX REPLACE "\n[- ]" "\n" before "${before}")
  string(REGEX REPLACE "\n-[^\n]*" "" after "${diff}")
  string(REGEX REPLACE "\n[+ ]" "\n" after "${after}")
  # A diff that no longer applies leaves the attempt wrong, and so fails its test.
  string(REPLACE "${before}" "${after}" fixed "${naive}")

  file(CONFIGURE OUTPUT ${fix}.cpp CONTENT "@fixed@" @ONLY)
  add_submission(${fix} "${CMAKE_CURRENT_BINARY_DIR}/${fix}.cpp")
endforeach()
