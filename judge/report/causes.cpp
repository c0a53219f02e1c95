#include "report/page.hpp"

namespace keypad {
namespace {

const Sentence& sentence_for(Stop::Cause cause) {
    using enum Stop::Cause;
    switch (cause) {
        case Segfault: return say::segfault;
        case Abort: return say::aborted;
        case Division: return say::divided;
        case Illegal: return say::illegal;
        case Trap: return say::trapped;
        case Signal: return say::signalled;
        case Exit: return say::exited;
        case Exception: return say::threw;
        case Sanitizer: return say::sanitized;
        case Time: return say::out_of_time;
        case Memory: break;
    }
    return say::out_of_memory;
}

const Sentence& sentence_for(CompileError::Cause cause) {
    using enum CompileError::Cause;
    switch (cause) {
        case ZeroWidth: return say::zero_width;
        case Fence: return say::fence;
        case CurlyQuote: return say::curly_quote;
        case Signature: return say::signature;
        case InANamespace: return say::in_a_namespace;
        case InAClass: return say::in_a_class;
        case NeverDefined: return say::never_defined;
        case TimedOut: return say::compile_timed_out;
        case Rejected: break;
    }
    return say::rejected;
}

const Sentence& sentence_for(Hazard::Kind kind) {
    using enum Hazard::Kind;
    switch (kind) {
        case Uninitialised: return say::uninitialised;
        case MaybeUninitialised: return say::maybe_uninitialised;
        case MissingReturn: return say::missing_return;
        case Assignment: return say::assignment;
        case UnusedComparison: return say::comparison;
        case FallThrough: return say::fall_through;
        case Bounds: return say::bounds;
        case Empty: return say::empty;
        case Narrowing: return say::narrowing;
        case Overflow: return say::overflow;
        case Division: return say::division;
        case Pointer: return say::pointer;
        case Recursion: return say::recursion;
        case Stops: return say::stops;
        case Undefined: return say::undefined;
        case Unstable: return say::unstable;
        case Asked: break;
    }
    return say::asked;
}

}  // namespace

std::string name(Verdict verdict) {
    constexpr std::array names = {"AC", "WA", "TLE", "MLE", "RE", "CE"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string describe(const Page& page, const Stop& stop) {
    return page.word(sentence_for(stop.cause), printable(stop.detail));
}

std::string describe(const Page& page, const CompileError& error) {
    return page.word(sentence_for(error.cause), std::to_string(error.line),
                     printable(error.detail));
}

std::string describe(const Page& page, const Hazard& hazard, const std::string& file) {
    std::string text = printable(file) + (hazard.line > 0 ? ':' + std::to_string(hazard.line) : "");
    text = page.bad(text + ':') + ' ' + page.word(sentence_for(hazard.kind));
    const std::string quote = printable(hazard.quote);
    if (!quote.empty())
        text += hazard.kind == Hazard::Kind::Asked ? ' ' + quote : " (" + quote + ')';
    if (hazard.input) text += ' ' + page.word(say::seen_on, page.brief(*hazard.input));
    return text;
}

std::string result_of(const Page& page, const Trial& trial) {
    if (const Stop* stop = trial.stop())
        return name(stop->verdict()) + ", " + describe(page, *stop);
    return literal(excerpt(trial.answer()->text, {0, 24}));
}

std::size_t press_of_interest(const Trial& trial) {
    if (trial.stop()) return trial.input.keys.size();
    return first_difference(right_answer(trial.input), trial.answer()->text).value_or(0);
}

}  // namespace keypad
