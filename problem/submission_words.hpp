// What the harness and `keypad compare` both say of a submission.
#pragma once

#include "problem/sentence.hpp"

namespace keypad::say {

// clang-format off
inline constexpr Sentence
did_not_return = {"{0} did not return: {1}. To see why, run: keypad judge {0}\nThe input was {2}",
    "{0} 파일이 답을 반환하지 않았습니다. {1}. 이유를 보려면: keypad judge {0} --lang ko\n입력값: {2}"},
kept_running = {"it ran for too long, perhaps in an endless loop", "너무 오래 실행됩니다. 무한 루프일 수 있습니다"},
kept_waiting = {"it waited for too long, perhaps for input from cin", "너무 오래 기다리고 있습니다. cin 입력을 기다리는 중일 수 있습니다"},
called_exit = {"it called exit()", "exit() 함수를 호출했습니다"},
// These three do not tell anyone to run keypad, since the same damage may break it.
crashed = {"The program crashed during or after a call of {0}. To see what keypad judge finds in it, run: cmake --workflow --preset card\n{1}",
    "{0} 파일을 호출하는 도중이나 호출한 뒤에 프로그램이 비정상 종료되었습니다. keypad judge 채점 결과를 보려면: cmake --workflow --preset card\n{1}"},
global_stopped = {"{0} ended the program while its globals were being built. To see what keypad judge finds in it, run: cmake --workflow --preset card",
    "{0} 파일의 전역 변수를 만드는 중에 프로그램이 종료되었습니다. keypad judge 채점 결과를 보려면: cmake --workflow --preset card"},
crashed_with_no_call = {"The program crashed. The globals of solution/solution.cpp, or of another file that is linked in, may have damaged memory. To see what keypad judge finds in them, run: cmake --workflow --preset card",
    "프로그램이 비정상 종료되었습니다. solution/solution.cpp 파일이나 함께 링크된 파일의 전역 변수가 메모리를 손상했을 수 있습니다. keypad judge 채점 결과를 보려면: cmake --workflow --preset card"},
last_input = {"The last input was {0}", "마지막 입력값: {0}"},
last_call = {"The last input was {1}, in a call of {0}. If you changed that file, the fault may be there.",
    "마지막 입력값: {1}. 이때 호출한 파일은 {0}입니다. 그 파일도 고쳤다면 원인이 거기에 있을 수 있습니다."},
file_keeps_state = {R"({0} keeps state between calls: {1} gave "{2}", and later "{3}". Give each variable its first value at the start of solution(), globals and statics too.)",
    R"({0} 파일에 앞 호출의 값이 남습니다. 입력값 {1}의 답이 한 번은 "{2}", 나중에는 "{3}"입니다. 전역 변수와 static 변수를 포함해 모든 변수를 solution() 함수 첫머리에서 초기화하세요.)"},
part_of_an_input = {"{0} ({1} presses)", "{0} (숫자 {1}개)"},
stays_wrong = {"naive_50pt/solution.cpp is meant to stay wrong, as the study describes it. Undo your change there, and try a fix on a copy in solution/.",
    "naive_50pt/solution.cpp 파일은 분석을 위해 일부러 틀린 채로 둡니다. 그 파일은 되돌리고, solution/ 폴더에 복사해서 고쳐 보세요."};
// clang-format on

}  // namespace keypad::say
