#include "words/refusals.hpp"

#include <array>

#include "report/page.hpp"

namespace keypad {
namespace {

using enum Refusal::Cause;

struct Worded {
    Refusal::Cause cause;
    Sentence sentence;
};

// clang-format off
constexpr auto wordings = std::to_array<Worded>({
    {NoCommand, {"name a command: judge, compare or trace; see keypad --help",
        "명령을 적어 주세요: judge, compare, trace. 사용법: keypad --help"}},
    {UnknownCommand, {R"(unknown command "{0}"; see keypad --help)",
        R"("{0}" 명령은 없습니다. 사용법: keypad --help)"}},
    {UnknownOption, {R"(unknown option "{0}"; see keypad --help)",
        R"("{0}" 옵션은 없습니다. 사용법: keypad --help)"}},
    {MissingValue, {"{0} needs a value; see keypad --help",
        "{0} 옵션 뒤에 값을 적어 주세요. 사용법: keypad --help"}},
    {BadTimeLimit, {R"(--time-limit takes seconds from 0.01 to 3600, not "{0}")",
        R"(--time-limit 값은 0.01초부터 3600초까지의 숫자여야 합니다. 받은 값: "{0}")"}},
    {UnknownLanguage, {R"(unknown language "{0}"; choose en (English) or ko (한국어))",
        R"("{0}" 언어는 없습니다. en(English), ko(한국어) 중에서 골라 주세요)"}},
    {JudgeOnlyOption, {"--cases and --time-limit belong to judge; see keypad --help",
        "--cases, --time-limit 옵션은 judge 명령에 씁니다. 사용법: keypad --help"}},
    {JudgeNeedsAFile, {"judge takes one C++ file or more; see keypad --help",
        "judge 뒤에 채점할 C++ 파일을 적어 주세요. 사용법: keypad --help"}},
    {TraceNeedsACase, {"trace takes a case, such as 0 0 right, and no --all; see keypad --help",
        "trace 뒤에는 --all 없이 입력값을 적어 주세요(예: 0 0 right). 사용법: keypad --help"}},

    {NoSuchFile, {"No such file", "그런 파일이 없습니다"}},
    {IsAFolder, {"Is a directory", "파일이 아니라 폴더입니다"}},
    {Unreadable, {"cannot be read: {0}", "읽을 수 없습니다: {0}"}},
    {TooLarge, {"larger than the limit of {0} MiB", "크기 제한({0} MiB)을 넘습니다"}},
    {NulBytes, {"has NUL bytes, as UTF-16 and binary files do; save it as UTF-8 text",
        "UTF-16 파일이나 실행 파일처럼 NUL 바이트가 들어 있습니다. UTF-8 텍스트로 저장해 주세요"}},
    {NotCpp, {"only C++ is judged; for any language, try the inputs in docs/mistakes.md",
        "C++ 코드만 채점합니다. 다른 언어라면 docs/mistakes.ko.md 문서의 반례를 넣어 보세요"}},
    {CasesForCode, {"this looks like cases, not code; to run them, put --cases before it",
        "코드가 아니라 테스트 케이스 같습니다. 이 케이스로 채점하려면 앞에 --cases 옵션을 적으세요"}},
    {CodeForCases, {"this looks like code, not cases; to test a solution, use keypad judge",
        "테스트 케이스가 아니라 코드 같습니다. 풀이를 채점하려면 keypad judge 명령을 쓰세요"}},
    {NoCases, {R"(no cases; a case looks like [0, 0], "right")",
        R"(테스트 케이스가 없습니다. 이렇게 적어 주세요: [0, 0], "right")"}},

    {NotAKey, {R"("{0}" is not a key (0-9))", R"("{0}" 자리에는 0~9 중 하나가 와야 합니다)"}},
    {NotAKeyOrLabel, {R"("{0}" is not a key (0-9); if it is a label, put the keys in brackets)",
        R"("{0}" 자리에는 0~9 중 하나가 와야 합니다. 이름표라면 숫자들을 대괄호로 묶어 주세요)"}},
    {NotClosed, {"the list is not closed", "숫자 목록의 괄호가 닫히지 않았습니다"}},
    {NotClosedOnItsLine, {"the list is not closed; a case must be on one line",
        "숫자 목록의 괄호가 닫히지 않았습니다. 케이스 하나는 한 줄에 적어 주세요"}},
    {Mismatched, {R"(the list is not closed: "{0}" does not match "{1}")",
        R"(괄호의 짝이 맞지 않습니다. 여는 괄호: "{1}", 닫는 괄호: "{0}")"}},
    {NotOpened, {R"("{0}" closes a list that was not opened)", R"("{0}" 앞에 여는 괄호가 없습니다)"}},
    {EmptyList, {"the list is empty; a case has at least 1 press",
        "숫자 목록이 비어 있습니다. 숫자가 하나 이상 있어야 합니다"}},
    {TooLong, {"{0} presses; a case has at most {1} presses",
        "숫자가 {0}개입니다. 최대 {1}개까지 쓸 수 있습니다"}},
    {NotAHand, {R"("{0}" is not a hand: write "left" or "right", or start a remark with #)",
        R"("{0}" 자리에는 "left" 또는 "right"를 적어 주세요. 메모라면 # 뒤에 적어 주세요)"}},
    {NoHand, {R"(a list with no hand: write "left" or "right" after it, on the same line)",
        R"(hand 값이 없습니다. 같은 줄의 숫자 목록 뒤에 "left" 또는 "right"를 적어 주세요)"}},
    {NoList, {"a hand with no list of keys before it (start a remark with #)",
        "hand 값 앞에 숫자 목록이 없습니다. 메모라면 # 뒤에 적어 주세요"}},
    {TwoHands, {"more than one hand; write one case a line",
        "hand 값이 둘 이상입니다. 한 줄에 케이스 하나만 적어 주세요"}},
    {TwoLists, {"more than one list; write one case a line",
        "숫자 목록이 둘 이상입니다. 한 줄에 케이스 하나만 적어 주세요"}},
    {NotAResult, {R"("{0}" is not a result, which has only L and R)",
        R"(기댓값에는 L과 R만 쓸 수 있습니다. 받은 값: "{0}")"}},
    {ResultLength, {R"(the case's result has length {0} for {1} {1|press|presses}; the right result is "{2}")",
        R"(숫자는 {1}개인데 기댓값은 {0}글자입니다. 올바른 기댓값: "{2}")"}},
    {ResultBreaksTheRules, {R"(the case's result breaks the rules at press {0}; the right result is "{1}")",
        R"(기댓값의 {0}번째 글자가 규칙과 다릅니다. 올바른 기댓값: "{1}")"}},

    {NeedsPosix, {"running a C++ file needs Linux or macOS; on Windows, use WSL (wsl --install)",
        "C++ 파일 채점은 Linux나 macOS에서만 됩니다. Windows에서는 WSL을 쓰세요(wsl --install)"}},
    {NoTemporaryFolder, {R"(cannot make a temporary folder in "{0}" ({1}); set TMPDIR to a folder that you can write to)",
        R"("{0}" 안에 임시 폴더를 만들 수 없습니다({1}). TMPDIR 환경 변수에 쓸 수 있는 폴더를 지정해 주세요)"}},
    {CannotWrite, {"cannot write {0}", "{0} 파일을 쓸 수 없습니다"}},
    {CannotRun, {"cannot run {0}: {1}", "{0} 프로그램을 실행할 수 없습니다: {1}"}},
    {BrokenCompiler, {"the compiler fails on keypad's own code; check CXX and CXXFLAGS\n{0}",
        "컴파일러가 keypad 자체의 코드도 컴파일하지 못합니다. CXX, CXXFLAGS 값을 확인해 주세요\n{0}"}},
    {CannotLoad, {"cannot load the compiled file: {0}", "컴파일한 파일을 불러올 수 없습니다: {0}"}},
    {HostDied, {"the process that runs the cases has died\n{0}",
        "테스트를 실행하던 프로세스가 죽었습니다\n{0}"}},
    {NoOutput, {"cannot write to standard output", "표준 출력에 쓸 수 없습니다"}},
    {System, {"the system refused: {0}", "운영체제에서 오류가 났습니다: {0}"}},
});
// clang-format on

constexpr bool has_every_cause_in_order() {
    for (std::size_t i = 0; i < wordings.size(); ++i)
        if (static_cast<std::size_t>(wordings[i].cause) != i) return false;
    return wordings.back().cause == System;
}
static_assert(has_every_cause_in_order());

}  // namespace

std::string describe_cause(const Refusal& refusal, Language language) {
    std::vector<std::string> values;
    for (const Refusal::Detail& detail : refusal.details) {
        const auto* text = std::get_if<std::string>(&detail);
        values.push_back(text ? printable(*text, "\t\n") : count(std::get<std::size_t>(detail)));
    }
    return wordings.at(static_cast<std::size_t>(refusal.cause)).sentence.in(language, values);
}

std::string describe(const Refusal& refusal, Language language) {
    return (refusal.place.empty() ? "keypad" : printable(refusal.place)) + ": " +
           describe_cause(refusal, language);
}

}  // namespace keypad
