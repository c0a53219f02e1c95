add_executable(keypad_speed speed.cpp)
target_include_directories(keypad_speed PRIVATE "${PROJECT_SOURCE_DIR}/tests/benchmark")
target_link_libraries(keypad_speed PRIVATE
  keypad_run plain_solution naive_solution benchmark::benchmark_main)
target_compile_definitions(keypad_speed PRIVATE
  KEYPAD_COMMAND="$<TARGET_FILE:keypad>"
  KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  KEYPAD_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(keypad_speed keypad)

add_executable(keypad_fixes fixes.cpp)
target_link_libraries(keypad_fixes PRIVATE keypad_run plain_solution naive_solution)
target_compile_options(keypad_fixes PRIVATE -O0) # it only waits for a compiler
target_compile_definitions(keypad_fixes PRIVATE KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
