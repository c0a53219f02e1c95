// Why keypad cannot do what it was asked, as data. report/sentences/refusals.cpp has the words.
#pragma once

#include <exception>
#include <string>
#include <variant>
#include <vector>

namespace keypad {

struct Refusal : std::exception {
    // clang-format off
    enum class Cause {
        // The command line
        NoCommand, UnknownCommand, UnknownOption, MissingValue, BadTimeLimit, UnknownLanguage,
        JudgeOnlyOption, JudgeNeedsAFile, TraceNeedsACase,
        // A file
        NoSuchFile, IsAFolder, Unreadable, TooLarge, NulBytes, NotCpp, CasesForCode, CodeForCases,
        NoCases,
        // A line of cases
        NotAKey, NotAKeyOrLabel, NotClosed, NotClosedOnItsLine, Mismatched, NotOpened, EmptyList,
        TooLong, NotAHand, NoHand, NoList, TwoHands, TwoLists, NotAResult, ResultLength,
        ResultBreaksTheRules,
        // The machine
        NeedsPosix, NoTemporaryFolder, CannotWrite, CannotRun, BrokenCompiler, CannotLoad, HostDied,
        NoOutput, System,  // System stays last
    };
    // clang-format on
    using Detail = std::variant<std::string, std::size_t>;

    explicit Refusal(Cause why, std::vector<Detail> facts = {}, std::string where = {})
        : cause(why), details(std::move(facts)), place(std::move(where)) {}

    Cause cause;
    std::vector<Detail> details;
    std::string place;  // "file:line", "file", or empty where no file is at fault
};

}  // namespace keypad
