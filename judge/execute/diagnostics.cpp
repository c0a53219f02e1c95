#include "execute/diagnostics.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <sstream>

namespace keypad {
namespace {

using Sign = std::pair<std::string_view, const Sentence*>;

// Only part of g++'s -Wparentheses matters: `a || b && c` is how many right files are written.
constexpr std::array<Sign, 18> warning_signs = {{
    {"[-Wuninitialized]", &say::uninitialised},
    {"[-Wmaybe-uninitialized]", &say::maybe_uninitialised},
    {"[-Wsometimes-uninitialized]", &say::maybe_uninitialised},
    {"[-Wreturn-type]", &say::missing_return},
    {"assignment used as truth value", &say::assignment},
    {"assignment as a condition", &say::assignment},
    {"[-Wunused-comparison]", &say::comparison},
    {"[-Wimplicit-fallthrough", &say::fall_through},
    {"[-Warray-bounds", &say::bounds},
    {"[-Waggressive-loop-optimizations]", &say::undefined},
    {"[-Wnarrowing]", &say::narrowing},
    {"[-Wdiv-by-zero]", &say::division},
    {"[-Wdivision-by-zero]", &say::division},
    {"[-Wreturn-local-addr]", &say::pointer},
    {"[-Wreturn-stack-address]", &say::pointer},
    {"[-Woverflow]", &say::overflow},
    {"[-Winteger-overflow]", &say::overflow},
    {"[-Wconstant-conversion]", &say::overflow},
}};

constexpr std::array<Sign, 18> complaint_signs = {{
    // Within a few steps of what the checked build fills an unset int with: g++'s, then clang's.
    {"-1684301", &say::uninitialised},
    {"14316557", &say::uninitialised},
    {"empty()' failed", &say::empty},
    {"called on an empty", &say::empty},
    {"size()' failed", &say::bounds},
    {"< this->size()", &say::bounds},
    {"out of bounds", &say::bounds},
    {"buffer-overflow", &say::bounds},
    {"buffer-underflow", &say::bounds},
    {"out_of_range", &say::bounds},
    {"without returning a value", &say::missing_return},
    {"not a valid value for type 'bool'", &say::uninitialised},
    {"integer overflow", &say::overflow},
    {"division by zero", &say::division},
    {"stack-overflow", &say::recursion},
    {"null pointer", &say::pointer},
    {"use-after-", &say::pointer},
    {"SEGV", &say::pointer},
}};

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

std::optional<const Sentence*> kind_in(std::string_view text, std::span<const Sign> signs) {
    for (const auto& [sign, kind] : signs)
        if (has(text, sign)) return kind;
    return std::nullopt;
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

}  // namespace

std::vector<std::string> warning_flags() {
    return {"-Wuninitialized", "-Wreturn-type", "-Wparentheses", "-Wimplicit-fallthrough",
            "-Warray-bounds"};
}

std::vector<Hazard> read_warnings(const std::string& messages, const std::string& file, bool all) {
    std::vector<Hazard> hazards;
    std::istringstream lines(messages);
    std::string in_a_header;  // g++ finds some reads there, and then notes whose variable it is
    for (std::string text; std::getline(lines, text);) {
        std::string warning = rest_of_line(text, ": warning: ");
        const std::size_t line = text.starts_with(file + ':') ? first_line_in(text, file) : 0;
        if (!warning.empty())
            in_a_header = line == 0 && has(warning, "uninitialized]") ? warning : "";
        if (has(text, " declared here")) warning = in_a_header;
        if (line == 0 || warning.empty()) continue;

        const Sentence* kind = kind_in(warning, warning_signs).value_or(&say::asked);
        if (kind != &say::asked) warning.erase(std::min(warning.rfind(" [-W"), warning.size()));
        if (kind == &say::missing_return || kind == &say::assignment || kind == &say::narrowing ||
            kind == &say::fall_through)
            warning.clear();  // our own sentence says it all
        if ((kind != &say::asked || all) && std::ranges::none_of(hazards, [&](const Hazard& known) {
                return known.line == line && known.kind == kind &&
                       (kind != &say::asked || known.quote == warning);
            }))
            hazards.push_back({kind, line, warning});
    }
    std::ranges::stable_sort(hazards, std::less{}, &Hazard::line);
    return hazards;
}

bool has_error_in(const std::string& messages, const std::string& file) {
    std::istringstream lines(messages);
    for (std::string text; std::getline(lines, text);)
        if (text.starts_with(file + ':') && has(text, ": error: ")) return true;
    return false;
}

std::string take_sanitizer_report(std::string& printed) {
    const std::size_t sign = std::min(printed.find("==ERROR: "), printed.find(": runtime error: "));
    if (sign == std::string::npos) return "";
    const std::size_t begin = printed.rfind('\n', sign) + 1;
    const std::size_t end = printed.find('\n', printed.find("SUMMARY: ", begin));
    std::string report = printed.substr(begin, end - begin);
    printed.resize(begin);
    for (const std::string& lead :
         {std::string(65, '=') + '\n', std::string("AddressSanitizer:DEADLYSIGNAL\n")})
        if (printed.ends_with(lead)) printed.resize(printed.size() - lead.size());
    return report;
}

Hazard read_complaint(const std::string& printed, const std::string& report,
                      const std::string& file) {
    const std::string undefined = rest_of_line(report, ": runtime error: ");
    std::string headline = undefined.empty() ? rest_of_line(report, "Sanitizer: ") : undefined;
    const bool aborted =
        headline.starts_with("ABRT") || headline.starts_with("ILL") || headline.starts_with("TRAP");
    if (aborted)
        headline = printed.substr(printed.size() - std::min<std::size_t>(printed.size(), 300));

    const Sentence* kind =
        kind_in(headline, complaint_signs).value_or(aborted ? &say::stops : &say::undefined);
    const bool adds = !undefined.empty() &&
                      (kind == &say::bounds || kind == &say::overflow || kind == &say::undefined);
    return {kind, first_line_in(report, file), adds ? undefined : ""};
}

}  // namespace keypad
