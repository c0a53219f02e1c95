cmake_policy(VERSION 3.22) # CTest reads this file too

# The one rule for solution/ and testcases/. A file counts, in any subfolder, if it has one of the
# `endings` in any letter case. Hidden files and folders never count. Nor does a README, such as
# README.md or readme_ko.txt.
# Gives the names relative to `folder`. Further arguments go to file(GLOB_RECURSE).
function(files_that_count result folder endings)
  string(REGEX REPLACE "[][*?]" "[\\0]" literally "${folder}")
  file(GLOB_RECURSE names FOLLOW_SYMLINKS RELATIVE "${folder}" ${ARGN} "${literally}/*")
  list(FILTER names EXCLUDE REGEX "(^|/)\\.")

  set(counted "")
  foreach(name IN LISTS names)
    string(TOLOWER "${name}" in_lower_case)
    set(could_be_a_readme TRUE)
    if(in_lower_case MATCHES "\\.(${endings})$" AND NOT in_lower_case MATCHES "\\.txt$")
      set(could_be_a_readme FALSE) # so readme_cases.tsv counts
    endif()
    if(could_be_a_readme AND in_lower_case MATCHES "(^|/)readme([^a-z/][^/]*)?$")
      continue()
    elseif(NOT EXISTS "${folder}/${name}")
      message(FATAL_ERROR "Cannot read ${folder}/${name}. If a name has ; or a lone [ or ], rename it.")
    elseif(in_lower_case MATCHES "\\.(${endings})$")
      list(APPEND counted "${name}")
    else()
      message(NOTICE "Not tested, because of its ending: ${folder}/${name}")
    endif()
  endforeach()
  set(${result} "${counted}" PARENT_SCOPE)
endfunction()
