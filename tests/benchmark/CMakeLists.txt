find_package(benchmark REQUIRED)

add_executable(keypad_benchmark benchmark.cpp yardsticks.cpp)
target_link_libraries(keypad_benchmark PRIVATE
  keypad_run precomputed_solution benchmark::benchmark_main)
target_compile_definitions(keypad_benchmark PRIVATE
  KEYPAD_COMMAND="$<TARGET_FILE:keypad>"
  KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  KEYPAD_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(keypad_benchmark keypad)

add_custom_target(measure COMMAND keypad_benchmark USES_TERMINAL VERBATIM)

add_executable(keypad_fixes ../../judge/tests/benchmark/fixes.cpp)
target_link_libraries(keypad_fixes PRIVATE keypad_run)
target_compile_definitions(keypad_fixes PRIVATE KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
