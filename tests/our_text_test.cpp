// What holds for the submissions as we wrote them. The problem asks for none of it, so your own
// solution.cpp need not pass. CTest leaves these tests out, and .ci/run runs them.
#include <gtest/gtest.h>

#include <climits>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "problem/submissions.hpp"
#include "support.hpp"

namespace keypad {
namespace {

const std::vector<Solution*> our_submissions = {
#ifdef KEYPAD_HAS_PRECOMPUTED
    precomputed_solution,
#endif
    plain_solution, naive_solution};

TEST(OurText, ThrowsOnAKeyThatIsNotADigit) {
    for (Solution* solution : our_submissions) {
        for (const int key : {-1, 10, 11, 256, INT_MIN, INT_MAX}) {
            EXPECT_THROW(solution({1, key}, "left"), std::invalid_argument) << key;
            for (const std::size_t at : {0, 301, 600, 901, 998}) {
                std::vector<int> numbers(999, 5);
                numbers[at] = key;
                EXPECT_THROW(solution(numbers, "left"), std::invalid_argument) << at;
            }
        }
    }
}

TEST(OurText, ThrowsOnAnUnknownHand) {
    for (Solution* solution : our_submissions)
        for (const char* hand : {"", "Left", "l", "right "})
            EXPECT_THROW(solution({1}, hand), std::invalid_argument) << hand;
}

TEST(OurText, IsWhatTheManualQuotes) {
    for (const std::string& block : code_blocks_in("solution/README.md"))
        EXPECT_TRUE(contains(unwrapped("solution/solution.cpp"), block));
}

}  // namespace
}  // namespace keypad
