// The learner's own two distances, beside the true ones.
#include <sstream>

#include "report/page.hpp"
#include "words/mistakes.hpp"

namespace keypad {

void print_distances(const Page& page, const TheirDistances& found, const std::string& file) {
    constexpr std::size_t longest_code = 60;
    const std::size_t press = found.input.keys.size();
    page.out << page.bad(printable(file) + ':' + std::to_string(found.line) + ':') << ' ';
    page.line(found.seen ? say::compares_distances : say::chosen_before, press,
              page.brief(found.input, press));
    if (!found.seen) return page.line(say::look_before);

    const auto code_of = [](const TheirDistances::Side& side) {
        return printable(excerpt(side.code, {0, longest_code}));
    };
    const Press by_the_rules = play(found.input).back();
    const auto print_side = [&](const TheirDistances::Side& side, const Sentence& thumb,
                                Key place) {
        const Key key = by_the_rules.situation.key;
        std::ostringstream value;
        value << side.value;
        page.indented(page.word(side.is_off ? say::side_but : say::side_and, code_of(side),
                                value.str(), thumb(), place, std::to_string(distance(place, key)),
                                key));
    };
    const auto& [left, right] = *found.seen;
    const auto& [either, left_thumb, right_thumb] = say::thumb_words;
    print_side(left, left_thumb, by_the_rules.situation.state.left);
    print_side(right, right_thumb, by_the_rules.situation.state.right);

    if (found.in_the_right_order) {
        page.line(by_the_rules.reason == Reason::Tie ? say::tie_is_right : say::order_is_right);
    } else if (left.is_off != right.is_off) {
        page.line(say::look_at_one, code_of(left.is_off ? left : right));
    } else {
        page.line(say::look_at_both);
    }
}

}  // namespace keypad
