# Builds a submission as it is, behind a function that has the target's name.
function(add_submission name path)
  cmake_path(ABSOLUTE_PATH path)
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME source)
  set(adapter "${CMAKE_CURRENT_BINARY_DIR}/${name}_adapter.cpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/submission.cpp.in" "${adapter}" @ONLY)
  add_library(${name} STATIC "${adapter}")
  target_include_directories(${name} PRIVATE "${folder}")

  # A download or a backup may be older than the last build, and make looks only at dates. This copy
  # gets a new date whenever the content changes.
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/${name}_content.txt")
  add_custom_target(${name}_content BYPRODUCTS "${copy}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${path}" "${copy}" VERBATIM)
  add_dependencies(${name} ${name}_content)
  set_source_files_properties("${adapter}" PROPERTIES OBJECT_DEPENDS "${copy}")
endfunction()
