// Why keypad refuses.
#pragma once

#include "words/sentence.hpp"

namespace keypad::say {

// clang-format off
inline constexpr Sentence

// The command line
no_command = {"name a command: judge, compare or trace; see keypad --help",
    "명령을 적어 주세요: judge, compare, trace. 사용법: keypad --help"},
unknown_command = {R"(unknown command "{0}"; see keypad --help)",
    R"("{0}" 명령은 없습니다. 사용법: keypad --help)"},
unknown_option = {R"(unknown option "{0}"; see keypad --help)",
    R"("{0}" 옵션은 없습니다. 사용법: keypad --help)"},
missing_value = {"{0} needs a value; see keypad --help",
    "{0} 옵션 뒤에 값을 적어 주세요. 사용법: keypad --help"},
bad_time_limit = {R"(--time-limit takes seconds from 0.01 to 3600, not "{0}")",
    R"(--time-limit 값은 0.01초부터 3600초까지의 숫자여야 합니다. 받은 값: "{0}")"},
unknown_language = {R"(unknown language "{0}"; choose en (English) or ko (한국어))",
    R"("{0}" 언어는 없습니다. en(English), ko(한국어) 중에서 골라 주세요)"},
judge_only_option = {"--cases and --time-limit belong to judge; see keypad --help",
    "--cases, --time-limit 옵션은 judge 명령에 씁니다. 사용법: keypad --help"},
fix_needs_judge = {"--save-fix and --no-fix belong to judge; see keypad --help",
    "--save-fix, --no-fix 옵션은 judge 명령에 씁니다. 사용법: keypad --help"},
save_needs_one_file = {"--save-fix takes the name of a new file, and goes with one C++ file and no --no-fix",
    "--save-fix 옵션에는 새 파일의 이름을 적고, C++ 파일 하나만 --no-fix 없이 채점하세요"},
judge_needs_a_file = {"judge takes one C++ file or more; see keypad --help",
    "judge 뒤에 채점할 C++ 파일을 적어 주세요. 사용법: keypad --help"},
trace_needs_a_case = {"trace takes a case, such as 0 0 right, and no --all; see keypad --help",
    "trace 뒤에는 --all 없이 입력값을 적어 주세요(예: 0 0 right). 사용법: keypad --help"},

// A file
no_such_file = {"No such file", "그런 파일이 없습니다"},
already_exists = {"already exists, and --save-fix never overwrites; choose another name",
    "이미 있는 파일입니다. --save-fix 옵션은 덮어쓰지 않으니 다른 이름을 적어 주세요"},
is_a_folder = {"Is a directory", "파일이 아니라 폴더입니다"},
unreadable = {"cannot be read: {0}", "읽을 수 없습니다: {0}"},
too_large = {"larger than the limit of {0} MiB", "크기 제한({0} MiB)을 넘습니다"},
nul_bytes = {"has NUL bytes, as UTF-16 and binary files do; save it as UTF-8 text",
    "UTF-16 파일이나 실행 파일처럼 NUL 바이트가 들어 있습니다. UTF-8 텍스트로 저장해 주세요"},
not_cpp = {"only C++ is judged; for any language, try the inputs in docs/mistakes.md",
    "C++ 코드만 채점합니다. 다른 언어라면 docs/mistakes.ko.md 문서의 반례를 넣어 보세요"},
cases_for_code = {"this looks like cases, not code; to run them, put --cases before it",
    "코드가 아니라 테스트 케이스 같습니다. 이 케이스로 채점하려면 앞에 --cases 옵션을 적으세요"},
code_for_cases = {"this looks like code, not cases; to test a solution, use keypad judge",
    "테스트 케이스가 아니라 코드 같습니다. 풀이를 채점하려면 keypad judge 명령을 쓰세요"},
no_cases = {R"(no cases; a case looks like [0, 0], "right")",
    R"(테스트 케이스가 없습니다. 이렇게 적어 주세요: [0, 0], "right")"},

// A line of cases
not_a_key = {R"("{0}" is not a key (0-9))", R"("{0}" 자리에는 0~9 중 하나가 와야 합니다)"},
not_a_key_or_label = {R"("{0}" is not a key (0-9); if it is a label, put the keys in brackets)",
    R"("{0}" 자리에는 0~9 중 하나가 와야 합니다. 이름표라면 숫자들을 대괄호로 묶어 주세요)"},
not_closed = {"the list is not closed", "숫자 목록의 괄호가 닫히지 않았습니다"},
not_closed_on_its_line = {"the list is not closed; a case must be on one line",
    "숫자 목록의 괄호가 닫히지 않았습니다. 케이스 하나는 한 줄에 적어 주세요"},
mismatched = {R"(the list is not closed: "{0}" does not match "{1}")",
    R"(괄호의 짝이 맞지 않습니다. 여는 괄호: "{1}", 닫는 괄호: "{0}")"},
not_opened = {R"("{0}" closes a list that was not opened)", R"("{0}" 앞에 여는 괄호가 없습니다)"},
empty_list = {"the list is empty; a case has at least 1 press",
    "숫자 목록이 비어 있습니다. 숫자가 하나 이상 있어야 합니다"},
too_long = {"{0} presses; a case has at most {1} presses",
    "숫자가 {0}개입니다. 최대 {1}개까지 쓸 수 있습니다"},
not_a_hand = {R"("{0}" is not a hand: write "left" or "right", or start a remark with #)",
    R"("{0}" 자리에는 "left" 또는 "right"를 적어 주세요. 메모라면 # 뒤에 적어 주세요)"},
no_hand = {R"(a list with no hand: write "left" or "right" after it, on the same line)",
    R"(hand 값이 없습니다. 같은 줄의 숫자 목록 뒤에 "left" 또는 "right"를 적어 주세요)"},
no_list = {"a hand with no list of keys before it (start a remark with #)",
    "hand 값 앞에 숫자 목록이 없습니다. 메모라면 # 뒤에 적어 주세요"},
two_hands = {"more than one hand; write one case a line",
    "hand 값이 둘 이상입니다. 한 줄에 케이스 하나만 적어 주세요"},
two_lists = {"more than one list; write one case a line",
    "숫자 목록이 둘 이상입니다. 한 줄에 케이스 하나만 적어 주세요"},
not_a_result = {R"("{0}" is not a result, which has only L and R)",
    R"(기댓값에는 L과 R만 쓸 수 있습니다. 받은 값: "{0}")"},
result_length = {R"(the case's result has length {0} for {1} {1|press|presses}; the right result is "{2}")",
    R"(숫자는 {1}개인데 기댓값은 {0}글자입니다. 올바른 기댓값: "{2}")"},
result_breaks_the_rules = {R"(the case's result breaks the rules at press {0}; the right result is "{1}")",
    R"(기댓값의 {0} 글자가 규칙과 다릅니다. 올바른 기댓값: "{1}")"},

// The machine
needs_posix = {"running a C++ file needs Linux or macOS; on Windows, use WSL (wsl --install)",
    "C++ 파일 채점은 Linux나 macOS에서만 됩니다. Windows에서는 WSL을 쓰세요(wsl --install)"},
no_temporary_folder = {R"(cannot make a temporary folder in "{0}" ({1}); set TMPDIR to a folder that you can write to)",
    R"("{0}" 안에 임시 폴더를 만들 수 없습니다({1}). TMPDIR 환경 변수에 쓸 수 있는 폴더를 지정해 주세요)"},
cannot_write = {"cannot write {0}", "{0} 파일을 쓸 수 없습니다"},
cannot_run = {"cannot run {0}: {1}", "{0} 프로그램을 실행할 수 없습니다: {1}"},
broken_compiler = {"the compiler fails on keypad's own code; check CXX and CXXFLAGS\n{0}",
    "컴파일러가 keypad 자체의 코드도 컴파일하지 못합니다. CXX, CXXFLAGS 값을 확인해 주세요\n{0}"},
cannot_load = {"cannot load the compiled file: {0}", "컴파일한 파일을 불러올 수 없습니다: {0}"},
host_too_slow = {"the process that runs the cases did not start; the machine may be too busy",
    "테스트를 실행할 프로세스가 시작되지 않았습니다. 컴퓨터가 너무 바쁜 것 같습니다"},
host_died = {"the process that runs the cases has died\n{0}",
    "테스트를 실행하던 프로세스가 갑자기 종료됐습니다\n{0}"},
no_output = {"cannot write to standard output", "표준 출력에 쓸 수 없습니다"},
system_refused = {"the system refused: {0}", "운영체제에서 오류가 났습니다: {0}"};
// clang-format on

}  // namespace keypad::say
