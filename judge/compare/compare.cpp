#include "compare/compare.hpp"

#include <algorithm>

namespace keypad {

std::size_t Comparison::passed(Letters Compared::*whose) const {
    return std::ranges::count_if(cases,
                                 [&](const Compared& it) { return !(it.*whose).first_wrong; });
}

Comparison compare(CaseFile file, Solution* solution) {
    Comparison comparison = {file.name, {}};
    for (Case& each : file.cases) {
        const std::string expected = right_answer(each.input);
        const auto letters_of = [&](Solution* author) {
            const std::string text = answer_of(author, each.input);
            return Letters{text, first_difference(expected, text)};
        };
        Letters ours = letters_of(solution);
        Letters naive = letters_of(naive_solution);
        comparison.cases.push_back({std::move(each), std::move(ours), std::move(naive)});
    }
    return comparison;
}

bool solution_passes(const std::vector<Comparison>& comparisons) {
    return std::ranges::all_of(comparisons, [](const Comparison& each) {
        return each.passed(&Compared::ours) == each.cases.size();
    });
}

}  // namespace keypad
