#include "mistakes/mistakes.hpp"

#include <algorithm>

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

// At most two. Other kinds come first, since they send the reader to other code, and a rare
// mistake is told only as the sole such one.
std::vector<Mistake> lookalikes(const std::vector<Fit>& found) {
    const Fit& best = found.front();
    std::vector<Mistake> told = {*best.first};
    for (const bool other_kind : {true, false}) {
        for (const Fit& rival : found) {
            if (rival.second || rival.style > best.style || told.size() > 2) continue;
            if (rival.first->rank == Rank::Rare && (!other_kind || told.size() > 1)) continue;
            if (std::ranges::none_of(told, [&](const Mistake& each) {
                    return other_kind ? each.kind() == rival.first->kind()
                                      : each.id == rival.first->id;
                }))
                told.push_back(*rival.first);
        }
    }
    return {told.begin() + 1, told.end()};
}

}  // namespace

std::optional<Match> match(const std::vector<Answered>& answers,
                           const std::vector<Input>& unanswered) {
    const std::vector<Mistake>& all = catalogue();
    Matcher matcher(answers);
    std::vector<Fit> found;
    for (const Mistake& mistake : all) matcher.attempt(&mistake, nullptr, found);
    std::ranges::stable_sort(found, std::less{}, [](const Fit& fit) {
        return std::pair{fit.first->rank, fit.style};
    });

    const bool alone = !found.empty();
    for (auto second = all.begin(); !alone && second->rank != Rank::Rare; ++second)
        for (auto first = all.begin(); first != second; ++first)
            matcher.attempt(&*first, &*second, found);
    if (found.empty()) return std::nullopt;

    Match best = {{*found[0].first}, found[0].model(), lookalikes(found)};
    if (found[0].second) best.mistakes.push_back(*found[0].second);
    for (const Fit& rival : found) {
        const Model model = rival.model();
        for (const Input& input : unanswered)
            if (model.answer(input) != best.model.answer(input)) return std::nullopt;
    }
    return best;
}

}  // namespace keypad
