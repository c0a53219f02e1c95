include(files/embed.cmake)

# Standard C++ only, so that compare, trace and the GoogleTest harness need no POSIX.
add_library(keypad_core STATIC
  files/files.cpp
  rules/inputs.cpp rules/rules.cpp
  cases/case_line.cpp cases/cases.cpp cases/notation.cpp cases/tokens.cpp
  mistakes/branches.cpp mistakes/catalogue.cpp mistakes/distances.cpp mistakes/match.cpp
  mistakes/model.cpp mistakes/places.cpp
  compare/compare.cpp examine/finding.cpp examine/examine.cpp
  examine/probes.cpp examine/shrink.cpp examine/tours.cpp
  execute/diagnostics.cpp execute/source.cpp
  report/causes.cpp report/compare.cpp report/finding.cpp report/one_file.cpp report/page.cpp
  report/presses.cpp report/several_files.cpp report/text.cpp
  mistakes/words.cpp words/refusals.cpp)
target_include_directories(keypad_core PUBLIC .)
target_link_libraries(keypad_core PUBLIC plain_solution precomputed_solution naive_solution)

set(testcases "${PROJECT_SOURCE_DIR}/testcases")
string(REGEX REPLACE "[][*?]" "[\\0]" literally "${testcases}")
file(GLOB case_files CONFIGURE_DEPENDS "${literally}/*.tsv")
list(REMOVE_ITEM case_files "${testcases}/official.tsv")
embed(keypad_core embedded_cases "${testcases}/official.tsv" ${case_files})

if(UNIX)
  add_library(keypad_run STATIC command/pipeline.cpp
    execute/build.cpp execute/process.cpp execute/program.cpp execute/cleanup.cpp)
  find_package(Threads REQUIRED)
  target_link_libraries(keypad_run PUBLIC Threads::Threads)
  set(host "${CMAKE_CURRENT_SOURCE_DIR}/execute/host")
  embed(keypad_run embedded_host
    "${host}/adapter.cpp" "${host}/host.cpp" "${host}/protocol.hpp" "${host}/stdc++.h")
else()
  add_library(keypad_run STATIC command/pipeline_without_posix.cpp)
endif()
target_link_libraries(keypad_run PUBLIC keypad_core)

add_executable(keypad command/console.cpp command/main.cpp command/options.cpp)
target_link_libraries(keypad PRIVATE keypad_run)
target_compile_definitions(keypad PRIVATE KEYPAD_VERSION="${PROJECT_VERSION}")
# The generator expression keeps a multi-config generator from adding a folder.
set_target_properties(keypad PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
install(TARGETS keypad)

add_custom_target(compare COMMAND keypad compare USES_TERMINAL VERBATIM)
