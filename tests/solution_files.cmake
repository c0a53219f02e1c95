# The files in solution/, and the names of their tests.
include("${CMAKE_CURRENT_LIST_DIR}/../problem/files_that_count.cmake")

function(solution_files result project)
  files_that_count(files "${project}/solution" "cpp|cc|cxx|c\\+\\+")
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(test_of_solution result file files)
  set(longest_name 48) # in bytes; CTest pads every row to the longest name
  string(LENGTH "${file}" length)
  if(length GREATER longest_name)
    list(FIND files "${file}" index)
    math(EXPR number "${index} + 1")
    set(file "file${number}")
  endif()
  set(${result} "Solution.${file}" PARENT_SCOPE)
endfunction()
