// The variables, statements and expressions that a file's tokens show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "source/code.hpp"

namespace keypad {

struct Variable {
    enum class Role : std::uint8_t { Global, Field, Local, Parameter, OfALoop };

    Role role;
    std::string name;
    std::size_t at;    // where its name is declared
    std::string type;  // without const or &, and with [] for each dimension
    TokenSpan declaration;
    TokenSpan scope;
    TokenSpan value = {};  // as it starts
    bool is_constant = false;
    bool is_a_reference = false;  // or a pointer
    bool is_static = false;

    static constexpr std::size_t longest_place = 12;  // in tokens, as in make_pair(3, 0)

    bool is_a_table() const { return value.size() > longest_place; }
    bool could_be_the_hand() const { return role == Role::Parameter && type == "string"; }
    bool outlives_a_call() const { return role == Role::Global || is_static; }
    bool is_an_array() const { return type.ends_with("[]"); }
};

struct Statement {
    enum class Kind : std::uint8_t { Simple, Declaration, Label, Block, If, Loop, Switch };

    Kind kind;
    TokenSpan span;
    std::optional<std::size_t> parent;       // none for a function's body
    std::vector<std::size_t> children = {};  // of an if: its body, and then any else
};

// A simple statement without its semicolon, a condition, or one starting value.
struct Expression {
    enum class Kind : std::uint8_t { Statement, Condition, Value };

    Kind kind;
    TokenSpan span;
};

// The globals, and the functions that solution() can reach.
struct Outline {
    explicit Outline(const Code& code);

    // The one that this name means at that place, or null.
    const Variable* variable(std::string_view name, std::size_t at) const;
    bool reads_a_variable(const Code& code, TokenSpan span) const;
    std::size_t function_of(std::size_t statement) const;  // the statement that is its body

    bool has_a_solution = false;  // false if the file was misread
    std::vector<Variable> variables;
    std::vector<Statement> statements;
    std::multimap<std::string_view, std::size_t> functions;  // each name, and its body
    std::vector<Expression> expressions;
    std::vector<TokenSpan> reached;    // all of that code
    std::set<std::string_view> names;  // all that it mentions

    // A table declared constexpr, where const would do as well.
    std::vector<std::size_t> needless_constexpr;
};

}  // namespace keypad
