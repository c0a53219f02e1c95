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
  string(REPLACE "${before}" "${after}" fixed "${naive}")

  if(fixed STREQUAL naive) # as when the owner has put in an attempt of their own
    add_library(${fix} INTERFACE)
    target_compile_definitions(${fix} INTERFACE KEYPAD_A_DIFF_DOES_NOT_APPLY)
  else()
    file(CONFIGURE OUTPUT ${fix}.cpp CONTENT "@fixed@" @ONLY)
    add_submission(${fix} "${CMAKE_CURRENT_BINARY_DIR}/${fix}.cpp")
  endif()
endforeach()
