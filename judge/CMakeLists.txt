# One source file after another would spend most of the build on the standard headers.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # so that make builds the libraries side by side
add_compile_options("$<${optimised}:-Og>") # most of the judge only waits for a compiler

# Finds out what an attempt's answers show.
add_library(keypad_core STATIC
  mistakes/catalogue.cpp mistakes/match.cpp mistakes/model.cpp
  examine/distances.cpp examine/examine.cpp examine/finding.cpp examine/path.cpp
  examine/probes.cpp examine/readings.cpp examine/shrink.cpp examine/unfinished.cpp)
target_include_directories(keypad_core PUBLIC .)
target_compile_options(keypad_core PRIVATE "$<${optimised}:-O1>")
target_link_libraries(keypad_core PUBLIC keypad_cases)

# Reads a learner's code, and seeks a fix for it.
add_library(keypad_fix STATIC
  source/code.cpp source/compile_error.cpp source/outline.cpp source/source.cpp source/survey.cpp
  source/twins.cpp source/watchpoints.cpp
  fix/braces.cpp fix/editor.cpp fix/edits.cpp fix/expressions.cpp fix/fix.cpp fix/formulas.cpp
  fix/idle.cpp fix/leftovers.cpp fix/omissions.cpp fix/refuse.cpp fix/resets.cpp fix/search.cpp
  fix/statements.cpp fix/switchboard.cpp fix/tokens.cpp fix/variables.cpp)
target_link_libraries(keypad_fix PUBLIC keypad_core)

# Runs a command: judges a learner's file, and reports on it.
add_library(keypad_run STATIC
  evidence/rule.cpp evidence/weigh.cpp execute/diagnostics.cpp
  report/causes.cpp report/compare.cpp report/distances.cpp report/finding.cpp report/fix.cpp
  report/one_file.cpp report/page.cpp report/path.cpp report/presses.cpp report/rule.cpp
  report/several_files.cpp report/text.cpp)
if(UNIX)
  target_sources(keypad_run PRIVATE command/pipeline.cpp
    execute/build.cpp execute/check.cpp execute/cleanup.cpp execute/hidden_loop.cpp
    execute/process.cpp execute/program.cpp execute/switched.cpp)
  embed(keypad_run embedded_host "${CMAKE_CURRENT_SOURCE_DIR}/execute/host"
    adapter.cpp host.cpp protocol.hpp runtime.hpp stdc++.h switches.hpp)
else()
  target_sources(keypad_run PRIVATE command/pipeline_without_posix.cpp)
endif()
# console.cpp comes last, since windows.h defines many everyday words.
target_sources(keypad_run PRIVATE command/command.cpp command/options.cpp command/console.cpp)
target_compile_definitions(keypad_run PRIVATE KEYPAD_VERSION="${PROJECT_VERSION}")
target_link_libraries(keypad_run PUBLIC keypad_fix)

add_executable(keypad command/main.cpp)
target_link_libraries(keypad PRIVATE keypad_run plain_solution naive_solution)
# The generator expression keeps a multi-config generator from adding a folder.
set_target_properties(keypad PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
install(TARGETS keypad)

# With sanitizers, optimising these two takes longer than all the tests would gain.
foreach(target keypad_fix keypad_run)
  target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Debug>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O0>")
endforeach()

add_custom_target(compare COMMAND keypad compare USES_TERMINAL VERBATIM)
