# Builds a submission as it is, behind a function that has the target's name.
#
# Two submissions often use the same names, so each is built in a namespace of its own. Some code
# compiles only outside a namespace, and one submission may stay there: IN_THE_GLOBAL_NAMESPACE.
function(add_submission name path)
  cmake_parse_arguments(PARSE_ARGV 2 is IN_THE_GLOBAL_NAMESPACE "" "")
  cmake_path(ABSOLUTE_PATH path)
  # If its own folder were on the include path, a file there could hide a standard header.
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET folder PARENT_PATH folder_above)
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${folder_above}" OUTPUT_VARIABLE source)
  set(adapter "${CMAKE_CURRENT_BINARY_DIR}/${name}_adapter.cpp")
  add_custom_target(${name}_adapter BYPRODUCTS "${adapter}" COMMENT "Checking ${name}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dpath=${path}" "-Dsource=${source}"
            "-DKEYPAD_IS_GLOBAL=${is_IN_THE_GLOBAL_NAMESPACE}" "-Dadapter=${adapter}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  add_library(${name} STATIC "${adapter}")
  add_dependencies(${name} ${name}_adapter)
  target_link_libraries(${name} PRIVATE keypad_cases)
  target_include_directories(${name} PRIVATE "${folder_above}")
  # No warnings: `keypad judge` shows those that matter. A renamed main() with no return would get
  # one, and in Visual Studio it would get error 4716.
  target_compile_options(${name} PRIVATE -w "$<$<CXX_COMPILER_ID:MSVC>:/wd4716>")
endfunction()

# An #include line for each header that the file names. Only the names are copied. The file may have
# one under an #if, so each line first asks whether the header exists.
function(includes_of result path)
  file(READ "${path}" text)
  set(line_comment "//[^\r\n]*")
  set(block_comment "/\\*[^*]*\\*+([^*/][^*]*\\*+)*/")
  string(REGEX REPLACE "${line_comment}|${block_comment}" " " code "${text}")

  set(blanks "[^!-~]*") # no printable ASCII, so a non-breaking space is one too
  set(include "include${blanks}[<\"]([-+./_0-9A-Za-z]+)[>\"]")
  string(REGEX MATCHALL "${include}" found "${code}")
  list(TRANSFORM found REPLACE "${include}" "#if __has_include(<\\1>)\n#include <\\1>\n#endif")
  list(JOIN found "\n" lines)
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# Each build runs this part. A download or a backup may be older than the last build, so dates are
# not enough. The adapter holds a hash of the submission, and so changes whenever that does.
if(CMAKE_SCRIPT_MODE_FILE)
  cmake_policy(VERSION 3.22)
  file(SHA256 "${path}" hash)
  includes_of(includes "${path}")
  configure_file("${CMAKE_CURRENT_LIST_DIR}/submission.cpp.in" "${adapter}" @ONLY)
endif()
