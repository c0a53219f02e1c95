// An edit is switched in as a variant of the smallest piece of code around it:
//
//     a condition    (ON(1) ? !!(variant) : !!(original))
//     a value        (ON(1) ? (variant) : (original))
//     a statement    { ran(7); if (!SKIP(7)) { if (ON(1)) { variant } else { original } } }
//     a < b          saw(8, 0, a) < saw(8, 1, b)
//
// Each variant is given a file name of its own, so that the compiler's errors say whose they are.
#include "fix/switchboard.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/watchpoints.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_bytes = 200000;     // of variants
constexpr std::string_view new_value = " = ";  // how an edit gives a variable its first value

std::string is_on(std::size_t number) { return "KEYPAD_ON(" + std::to_string(number) + ')'; }

std::string back_to_line(std::size_t line) {
    return "\n#line " + std::to_string(line) + " \"" + std::string(original_file) + "\"\n";
}

}  // namespace

bool Switchboard::Piece::operator<(const Piece& other) const {
    const auto order = [](const Piece& it) {
        return std::tuple{it.bytes.begin, !it.bytes.empty(), ~it.bytes.end, it.kind};
    };
    return order(*this) < order(other);
}

Switchboard::Switchboard(const Editor& editor, const std::vector<Edit>& edits, Limits limits)
    : editor_(editor), edits_(edits) {
    const Code& code = editor.code;
    const std::vector<Statement>& statements = editor.outline.statements;
    for (const std::size_t word : editor.outline.needless_constexpr) respelt_[word] = "const";
    for (const auto& [kind, span] : editor.outline.expressions) {
        if (kind == Expression::Kind::Condition)
            pieces_.push_back({code.bytes(span), Piece::Kind::Condition});
        if (kind == Expression::Kind::Value)
            pieces_.push_back({code.bytes(span), Piece::Kind::Value});
        watch_pairs(compared_in(code, editor.outline, span));
        if (kind == Expression::Kind::Condition && limits == Limits::Watched)
            watch_pairs(limits_in(code, editor.outline, span));
    }
    for (std::size_t i = 0; i < statements.size(); ++i) {
        const Statement& each = statements[i];
        const bool declares = each.kind == Statement::Kind::Declaration;
        // Counting these would change what they mean.
        const bool holds_labels =
            each.parent && statements[*each.parent].kind == Statement::Kind::Switch;
        if (each.kind == Statement::Kind::Label || holds_labels || each.span.empty() ||
            (declares && !editor.is_in_a_block(each)))
            continue;
        pieces_.push_back({code.bytes(each.span),
                           declares ? Piece::Kind::Declaration : Piece::Kind::Statement, i});
    }

    std::size_t bytes = 0;
    for (std::size_t number = 0; number < std::min(edits.size(), most_edits); ++number) {
        if (!edits[number].references.empty()) switch_references(number);
        const std::vector<Piece> pieces = pieces_of(edits[number]);
        std::size_t size = 0;
        for (const Piece& each : pieces) size += each.bytes.size();
        if (pieces.empty() || bytes + size > most_bytes) continue;
        bytes += size;
        switched_[number] = pieces;
    }
}

void Switchboard::watch_pairs(const std::vector<std::array<TokenSpan, 2>>& pairs) {
    const Code& code = editor_.code;
    for (const auto& [first, second] : pairs) {
        pieces_.push_back({code.bytes(first), Piece::Kind::FirstSide, records()});
        if (!second.empty())
            pieces_.push_back({code.bytes(second), Piece::Kind::SecondSide, records()});
        sides_[records()] = {code.bytes(first), code.bytes(second)};
        pairs_.push_back(pair_of(code, editor_.outline, first, second, records()));
    }
}

// No switch can stand in a function's head. So the parameter is always a reference, and the body
// chooses between that and a copy.
void Switchboard::switch_references(std::size_t number) {
    const std::vector<CodeToken>& tokens = editor_.code.tokens;
    for (const Variable* parameter : edits_[number].references) {
        const std::string original = "keypad_original_" + parameter->name;
        const std::string copy = "keypad_copy_" + parameter->name;
        const CodeToken& body = tokens[tokens[parameter->scope.last()].partner];
        std::ostringstream opening;
        opening << "auto " << copy << " = " << original << "; auto& " << parameter->name << " = "
                << is_on(number) << " ? " << original << " : " << copy << ';';
        respelt_[parameter->at] = '&' + original;
        openings_[body.bytes.begin] += opening.str();
    }
    switched_[number] = {};
}

// The outermost pieces that it touches. None if any part of it cannot be switched.
std::vector<Switchboard::Piece> Switchboard::pieces_of(const Edit& edit) const {
    std::set<Piece> touched;
    for (const Splice& splice : edit.when_switched()) {
        if (splice.bytes.empty()) {
            touched.insert({splice.bytes, splice.text.starts_with(new_value)
                                              ? Piece::Kind::Value
                                              : Piece::Kind::Statement});
        } else if (const Piece* piece = smallest_around(splice.bytes, false)) {
            touched.insert(*piece);
        } else {
            return {};
        }
    }
    std::vector<Piece> outermost;
    for (const Piece& piece : touched)
        if (outermost.empty() || piece.bytes.begin >= outermost.back().bytes.end)
            outermost.push_back(piece);
    return outermost;
}

const Switchboard::Piece* Switchboard::smallest_around(ByteSpan bytes, bool with_a_record) const {
    const Piece* smallest = nullptr;
    for (const Piece& each : pieces_) {
        // New code at the edge of a statement is not part of that statement.
        const bool is_around = each.bytes.contains(bytes) && each.bytes.overlaps(bytes);
        if (!is_around || each.is_only_watched() || (with_a_record && !each.record)) continue;
        if (smallest == nullptr || each.bytes.size() < smallest->bytes.size()) smallest = &each;
    }
    return smallest;
}

std::vector<std::size_t> Switchboard::switches() const {
    std::vector<std::size_t> numbers;
    for (const auto& [number, pieces] : switched_) numbers.push_back(number);
    return numbers;
}

bool Switchboard::can_combine(const Switches& on, std::size_t another) const {
    for (const std::size_t one : on)
        for (const Piece& first : switched_.at(one))
            for (const Piece& second : switched_.at(another))
                if (first.bytes.overlaps(second.bytes) ||
                    (first.bytes == second.bytes && first.kind == Piece::Kind::Value))
                    return false;
    return !on.contains(another);
}

bool Switchboard::can_skip(std::size_t statement) const {
    using enum Statement::Kind;
    const auto& [kind, span, parent, children] = editor_.outline.statements[statement];
    return (kind == Simple || kind == If || kind == Loop) && !editor_.code.mentions(span, jumps);
}

bool Switchboard::is_recorded(std::size_t statement, const Switches& on) const {
    const auto own = std::ranges::find(pieces_, statement, &Piece::record);
    if (own == pieces_.end()) return false;
    for (const std::size_t number : on)
        for (const Piece& swapped : switched_.at(number))
            if (swapped.bytes.contains(own->bytes) && swapped.record != statement &&
                !is_left_alone(*own, edits_[number]))
                return false;
    return true;
}

// A comparison may get another operator, since its two sides stay what they were.
bool Switchboard::is_left_alone(const Piece& piece, const Edit& edit) const {
    return std::ranges::none_of(edit.when_switched(), [&](const Splice& it) {
        if (!piece.is_a_side()) return piece.bytes.overlaps(it.bytes);
        const auto& [first, second] = sides_.at(*piece.record);
        const bool is_its_operator = ByteSpan{first.end, second.begin}.contains(it.bytes) &&
                                     among(it.text, "< > <= >= == !=");
        return ByteSpan{first.begin, second.end}.overlaps(it.bytes) && !is_its_operator;
    });
}

Watchpoints Switchboard::watchpoints() const {
    const auto can_be_seen = [&](std::size_t statement) { return is_recorded(statement, {}); };
    Watchpoints points = {{}, pairs_};
    for (std::size_t i = 0; i < editor_.outline.statements.size(); ++i) {
        const std::optional<Step> step = step_of(editor_.code, editor_.outline, i);
        if (step &&
            (step->body.empty() ? can_be_seen(i) : std::ranges::all_of(step->body, can_be_seen)))
            points.steps.push_back(*step);
    }
    return points;
}

bool Switchboard::was_reached(std::size_t number, const Watched& watched) const {
    const auto ran = [&](const Piece& piece) {
        const Piece* statement = smallest_around(piece.bytes, true);
        return statement == nullptr || watched.times(*statement->record) > 0;
    };
    return switched_.at(number).empty() || std::ranges::any_of(switched_.at(number), ran);
}

// What the edit leaves alone is recorded here too, so that a fixed copy can be watched.
std::string Switchboard::variant(const Piece& piece, std::size_t number) const {
    const Edit& edit = edits_[number];
    Variants recorded;
    for (const Piece& each : pieces_)
        if (each.record && piece.bytes.contains(each.bytes) && is_left_alone(each, edit))
            recorded[each] = "";

    std::string text;
    auto next = recorded.cbegin();
    ByteSpan rest = piece.bytes;
    for (const Splice& each : edit.when_switched()) {
        const bool is_its_own =
            piece.bytes.empty() ? each.bytes == piece.bytes : piece.bytes.overlaps(each.bytes);
        if (!is_its_own) continue;
        text += original({rest.begin, each.bytes.begin}, next, recorded.cend());
        text += Code(each.text).plain;
        rest.begin = each.bytes.end;
    }
    text += original(rest, next, recorded.cend());
    if (piece.kind == Piece::Kind::Value && piece.bytes.empty()) text.erase(0, new_value.size());
    if (piece.kind == Piece::Kind::Statement) return "{ " + text + " }";
    return (piece.kind == Piece::Kind::Condition ? "!!(" : "(") + text + ')';
}

// The variants, which stand before the original. They go in short rows, since g++ needs seconds for
// one long chain of ?:. Each row adds one of the `flags`, so that a busy loop tests few switches.
std::string Switchboard::choices(const Piece& piece, std::span<const std::size_t> numbers,
                                 std::string& flags) const {
    constexpr std::size_t row_length = 8;
    const bool is_a_statement = piece.kind == Piece::Kind::Statement;
    std::ostringstream text;
    for (std::size_t first = 0; first < numbers.size(); first += row_length) {
        const std::string flag = "keypad_row_" + std::to_string(flags.size());
        flags += "static const bool " + flag + " = false";
        text << (is_a_statement ? "if (" + flag + ") {" : flag + " ? (");
        const auto row = numbers.subspan(first, std::min(row_length, numbers.size() - first));
        for (const std::size_t number : row) {
            flags += " || " + is_on(number);
            text << "\n#line 1 \"" << edit_file << number << "\"\n";
            if (is_a_statement) {
                text << "if (" << is_on(number) << ") " << variant(piece, number);
            } else if (number == row.back()) {
                text << variant(piece, number);
            } else {
                text << is_on(number) << " ? " << variant(piece, number) << " :";
            }
        }
        flags += ";\n";
        if (!is_a_statement) text << ") : ";
        if (is_a_statement) text << (piece.bytes.empty() ? "}" : "} else ");
    }
    if (!numbers.empty()) text << back_to_line(editor_.code.line_of(piece.bytes.begin));
    return text.str();
}

std::string Switchboard::counted(const Piece& piece, const std::string& choices,
                                 const std::string& own) const {
    const std::size_t record = *piece.record;
    std::string count = "keypad_ran(" + std::to_string(record) + ");";
    // Braces would hide a variable. With no edits, that is also safer if we have misread the code.
    const bool is_in_a_block = editor_.is_in_a_block(editor_.outline.statements[record]);
    if (piece.kind == Piece::Kind::Declaration || (switched_.empty() && is_in_a_block))
        return count + own;
    if (openings_.contains(piece.bytes.begin)) count += openings_.at(piece.bytes.begin);
    if (can_skip(record)) count += "if (!" + is_on(skip(record)) + ')';
    return '{' + count + '{' + choices + '{' + own + "}}}";
}

std::string Switchboard::wrapped(const Piece& piece, const std::string& choices,
                                 const std::string& own) const {
    const std::string record = std::to_string(piece.record.value_or(0));
    if (piece.is_a_side())
        return " keypad_saw(" + record +
               (piece.kind == Piece::Kind::FirstSide ? ", 0, " : ", 1, ") + own + ')';
    if (piece.kind == Piece::Kind::Condition) return '(' + choices + "!!(" + own + "))";
    if (piece.kind == Piece::Kind::Statement && own.empty()) return choices;
    if (piece.record) return counted(piece, choices, own);
    if (!own.empty()) return '(' + choices + '(' + own + "))";

    // A global with no value is 0. Any other variable gets a changing value, so it is not right by
    // luck.
    const bool is_global = smallest_around(piece.bytes, true) == nullptr;
    return " = (" + choices + (is_global ? "0)" : "keypad_board->clock % 89 + 13)");
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the statements
std::string Switchboard::original(ByteSpan bytes, Variants::const_iterator& next,
                                  Variants::const_iterator end) const {
    std::string text;
    const auto copy_up_to = [&](std::size_t byte) {
        for (const auto& [token, spelling] : respelt_) {
            const ByteSpan old = editor_.code.tokens[token].bytes;
            if (!ByteSpan{bytes.begin, byte}.contains(old)) continue;
            text += editor_.code.plain.substr(bytes.begin, old.begin - bytes.begin) + spelling;
            bytes.begin = old.end;
        }
        text += editor_.code.plain.substr(bytes.begin, byte - bytes.begin);
    };
    while (next != end && next->first.bytes.begin < bytes.end) {
        const auto& [piece, its_choices] = *next++;
        copy_up_to(piece.bytes.begin);
        text += wrapped(piece, its_choices, original(piece.bytes, next, end));
        bytes.begin = piece.bytes.end;
    }
    copy_up_to(bytes.end);
    return text;
}

std::string Switchboard::text() const {
    std::map<Piece, std::vector<std::size_t>> edits_of;
    for (const Piece& piece : pieces_)
        if (piece.record) edits_of[piece] = {};
    for (const auto& [number, pieces] : switched_)
        for (const Piece& piece : pieces) edits_of[piece].push_back(number);

    std::string flags;
    Variants variants;
    for (const auto& [piece, numbers] : edits_of) variants[piece] = choices(piece, numbers, flags);
    auto next = variants.cbegin();
    return flags + back_to_line(1) +
           original({0, editor_.code.plain.size()}, next, variants.cend());
}

void Switchboard::drop(const Blame& blame, Drop how_much) {
    std::set<Piece> dropped;
    for (const auto& [number, pieces] : switched_)
        if (how_much != Drop::BlamedEdits && blame.edits.contains(number))
            dropped.insert(pieces.begin(), pieces.end());

    // If no edit is blamed, we have misread the learner's lines. They are left as they are.
    const auto is_misread = [&](const Piece& it) {
        return blame.edits.empty() && (blame.lines.contains(editor_.code.line_of(it.bytes.begin)) ||
                                       blame.lines.contains(editor_.code.line_of(it.bytes.end)));
    };
    const auto goes = [&](const Piece& it) { return dropped.contains(it) || is_misread(it); };
    std::erase_if(switched_, [&](const auto& entry) {
        return how_much == Drop::EveryEdit || blame.edits.contains(entry.first) ||
               std::ranges::any_of(entry.second, goes);
    });
    std::erase_if(pieces_, is_misread);
}

}  // namespace keypad
