// Untidy files are linked side by side, as they are. These two have the same globals and the same
// class, a main() with no return, and includes under #if and in comments. They are in CP949.
#include <gtest/gtest.h>

#include "helpers.hpp"
#include "problem/rules.hpp"
#include "problem/submissions.hpp"

Solution neighbour_in_a_class;
Solution right_with_the_same_class;

namespace keypad {
namespace {

TEST(Submissions, WithTheSameNamesEachRunTheirOwnCode) {
    const Input input = input_of("00", Hand::Left);
    EXPECT_EQ(answer_of(neighbour_in_a_class, input), "LR");
    EXPECT_EQ(answer_of(right_with_the_same_class, input), "LL");
}

}  // namespace
}  // namespace keypad
