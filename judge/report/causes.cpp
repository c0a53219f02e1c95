#include <array>
#include <cstddef>
#include <string>

#include "examine/attempt.hpp"
#include "execute/diagnostics.hpp"
#include "problem/excerpt.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "words/causes.hpp"
#include "words/reports.hpp"

namespace keypad {

std::string name(Verdict verdict) {
    constexpr std::array names = {"AC", "WA", "TLE", "MLE", "RE", "CE"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string describe(const Refusal& refusal, Language language) {
    return (refusal.place.empty() ? "keypad" : printable(refusal.place)) + ": " +
           printable(refusal.cause.in(language), "\t\n");
}

std::string describe(const Page& page, const Hazard& hazard, const std::string& file) {
    std::string text = printable(file) + (hazard.line > 0 ? ':' + std::to_string(hazard.line) : "");
    text = page.bad(text + ':') + ' ' + page.word(say::words_for(hazard.kind));
    const std::string quote = printable(hazard.quote);
    if (!quote.empty()) text += hazard.kind == HazardKind::Other ? ' ' + quote : " (" + quote + ')';
    if (hazard.input) text += ' ' + page.word(say::seen_on, page.brief(*hazard.input));
    return text;
}

std::string result_of(const Page& page, const Trial& trial) {
    if (const Stop* stop = trial.stop()) return name(stop->verdict) + ", " + page.word(stop->cause);
    return literal(excerpt(trial.answer()->text, {0, 24}));
}

}  // namespace keypad
