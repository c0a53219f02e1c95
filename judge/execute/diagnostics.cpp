#include "execute/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "fix/bench.hpp"
#include "problem/files.hpp"
#include "problem/sentence.hpp"
#include "source/code.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"
#include "words/causes.hpp"

namespace keypad {
namespace {

using Sign = std::pair<std::string_view, HazardKind>;

// Only part of g++'s -Wparentheses matters: `a || b && c` is how many right files are written.
constexpr auto warning_signs = std::to_array<Sign>({
    {"[-Wuninitialized]", HazardKind::Unset},
    {"[-Wmaybe-uninitialized]", HazardKind::MaybeUnset},
    {"[-Wsometimes-uninitialized]", HazardKind::MaybeUnset},
    {"[-Wreturn-type]", HazardKind::MissingReturn},
    {"assignment used as truth value", HazardKind::Assignment},
    {"assignment as a condition", HazardKind::Assignment},
    {"[-Wunused-comparison]", HazardKind::NoEffect},
    {"[-Wunused-value]", HazardKind::NoEffect},
    {"[-Wunused-but-set-parameter]", HazardKind::SetInVain},
    {"[-Wconditional-uninitialized]", HazardKind::MaybeUnset},
    {"[-Wimplicit-fallthrough]", HazardKind::FallThrough},
    {"[-Warray-bounds]", HazardKind::Bounds},
    {"[-Waggressive-loop-optimizations]", HazardKind::Undefined},
    {"[-Wnarrowing]", HazardKind::Narrowing},
    {"[-Wdiv-by-zero]", HazardKind::Division},
    {"[-Wdivision-by-zero]", HazardKind::Division},
    {"[-Wreturn-local-addr]", HazardKind::Pointer},
    {"[-Wreturn-stack-address]", HazardKind::Pointer},
    {"[-Woverflow]", HazardKind::Overflow},
    {"[-Winteger-overflow]", HazardKind::Overflow},
    {"[-Wconstant-conversion]", HazardKind::Overflow},
});

// The first that is found counts.
constexpr auto complaint_signs = std::to_array<Sign>({
    // Within a few steps of what the checked build fills an unset int with: g++'s, then clang's.
    {"-1684301", HazardKind::Unset},
    {"14316557", HazardKind::Unset},
    {"empty()' failed", HazardKind::Empty},
    {"called on an empty", HazardKind::Empty},
    {"size()' failed", HazardKind::Bounds},
    {"< this->size()", HazardKind::Bounds},
    {"out of bounds", HazardKind::Bounds},
    {"buffer-overflow", HazardKind::Bounds},
    {"buffer-underflow", HazardKind::Bounds},
    // What at() throws, in GNU's library and in LLVM's.
    {"map::at", HazardKind::MissingKey},
    {"_Map_base::at", HazardKind::MissingKey},
    {"__n (which is", HazardKind::Bounds},
    {"out_of_range: vector", HazardKind::Bounds},
    {"out_of_range: array", HazardKind::Bounds},
    {"out_of_range", HazardKind::OutOfRange},
    {"without returning a value", HazardKind::MissingReturn},
    {"not a valid value for type 'bool'", HazardKind::Unset},
    {"integer overflow", HazardKind::Overflow},
    {"division by zero", HazardKind::Division},
    {"stack-overflow", HazardKind::Recursion},
    {"null pointer", HazardKind::Pointer},
    {"use-after-", HazardKind::Pointer},
    {"SEGV", HazardKind::Pointer},
});

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

std::optional<HazardKind> kind_in(std::string_view text, std::span<const Sign> signs) {
    for (const auto& [sign, kind] : signs)
        if (has(text, sign)) return kind;
    return std::nullopt;
}

// A warning ends with its name. Some compilers add = or a level to that, as in [-Warray-bounds=].
std::string with_plain_name(const std::string& warning) {
    const std::size_t equals = warning.find('=', warning.rfind(" [-W"));
    return equals == std::string::npos ? warning : warning.substr(0, equals) + ']';
}

// The number in the first "file:12" of the text, or 0.
std::size_t first_line_in(const std::string& text, const std::string& file) {
    const std::string place = file + ':';
    for (auto at = text.find(place); at != std::string::npos; at = text.find(place, at + 1))
        if (at == 0 || text[at - 1] == ' ' || text[at - 1] == '\n')
            if (const auto line = std::strtoul(&text[at + place.size()], nullptr, 10)) return line;
    return 0;
}

std::string rest_of_line(const std::string& text, std::string_view after) {
    const std::size_t at = text.find(after);
    if (at == std::string::npos) return "";
    const std::size_t begin = at + after.size();
    return text.substr(begin, text.find('\n', begin) - begin);
}

// Whether the compiler's words add to ours.
bool adds_to(HazardKind kind) {
    return kind != HazardKind::MissingReturn && kind != HazardKind::Assignment &&
           kind != HazardKind::Narrowing && kind != HazardKind::FallThrough &&
           kind != HazardKind::NoEffect;
}

// The first name in quotes, which g++ may print curly, without its std:: or its arguments.
std::string quoted_name(const std::string& error) {
    constexpr std::string_view in_a_name =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const std::size_t quote = std::min(error.find('\''), error.find("‘"));
    std::string quoted =
        error.substr(std::min(error.find_first_of(in_a_name, quote), error.size()));
    if (has(error, "redeclared as")) quoted.erase(0, quoted.find(' ') + 1);  // its type
    if (quoted.starts_with("std::"))
        quoted.erase(0, quoted.find_last_of(':', quoted.find_first_of("<'")) + 1);
    return quoted.substr(0, quoted.find_first_not_of(in_a_name));
}

// What the linker could not find. GNU's linker, LLVM's and Apple's each say it in their own way.
std::string missing_definition(const std::string& messages) {
    for (const std::string& text : lines_of(messages)) {
        std::string name = rest_of_line(text, "undefined reference to ");
        if (name.empty()) name = rest_of_line(text, "undefined symbol: ");
        if (const std::size_t end = text.find(", referenced from:"); end != std::string::npos)
            name = text.substr(0, end);
        std::erase_if(name, [](char c) { return has("`'\"", {&c, 1}); });
        if (!name.empty()) return name.erase(0, name.find_first_not_of(' '));
    }
    return "";
}

// `notes` is all that the compiler says from this error to the next.
Phrase cause_of(const std::string& error, const std::string& notes, const Source& source) {
    constexpr std::array<std::pair<const char*, const char*>, 11> headers = {
        {{"string", "string"},
         {"vector", "vector"},
         {"map", "map"},
         {"set", "set"},
         {"unordered_map", "unordered_map"},
         {"queue", "queue priority_queue"},
         {"stack", "stack"},
         {"iostream", "cout cerr cin endl"},
         {"cmath", "sqrt pow hypot ceil round"},
         {"cstring", "memset memcpy strcmp"},
         {"algorithm", "sort reverse"}}};
    if (has(rest_of_line(error, " [-W"), "narrowing")) return say::narrowing();
    const std::string name = quoted_name(error);
    const bool twice = error.starts_with("reference to") || has(error, "as different kind");
    if (twice && has(notes, "/include/")) return say::name_clash(name);

    const bool unknown = has(error, "not declared") || has(error, "undeclared") ||
                         has(error, "does not name a") || has(error, "not a member of") ||
                         has(error, "no template named") || has(error, "no member named") ||
                         has(error, "unknown type name");
    for (const auto& [header, names] : headers) {
        if (!unknown || !among(name, names)) continue;
        const std::string plain = Code(source.text).plain;
        if (!has(plain, '<' + std::string(header) + '>') && !has(plain, "stdc++.h"))
            return say::missing_include(name, header);
        if (!has(plain, "using namespace std") && !has(error, "member"))
            return say::missing_std(name);
    }
    return say::rejected();
}

// The start of the first line after `from` that opens a sanitizer's report, or npos.
std::size_t start_of_report(const std::string& output, std::size_t from) {
    const std::size_t sign =
        std::min(output.find("==ERROR: ", from), output.find(": runtime error: ", from));
    return sign == std::string::npos ? sign : output.rfind('\n', sign) + 1;
}

// A library's failed assertion is the last thing `printed` before the report.
Hazard read_complaint(const std::string& printed, const std::string& report,
                      const std::string& file) {
    const std::string undefined = rest_of_line(report, ": runtime error: ");
    std::string headline = undefined.empty() ? rest_of_line(report, "Sanitizer: ") : undefined;
    const bool aborted =
        headline.starts_with("ABRT") || headline.starts_with("ILL") || headline.starts_with("TRAP");
    if (aborted)
        headline = printed.substr(printed.size() - std::min<std::size_t>(printed.size(), 300));

    const HazardKind kind = kind_in(headline, complaint_signs)
                                .value_or(aborted ? HazardKind::Stops : HazardKind::Undefined);
    const bool adds =
        !undefined.empty() && (kind == HazardKind::Bounds || kind == HazardKind::Overflow ||
                               kind == HazardKind::Undefined);
    return {kind, first_line_in(report, file), adds ? undefined : ""};
}

}  // namespace

std::vector<std::string> warning_flags() {
    return {"-Wuninitialized",
            "-Wreturn-type",
            "-Wparentheses",
            "-Wimplicit-fallthrough",
            "-Warray-bounds",
            "-Wunused-value",
            "-Wunused-but-set-parameter",
            "-DKEYPAD_WARNINGS"};
}

std::vector<Hazard> read_warnings(const std::string& messages, const std::string& file, bool all) {
    std::vector<Hazard> found;
    for (const std::string& text : lines_of(messages)) {
        const std::size_t line = text.starts_with(file + ':') ? first_line_in(text, file) : 0;
        if (std::string warning = rest_of_line(text, ": warning: "); !warning.empty()) {
            const HazardKind kind =
                kind_in(with_plain_name(warning), warning_signs).value_or(HazardKind::Other);
            if (kind != HazardKind::Other)
                warning.erase(std::min(warning.rfind(" [-W"), warning.size()));
            found.push_back({kind, line, adds_to(kind) ? warning : ""});
        }
        // The declaration is where a value is to be given, and the read may be in a header.
        const bool declaration =
            has(text, " declared here") || has(text, "initialize the variable");
        if (declaration && line > 0 && !found.empty() && has(found.back().quote, "uninitialized"))
            found.back().line = line;
    }
    std::ranges::stable_sort(found, std::less{}, &Hazard::line);
    std::set<std::tuple<std::size_t, HazardKind, std::string>> seen;
    std::erase_if(found, [&](const Hazard& it) {
        const bool asked = it.kind == HazardKind::Other;
        return it.line == 0 || (asked && !all) ||
               !seen.emplace(it.line, it.kind, asked ? it.quote : "").second;
    });
    return found;
}

bool has_error_in(const std::string& messages, const std::string& file) {
    return std::ranges::any_of(lines_of(messages), [&](const std::string& text) {
        return text.starts_with(file + ':') && has(text, ": error: ");
    });
}

CompileError first_error(const std::string& messages, const std::string& file,
                         const Source& source) {
    if (const std::string name = missing_definition(messages); !name.empty())
        return {say::never_defined(name)};
    constexpr std::string_view sign = " error: ";
    const std::size_t at = messages.find(sign);
    if (at == std::string::npos) return {say::rejected(), 0, messages};
    const std::string error = rest_of_line(messages, sign);
    const std::string rest = messages.substr(messages.rfind('\n', at) + 1);
    const std::string notes = rest.substr(0, rest.find(sign, rest.find('\n')));

    // Inside the library, g++ names the learner's line before the error, and clang after it.
    const bool theirs = rest.starts_with(file + ':');
    const std::size_t required = messages.rfind("required from here", at);
    const std::size_t line =
        first_line_in(theirs || required == std::string::npos
                          ? rest
                          : messages.substr(messages.rfind('\n', required) + 1),
                      file);

    std::string shown =
        file + (line > 0 ? ':' + std::to_string(line) : "") + ": error: " + error + '\n';
    const std::vector<std::string> lines = lines_of(rest);  // the error, the code and a caret
    if (theirs && lines.size() > 2 && has(lines[2], "^"))
        shown += lines[1] + '\n' + lines[2] + '\n';

    // For these, the file's text says more than the compiler does.
    std::optional<CompileError> in_the_text = find_paste_damage(source);
    if (!in_the_text && has(error, "void")) in_the_text = find_void_solution(source);
    if (!in_the_text) in_the_text = find_word_in_single_quotes(source, line);
    if (in_the_text) return {in_the_text->cause, in_the_text->line, shown};

    const Phrase cause = cause_of(error, notes, source);
    return {cause, cause == say::rejected() ? 0 : line, shown};
}

Blame read_blame(const std::string& messages) {
    Blame blame;
    for (const std::string& text : lines_of(messages)) {
        // For an error inside a template or a macro, a note names the line that used it.
        const bool blames = has(text, "error") || has(text, "required") || has(text, "requested") ||
                            has(text, "expansion");
        if (blames && text.starts_with(edit_file))
            blame.edits.insert(std::strtoul(&text[edit_file.size()], nullptr, 10));
        if (blames && text.starts_with(original_file))
            blame.lines.insert(first_line_in(text, std::string(original_file)));
    }
    return blame;
}

std::string take_sanitizer_report(std::string& printed) {
    const std::size_t begin = start_of_report(printed, 0);
    if (begin == std::string::npos) return "";
    const std::size_t end = printed.find('\n', printed.rfind("SUMMARY: "));
    std::string report = printed.substr(begin, end < begin ? std::string::npos : end - begin);
    printed.resize(begin);
    for (const std::string& lead :
         {std::string(65, '=') + '\n', std::string("AddressSanitizer:DEADLYSIGNAL\n")})
        if (printed.ends_with(lead)) printed.resize(printed.size() - lead.size());
    return report;
}

std::vector<Hazard> read_complaints(const std::string& output, const std::string& file) {
    std::vector<Hazard> found;
    for (std::size_t begin = start_of_report(output, 0); begin != std::string::npos;) {
        const std::size_t next = start_of_report(output, output.find('\n', begin));
        found.push_back(
            read_complaint(output.substr(0, begin), output.substr(begin, next - begin), file));
        begin = next;
    }
    return found;
}

}  // namespace keypad
