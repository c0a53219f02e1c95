# Finds or fetches GoogleTest, for the tests here and those in judge/tests/.
if(NOT FETCHCONTENT_TRY_FIND_PACKAGE_MODE STREQUAL "NEVER")
  find_installed_package(GTest QUIET)
endif()
if(NOT GTest_FOUND)
  include(FetchContent)
  set(INSTALL_GTEST OFF) # or a fetched copy would be installed beside keypad
  set(BUILD_GMOCK OFF)
  set(gtest_force_shared_crt ON) # Visual Studio's default, which the rest is built with
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG 52eb8108c5bdec04579160ae17225d66034bd723) # v1.17.0
  FetchContent_MakeAvailable(googletest)
  set_target_properties(gtest gtest_main PROPERTIES SYSTEM ON COMPILE_WARNING_AS_ERROR OFF)
endif()
include(GoogleTest)

# As gtest_discover_tests, but CTest reads its script only through list_tests.cmake.in.
function(discover_tests name)
  gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    TEST_FILTER "-OurText.*" PROPERTIES LABELS ${name})
  get_directory_property(scripts TEST_INCLUDE_FILES)
  list(POP_BACK scripts discovery_script)
  set(our_script "${CMAKE_CURRENT_BINARY_DIR}/list_${name}.cmake")
  configure_file("${PROJECT_SOURCE_DIR}/tests/list_tests.cmake.in" "${our_script}" @ONLY)
  set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${scripts} "${our_script}")
endfunction()

# A test program with our main(). Its name is also the CTest label of its tests.
function(add_suite name)
  add_executable(${name} "${PROJECT_SOURCE_DIR}/tests/main.cpp" ${ARGN})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name} PRIVATE keypad_cases GTest::gtest)
  target_compile_definitions(${name} PRIVATE KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

  # Compiling GoogleTest's headers takes longer than running the tests.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")

  discover_tests(${name})
  add_dependencies(compare ${name}) # ctest builds nothing, and follows that target in the README
endfunction()
