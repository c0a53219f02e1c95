# The judge's speed is measured in the same run as the solutions'.
target_sources(keypad_benchmark PRIVATE speed.cpp)
target_link_libraries(keypad_benchmark PRIVATE keypad_run)
target_compile_definitions(keypad_benchmark PRIVATE
  KEYPAD_COMMAND="$<TARGET_FILE:keypad>"
  KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  KEYPAD_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(keypad_benchmark keypad)

add_executable(keypad_fixes fixes.cpp)
target_link_libraries(keypad_fixes PRIVATE keypad_run)
target_compile_options(keypad_fixes PRIVATE -O0) # it only waits for a compiler
target_compile_definitions(keypad_fixes PRIVATE KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
