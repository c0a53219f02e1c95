// Why a file, or a line of cases, is refused.
#pragma once

#include "problem/sentence.hpp"

namespace keypad::say {

// clang-format off
inline constexpr Sentence

// A file
no_such_file = {"No such file", "그런 파일이 없습니다"},
is_a_folder = {"Is a directory", "파일이 아니라 폴더입니다"},
unreadable = {"cannot be read: {0}", "읽을 수 없습니다: {0}"},
too_large = {"larger than the limit of {0} MiB", "크기 제한({0} MiB)을 넘습니다"},
nul_bytes = {"has NUL bytes, as UTF-16 and binary files do; save it as UTF-8 text",
    "UTF-16 파일이나 실행 파일처럼 NUL 바이트가 들어 있습니다. UTF-8 텍스트로 저장해 주세요"},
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
    R"(기댓값의 {0} 글자가 규칙과 다릅니다. 올바른 기댓값: "{1}")"};
// clang-format on

}  // namespace keypad::say
