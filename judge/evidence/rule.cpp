#include "evidence/rule.hpp"

#include <cstddef>
#include <string>
#include <variant>

#include "evidence/judged_file.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "mistakes/diagnosis.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

bool gives_a_middle_key_to_the_wrong_thumb(const Trial& failure) {
    if (failure.answer() == nullptr) return false;
    const std::string& answer = failure.answer()->text;
    if (answer.size() != failure.input.keys.size()) return false;
    const std::size_t press = press_of_interest(failure);
    return (answer[press] == 'L' || answer[press] == 'R') &&
           is_in_the_middle(failure.input.keys[press]);
}

// Such a finding tells why a middle key goes wrong, and what to check.
bool has_advice_of_its_own(const Examination& examination) {
    return Diagnosis(examination.explanations).names_a_mistake() ||
           std::holds_alternative<Contradiction>(*examination.finding) ||
           std::holds_alternative<Erratic>(*examination.finding);
}

}  // namespace

Rule place_of_the_rule(const JudgedFile& file) {
    const auto& examination = std::get<Examination>(file.result);
    if (!examination.failure || !gives_a_middle_key_to_the_wrong_thumb(*examination.failure))
        return Rule::LeftOut;
    if (file.fix || file.reads_an_unset_value() || file.has_a_hidden_loop()) return Rule::LeftOut;
    if (file.saw_no_distances) return Rule::BeforeTheFinding;

    // The file compares distances, and nothing shows them to be wrong. Its own lines say more.
    const bool seems_to_have_the_rule =
        file.distances ? file.distances->in_the_right_order : file.path_taken.has_value();
    if (seems_to_have_the_rule || has_advice_of_its_own(examination)) return Rule::LeftOut;
    return Rule::AfterTheFinding;
}

}  // namespace keypad
