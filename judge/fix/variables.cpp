// A value that a variable should have been given: at the start, again at each press, or for 0.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "fix/edits.hpp"
#include "mistakes/mistakes.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/twins.hpp"

namespace keypad {
namespace {

using enum Likelihood;
using Role = Variable::Role;

bool takes_each_element(const Code& code, const Variable& variable) {
    return variable.role == Role::OfALoop && code.precedes(variable.at, ":");
}

Splice started_at(const Editor& editor, const Variable& variable, const std::string& value) {
    const std::size_t end = editor.code.tokens[variable.at].bytes.end;
    return {{end, end}, " = " + value};
}

// int steps;   ->   int steps = 0;
void offer_start(Editor& editor, const Variable& variable) {
    const bool is_local = variable.role == Role::Local || variable.role == Role::OfALoop;
    if (!is_local || !variable.value.empty() || takes_each_element(editor.code, variable) ||
        !among(variable.type, "int bool"))
        return;
    editor.offer(Likely, {started_at(editor, variable, variable.type == "bool" ? "false" : "0")},
                 {{Slip::Missing, "start", variable.declaration.begin}}, about::start);
}

// Where a thumb gets its start: in its declaration, unless an assignment of plain numbers comes
// before any press. Empty if it gets none.
TokenSpan start_of(const Editor& editor, const Variable& thumb) {
    const Code& code = editor.code;
    for (const Statement& each : editor.outline.statements) {
        const std::size_t name = each.span.begin;
        const bool is_at_the_top = each.parent && !editor.outline.statements[*each.parent].parent;
        if (!is_at_the_top || editor.variable(name) != &thumb || !code.precedes(name, "="))
            continue;
        const TokenSpan value = {name + 2, each.span.last()};
        if (!editor.outline.reads_a_variable(code, value)) return value;
    }
    return thumb.value;
}

// The splices that start a thumb on `place`, which is one number or two. There are none if it
// starts there already. Nothing if its start has another form.
std::optional<std::vector<Splice>> moved_to(const Editor& editor, const Variable& thumb,
                                            const Code& place) {
    const Code& code = editor.code;
    const TokenSpan start = start_of(editor, thumb);
    const std::size_t size = place.tokens.size();
    if (size == 1 && thumb.type != "int") return std::nullopt;
    if (size == 1 && start.empty()) return {{started_at(editor, thumb, place.plain)}};
    const std::vector<TokenSpan> numbers =
        code.split(size == 1 ? start : code.levels(start).back(), ",");
    std::vector<Splice> splices;
    for (std::size_t i = 0; i < size; ++i) {
        if (numbers.size() != size || !code.is_a_single_value(numbers[i])) return std::nullopt;
        if (code.text(numbers[i]) != place[i])
            splices.push_back(editor.replace(numbers[i], std::string(place[i])));
    }
    return splices;
}

// int left = 0, right = 0;    ->   int left = 10, right = 12;
// int left, right = 11;       ->   int left = 9, right = 11;
// l = {0, 0}; r = {0, 0};     ->   l = {3, 0}; r = {3, 2};
void offer_starts(Editor& editor, const Variable& left, const Variable& right) {
    // * and # in the usual ways to count: as numbers, rows, columns, or rows and columns.
    // clang-format off
    constexpr auto corners = std::to_array<std::pair<const char*, const char*>>({
        {"10", "12"}, {"10", "11"}, {"9", "11"}, {"3", "3"}, {"4", "4"}, {"0", "2"}, {"1", "3"},
        {"3 0", "3 2"}, {"0 3", "2 3"}});
    // clang-format on
    const auto could_be_a_thumb = [&](const Variable& it) {
        return it.role != Role::Parameter && it.role != Role::Field && !it.is_a_table() &&
               editor.outlives_a_press(it);
    };
    if (!could_be_a_thumb(left) || !could_be_a_thumb(right)) return;
    for (const auto& [left_corner, right_corner] : corners) {
        std::optional<std::vector<Splice>> splices = moved_to(editor, left, Code(left_corner));
        const std::optional<std::vector<Splice>> more = moved_to(editor, right, Code(right_corner));
        if (!splices || !more) continue;
        splices->insert(splices->end(), more->begin(), more->end());
        if (!splices->empty()) editor.offer(Unlikely, *splices, {}, about::start);
    }
}

// Spot right = {2, 3};   ->   Spot right = {3, 2};
void offer_swapped_pairs(Editor& editor, const Variable& variable) {
    const Code& code = editor.code;
    for (const TokenSpan level : code.levels(variable.value)) {
        const std::vector<TokenSpan> pair = code.split(level, ",");
        if (pair.size() != 2 || pair[0].size() != 1 || pair[1].size() != 1) continue;
        if (editor.is_text(pair[0]) != editor.is_text(pair[1])) continue;
        editor.offer_to_swap(Possible, pair[0], pair[1],
                             {Slip::Misplaced, "", variable.is_a_table() ? variable.at : 0});
    }
}

std::optional<std::string> reset_of(const Code& code, const Variable& variable) {
    const std::string& name = variable.name;
    const std::string zero = variable.type.starts_with("bool") ? "false" : "0";
    if (variable.type.ends_with("[][]"))
        return "for (auto& row : " + name + ") for (auto& cell : row) cell = " + zero + ';';
    if (variable.is_an_array()) return "for (auto& cell : " + name + ") cell = " + zero + ';';
    if (variable.value.empty())
        return name + " = " + (among(variable.type, "int bool") ? zero : "{}") + ';';
    if (!code.follows(variable.value, "=")) return std::nullopt;
    return name + " = " + code.text(variable.value) + ';';
}

// for (...) { while (...) steps++;   ->   for (...) { steps = 0; while (...) steps++;
void offer_resets(Editor& editor, const Variable& variable) {
    const Code& code = editor.code;
    const std::optional<std::string> reset = reset_of(code, variable);
    if (!reset || variable.role == Role::Parameter || variable.is_a_table()) return;
    std::size_t first_change = std::max(variable.scope.begin, variable.at + 1);
    while (first_change < variable.scope.end &&
           (code[first_change] != variable.name || !code.is_written(first_change)))
        ++first_change;
    const bool accumulates = !code.precedes(first_change, "=") || variable.type == "bool";
    if (first_change >= variable.scope.end || !accumulates) return;

    for (const Statement& block : editor.outline.statements) {
        if (block.kind != Statement::Kind::Block || !block.span.contains(first_change) ||
            block.span.contains(variable.at))
            continue;
        const Family twins = {Slip::Missing, variable.type + code.text(variable.value),
                              block.span.begin};
        editor.offer(Possible, {editor.add_after(block.span.begin, {*reset})}, {twins});
    }
}

// The { that follows the brackets in which a parameter or a loop's variable is declared.
std::optional<std::size_t> body_after(const Code& code, const Variable& variable) {
    const std::size_t close = code.find({variable.at, variable.scope.end}, ")");
    return code.precedes(close, "{") ? std::optional(close + 1) : std::nullopt;
}

// int n = numbers[i];   ->   int n = numbers[i]; if (n == 0) n = 11;
void offer_to_renumber(Editor& editor, const Variable& variable) {
    const Code& code = editor.code;
    if (!among(variable.type, "int auto") || variable.is_constant) return;
    const auto offer = [&](Likelihood likelihood, const std::string& key, std::size_t after,
                           std::size_t function) {
        // If the learner renumbers already, it is better to mend that line than to add another.
        if (code.mentions(code.all(), "11") || code.plain.find(key + " == 0") != std::string::npos)
            likelihood = LastResort;
        editor.offer(likelihood,
                     {editor.add_after(after, {"if (" + key + " == 0) " + key + " = 11;"})},
                     {{Slip::Missing, "11", function}}, about::place_of_zero);
    };
    const auto [key, index] = editor.indexed_key.value_or(Editor::IndexedKey{});
    if (variable.role == Role::Local && !key.empty() && code.text(variable.value) == key)
        offer(Possible, variable.name, variable.declaration.end, 0);
    if (variable.role != Role::Parameter && variable.role != Role::OfALoop) return;

    const std::optional<std::size_t> body = body_after(code, variable);
    if (!body) return;
    if (variable.role == Role::Parameter || takes_each_element(code, variable)) {
        offer(Possible, variable.name, *body, *body);
    } else if (variable.name == index) {
        offer(Unlikely, key, *body, *body);
    }
}

// int steps(int from, int to) {   ->   int steps(int from, int to) { if (from == to) return 0;
void offer_distance_zero(Editor& editor, const Variable& from, const Variable& to) {
    const auto is_a_key = [](const Variable& it) {
        return it.role == Role::Parameter && it.type == "int";
    };
    if (!is_a_key(from) || !is_a_key(to) || from.scope.end != to.scope.end) return;
    if (const std::optional<std::size_t> body = body_after(editor.code, from))
        editor.offer(
            Unlikely,
            {editor.add_after(*body, {"if (" + from.name + " == " + to.name + ") return 0;"})}, {},
            about::choice);
}

// for (int n : numbers) if (n == 0) n = 11;   ->   for (int& n : numbers) if (n == 0) n = 11;
void offer_to_change_the_elements(Editor& editor, const Variable& variable) {
    if (takes_each_element(editor.code, variable) && !variable.is_a_reference)
        editor.offer(Likely, {editor.make_a_reference(variable)});
}

}  // namespace

void offer_starting_values(Editor& editor) {
    const std::vector<Variable>& all = editor.outline.variables;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Variable& one = all[i];
        for (const auto offer : {offer_start, offer_swapped_pairs, offer_resets, offer_to_renumber,
                                 offer_to_change_the_elements})
            offer(editor, one);
        if (i + 1 == all.size()) break;
        offer_distance_zero(editor, one, all[i + 1]);

        // The right thumb has the twin name. Failing that, it is declared next.
        const std::optional<std::string> twin = twin_of(one.name, Mirror::ToRight, editor.outline);
        const Variable* right = twin ? editor.outline.variable(*twin, one.scope.last()) : nullptr;
        if (right == nullptr && !twin_of(one.name, Mirror::ToLeft, editor.outline))
            right = &all[i + 1];
        if (right) offer_starts(editor, one, *right);
    }
}

}  // namespace keypad
