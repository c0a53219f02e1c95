# Builds a submission as it is, behind a function that has the target's name.
function(add_submission name path)
  cmake_path(ABSOLUTE_PATH path)
  # If its own folder were on the include path, a file there could hide a standard header.
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET folder PARENT_PATH folder_above)
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${folder_above}" OUTPUT_VARIABLE source)
  set(adapter "${CMAKE_CURRENT_BINARY_DIR}/${name}_adapter.cpp")
  add_custom_target(${name}_adapter BYPRODUCTS "${adapter}" COMMENT "Checking ${name}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dpath=${path}" "-Dsource=${source}"
            "-Dadapter=${adapter}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  add_library(${name} STATIC "${adapter}")
  add_dependencies(${name} ${name}_adapter)
  target_link_libraries(${name} PRIVATE keypad_cases)
  target_include_directories(${name} PRIVATE "${folder_above}")
endfunction()

# Each build runs this part. A download or a backup may be older than the last build, so dates are
# not enough. The adapter holds a hash of the submission, and so changes whenever that does.
if(CMAKE_SCRIPT_MODE_FILE)
  file(SHA256 "${path}" hash)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/submission.cpp.in" "${adapter}" @ONLY)
endif()
