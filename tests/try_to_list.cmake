# Runs CMake's script that lists a program's tests, outside CTest. See list_tests.cmake.in.
function(add_test)
endfunction()

function(set_tests_properties)
endfunction()

unset(CMAKE_SCRIPT_MODE_FILE) # or that script would look for arguments of its own
include("${discovery_script}")
