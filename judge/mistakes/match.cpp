#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "mistakes/mistakes.hpp"
#include "mistakes/model.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

struct Fit {
    const Mistake* first;
    const Mistake* second;  // may be null
    const Model* style;

    Model model() const {
        Model edited = *style;
        first->edit(edited);
        if (second) second->edit(edited);
        return edited;
    }
};

// "For 1, 4 and 7" stands for the left thumb's branch, so it is untrue if the right takes them.
bool is_worded_truly(const Mistake& mistake, const Model& model) {
    return !mistake.side || std::ranges::none_of(digits, [&](Key key) {
        return owner_of(cell_of(key).column) == mistake.side &&
               model.owners[index(key)] == other(*mistake.side);
    });
}

class Matcher {
public:
    explicit Matcher(const std::vector<Answered>& answers) {
        for (const Answered& each : answers) answers_.push_back(&each);
    }

    // Adds these mistakes, if they give the answers in some style.
    void attempt(const Mistake* first, const Mistake* second, std::vector<Fit>& found) {
        for (const Model& style : styles()) {
            const Fit fit = {first, second, &style};
            if (fits(fit) && (second == nullptr || is_a_true_pair(fit)))
                return found.push_back(fit);
        }
    }

private:
    // An answer that rules one model out tends to rule out the next, so it moves to the front.
    bool fits(const Fit& fit) {
        const Model model = fit.model();
        const auto against = std::ranges::find_if(answers_, [&](const Answered* each) {
            return !model.gives(each->input, each->answer);
        });
        if (against == answers_.end()) return true;
        std::rotate(answers_.begin(), against, against + 1);
        return false;
    }

    // Each must be wrong by itself, and neither may undo the other or belie its words.
    bool is_a_true_pair(const Fit& fit) {
        const auto [first, second, style] = fit;
        return is_wrong({first, nullptr, style}) && is_wrong({second, nullptr, style}) &&
               fits({second, first, style}) && is_worded_truly(*first, fit.model()) &&
               is_worded_truly(*second, fit.model());
    }

    bool is_wrong(const Fit& fit) const {
        const Model model = fit.model();
        return std::ranges::any_of(answers_, [&](const Answered* each) {
            return !model.gives(each->input, right_answer(each->input));
        });
    }

    std::vector<const Answered*> answers_;
};

// Pairs are tried only where no one mistake will do.
std::vector<Fit> fits_for(const std::vector<Answered>& answers) {
    const std::vector<Mistake>& all = catalogue();
    Matcher matcher(answers);
    std::vector<Fit> found;
    for (const Mistake& mistake : all) matcher.attempt(&mistake, nullptr, found);
    if (!found.empty()) return found;
    for (auto second = all.begin(); second->rank != Rank::Rare; ++second)
        for (auto first = all.begin(); first != second; ++first)
            matcher.attempt(&*first, &*second, found);
    return found;
}

}  // namespace

std::vector<Explanation> explain(const std::vector<Answered>& answers,
                                 const std::vector<Input>& unanswered) {
    std::vector<Explanation> all;
    std::set<std::string> said;
    for (const Fit& fit : fits_for(answers)) {
        Explanation next = {{fit.first}, fit.model()};
        if (fit.second) next.mistakes.push_back(fit.second);
        const auto tells_them_apart = [&](const Input& input) {
            return !next.model.gives(input, all.front().model.answer(input));
        };
        if (!all.empty() && std::ranges::any_of(unanswered, tells_them_apart)) return {};

        std::string words;
        for (const Mistake* each : next.mistakes) words += each->does().english;
        if (said.insert(words).second) all.push_back(std::move(next));
    }
    return all;
}

}  // namespace keypad
