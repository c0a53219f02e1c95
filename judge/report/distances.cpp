// The learner's own two distances, beside the true steps.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <iomanip>
#include <sstream>
#include <string>

#include "examine/examine.hpp"
#include "problem/rules.hpp"
#include "report/page.hpp"
#include "words/mistakes.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

// With enough digits that it looks different from any of the `others` that it differs from.
std::string text_of(double value, const std::array<double, 2>& others) {
    constexpr double close = 1e-6;
    constexpr int usual_digits = 10;
    constexpr int all_digits = 17;
    const auto is_close = [&](double it) { return it != value && std::abs(it - value) < close; };
    std::ostringstream text;
    text << std::setprecision(std::ranges::any_of(others, is_close) ? all_digits : usual_digits)
         << value;
    return text.str();
}

}  // namespace

void print_distances(const Page& page, const TheirDistances& found, const std::string& file) {
    const std::size_t press = found.input.keys.size();
    page.out << page.bad(printable(file) + ':' + std::to_string(found.line) + ':') << ' ';
    page.line(say::compares_distances, nth(press), page.brief(found.input, press));

    const auto [state, key] = play(found.input).back().situation;
    for (const std::size_t side : {0, 1}) {
        const Key place = side == 0 ? state.left : state.right;
        const int steps = distance(place, key);
        const double value = found.values[side];
        page.indented(page.word(value == steps ? say::side_and : say::side_but,
                                code_excerpt(found.names[side]),
                                text_of(value, {found.values[1 - side], 1.0 * steps}),
                                say::thumb_words[1 + side](), place, std::to_string(steps), key));
    }
    if (!found.in_the_right_order) page.line(say::wrong_order);
}

}  // namespace keypad
