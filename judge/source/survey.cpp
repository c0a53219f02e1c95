#include "source/survey.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "problem/files.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/source.hpp"

namespace keypad {
namespace {

constexpr std::string_view ways_outside =
    "system popen fork execl execlp execv execvp execve kill syscall socket fopen freopen creat "
    "unlink rmdir mkdir rename remove remove_all truncate filesystem O_WRONLY O_RDWR "
    "ofstream fstream filebuf wofstream wfstream wfilebuf basic_ofstream basic_fstream";

// A container needs no starting value.
bool starts_empty(const Variable& variable) {
    const std::string_view type = variable.type;
    return among(type.substr(0, type.find('<')), "string vector deque queue stack map set pair");
}

class Surveyor {
public:
    Surveyor(const Code& code, const std::string& path)
        : code_(code), outline_(code), path_(path) {}

    Survey survey() const {
        Survey found = {.may_have_state = false, .may_have_an_unset_value = false};
        for (const Variable& each : outline_.variables) note_variable(each, found);
        found.assigned_before_use = lines_assigned_before_use();
        for (const Statement& each : outline_.statements) note_loop_past_the_end(each, found);
        for (const Expression& each : outline_.expressions) note_assignment(each, found);
        for (const TokenSpan span : outline_.reached)
            for (std::size_t i = span.begin; i < span.end && !found.way_outside; ++i)
                if (leads_outside(i))
                    found.way_outside = {std::string(code_[i]), code_.tokens[i].line};
        for (const Directive& each : code_.directives) note_directive(each, found);
        return found;
    }

private:
    // Whether the variable that is named at `i` could get a value there. In doubt, it could.
    bool may_change(std::size_t i) const {
        const TokenSpan whole = code_.operand_at(i);
        const bool calls_a_method = code_.find(whole, "(") < whole.end &&
                                    !code_.mentions(whole, "at size length find count begin end");
        const bool is_handed_on =
            code_.follows(whole, "( , = ? :") && code_.precedes(whole, ", ) ; :");
        return code_.is_written(i) || code_.precedes(whole, "*= /= %= |= &= ^=") ||
               code_.follows(i, "& >>") || calls_a_method ||
               (is_handed_on && can_change_indirectly_);
    }

    // Whether the file has any way to change a variable without naming it.
    bool can_change_indirectly() const {
        for (std::size_t i = 0; i < code_.tokens.size(); ++i)
            if (code_[i] == ")" && code_.precedes(i, "= .")) return true;  // (is_left ? l : r) = n
        return code_.mentions(code_.all(), "memset memcpy fill swap tie begin") ||
               std::ranges::any_of(outline_.variables, [](const Variable& it) {
                   const bool is_an_array_parameter =
                       it.role == Variable::Role::Parameter && it.is_an_array();
                   return !it.is_constant && (it.is_a_reference || is_an_array_parameter);
               });
    }

    void note_variable(const Variable& variable, Survey& found) const {
        const auto is_in_a_macro = [&](const Directive& it) {
            const Code words(it.text);
            return words[0] == "define" && words.mentions(words.all(), variable.name);
        };
        bool is_used = false;
        bool changes = std::ranges::any_of(code_.directives, is_in_a_macro);
        for (std::size_t i = variable.at + 1; i < variable.scope.end; ++i) {
            if (code_[i] != variable.name) continue;
            is_used = true;
            changes = changes || may_change(i);
        }
        const bool lasts = variable.outlives_a_call();
        if (lasts && changes && !variable.is_constant) found.may_have_state = true;
        const bool could_hold_a_thumb = !variable.is_constant && !variable.is_an_array() &&
                                        !variable.is_a_table() && !code_.precedes(variable.at, "(");
        if (lasts && !changes && could_hold_a_thumb) found.a_fix_may_add_state = true;
        const bool starts_unset =
            !lasts && variable.role == Variable::Role::Local && variable.value.empty();
        if (starts_unset && !starts_empty(variable)) found.may_have_an_unset_value = true;
        if (starts_unset && is_used && !changes)
            found.never_set.push_back({variable.name, code_.tokens[variable.at].line});
    }

    std::set<std::size_t> lines_assigned_before_use() const {
        std::set<std::size_t> assigned;
        std::set<std::size_t> read;
        for (const Variable& each : outline_.variables) {
            if (each.role != Variable::Role::Local || !each.value.empty()) continue;
            std::size_t use = each.at + 1;
            while (use < each.scope.end && code_[use] != each.name) ++use;
            (code_.precedes(use, "=") ? assigned : read).insert(code_.tokens[each.at].line);
        }
        for (const std::size_t line : read) assigned.erase(line);
        return assigned;
    }

    void note_assignment(const Expression& expression, Survey& found) const {
        const std::size_t sign = code_.find(expression.span, "=");
        if (expression.kind == Expression::Kind::Condition && sign < expression.span.end &&
            code_.precedes(sign + 1, ") ; && ||"))
            found.assigns_a_plain_value.insert(code_.tokens[sign].line);
    }

    void note_loop_past_the_end(const Statement& loop, Survey& found) const {
        if (code_[loop.span.begin] != "for" || loop.kind != Statement::Kind::Loop) return;
        for (const TokenSpan test : code_.split(code_.inside(loop.span.begin + 1), ";")) {
            const std::vector<TokenSpan> parts = code_.split(test, "<= .");  // i, v and size()
            if (parts.size() != 3 || code_.text(parts[2]) != "size()") continue;
            const std::string element = code_.text(parts[1]) + '[' + code_.text(parts[0]) + ']';
            for (std::size_t i = test.end; i < loop.span.end; ++i)
                if (code_.text(code_.operand_at(i)) == element)
                    found.loops_past_the_end[code_.tokens[i].line] = code_.tokens[test.begin].line;
        }
    }

    // The remove that deletes a file has one argument. The one in <algorithm> has three.
    bool leads_outside(std::size_t i) const {
        if (!code_.is(i, ways_outside) || code_.is_a_member(i)) return false;
        if (code_[i] != "remove") return true;
        return code_.precedes(i, "(") && code_.split(code_.inside(i + 1), ",").size() == 1;
    }

    void note_directive(const Directive& directive, Survey& found) const {
        const Code words(directive.text);
        for (const CodeToken& word : words.tokens) {
            const bool is_own_header =
                words[0] == "include" && word.text.starts_with('"') && lies_beside(word.text);
            if (is_own_header) found.may_have_state = true;
            if (!found.way_outside &&
                (is_own_header || (words[0] == "define" && among(word.text, ways_outside))))
                found.way_outside = {std::string(word.text), directive.line};
        }
    }

    bool lies_beside(std::string_view quoted) const {
        const std::string header(quoted.substr(1, quoted.size() - 2));
        std::error_code ignored;
        return exists(path_of(path_).parent_path() / header, ignored);
    }

    const Code& code_;
    const Outline outline_;
    const std::string& path_;
    const bool can_change_indirectly_ = can_change_indirectly();
};

}  // namespace

Survey survey(const Source& source) {
    const Code code(source.text);
    if (code.tokens.size() > Survey::most_tokens) return {.is_too_large = true};
    return Surveyor(code, source.path).survey();
}

}  // namespace keypad
