// The edits that learners' mistakes call for, and what they are written with.
#pragma once

#include <set>

#include "fix/fix.hpp"
#include "source/outline.hpp"

namespace keypad {

// As learners write them, where 0 may have become 11.
inline constexpr std::array key_numbers = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "11"};

struct Splice {
    ByteSpan bytes;
    std::string text;
    bool repeats = false;
};

using Families = std::vector<std::string>;

struct Edit {
    int cost;                  // from 1, for a slip that is nearly certain, to about 8
    std::string_view subject;  // as in Fix
    std::vector<Splice> splices;
    Families families = {};  // the edits of a family are also tried as one
};

// Between the two thumbs, or between rows and columns.
enum class Mirror : std::uint8_t { ToRight, ToLeft, Axis };

// One file, and the edits offered for it so far.
class Editor {
public:
    explicit Editor(std::string_view text);

    Code code;
    Outline outline;
    std::vector<Edit> edits;

    void offer(Edit edit) { edits.push_back(std::move(edit)); }
    Splice replace(TokenSpan span, std::string text) const {
        return {code.bytes(span), std::move(text)};
    }
    Splice replace(std::size_t i, std::string text) const {
        return replace({i, i + 1}, std::move(text));
    }
    Splice add_after(std::size_t i, const std::vector<std::string>& statements) const;
    std::string separator_before(std::size_t i) const;  // a new line and its indent, or a space

    const Variable* variable(std::size_t i) const { return outline.variable(code[i], i); }
    std::vector<const Variable*> visible(std::size_t at) const;   // the nearest first
    bool can_say(const std::string& text, std::size_t at) const;  // its variables are visible there
    bool is_the_numbers(const Variable& variable) const;
    bool outlives_a_press(const Variable& variable) const;

    // A mistake in writing this variable is about a thumb's move only if it could hold a thumb.
    std::string_view subject_of_writing(std::string_view name, std::size_t at) const;

    // lpos for rpos, or col for row: only a name that the file has.
    std::optional<std::string> twin(std::string_view name, Mirror mirror) const;
    std::string mirrored(TokenSpan span, Mirror mirror) const;

    std::optional<Thumb> letter_in(TokenSpan span) const;  // if it writes just one of the two
    bool prints(TokenSpan span) const;   // such code is never edited, moved or copied
    bool is_text(TokenSpan span) const;  // has a string or a letter in it, and so is no arithmetic
    bool is_in_a_block(const Statement& statement) const;
    std::string indexed_key() const;  // as in numbers[i], if the file says that
};

void offer_tokens(Editor& editor, const Expression& expression);
void offer_conditions(Editor& editor, const Expression& expression);
void offer_arithmetic(Editor& editor, const Expression& expression);
void offer_distances(Editor& editor, const Expression& expression);
void offer_rearrangements(Editor& editor);
void offer_omissions(Editor& editor);
void offer_starting_values(Editor& editor);

// All of the above, with families as well, likeliest first.
std::vector<Edit> edits_for(Editor& editor, const std::vector<std::string_view>& suspects = {});

// An & for each parameter that is written in vain. No switch can stand in a function's head.
std::optional<Edit> missing_references(const Editor& editor);

Fix fix_of(std::string_view text, const std::vector<Edit>& edits);

}  // namespace keypad
