// What a file's text shows about how it will run.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "source/source.hpp"

namespace keypad {

// A word of the file, and its line.
struct Mention {
    std::string word;
    std::size_t line;
};

struct Survey {
    // A real attempt has a few hundred tokens. A larger file than this is not surveyed or edited.
    static constexpr std::size_t most_tokens = 10000;
    bool is_too_large = false;

    // A global or a static changes. This only makes us more careful; runs decide the rest.
    bool may_have_state = true;
    bool a_fix_may_add_state = false;  // there is one that could hold a thumb, but never changes

    // A local is declared with no value, and is no container. This only asks for one more check.
    bool may_have_an_unset_value = true;
    std::vector<Mention> never_set = {};  // variables that are used, but get no value anywhere

    // Lines that declare variables with no value, where the first use of each assigns to it.
    std::set<std::size_t> assigned_before_use = {};

    // Lines with a condition such as n = 1 or dl = dr. One that stores a result may be meant.
    std::set<std::size_t> assigns_a_plain_value = {};

    // From each line that has v[i] to the line of its loop, if that loop runs while i <= v.size().
    std::map<std::size_t, std::size_t> loops_past_the_end = {};

    // The first word that could write a file or run a command, or a header that we have not read.
    std::optional<Mention> way_outside = {};
};

Survey survey(const Source& source);

}  // namespace keypad
