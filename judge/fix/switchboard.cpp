// An edit is switched in as a variant of the smallest piece of code around it:
//
//     a condition    (ON(1) ? bool(variant) : bool(original))
//     a value        (ON(1) ? (variant) : (original))
//     a statement    { if (ON(1)) { variant } else { original } }
//
// Each variant is given a file name of its own, so that the compiler's errors say whose they are.
#include "fix/switchboard.hpp"

#include <algorithm>
#include <sstream>

namespace keypad {
namespace {

using PieceKind = Expression::Kind;

constexpr std::size_t most_edits = 2500;
constexpr std::size_t most_bytes = 200000;
constexpr std::string_view edit_file = "keypad_edit_";
constexpr std::string_view original_file = "keypad_original";

// Every condition burns fuel, so that an endless loop ends at once, and alike on every machine.
constexpr std::string_view prelude = R"(#include <stdlib.h>
static const char* keypad_switches = getenv("KEYPAD_SWITCHES");
static long keypad_fuel = 20000 + 1500 * atol(getenv("KEYPAD_PRESSES"));
static bool keypad_burn() { if (--keypad_fuel < 0) _Exit(1); return true; }
#define KEYPAD_ON(edit) (keypad_switches[edit] == '1')
)";

std::string is_on(std::size_t number) { return "KEYPAD_ON(" + std::to_string(number) + ')'; }

}  // namespace

bool Switchboard::Piece::operator<(const Piece& other) const {
    const auto order = [](ByteSpan it) { return std::tuple{it.begin, !it.empty(), ~it.end}; };
    return order(bytes) < order(other.bytes);
}

Switchboard::Switchboard(const Editor& editor, const std::vector<Edit>& edits)
    : editor_(editor), edits_(edits) {
    const Code& code = editor.code;
    for (const std::size_t word : editor.outline.needless_constexpr) respelt_[word] = "const";
    for (const auto& [kind, span] : editor.outline.expressions)
        if (kind != PieceKind::Statement) pieces_.push_back({code.bytes(span), kind});
    for (const Statement& each : editor.outline.statements) {
        const bool holds_labels =
            each.parent && editor.outline.statements[*each.parent].kind == Statement::Kind::Switch;
        if (each.kind != Statement::Kind::Declaration && each.kind != Statement::Kind::Label &&
            !holds_labels && !each.span.empty())
            pieces_.push_back({code.bytes(each.span), PieceKind::Statement});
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
    for (const Splice& splice : edit.splices) {
        const std::optional<Piece> piece = piece_around(splice);
        if (!piece) return {};
        touched.insert(*piece);
    }
    std::vector<Piece> outermost;
    for (const Piece& piece : touched)
        if (outermost.empty() || piece.bytes.begin >= outermost.back().bytes.end)
            outermost.push_back(piece);
    return outermost;
}

std::optional<Switchboard::Piece> Switchboard::piece_around(const Splice& splice) const {
    if (splice.bytes.empty())
        return Piece{splice.bytes,
                     splice.text.starts_with(" = ") ? PieceKind::Value : PieceKind::Statement};
    std::optional<Piece> smallest;
    for (const Piece& each : pieces_)
        if (each.bytes.contains(splice.bytes) &&
            (!smallest || each.bytes.size() < smallest->bytes.size()))
            smallest = each;
    return smallest;
}

std::vector<std::size_t> Switchboard::switches() const {
    std::vector<std::size_t> numbers;
    for (const auto& [number, pieces] : switched_) numbers.push_back(number);
    return numbers;
}

bool Switchboard::can_combine(std::size_t one, std::size_t another) const {
    for (const auto& [first, kind] : switched_.at(one))
        for (const auto& [second, unused] : switched_.at(another))
            if ((first.begin < second.end && second.begin < first.end) ||
                (first == second && kind == PieceKind::Value))
                return false;
    return one != another;
}

std::string Switchboard::back_to_line_at(std::size_t byte) const {
    const std::vector<CodeToken>& tokens = editor_.code.tokens;
    const auto next = std::ranges::upper_bound(tokens, byte, {},
                                               [](const CodeToken& it) { return it.bytes.begin; });
    const std::size_t line = next == tokens.begin() ? 1 : std::prev(next)->line;
    return "\n#line " + std::to_string(line) + " \"" + std::string(original_file) + "\"\n";
}

std::string Switchboard::variant(const Piece& piece, std::size_t number) const {
    std::string text = editor_.code.plain.substr(piece.bytes.begin, piece.bytes.size());
    const std::vector<Splice>& splices = edits_[number].splices;
    for (std::size_t i = splices.size(); i-- > 0;) {
        const Splice& each = splices[i];
        const bool at_the_edge = each.bytes.empty() && (each.bytes.begin == piece.bytes.begin ||
                                                        each.bytes.end == piece.bytes.end);
        if (piece.bytes.contains(each.bytes) && at_the_edge == piece.bytes.empty())
            text.replace(each.bytes.begin - piece.bytes.begin, each.bytes.size(),
                         Code(each.text).plain);
    }
    if (piece.kind == PieceKind::Value && piece.bytes.empty())
        text.erase(0, std::string_view(" = ").size());
    if (piece.kind == PieceKind::Statement) return "{ " + text + " }";
    return (piece.kind == PieceKind::Condition ? "!!(" : "(") + text + ')';
}

// All that stands before the original. A long chain of ?: takes g++ seconds, so it is cut in rows.
std::string Switchboard::choices(const Piece& piece, std::span<const std::size_t> numbers) const {
    constexpr std::size_t row_length = 8;
    std::string text;
    for (std::size_t first = 0; first < numbers.size(); first += row_length) {
        std::string any;
        std::string row;
        const auto some = numbers.subspan(first, std::min(row_length, numbers.size() - first));
        for (const std::size_t number : some) {
            const std::string on = is_on(number);
            const std::string own = variant(piece, number);
            any += (any.empty() ? "" : " || ") + on;
            row += "\n#line 1 \"" + std::string(edit_file) + std::to_string(number) + "\"\n";
            if (piece.kind == PieceKind::Statement) {
                row.append("if (").append(on).append(") ").append(own).append(
                    piece.bytes.empty() ? "" : " else");
            } else if (number == some.back()) {
                row += own;
            } else {
                row.append(on).append(" ? ").append(own).append(" :");
            }
        }
        text += piece.kind == PieceKind::Statement ? row
                                                   : any.append(" ? (").append(row).append(") : ");
    }
    return text + back_to_line_at(piece.bytes.begin);
}

std::string Switchboard::wrapped(const Piece& piece, const std::string& choices,
                                 const std::string& own) const {
    if (piece.kind == PieceKind::Condition)
        return "(keypad_burn() && (" + choices + "!!(" + own + ")))";
    if (piece.kind == PieceKind::Statement) {
        const std::size_t begin = piece.bytes.begin;
        const std::string opening = openings_.contains(begin) ? openings_.at(begin) : "";
        return own.empty() ? choices : '{' + opening + choices + '{' + own + "}}";
    }
    if (!own.empty()) return '(' + choices + '(' + own + "))";

    // With no value, a global is 0; anything else must not be right by luck.
    const auto is_around = [&](const Piece& it) { return it.bytes.contains(piece.bytes.begin); };
    return " = (" + choices +
           (std::ranges::any_of(pieces_, is_around) ? "keypad_fuel % 89 + 13)" : "0)");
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
        const auto& [piece, numbers] = *next++;
        copy_up_to(piece.bytes.begin);
        text += wrapped(piece, choices(piece, numbers), original(piece.bytes, next, end));
        bytes.begin = piece.bytes.end;
    }
    copy_up_to(bytes.end);
    return text;
}

std::string Switchboard::text() const {
    Variants variants;
    for (const Piece& piece : pieces_)
        if (openings_.contains(piece.bytes.begin)) variants[piece] = {};
    for (const auto& [number, pieces] : switched_)
        for (const Piece& piece : pieces) variants[piece].push_back(number);
    auto next = variants.cbegin();
    return std::string(prelude) + "#line 1 \"" + std::string(original_file) + "\"\n" +
           original({0, editor_.code.plain.size()}, next, variants.cend());
}

bool Switchboard::drop_refused(const std::string& errors) {
    const std::size_t before = switched_.size();
    std::set<std::size_t> lines;
    std::istringstream messages(errors);
    for (std::string message; std::getline(messages, message);) {
        const auto number_after = [&](std::size_t size) {
            return std::strtoul(&message[size], nullptr, 10);
        };
        const bool blames =
            message.find("error") != std::string::npos || message.find("requ") != std::string::npos;
        if (blames && message.starts_with(edit_file))
            switched_.erase(number_after(edit_file.size()));
        if (message.starts_with(original_file))
            lines.insert(number_after(original_file.size() + 1));
    }
    if (switched_.size() < before) return true;

    // The learner's own code was refused, so it was misread there.
    const std::string_view text = editor_.code.saved;
    const auto line_of = [&](std::size_t byte) {
        return 1 + std::ranges::count(text.substr(0, byte), '\n');
    };
    std::erase_if(switched_, [&](const auto& entry) {
        return std::ranges::any_of(entry.second, [&](const Piece& it) {
            return lines.contains(line_of(it.bytes.begin)) || lines.contains(line_of(it.bytes.end));
        });
    });
    return switched_.size() < before;
}

}  // namespace keypad
