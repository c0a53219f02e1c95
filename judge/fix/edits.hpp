// The edits that learners' mistakes call for, and what they are written with.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "fix/fix.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/twins.hpp"

namespace keypad {

// The keys as learners write them. Many turn 0 into 11.
inline constexpr std::array key_numbers = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "11"};

inline constexpr std::string_view either_letter = R"('L' "L" 'R' "R")";

// How likely it is that code which looks like this has this mistake. The value is the edit's cost.
// Of two fixes with equally many edits, the cheaper is shown.
enum class Likelihood : std::uint8_t {
    NearlyCertain = 1,  // right code hardly ever looks so, as with if (a = b)
    VeryLikely,
    Likely,
    Possible,
    Unlikely,
    LastResort
};

// What is the matter with some code: it should be other code, it is not there, it should not be
// there, or it should be somewhere else.
enum class Slip : std::uint8_t { Wrong, Missing, Surplus, Misplaced };

// A learner often makes one slip in several places, such as once for each thumb. Mending only one
// of them may not help at all. So edits with equal families are also tried together, as one change.
// A family is only ever compared with another.
struct Family {
    Slip slip;
    std::string code = {};  // what the places have in common, such as "abs"
    std::size_t place = 0;  // the token that starts the one expression or block they are in, if any

    bool operator<(const Family& other) const {
        return std::tie(slip, code, place) < std::tie(other.slip, other.code, other.place);
    }
};

using Families = std::vector<Family>;

// New text in place of some bytes.
struct Splice {
    ByteSpan bytes;
    std::string text;
    bool repeats = false;    // the first change of its family, in another place
    std::size_t change = 0;  // as in Hunk, once it is part of a fix
};

struct Edit {
    int cost;
    Subject subject;
    std::vector<Splice> splices;
    Families families = {};
    std::vector<const Variable*> references = {};  // the parameters that it gives an &
    std::vector<Splice> stand_in =
        {};  // smaller splices with the same effect, for the switched build

    const std::vector<Splice>& when_switched() const {
        return stand_in.empty() ? splices : stand_in;
    }
    bool repeats(const Edit& one) const;  // whether this makes that edit, and copies of it too
    bool only_deletes() const {
        return std::ranges::all_of(splices, &std::string::empty, &Splice::text);
    }
    bool deletes(ByteSpan bytes) const;            // all of them, and writes nothing
    bool deletes_all_of(const Edit& other) const;  // all the code that it changes
};

// One file, and the edits offered for it so far.
class Editor {
public:
    explicit Editor(std::string_view text);

    Code code;
    Outline outline;
    std::vector<Edit> edits;

    void offer(Likelihood likelihood, std::vector<Splice> splices, Families families = {},
               Subject subject = about::anything) {
        edits.push_back(
            {static_cast<int>(likelihood), subject, std::move(splices), std::move(families)});
    }
    void offer_to_swap(Likelihood likelihood, TokenSpan one, TokenSpan another, Family family);

    Splice replace(TokenSpan span, std::string text) const;
    Splice replace(std::size_t i, std::string text) const {
        return replace({i, i + 1}, std::move(text));
    }
    Splice remove(TokenSpan span) const { return {code.bytes(span), ""}; }
    Splice add_after(std::size_t i, const std::vector<std::string>& statements) const;
    Splice make_a_reference(const Variable& variable) const;
    std::string separator_before(std::size_t i) const;  // a new line and its indent, or a space

    const Variable* variable(std::size_t i) const { return outline.variable(code[i], i); }
    std::vector<const Variable*> visible(std::size_t at) const;   // the nearest first
    bool can_say(const std::string& text, std::size_t at) const;  // its variables are visible there
    bool outlives_a_press(const Variable& variable) const;

    // A move, if this variable could hold a thumb.
    Subject subject_of_writing(std::string_view name, std::size_t at) const;

    // The same code for the other thumb, or for the other axis.
    std::string mirrored(TokenSpan span, Mirror mirror) const;

    // The same wrong code is often there once for each thumb.
    Family with_its_twin(Slip slip, TokenSpan span) const {
        return {slip, mirrored(span, Mirror::ToLeft)};
    }

    std::optional<Thumb> letter_in(TokenSpan span) const;  // if it has just one of L and R
    bool is_text(TokenSpan span) const;  // has a string or a letter, so it is not arithmetic
    bool is_in_a_block(const Statement& statement) const;

    // It gives a variable a fixed value: zero, the one that it was declared with, or its start for
    // this call, as in   void init() { left = 10; }
    bool is_a_reset(const Statement& statement) const;

    // numbers[i], if the file reads its keys in that way.
    struct IndexedKey {
        std::string whole;
        std::string index;
    };
    std::optional<IndexedKey> indexed_key;

private:
    bool is_a_parameter_of_solution(const Variable& variable) const;
    std::optional<IndexedKey> find_indexed_key() const;
};

void offer_tokens(Editor& editor, const Expression& expression);
void offer_conditions(Editor& editor, const Expression& expression);
void offer_arithmetic(Editor& editor, const Expression& expression);
void offer_distances(Editor& editor, const Expression& expression);
void offer_rearrangements(Editor& editor);
void offer_omissions(Editor& editor);
void offer_starting_values(Editor& editor);

// All of the above, and each family as one more edit. The cheapest come first.
std::vector<Edit> edits_for(Editor& editor, const std::vector<std::string_view>& suspects = {});

// Makes the edits, and any further splices that go with them. The `spaces` are deleted too, but
// no hunk shows that.
Fix fix_of(const Code& code, const std::vector<Edit>& edits, std::vector<Splice> splices = {},
           const std::vector<ByteSpan>& spaces = {});

}  // namespace keypad
