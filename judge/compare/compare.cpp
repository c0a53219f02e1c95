#include "compare/compare.hpp"

namespace keypad {

Compared compare(const Input& input, Solution* solution) {
    const std::string expected = right_answer(input);
    const auto letters_of = [&](Solution* author) {
        const std::string text = answer_of(author, input);
        return Letters{text, first_difference(expected, text)};
    };
    return {letters_of(solution), letters_of(naive_solution)};
}

Comparison compare(CaseFile file, Solution* solution) {
    Comparison comparison = {std::move(file)};
    for (const Case& each : comparison.file.cases) {
        const auto [ours, naive] = compare(each.input, solution);
        if (!ours.first_wrong) ++comparison.ours_passed;
        if (!naive.first_wrong) ++comparison.naive_passed;
    }
    return comparison;
}

}  // namespace keypad
