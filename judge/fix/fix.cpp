// Builds a file with its edits behind switches, and checks that build before the search starts.
#include "fix/fix.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "fix/search.hpp"
#include "fix/switchboard.hpp"
#include "mistakes/mistakes.hpp"

namespace keypad {
namespace {

// Each build that fails shows what to leave out. A file with no edits left can still be watched.
bool build(Switchboard& board, Bench& bench) {
    using enum Switchboard::Drop;
    std::optional<Blame> blame = bench.build(board.text(), board.records());
    for (const auto drop : {BlamedEdits, TheirNeighboursToo, TheirNeighboursToo, EveryEdit}) {
        const bool gives_no_clue = blame && blame->edits.empty() && blame->lines.empty();
        if (!blame || (gives_no_clue && drop != EveryEdit)) continue;
        board.drop(*blame, drop);
        blame = bench.build(board.text(), board.records());
    }
    return !blame;
}

}  // namespace

Searched search(const std::string& text, const Brief& brief, Bench& bench,
                const FixChooser& chooser) {
    Editor editor(text);
    if (!editor.outline.has_a_solution) return {Search::Unreadable};
    std::vector<Edit> edits;
    if (brief.may_edit) edits = edits_for(editor, brief.suspects);

    // The study has two fixes for a neighbour check: delete it, or look at the key itself first.
    if (brief.suspects.size() == 1 && about::neighbour_check.covers(brief.suspects[0]))
        std::erase_if(edits, [](const Edit& it) {
            return !it.only_deletes() && it.subject != about::choice;
        });

    // A function that is called with a plain value cannot take a reference.
    const auto adds_references =
        std::ranges::find_if(edits, [](const Edit& it) { return !it.references.empty(); });
    if (adds_references != edits.end() &&
        bench.build(Switchboard(editor, {*adds_references}).text(), 0))
        edits.erase(adds_references);

    Switchboard board(editor, edits);
    if (!build(board, bench)) return {Search::Unreadable};
    if (!brief.may_edit) return {Search::Unsafe, board.watchpoints()};
    if (board.switches().empty() && !edits.empty())
        return {Search::Unreadable, board.watchpoints()};
    const auto is_given = [&](const Answered& it) {
        return bench.watch({}, {it.input}).answers == Answers{it.answer};
    };
    const bool is_faithful = std::ranges::all_of(brief.plain, is_given) &&
                             try_the_edits({editor, edits, board, bench, brief}, chooser);
    const Search ending = is_faithful ? Search::Done : Search::Unfaithful;
    return {bench.expired() ? Search::OutOfTime : ending, board.watchpoints()};
}

std::optional<Watchpoints> build_to_watch(const std::string& text, Bench& bench) {
    const Editor editor(text);
    const std::vector<Edit> no_edits;
    Switchboard board(editor, no_edits, Switchboard::Limits::Watched);
    if (!editor.outline.has_a_solution || !build(board, bench)) return std::nullopt;
    return board.watchpoints();
}

}  // namespace keypad
