include(embed.cmake)
include(files_that_count.cmake)

# platform.cpp comes last, since windows.h defines many everyday words.
add_library(keypad_cases STATIC
  case_line.cpp case_tokens.cpp cases.cpp excerpt.cpp files.cpp guard.cpp guard_of_globals.cpp
  inputs.cpp rules.cpp sentence.cpp silence.cpp platform.cpp)
find_package(Threads REQUIRED)
target_link_libraries(keypad_cases PUBLIC Threads::Threads)
target_include_directories(keypad_cases PUBLIC "${PROJECT_SOURCE_DIR}")

# One source file after another would spend most of the build on the standard headers.
set_target_properties(keypad_cases PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(keypad_cases PRIVATE "$<${optimised}:-O1>")

set(testcases "${PROJECT_SOURCE_DIR}/testcases")
files_that_count(case_files "${testcases}" "tsv|csv|txt" CONFIGURE_DEPENDS)
list(REMOVE_ITEM case_files official.tsv)
embed(keypad_cases embedded_cases "${testcases}" official.tsv ${case_files})
# So that a new case does not rebuild the whole library.
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/embedded_cases.cpp"
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
