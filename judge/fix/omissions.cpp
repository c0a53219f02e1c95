// A statement that a branch lacks: storing the thumb, its letter, or a continue.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "fix/edits.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/twins.hpp"

namespace keypad {
namespace {

using enum Likelihood;

// Simple statements that run one after another.
struct Run {
    std::vector<TokenSpan> statements;
    std::size_t last;  // the token that a new statement would follow
    bool has_braces;
    std::optional<Thumb> thumb;  // whose letter it writes
};

using Statements = std::vector<std::string>;

std::vector<Run> runs_in(const Editor& editor) {
    std::vector<Run> runs;
    for (const Statement& each : editor.outline.statements) {
        const TokenSpan span = each.span;
        if (each.kind == Statement::Kind::Block && each.children.empty())
            runs.push_back({{}, span.begin, true, {}});
        if (each.kind != Statement::Kind::Simple || editor.code.prints(span)) continue;
        const bool has_braces = editor.is_in_a_block(each);
        const bool goes_on = has_braces && !runs.empty() && runs.back().has_braces &&
                             !runs.back().statements.empty() &&
                             runs.back().statements.back().end == span.begin;
        if (!goes_on) runs.push_back({{}, span.begin - 1, has_braces, {}});
        Run& run = runs.back();
        run.statements.push_back(span);
        run.thumb = editor.letter_in({run.statements[0].begin, span.end});
        if (!editor.code.is(span.begin, jumps)) run.last = span.last();
    }
    return runs;
}

class Omissions {
public:
    Omissions(Editor& editor, const Run& run) : editor_(editor), code_(editor.code), run_(run) {
        for (const TokenSpan each : run.statements) written_.insert(target_of(code_.text(each)));
        // Under if (c == 'L'), the letter has been chosen. A new value for c would hide a wrong
        // one.
        for (const Statement& each : editor.outline.statements) {
            if (each.kind != Statement::Kind::If || !each.span.contains(run.last)) continue;
            const TokenSpan test = code_.inside(each.span.begin + 1);
            if (editor.letter_in(test)) written_.insert(code_.text(code_.operand_at(test.begin)));
        }
    }

    // { answer += 'R'; }   ->   { answer += 'R'; right = n; }   as another branch does for left
    // { ly = y; }          ->   { ly = y; lx = x; }
    void offer_from(const Run& other) {
        const bool both_press = run_.thumb && other.thumb;
        for (const std::optional<Mirror> mirror : mirrors_from(other)) {
            const Likelihood likelihood = both_press ? Possible : Unlikely;
            Statements all;
            for (const TokenSpan each : other.statements) {
                const std::string text =
                    mirror ? editor_.mirrored(each, *mirror) : code_.text(each);
                if (!can_add(text)) continue;
                offer(likelihood, {text});
                all.push_back(text);
            }
            Families families;
            if (both_press && !mirror) families.push_back({Slip::Missing, "statements"});
            if (!all.empty()) offer(likelihood, all, families);
        }
    }

    // { answer += 'L'; }   ->   { answer += 'L'; left = n; }   although no other branch shows how
    void offer_from_scratch() {
        constexpr std::size_t most_targets = 6;
        std::vector<const Variable*> targets;
        std::vector<std::pair<std::string, std::string>> values;  // each with its type
        if (editor_.indexed_key) values.emplace_back(editor_.indexed_key->whole, "int");
        for (const Variable* each : editor_.visible(place_)) {
            if (!editor_.outlives_a_press(*each)) {
                if (!each->could_be_the_hand()) values.emplace_back(each->name, each->type);
            } else if (!each->is_constant && targets.size() < most_targets) {
                targets.push_back(each);
            }
        }
        for (const Variable* target : targets) {
            for (const auto& [value, type] : values) {
                const bool appends = target->type == "string" && among(type, "char string");
                const std::string text = target->name + (appends ? " += " : " = ") + value + ';';
                if ((appends || type == target->type) && can_add(text)) offer(LastResort, {text});
            }
        }
    }

    // if (n % 3 == 1) { answer += 'L'; }   ->   if (n % 3 == 1) { answer += 'L'; continue; }
    void offer_continue() {
        const bool ends_a_block = code_.precedes(run_.last, "}");
        if (run_.thumb && ends_a_block && !code_.precedes(run_.last + 1, "else"))
            offer(Possible, {"continue;"});
    }

private:
    // How the other run's statements must change to fit here. Nothing means that they stay.
    std::vector<std::optional<Mirror>> mirrors_from(const Run& other) const {
        if (&other == &run_) return {Mirror::Axis};
        if (!run_.thumb || !other.thumb) return {std::nullopt, Mirror::ToRight, Mirror::ToLeft};
        if (run_.thumb == other.thumb) return {std::nullopt};
        return {run_.thumb == Thumb::Right ? Mirror::ToRight : Mirror::ToLeft};
    }

    // What a statement changes: the left of left = n; or the answer of answer.push_back('L');
    static std::string target_of(const std::string& statement) {
        const Code code(statement);
        std::size_t end = code.find(code.all(), "= += -= ++ -- (");
        const std::size_t method = end - 1;
        if (code[end] == "(" && code.is_a_member(method)) end = method - 1;
        std::string target = code.text({0, end});
        std::erase(target, ' ');
        return target;
    }

    // A new statement must not overwrite what one of the learner's has just written.
    bool can_add(const std::string& text) const {
        return text != ";" && !Code(text).is(0, jumps) && !written_.contains(target_of(text)) &&
               editor_.can_say(text, place_);
    }

    void offer(Likelihood likelihood, const Statements& added, Families families = {}) {
        std::string text;
        for (const std::string& each : added) text += each + ' ';
        const Code code(text);
        const bool adds_a_letter = code.mentions(code.all(), either_letter);
        if (run_.thumb) families.push_back({Slip::Missing, as_for_the_left(code)});
        editor_.offer(likelihood, {splice_for(added, text)}, families,
                      adds_a_letter ? about::answer : editor_.subject_of_writing(code[0], place_));
    }

    Splice splice_for(const Statements& added, const std::string& text) const {
        if (run_.has_braces) return editor_.add_after(run_.last, added);
        const std::string own = code_.text(run_.statements[0]) + ' ';
        const bool is_a_jump = run_.last < run_.statements[0].begin;
        return editor_.replace(run_.statements[0],
                               "{ " + (is_a_jump ? text + own : own + text) + '}');
    }

    // So that left = n; in the left thumb's branch and right = n; in the other are one family.
    std::string as_for_the_left(const Code& code) const {
        std::string left;
        for (const CodeToken& token : code.tokens) {
            std::optional<std::string> twin;
            if (run_.thumb == Thumb::Right && token.kind == Code::Kind::Name) {
                twin = twin_of(token.text, Mirror::ToLeft, editor_.outline);
                if (!twin) twin = twin_of(token.text, Mirror::ToRight, editor_.outline);
            }
            left += twin.value_or(std::string(token.text));
        }
        return left;
    }

    Editor& editor_;
    const Code& code_;
    const Run& run_;
    // A token from which the same variables are visible as from the new statement.
    std::size_t place_ = code_.precedes(run_.last, "}") ? run_.last : run_.last + 1;
    std::set<std::string> written_;
};

// if (dl < dr) answer += 'L';   ->   if (dl < dr) answer += 'L'; else answer += 'R';
void offer_else(Editor& editor, const Statement& statement) {
    constexpr std::size_t longest_branch = 40;  // in tokens
    if (statement.kind != Statement::Kind::If || statement.children.size() != 1) return;
    const TokenSpan body = editor.outline.statements[statement.children[0]].span;
    const std::optional<Thumb> thumb = editor.letter_in(body);
    if (!thumb || body.size() > longest_branch || editor.code.prints(body)) return;
    const std::string other =
        editor.mirrored(body, thumb == Thumb::Left ? Mirror::ToRight : Mirror::ToLeft);
    const std::string before =
        editor.code.text(statement.span) + editor.separator_before(statement.span.begin);
    editor.offer(Likely, {editor.replace(statement.span, before + "else " + other)});
}

}  // namespace

void offer_omissions(Editor& editor) {
    constexpr std::size_t nearby = 5;  // how many runs on each side may serve as an example
    constexpr std::size_t longest_unfinished = 2;  // in statements
    const std::vector<Run> runs = runs_in(editor);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        Omissions omissions(editor, runs[i]);
        for (std::size_t other = i - std::min(i, nearby);
             other <= i + nearby && other < runs.size(); ++other)
            omissions.offer_from(runs[other]);
        if (runs[i].statements.size() <= longest_unfinished) omissions.offer_from_scratch();
        omissions.offer_continue();
    }
    for (const Statement& each : editor.outline.statements) offer_else(editor, each);
}

}  // namespace keypad
