# These need only standard C++.
add_suite(keypad_tests
  core/diagnostics_test.cpp core/distances_test.cpp core/edits_test.cpp core/examine_test.cpp
  core/guard_test.cpp core/mistakes_test.cpp core/path_test.cpp core/probes_test.cpp
  core/reader_test.cpp core/report_test.cpp core/rules_test.cpp core/search_test.cpp
  core/source_test.cpp core/submission_test.cpp core/unfinished_test.cpp)
target_include_directories(keypad_tests PRIVATE .)
target_link_libraries(keypad_tests PRIVATE keypad_run plain_solution naive_solution)
foreach(name neighbour_in_a_class right_with_the_same_class)
  add_submission(${name} data/attempts/${name}.cpp)
  # With no inlining, the linker would merge two classes of one name.
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")
  target_link_libraries(keypad_tests PRIVATE ${name})
endforeach()

if(UNIX)
  add_suite(command_tests
    command/command_test.cpp command/finding_test.cpp command/judge_test.cpp
    command/verdict_test.cpp command/workspace.cpp)
  target_include_directories(command_tests PRIVATE .)
  target_link_libraries(command_tests PRIVATE keypad_run plain_solution naive_solution)
  target_compile_definitions(command_tests PRIVATE KEYPAD_COMMAND="$<TARGET_FILE:keypad>")
  add_dependencies(command_tests keypad)

  # keypad compiles the host anew for each file; this puts it under our warnings and lint too.
  configure_file("${PROJECT_SOURCE_DIR}/solution/solution.cpp" keypad_attempt.cpp COPYONLY)
  add_library(host OBJECT ../execute/host/adapter.cpp ../execute/host/host.cpp)
  set_source_files_properties(../execute/host/adapter.cpp PROPERTIES
    COMPILE_OPTIONS "-include;${PROJECT_SOURCE_DIR}/judge/execute/host/runtime.hpp")
  target_include_directories(host SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()
