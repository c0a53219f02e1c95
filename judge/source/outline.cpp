// NOLINTBEGIN(misc-no-recursion): statements nest, and the compiler has accepted this depth
#include "source/outline.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "source/code.hpp"

namespace keypad {
namespace {

constexpr std::string_view qualifiers = "const constexpr inline static struct volatile register";
constexpr std::string_view integers = "int long short signed unsigned size_t ll";

// Such as FOR, after #define FOR(i, n) for (int i = 0; i < n; i++)
std::set<std::string_view> loop_macros_in(const Code& code) {
    std::set<std::string_view> names;
    for (const Directive& each : code.directives) {
        const Code words(each.text);
        const std::size_t loop = words.find(words.all(), "for while");
        const bool has_no_body = words.after(loop + 1) == words.tokens.size();
        if (words[0] == "define" && has_no_body && !words.mentions(words.all(), "do"))
            names.insert(words[1]);
    }
    return names;
}

class OutlineReader {
public:
    OutlineReader(const Code& code, Outline& outline) : code_(code), outline_(outline) {}

    void read() {
        read_top(code_.all(), Variable::Role::Global);
        for (const auto& [global, role] : globals_) mention(global);
        outline_.names.insert({"solution", "operator"});
        for (std::size_t known = 0; known != outline_.names.size();) {
            known = outline_.names.size();
            for (const Function& each : functions_)
                if (outline_.names.contains(each.name))
                    mention({each.parameters, code_.after(each.body)});
        }
        for (const auto& [global, role] : globals_) {
            outline_.reached.push_back(global);
            declare(global, role, code_.tokens.size());
        }
        for (const Function& each : functions_) {
            if (!outline_.names.contains(each.name)) continue;
            if (each.name == "solution") outline_.has_a_solution = true;
            outline_.reached.push_back({each.parameters, code_.after(each.body)});
            if (!each.is_constexpr)
                read_function(each.name, code_.inside(each.parameters), each.body);
        }
    }

private:
    using Kind = Code::Kind;

    struct Function {
        std::string_view name;
        std::size_t parameters;  // both are opening brackets
        std::size_t body;
        bool is_constexpr;
    };

    void mention(TokenSpan span) {
        for (std::size_t i = span.begin; i < span.end; ++i)
            if (code_.is(i, Kind::Name)) outline_.names.insert(code_[i]);
    }

    void read_top(TokenSpan span, Variable::Role role) {
        for (std::size_t i = span.begin; i < span.end;) {
            if (code_.is(i, "template public private protected")) i = code_.after(i + 1);
            const std::size_t semicolon = code_.find({i, span.end}, ";");
            std::size_t brace = code_.find({i, semicolon}, "{");
            const std::size_t round = code_.find({i, brace}, "(");
            const bool is_operator = code_.mentions({i, round}, "operator");
            const bool has_value = code_.find({i, brace}, "=") < brace && !is_operator;
            if (brace == semicolon || !code_.is(brace, Kind::Open) || has_value ||
                (round == brace && !code_.mentions({i, brace}, "namespace struct class"))) {
                globals_.emplace_back(TokenSpan{i, semicolon}, role);
                i = semicolon + 1;
                continue;
            }
            if (round == brace)
                read_top(code_.inside(brace),
                         code_[i] == "namespace" ? role : Variable::Role::Field);
            if (round < brace && code_.is(round, Kind::Open))
                functions_.push_back({is_operator ? "operator" : code_[round - 1], round, brace,
                                      code_.mentions({i, round}, "constexpr consteval")});
            i = code_.after(brace);
        }
    }

    void read_function(std::string_view name, TokenSpan parameters, std::size_t body) {
        const std::size_t end = code_.after(body);
        for (const TokenSpan each : code_.split(parameters, ","))
            declare(each, Variable::Role::Parameter, end);
        outline_.functions.emplace(name, outline_.statements.size());
        read_statement({body, end}, std::nullopt);
    }

    // Reads the first statement of `span`, and returns where the next one begins.
    std::size_t read_statement(TokenSpan span, std::optional<std::size_t> parent) {
        const std::size_t self = outline_.statements.size();
        outline_.statements.push_back({Statement::Kind::Simple, span, parent});
        if (parent) outline_.statements[*parent].children.push_back(self);
        const auto [kind, end] = read_parts(span, self);
        outline_.statements[self].kind = kind;
        return outline_.statements[self].span.end = std::min(end, span.end);
    }

    std::pair<Statement::Kind, std::size_t> read_parts(TokenSpan span, std::size_t self) {
        using enum Statement::Kind;
        const std::size_t first = span.begin;
        if (code_[first] == "{" && code_.is(first, Kind::Open)) {
            const TokenSpan block = code_.inside(first);
            for (std::size_t i = block.begin; i < block.end;)
                i = read_statement({i, block.end}, self);
            return {Block, block.end + 1};
        }
        if (code_.is(first, "if for while switch") && code_.is(first + 1, Kind::Open))
            return read_headed(span, self);
        if (loop_macros_.contains(code_[first])) {
            const std::size_t body =
                code_.precedes(first, "(") ? code_.after(first + 1) : first + 1;
            return {Loop, read_statement({body, span.end}, self)};
        }
        if (code_.is(first, "case default")) return {Label, code_.find(span, ":") + 1};
        if (code_[first] == "do") {
            const std::size_t word = read_statement({first + 1, span.end}, self);
            if (code_[word] != "while" || !code_.is(word + 1, Kind::Open)) return {Loop, word};
            add(Expression::Kind::Condition, code_.inside(word + 1));
            return {Loop, code_.after(word + 1) + 1};
        }

        const TokenSpan simple = {first, code_.find(span, ";")};
        if (declare(simple, Variable::Role::Local, span.end) ||
            code_.is(first, "using typedef struct class enum"))
            return {Declaration, simple.end + 1};
        add(Expression::Kind::Statement, simple);
        return {Simple, simple.end + 1};
    }

    std::pair<Statement::Kind, std::size_t> read_headed(TokenSpan span, std::size_t self) {
        using enum Statement::Kind;
        const std::string_view word = code_[span.begin];
        const TokenSpan head = code_.inside(span.begin + 1);
        const std::vector<TokenSpan> parts = code_.split(head, "; :");
        const std::size_t counter = outline_.variables.size();
        if (word != "for") {
            add(word == "switch" ? Expression::Kind::Value : Expression::Kind::Condition, head);
        } else if (!declare(parts[0], Variable::Role::OfALoop, span.end)) {
            add(Expression::Kind::Value, parts[0]);
        }
        if (word == "for" && parts.size() == 3) {
            add(Expression::Kind::Condition, parts[1]);
            add(Expression::Kind::Value, parts[2]);
        }
        const std::size_t counters_end = outline_.variables.size();

        std::size_t end = read_statement({head.end + 1, span.end}, self);
        for (std::size_t i = counter; i < counters_end; ++i)
            outline_.variables[i].scope.end = std::min(outline_.variables[i].scope.end, end);
        if (word != "if") return {word == "switch" ? Switch : Loop, end};
        if (code_[end] == "else") end = read_statement({end + 1, span.end}, self);
        return {If, end};
    }

    // One with a lambda in it is not added; the lambda is read as a function instead.
    void add(Expression::Kind kind, TokenSpan span) {
        bool has_lambda = false;
        for (std::size_t i = span.begin; i < span.end; ++i) {
            if (code_[i] != "[" || !code_.is(i, Kind::Open) || code_.follows_an_operand(i))
                continue;
            const std::size_t round = code_.after(i);
            const std::size_t body = code_.find({round, span.end}, "{");
            if (body == span.end || !code_.is(round, Kind::Open)) continue;
            const std::string_view name = code_.follows(i, "=") ? code_[i - 2] : "";
            read_function(name, round == body ? TokenSpan{} : code_.inside(round), body);
            i = code_.after(body) - 1;
            has_lambda = true;
        }
        if (!has_lambda && !span.empty()) outline_.expressions.push_back({kind, span});
    }

    // Each entry of a table is a value of its own.
    void add_values(TokenSpan span, bool is_a_list) {
        if (!is_a_list && (code_[span.begin] != "{" || code_.after(span.begin) != span.end))
            return add(Expression::Kind::Value, span);
        for (const TokenSpan entry : code_.split(code_.inside(span.begin), ","))
            add_values(entry, false);
    }

    // The type that `span` starts with, and where that ends. Every kind of integer is an int.
    std::pair<std::string, std::size_t> read_type(TokenSpan span) const {
        std::size_t i = span.begin;
        while (code_.is(i, qualifiers) || (code_.is(i, Kind::Name) && code_.precedes(i, "::")))
            i += code_.precedes(i, "::") ? 2 : 1;
        if (!code_.is(i, Kind::Name) ||
            code_.is(i, "return else delete goto throw using typedef enum"))
            return {"", i};
        if (code_.is(i, integers)) {
            // The ll of `int ll = 0` is a name.
            while (code_.is(i + 1, integers) && !code_.precedes(i + 1, "= , ; ) [ ( { :")) ++i;
            return {"int", i + 1};
        }
        std::size_t end = code_.precedes(i, "<") ? code_.after(i + 1) : i + 1;
        if (code_[end] == "::" && code_.is(end + 1, Kind::Name)) end += 2;  // vector<int>::iterator
        std::string type = code_.text({i, end});
        std::erase(type, ' ');
        return {type, end};
    }

    bool holds_a_number(const Variable& variable) const {
        return variable.role == Variable::Role::OfALoop ||
               code_.mentions(variable.value, "abs %") || code_[variable.value.begin] == "numbers";
    }

    TokenSpan enclosing_class(std::size_t field) const {
        return code_.inside(
            code_.tokens[code_.find({field, code_.tokens.size() - 1}, "}")].partner);
    }

    // False if it is no declaration.
    bool declare(TokenSpan span, Variable::Role role, std::size_t scope_end) {
        const auto [type, names] = read_type(span);
        if (type.empty() || names >= span.end) return false;
        const std::size_t first = outline_.variables.size();
        if (const std::size_t open = code_[names] == "&" ? names + 1 : names;
            type == "auto" && code_[open] == "[") {
            for (const TokenSpan name : code_.split(code_.inside(open), ","))
                outline_.variables.push_back({role,
                                              std::string(code_[name.begin]),
                                              name.begin,
                                              type,
                                              span,
                                              {span.end, scope_end}});
            add(Expression::Kind::Value, {code_.after(open) + 1, span.end});
            return true;
        }
        for (TokenSpan each : code_.split({names, span.end}, ",")) {
            Variable made = {role, "", 0, type, span, {each.end, scope_end}};
            for (; code_.is(each.begin, "* & && const"); ++each.begin)
                if (code_[each.begin] == "*") made.type += '*';
            if (each.empty() || !code_.is(each.begin, Kind::Name)) return false;
            made.at = each.begin++;
            made.name = code_[made.at];
            made.is_constant = code_.mentions({span.begin, made.at}, "const constexpr");
            made.is_static = code_.mentions(span, "static");
            made.is_a_reference = code_.follows(made.at, "& && *");
            for (; code_[each.begin] == "["; each.begin = code_.after(each.begin))
                made.type += "[]";
            made.value = {code_[each.begin] == "=" ? each.begin + 1 : each.begin, each.end};
            if (type == "auto" && holds_a_number(made)) made.type = "int";
            if (role == Variable::Role::Field) made.scope = enclosing_class(made.at);
            outline_.variables.push_back(made);
        }
        add_starting_values(first, span);
        return true;
    }

    void add_starting_values(std::size_t first, TokenSpan declaration) {
        const std::vector<Variable> declared(
            outline_.variables.begin() + static_cast<std::ptrdiff_t>(first),
            outline_.variables.end());
        if (code_.mentions(declaration, "const constexpr") &&
            std::ranges::any_of(declared, [&](const Variable& it) { return must_be_constant(it); }))
            return;
        if (const std::size_t word = code_.find(declaration, "constexpr"); word < declaration.end)
            outline_.needless_constexpr.push_back(word);
        for (const Variable& each : declared) {
            const bool in_brackets = !code_.follows(each.value, "=");
            const bool prototype = each.role == Variable::Role::Global &&
                                   code_.precedes(each.at, "(") &&
                                   std::ranges::count(functions_, each.name, &Function::name) > 0;
            if (!each.value.empty() && each.role != Variable::Role::Parameter && !prototype)
                add_values(each.value, in_brackets && code_.is(each.value.begin, Kind::Open));
        }
    }

    // Whether the compiler needs its value: in a case, in a size, or in a constexpr function.
    bool must_be_constant(const Variable& variable) const {
        for (std::size_t i = variable.at + 1; i < variable.scope.end; ++i) {
            if (code_[i] != variable.name || variable.is_an_array()) continue;
            if (code_.follows(i, "case") || is_a_size(i)) return true;
        }
        return std::ranges::any_of(functions_, [&](const Function& it) {
            return it.is_constexpr && code_.mentions(code_.inside(it.body), variable.name);
        });
    }

    // The N of int pad[N], or of array<int, N>.
    bool is_a_size(std::size_t i) const {
        const std::size_t bracket = i + 1;
        if (!code_.is(bracket, Kind::Close)) return false;
        const TokenSpan array = code_.operand_before(bracket + 1);
        return code_[bracket] == ">" ||
               (code_[bracket] == "]" && code_.follows_an_operand(array.begin));
    }

    const Code& code_;
    Outline& outline_;
    std::vector<std::pair<TokenSpan, Variable::Role>> globals_;  // and fields
    std::vector<Function> functions_;
    const std::set<std::string_view> loop_macros_ = loop_macros_in(code_);
};

}  // namespace

Outline::Outline(const Code& code) { OutlineReader(code, *this).read(); }

const Variable* Outline::variable(std::string_view name, std::size_t at) const {
    const Variable* innermost = nullptr;
    for (const Variable& each : variables)
        if (each.scope.contains(at) && each.name == name) innermost = &each;
    return innermost;
}

std::size_t Outline::function_of(std::size_t statement) const {
    while (statements[statement].parent) statement = *statements[statement].parent;
    return statement;
}

bool Outline::reads_a_variable(const Code& code, TokenSpan span) const {
    for (std::size_t i = span.begin; i < span.end; ++i)
        if (variable(code[i], i) != nullptr) return true;
    return false;
}

}  // namespace keypad
// NOLINTEND(misc-no-recursion)
