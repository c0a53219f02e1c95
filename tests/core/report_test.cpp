// What the reports say where the command, with its correct solution, cannot be made to show it.
#include <sstream>

#include "report/compare.hpp"
#include "support.hpp"

namespace keypad {
namespace {

TEST(Comparison, FailsIfTheSolutionIsWrongButNotIfTheNaiveAttemptIs) {
    std::ostringstream out;
    EXPECT_TRUE(print_front_page({out}));
    EXPECT_TRUE(print_comparison({out}, project_cases()));
    EXPECT_FALSE(print_front_page({out}, naive_solution));
    EXPECT_FALSE(print_comparison({out}, project_cases(), naive_solution));
}

TEST(Comparison, ShowsALongInputAroundTheFirstWrongPress) {
    const Input input =
        input_of(std::string(500, '4') + "1232" + std::string(496, '1'), Hand::Right);
    std::ostringstream out;
    print_comparison({out}, {{"long", {{input, 1, "why"}}}});
    EXPECT_EQ(out.str(), R"(long: solution 1 of 1, naive 0 of 1
  input                                        solution        naive
  [..., 4, 4, 1, 2, 3, 2, 1, 1, ...], "right"  ...LLLLRLLL...  ...LLLLRRLL...  (1,000 presses) # why
                                                                       ^ press 504
)");
}

TEST(Notation, MakesInvisibleCharactersVisible) {
    EXPECT_EQ(literal(std::string("L\0 \t\r\n\"\u00A0", 9)), R"("L\0 \t\r\n\"\xC2\xA0")");
}

TEST(Notation, KeepsHangulButNotTerminalCodesOrBrokenBytes) {
    EXPECT_EQ(printable("왼손\033[2J\xBF\xDE"), R"(왼손\x1B[2J\xBF\xDE)");
}

}  // namespace
}  // namespace keypad
