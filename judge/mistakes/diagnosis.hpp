// What can be said for sure when several explanations fit the answers equally well.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

#include "mistakes/mistakes.hpp"
#include "words/mistakes.hpp"

namespace keypad {

using Named = std::vector<const Mistake*>;

// The mistakes that every explanation has, and what is left of each beside those.
struct Diagnosis {
    Named certain;
    std::vector<Named> equals;

    explicit Diagnosis(const std::vector<Explanation>& all) {
        for (const Explanation& each : all) {
            Named rest;
            for (const Mistake* mistake : each.mistakes) {
                const auto has_it = [&](const Explanation& other) {
                    return std::ranges::count(other.mistakes, mistake->does(), &Mistake::does) > 0;
                };
                if (!std::ranges::all_of(all, has_it)) {
                    rest.push_back(mistake);
                } else if (&each == &all.front()) {
                    certain.push_back(mistake);
                }
            }
            if (!rest.empty()) equals.push_back(rest);
        }
    }

    // The equals then stand for the second mistake of a pair.
    bool knows_one_of_two() const { return !certain.empty() && !equals.empty(); }

    // What the equals have in common, if anything.
    template <class Trait>
    auto shared(Trait trait) const -> std::optional<std::invoke_result_t<Trait, const Mistake*>> {
        if (equals.empty()) return std::nullopt;
        const auto first = std::invoke(trait, equals[0][0]);
        for (const Named& each : equals)
            for (const Mistake* mistake : each)
                if (std::invoke(trait, mistake) != first) return std::nullopt;
        return first;
    }

    // The kind of all the equals, if it says enough to have words of its own.
    const say::MistakeWords* shared_kind() const {
        const auto kind = std::ranges::find(say::kinds, shared(&Mistake::kind).value_or(""),
                                            &say::MistakeWords::id);
        return kind == say::kinds.end() ? nullptr : &*kind;
    }

    bool names_a_mistake() const { return !certain.empty() || shared_kind() != nullptr; }
};

}  // namespace keypad
