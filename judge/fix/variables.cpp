// A value that a variable should have been given: at the start, again at each press, or for 0.
#include <algorithm>

#include "fix/edits.hpp"

namespace keypad {
namespace {

using Role = Variable::Role;

Splice started_at(const Editor& editor, const Variable& variable, const std::string& value) {
    if (!variable.value.empty()) return editor.replace(variable.value, value);
    const std::size_t end = editor.code.tokens[variable.at].bytes.end;
    return {{end, end}, " = " + value};
}

void offer_start(Editor& editor, const Variable& variable) {
    const Code& code = editor.code;
    if (!variable.value.empty() || variable.role == Role::Parameter ||
        variable.role == Role::Field || code[variable.at + 1] == ":")
        return;
    const auto offer = [&](int cost, const std::string& value) {
        editor.offer({cost,
                      "start/",
                      {started_at(editor, variable, value)},
                      {"all start at " + value + std::to_string(variable.declaration.begin)}});
    };
    if (variable.type == "bool") offer(3, "false");
    if (variable.type == "int" && variable.role != Role::Global) offer(3, "0");
    if (variable.type == "int" && editor.outlives_a_press(variable))
        for (const char* value : {"10", "12", "3", "2", "11"}) offer(7, value);
    if (variable.type.ends_with("[]") && variable.role == Role::Local) {
        const std::size_t last = code.operand_at(variable.at).end - 1;
        editor.offer({3, "", {editor.replace(last, "] = {}")}});
    }
}

// Both thumbs at once, on * and # in the usual numberings, or on their row or columns.
void offer_starts(Editor& editor, const Variable& left, const Variable& right) {
    const auto is_a_thumb = [&](const Variable& it) {
        return it.type == "int" && it.role != Role::Parameter && it.role != Role::Field &&
               editor.outlives_a_press(it) && it.value.size() <= 2 &&
               editor.code[it.at + 1] != "(" && editor.code[it.at + 1] != "{";
    };
    if (!is_a_thumb(left) || !is_a_thumb(right)) return;
    for (const auto& [star, hash] : {std::pair{"10", "12"},
                                     {"10", "11"},
                                     {"9", "11"},
                                     {"-1", "-2"},
                                     {"3", "3"},
                                     {"4", "4"},
                                     {"0", "2"},
                                     {"1", "3"}})
        if (editor.code.text(left.value) != star && editor.code.text(right.value) != hash)
            editor.offer(
                {5, "start/", {started_at(editor, left, star), started_at(editor, right, hash)}});
}

// Row and column swapped, in one pair of a table or a thumb's start.
void offer_swapped_pairs(Editor& editor, const Variable& variable) {
    const Code& code = editor.code;
    for (std::size_t i = variable.value.begin; i + 4 < variable.value.end; ++i) {
        if (!code.is(i, "{ (") || code[i + 2] != "," || !code.is(i + 4, "} )") ||
            code[i + 1] == code[i + 3])
            continue;
        editor.offer({4,
                      "",
                      {editor.replace(i + 1, std::string(code[i + 3])),
                       editor.replace(i + 3, std::string(code[i + 1]))},
                      {variable.value.size() > 12 ? "swapped table" : "swapped starts"}});
    }
}

std::string reset_of(const Editor& editor, const Variable& variable) {
    const std::string name = variable.name;
    const std::string zero = variable.type.starts_with("bool") ? "false" : "0";
    if (variable.type.ends_with("[][]"))
        return "for (auto& row : " + name + ") for (auto& cell : row) cell = " + zero + ';';
    if (variable.type.ends_with("[]"))
        return "for (auto& cell : " + name + ") cell = " + zero + ';';
    if (!variable.value.empty())
        return editor.code[variable.value.begin - 1] == "="
                   ? name + " = " + editor.code.text(variable.value) + ';'
                   : "";
    if (among(variable.type, "int bool")) return name + " = " + zero + ';';
    return name + " = {};";
}

// At the top of a block around its first change. The outermost that works is the likeliest.
void offer_resets(Editor& editor, const Variable& variable) {
    const Code& code = editor.code;
    std::size_t first = std::max(variable.scope.begin, variable.at + 1);
    while (first < variable.scope.end &&
           (code[first] != code[variable.at] || !editor.code.is_written(first)))
        ++first;
    const std::string reset = reset_of(editor, variable);
    if (first >= variable.scope.end || variable.role == Role::Parameter || reset.empty() ||
        variable.value.size() > 12)
        return;
    const bool counts = code[first + 1] != "=" || variable.type == "bool";
    for (const Statement& block : editor.outline.statements) {
        if (block.kind != Statement::Kind::Block || !block.span.contains(first) ||
            block.span.contains(variable.at))
            continue;
        editor.offer({counts ? 4 : 6,
                      "",
                      {editor.add_after(block.span.begin, {reset})},
                      {"reset " + variable.type + code.text(variable.value) +
                       (counts ? " counter " : " ") + std::to_string(block.span.begin)}});
    }
}

// 0 lies below 8, so arithmetic needs it as 11.
void offer_to_renumber(Editor& editor, const std::string& key, std::size_t after,
                       const std::string& family) {
    // Their own variable is the better place, and a renumbering of theirs is better mended.
    const Code& code = editor.code;
    const bool has_one = code.mentions({0, code.tokens.size()}, "11") ||
                         code.plain.find(key + " == 0") != std::string::npos;
    const int cost = 4 + (key.ends_with(']') ? 1 : 0) + (has_one ? 3 : 0);
    const std::string renumbers = "if (" + key + " == 0) " + key + " = ";
    for (const std::string number : {"11", "10"})
        editor.offer({number == "11" ? cost : cost + 2,
                      "place/zero",
                      {editor.add_after(after, {renumbers + number + ';'})},
                      {family + number}});
}

// A table of places that a loop fills for 1 to 9.
void offer_place_of_zero(Editor& editor, const Variable& table) {
    const Code& code = editor.code;
    for (const Statement& loop : editor.outline.statements) {
        const std::size_t body =
            loop.kind == Statement::Kind::Loop ? code.after(loop.span.begin + 1) : 0;
        const std::size_t first = code[body] == "{" ? body + 1 : body;
        if (body == 0 || code[first] != code[table.at] || !editor.code.is_written(first) ||
            !editor.is_in_a_block(loop) || !code.is(code.operand_at(first).end + 1, "{ make_pair"))
            continue;
        for (const char* place : {"{3, 1};", "{1, 3};", "{4, 2};"})
            editor.offer({5,
                          "place/",
                          {editor.add_after(loop.span.end - 1, {table.name + "[0] = " + place})}});
    }
}

void offer_for_zero(Editor& editor, const Variable& variable) {
    const Code& code = editor.code;
    if (!among(variable.type, "int auto") || variable.role == Role::Global ||
        variable.role == Role::Field || variable.is_constant)
        return;
    const std::string key = editor.indexed_key.value_or(Editor::IndexedKey{}).whole;
    const std::string name = variable.name;
    if (variable.role == Role::Local) {
        if (!key.empty() && code.text(variable.value) == key)
            offer_to_renumber(editor, name, variable.declaration.end, "zero");
        return;
    }
    std::size_t body = variable.at;
    while (body < variable.scope.end && code[body] != ")") body = code.after(body);
    if (code[++body] != "{") return;
    const bool counts = variable.role == Role::OfALoop && code[variable.at + 1] != ":";
    if (!counts || key.ends_with('[' + name + ']'))
        offer_to_renumber(editor, counts ? key : name, body, "zero in " + std::to_string(body));

    // And a search that never looks at the key that it starts on.
    const Variable& next = *(&variable + (&variable == &editor.outline.variables.back() ? 0 : 1));
    if (variable.role == Role::Parameter && &next != &variable &&
        next.scope.end == variable.scope.end && next.role == Role::Parameter && next.type == "int")
        editor.offer(
            {5,
             "choice/",
             {editor.add_after(body, {"if (" + name + " == " + next.name + ") return 0;"})}});
}

}  // namespace

void offer_starting_values(Editor& editor) {
    const std::vector<Variable>& all = editor.outline.variables;
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (const auto offer :
             {offer_start, offer_swapped_pairs, offer_resets, offer_for_zero, offer_place_of_zero})
            offer(editor, all[i]);
        const std::optional<std::string> twin =
            editor.twin(editor.code[all[i].at], Mirror::ToRight);
        const Variable* right =
            twin ? editor.outline.variable(*twin, all[i].scope.end - 1) : nullptr;
        if (right == nullptr && i + 1 < all.size() &&
            !editor.twin(editor.code[all[i].at], Mirror::ToLeft))
            right = &all[i + 1];
        if (right) offer_starts(editor, all[i], *right);
    }
}

}  // namespace keypad
