// Why keypad refuses a command or a learner's file.
#pragma once

#include "problem/sentence.hpp"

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

// A learner's file
already_exists = {"already exists, and --save-fix never overwrites; choose another name",
    "이미 있는 파일입니다. --save-fix 옵션은 덮어쓰지 않으니 다른 이름을 적어 주세요"},
folder_for_code = {"Is a directory; to judge the files in it, run: keypad judge {0}",
    "파일이 아니라 폴더입니다. 안에 있는 파일을 채점하려면: keypad judge {0} --lang ko"},
not_cpp = {"only C++ is judged; for any language, try the inputs in docs/mistakes.md",
    "C++ 코드만 채점합니다. 다른 언어라면 docs/mistakes.ko.md 문서의 반례를 넣어 보세요"},
cases_for_code = {"this looks like cases, not code; to run them, put --cases before it",
    "코드가 아니라 테스트 케이스 같습니다. 이 케이스로 채점하려면 앞에 --cases 옵션을 적으세요"},

// The machine
needs_posix = {"running a C++ file needs Linux or macOS; on Windows, use WSL (wsl --install)",
    "C++ 파일 채점은 Linux나 macOS에서만 됩니다. Windows에서는 WSL을 쓰세요(wsl --install)"},
no_temporary_folder = {R"(cannot make a temporary folder in "{0}" ({1}); set TMPDIR to a folder that you can write to)",
    R"("{0}" 안에 임시 폴더를 만들 수 없습니다({1}). TMPDIR 환경 변수에 쓸 수 있는 폴더를 지정해 주세요)"},
temporary_folder_fails = {"cannot write to the temporary folder ({0}); make room on its disk, or set TMPDIR to another folder",
    "임시 폴더에 파일을 쓸 수 없습니다({0}). 디스크 공간을 비우거나, TMPDIR 환경 변수에 다른 폴더를 지정해 주세요"},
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
