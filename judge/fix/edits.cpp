// Gathers the edits for a file, and makes the chosen ones.
#include "fix/edits.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fix/fix.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/files.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

bool overlap(const Splice& one, const Splice& another) {
    return one.bytes.overlaps(another.bytes) ||
           (one.bytes == another.bytes && one.text == another.text);
}

// Each family as one edit, which costs a little more than its first member alone.
std::vector<Edit> whole_families(const std::vector<Edit>& edits) {
    std::map<Family, std::vector<const Edit*>> families;
    for (const Edit& edit : edits)
        for (const Family& family : edit.families) families[family].push_back(&edit);

    std::vector<Edit> joined;
    for (const auto& [family, members] : families) {
        Edit all = {members[0]->cost + 1, members[0]->subject, members[0]->splices};
        for (const Edit* member : std::span(members).subspan(1)) {
            if (std::ranges::find_first_of(member->splices, all.splices, overlap) !=
                member->splices.end())
                continue;
            for (const Splice& each : member->splices)
                all.splices.push_back({each.bytes, each.text, true});
        }
        if (all.splices.size() > members[0]->splices.size()) joined.push_back(std::move(all));
    }
    return joined;
}

ByteSpan whole_lines(std::string_view text, ByteSpan bytes) {
    const std::size_t last = bytes.empty() ? bytes.end : bytes.end - 1;
    return {text.substr(0, bytes.begin).rfind('\n') + 1,
            std::min(text.find('\n', last), text.size() - 1) + 1};
}

// A deletion also takes the spaces after it. If it leaves no code on its line, it takes the line,
// with any comment at the end.
Splice tidied(std::string_view text, Splice splice) {
    auto& [begin, end] = splice.bytes;
    if (!splice.text.empty() || std::isspace(static_cast<unsigned char>(text[begin - 1])) == 0)
        return splice;
    end = std::min(text.find_first_not_of(" \t", end), text.size());
    const std::string_view rest = text.substr(end);
    const bool ends_the_line = rest.starts_with('\r') || rest.starts_with('\n');
    if (!ends_the_line && !rest.starts_with("//")) return splice;
    const std::size_t spaces = text.find_last_not_of(" \t", begin - 1) + 1;
    const bool is_alone_on_its_line = text[spaces - 1] == '\n';
    if (is_alone_on_its_line) end = whole_lines(text, {end, end}).end;
    if (is_alone_on_its_line || ends_the_line) begin = spaces;
    return splice;
}

// In order. Deletions that touch become one, and a change inside a deletion is dropped.
std::vector<Splice> merged(const Code& code, std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& it) {
        return std::pair{it.bytes.begin, !it.text.empty()};
    });
    std::vector<Splice> kept;
    for (const Splice& each : splices) {
        Splice* deletion = !kept.empty() && kept.back().text.empty() ? &kept.back() : nullptr;
        if (deletion != nullptr && each.text.empty() && code.touch(deletion->bytes, each.bytes)) {
            deletion->bytes.end = std::max(deletion->bytes.end, each.bytes.end);
            deletion->change = std::max(deletion->change, each.change);
        } else if (deletion == nullptr || !deletion->bytes.overlaps(each.bytes)) {
            kept.push_back(each);
        }
    }
    return kept;
}

std::string spliced(std::string_view text, ByteSpan bytes, std::span<const Splice> splices) {
    std::string result;
    for (const Splice& each : splices) {
        if (each.bytes.begin > bytes.begin)
            result += text.substr(bytes.begin, each.bytes.begin - bytes.begin);
        result += each.text;
        bytes.begin = std::max(bytes.begin, each.bytes.end);
    }
    return result.append(text.substr(bytes.begin, bytes.size()));
}

// That line. One such as a lone } is hard to recognise, so it brings the lines above it.
std::vector<std::string> lines_up_to(std::size_t line, std::string_view text) {
    constexpr std::size_t most_lines = 3;
    const std::vector<std::string> all = lines_of(std::string(text));
    std::vector<std::string> shown;
    for (; line > 0 && shown.size() < most_lines; --line) {
        shown.insert(shown.begin(), all[line - 1]);
        if (shown.front().find_first_not_of(" \t{};") != std::string::npos) break;
    }
    return shown;
}

Hunk hunk_of(std::string_view text, ByteSpan lines, std::span<const Splice> splices) {
    Hunk hunk = {
        static_cast<std::size_t>(std::ranges::count(text.substr(0, lines.begin), '\n')) + 1,
        lines_of(spliced(text, lines, {})), lines_of(spliced(text, lines, splices)),
        std::ranges::max(splices, {}, &Splice::change).change};
    auto& [line, removed, added, change, before] = hunk;
    const auto [old_line, new_line] = std::ranges::mismatch(removed, added);
    line += old_line - removed.begin();
    removed.erase(removed.begin(), old_line);
    added.erase(added.begin(), new_line);
    while (!removed.empty() && !added.empty() && removed.back() == added.back()) {
        removed.pop_back();
        added.pop_back();
    }
    if (removed.empty()) before = lines_up_to(--line, text);
    return hunk;
}

}  // namespace

bool Edit::repeats(const Edit& one) const {
    const auto is_the_same = [&](const Splice& it) {
        return it.bytes == one.splices[0].bytes && it.text == one.splices[0].text;
    };
    return splices.size() > one.splices.size() && std::ranges::any_of(splices, &Splice::repeats) &&
           std::ranges::any_of(splices, is_the_same);
}

bool Edit::deletes(ByteSpan bytes) const {
    const auto takes_them = [&](const Splice& it) {
        return it.bytes.contains(bytes) && it.bytes.overlaps(bytes);
    };
    return only_deletes() && std::ranges::any_of(splices, takes_them);
}

bool Edit::deletes_all_of(const Edit& other) const {
    return std::ranges::all_of(other.splices, [&](const Splice& it) { return deletes(it.bytes); });
}

std::vector<Edit> edits_for(Editor& editor, const std::vector<std::string_view>& suspects) {
    for (const Expression& each : editor.outline.expressions)
        for (const auto offer : {offer_distances, offer_tokens, offer_conditions, offer_arithmetic})
            if (!editor.code.prints(each.span)) offer(editor, each);
    offer_rearrangements(editor);
    offer_starting_values(editor);
    offer_omissions(editor);

    std::vector<Edit> edits = std::move(editor.edits);
    std::ranges::move(whole_families(edits), std::back_inserter(edits));
    for (Edit& edit : edits) {
        std::ranges::stable_sort(edit.splices, {}, [](const Splice& it) { return it.bytes.begin; });
        // An edit that could mend a suspected mistake is one degree likelier.
        const auto mends = [&](std::string_view id) { return edit.subject.covers(id); };
        if (edit.subject != about::anything && std::ranges::any_of(suspects, mends)) --edit.cost;
    }
    std::ranges::stable_sort(edits, {}, &Edit::cost);

    std::set<std::string> seen;
    std::erase_if(edits, [&](const Edit& edit) {
        std::string key;
        for (const auto& [bytes, text, repeats, change] : edit.splices)
            key +=
                std::to_string(bytes.begin) + ' ' + std::to_string(bytes.end) + ' ' + text + '\n';
        return !seen.insert(key).second;
    });
    return edits;
}

Fix fix_of(const Code& code, const std::vector<Edit>& edits, std::vector<Splice> splices,
           const std::vector<ByteSpan>& spaces) {
    const std::string_view text = code.saved;
    Fix fix;
    for (const Edit& edit : edits) {
        fix.subjects.push_back(edit.subject);
        for (const Splice& each : edit.splices)
            splices.push_back(
                {.bytes = each.bytes, .text = each.text, .change = fix.subjects.size()});
    }
    splices = merged(code, splices);
    for (Splice& each : splices) each = tidied(text, each);
    std::vector<Splice> with_spaces = splices;
    for (const ByteSpan each : spaces) with_spaces.push_back({each, ""});
    std::ranges::stable_sort(with_spaces, {}, [](const Splice& it) { return it.bytes.begin; });
    fix.text = spliced(text, {0, text.size()}, with_spaces);

    for (auto first = splices.begin(), next = first; first != splices.end(); first = next) {
        ByteSpan lines = whole_lines(text, first->bytes);
        for (++next; next != splices.end() && next->bytes.begin < lines.end; ++next)
            lines.end = std::max(lines.end, whole_lines(text, next->bytes).end);
        fix.hunks.push_back(hunk_of(text, lines, {first, next}));
    }
    // A variable that is merely left unused should not be the first thing that a learner reads.
    std::stable_partition(fix.hunks.begin(), fix.hunks.end(),
                          [](const Hunk& it) { return !it.is_a_leftover(); });
    return fix;
}

}  // namespace keypad
