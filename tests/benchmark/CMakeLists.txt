add_executable(keypad_benchmark benchmark.cpp yardsticks.cpp)
target_include_directories(keypad_benchmark PRIVATE .)
target_link_libraries(keypad_benchmark PRIVATE
  keypad_cases plain_solution precomputed_solution naive_solution benchmark::benchmark_main)
