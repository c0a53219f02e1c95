// Starts each of the test programs.
#include <gtest/gtest.h>

#include <iostream>

// CTest asks for each test by its name. If that name matches nothing, GoogleTest alone would run
// no test and report success.
int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const int result = RUN_ALL_TESTS();
    if (testing::UnitTest::GetInstance()->test_to_run_count() > 0) return result;
    std::cerr << "No test was run, and that counts as a failure.\n";
    return 1;
}
