// A statement that a branch lacks: storing the thumb, its letter, or leaving the loop's round.
#include <algorithm>

#include "fix/edits.hpp"

namespace keypad {
namespace {

// Simple statements that run one after another.
struct Run {
    std::vector<TokenSpan> statements;
    std::size_t last;  // the token that a new statement would follow
    bool has_braces;
    std::optional<Thumb> thumb;  // whose letter it writes
};

using Statements = std::vector<std::string>;

std::vector<Run> runs_in(const Editor& editor) {
    const Code& code = editor.code;
    std::vector<Run> runs;
    for (const Statement& each : editor.outline.statements) {
        const TokenSpan span = each.span;
        if (each.kind == Statement::Kind::Block && span.size() == 2)
            runs.push_back({{}, span.begin, true, {}});
        if (each.kind != Statement::Kind::Simple || editor.prints(span)) continue;
        const bool has_braces = editor.is_in_a_block(each);
        if (runs.empty() || !has_braces || !runs.back().has_braces ||
            runs.back().statements.empty() || runs.back().statements.back().end != span.begin)
            runs.push_back({{}, span.begin - 1, has_braces, {}});
        Run& run = runs.back();
        run.statements.push_back(span);
        run.thumb = editor.letter_in({run.statements[0].begin, span.end});
        if (!code.is(span.begin, "return break continue")) run.last = span.end - 1;
    }
    return runs;
}

class Omissions {
public:
    Omissions(Editor& editor, const Run& run) : editor_(editor), code_(editor.code), run_(run) {
        for (const TokenSpan each : run.statements) written_.insert(target_of(code_.text(each)));
    }

    // What a like branch does, as it is or for the other thumb.
    void offer_from(const Run& other, int cost) {
        std::vector<std::optional<Mirror>> mirrors = {std::nullopt, Mirror::ToRight,
                                                      Mirror::ToLeft};
        if (run_.thumb && other.thumb)
            mirrors = {run_.thumb == other.thumb ? mirrors[0]
                                                 : mirrors[run_.thumb == Thumb::Right ? 1 : 2]};
        if (&other == &run_) mirrors = {Mirror::Axis};
        for (const std::optional<Mirror> mirror : mirrors) {
            Statements all;
            for (const TokenSpan each : other.statements) {
                const std::string text =
                    mirror ? editor_.mirrored(each, *mirror) : code_.text(each);
                if (!can_add(text)) continue;
                offer(cost, {text});
                all.push_back(text);
            }
            const bool same_thumb = !mirror && run_.thumb && other.thumb;
            if (!all.empty())
                offer(cost, all,
                      same_thumb ? Families{"as this thumb's other branch"} : Families{});
        }
    }

    // Where no branch shows how: a variable that lasts is given one that belongs to this press.
    void offer_from_scratch() {
        std::vector<std::pair<std::string, std::string>> values = {
            {editor_.indexed_key.value_or(Editor::IndexedKey{}).whole, "int"}};
        std::vector<const Variable*> lasting;
        for (const Variable* each : editor_.visible(place_)) {
            if (editor_.outlives_a_press(*each) && lasting.size() < 6 && !each->is_constant)
                lasting.push_back(each);
            if (!editor_.outlives_a_press(*each) && each->name != "hand")
                values.emplace_back(each->name, each->type);
        }
        for (const Variable* target : lasting) {
            for (const auto& [value, type] : values) {
                const bool appends = target->type == "string" && among(type, "char string");
                const std::string text = target->name + (appends ? " += " : " = ") + value + ';';
                if (!value.empty() && (appends || type == target->type) && can_add(text))
                    offer(6, {text});
            }
        }
    }

    void offer_continue() {
        if (run_.thumb && run_.last + 1 == run_.statements.back().end &&
            code_[run_.last + 1] == "}" && code_[run_.last + 2] != "else")
            offer(4, {"continue;"});
    }

private:
    static std::string target_of(const std::string& statement) {
        const Code code(statement);
        const std::size_t end = code.find({0, code.tokens.size()}, "= += -= ++ -- (");
        std::string target =
            code.text({0, code[end - 2] == "." && code[end] == "(" ? end - 2 : end});
        std::erase(target, ' ');
        return target;
    }

    // A statement that overrode one of theirs would be a detour.
    bool can_add(const std::string& text) const {
        return !Code(text).is(0, "return break continue ;") &&
               !written_.contains(target_of(text)) && editor_.can_say(text, place_);
    }

    void offer(int cost, const Statements& added, Families families = {}) {
        std::string text;
        for (const std::string& each : added) text += each + ' ';
        const Editor alone(text);
        const bool letter = alone.letter_in({0, alone.code.tokens.size()}).has_value();
        if (run_.thumb)
            families.insert(families.end(), {"add " + as_for_the_left(text), "add just " + text});
        editor_.offer({cost,
                       letter ? "answer/" : editor_.subject_of_writing(alone.code[0], place_),
                       {splice_for(added, text)},
                       families});
    }

    Splice splice_for(const Statements& added, const std::string& text) const {
        if (!run_.statements.empty() && run_.statements[0].size() == 1 && added.size() == 1)
            return editor_.replace(run_.statements[0], added[0]);  // a lone semicolon
        if (run_.has_braces) return editor_.add_after(run_.last, added);
        const std::string own = code_.text(run_.statements[0]) + ' ';
        const bool jumps = run_.last < run_.statements[0].begin;
        return editor_.replace(run_.statements[0], "{ " + (jumps ? text + own : own + text) + '}');
    }

    // In a branch of the right thumb, the two thumbs' names change places.
    std::string as_for_the_left(const std::string& text) const {
        std::string left;
        for (const CodeToken& token : Code(text).tokens) {
            std::optional<std::string> twin;
            if (run_.thumb == Thumb::Right && token.kind == Code::Kind::Name) {
                twin = editor_.twin(token.text, Mirror::ToLeft);
                if (!twin) twin = editor_.twin(token.text, Mirror::ToRight);
            }
            left += twin.value_or(std::string(token.text));
        }
        return left;
    }

    Editor& editor_;
    const Code& code_;
    const Run& run_;
    std::size_t place_ =
        code_[run_.last + 1] == "}" ? run_.last : run_.last + 1;  // for what is visible
    std::set<std::string> written_;
};

// The branch for the other thumb is missing altogether.
void offer_else(Editor& editor, const Statement& statement) {
    if (statement.kind != Statement::Kind::If || statement.children.size() != 1) return;
    const TokenSpan body = editor.outline.statements[statement.children[0]].span;
    if (body.size() > 40 || editor.prints(body)) return;
    for (const Mirror mirror : {Mirror::ToRight, Mirror::ToLeft}) {
        const std::string other = editor.mirrored(body, mirror);
        if (other != editor.mirrored(body, Mirror::Axis) &&
            editor.letter_in(body) != (mirror == Mirror::ToRight ? Thumb::Right : Thumb::Left))
            editor.offer(
                {3,
                 "",
                 {editor.replace(statement.span, editor.code.text(statement.span) +
                                                     editor.separator_before(statement.span.begin) +
                                                     "else " + other)}});
    }
}

// A thumb that is on the key, where only its neighbours are looked at.
void offer_distance_zero(Editor& editor, const Statement& chain, const std::vector<Run>& runs) {
    const Code& code = editor.code;
    if (chain.kind != Statement::Kind::If || !editor.is_in_a_block(chain)) return;
    std::string cases;
    for (const Thumb thumb : thumbs) {
        const auto run = std::ranges::find_if(runs, [&](const Run& it) {
            return it.thumb == thumb && chain.span.contains(it.last) && it.statements.size() == 2;
        });
        if (run == runs.end()) return;
        const bool letter_first = editor.letter_in(run->statements[0]).has_value();
        const TokenSpan store = run->statements[letter_first ? 1 : 0];
        const std::vector<TokenSpan> sides = code.split({store.begin, store.end - 1}, "=");
        if (sides.size() != 2) return;
        cases += "if (" + code.text(sides[0]) + " == " + code.text(sides[1]) + ") " +
                 code.text(run->statements[letter_first ? 0 : 1]) +
                 editor.separator_before(chain.span.begin) + "else ";
    }
    editor.offer({6, "choice/", {editor.replace(chain.span.begin, cases + "if")}});
}

}  // namespace

void offer_omissions(Editor& editor) {
    const std::vector<Run> runs = runs_in(editor);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        Omissions omissions(editor, runs[i]);
        for (std::size_t other = i > 5 ? i - 5 : 0; other < std::min(i + 6, runs.size()); ++other)
            omissions.offer_from(runs[other], runs[i].thumb && runs[other].thumb ? 4 : 5);
        if (runs[i].statements.size() <= 2) omissions.offer_from_scratch();
        omissions.offer_continue();
    }
    for (const Statement& each : editor.outline.statements) {
        offer_else(editor, each);
        offer_distance_zero(editor, each, runs);
    }
}

}  // namespace keypad
