#include "report/page.hpp"

namespace keypad {
namespace {

const Sentence& words_for(HazardKind kind) {
    switch (kind) {
        case HazardKind::Unset: return say::uninitialised;
        case HazardKind::MaybeUnset: return say::maybe_uninitialised;
        case HazardKind::NoEffect: return say::no_effect;
        case HazardKind::SetInVain: return say::set_in_vain;
        case HazardKind::MissingReturn: return say::missing_return;
        case HazardKind::Assignment: return say::assignment;
        case HazardKind::FallThrough: return say::fall_through;
        case HazardKind::Bounds: return say::bounds;
        case HazardKind::Empty: return say::empty;
        case HazardKind::Narrowing: return say::narrowing;
        case HazardKind::Overflow: return say::overflow;
        case HazardKind::Division: return say::division;
        case HazardKind::Pointer: return say::pointer;
        case HazardKind::Recursion: return say::recursion;
        case HazardKind::Stops: return say::stops;
        case HazardKind::Undefined: return say::undefined;
        case HazardKind::NeverSet: return say::never_set;
        case HazardKind::PastTheEnd: return say::past_the_end;
        case HazardKind::Unstable: return say::unstable;
        case HazardKind::Other: break;
    }
    return say::asked;
}

}  // namespace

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
    text = page.bad(text + ':') + ' ' + page.word(words_for(hazard.kind));
    const std::string quote = printable(hazard.quote);
    if (!quote.empty()) text += hazard.kind == HazardKind::Other ? ' ' + quote : " (" + quote + ')';
    if (hazard.input) text += ' ' + page.word(say::seen_on, page.brief(*hazard.input));
    return text;
}

std::string result_of(const Page& page, const Trial& trial) {
    if (const Stop* stop = trial.stop()) return name(stop->verdict) + ", " + page.word(stop->cause);
    return literal(excerpt(trial.answer()->text, {0, 24}));
}

std::size_t press_of_interest(const Trial& trial) {
    if (trial.stop()) return trial.input.keys.size();
    return first_difference(right_answer(trial.input), trial.answer()->text).value_or(0);
}

}  // namespace keypad
