// The words of the reports, and the help.
#pragma once

#include "words/sentence.hpp"

namespace keypad::say {

// clang-format off
inline constexpr Sentence

// The fix
change_lines = {"change {0|this line|these lines}.", "{0|이 줄|이 줄들}을 이렇게 고치세요."},
delete_lines = {"delete {0|this line|these lines}.", "{0|이 줄|이 줄들}을 지우세요."},
add_lines = {"after this line, add {0|one more|these}.", "이 줄 바로 다음에 {0|아래 줄|아래 줄들}을 넣으세요."},
and_in_copies = {"Do likewise at these lines: {0} (--save-fix FILE writes it all out).",
    "{0}번째 줄도 같은 방법으로 고치세요(--save-fix 파일이름 옵션을 주면 전부 고친 파일을 만듭니다)."},
fix_passes = {"With {0|this change|these changes}, your code passes every case that we ran.",
    "{0|이렇게|이렇게 모두} 고치면 실행해 본 케이스를 전부 통과합니다."},
no_fix = {"No small change was found that makes it pass.", "몇 군데만 고쳐서 통과하는 방법은 찾지 못했습니다."},
no_search = {"No fix was sought, since this code may write files or run commands.",
    "파일을 쓰거나 명령을 실행할 수 있는 코드여서, 고치는 방법은 찾아보지 않았습니다."},
saved = {"The fixed copy is in {0}.", "고친 코드를 {0} 파일에 저장했습니다."},
nothing_to_save = {"There is no fix to write, so {0} was not made.", "저장할 수정 내용이 없어 {0} 파일은 만들지 않았습니다."},
not_saved = {"The fixed copy could not be written to {0}: {1}.", "고친 코드를 {0} 파일에 저장하지 못했습니다: {1}."},

// Findings
as_if = {"Your code answers exactly as if {0}.", "이 코드는 {0} 코드와 똑같이 답합니다."},
and_as_if = {"At the same time, it answers as if {0}.", "그와 동시에, {0} 코드처럼 답합니다."},
lookalike = {"Or else: the answers would be the same if {0} ({1}).", "아니면 이쪽일 수도 있습니다. {0} 코드도 답이 같습니다({1})."},
malformed = {"Your code returns {1} for {0}, which is not one L or R for each key.",
    "입력값 {0}에서 숫자마다 L이나 R이 하나씩 나오지 않습니다. 실행한 결괏값: {1}"},
malformed_fix = {R"(Check that each key adds exactly one "L" or "R", and that the whole string is returned.)",
    R"(숫자 하나마다 "L" 또는 "R"을 딱 한 번 붙이는지, 문자열 전체를 반환하는지 확인하세요.)"},
wrong_side = {"Your code answers {2} for the {1} key, at press {3} of {0}.",
    "입력값 {0}의 {3}번째 숫자인 {1} 키에 {2} 글자를 붙입니다."},
wrong_side_fix = {"1, 4 and 7 always give L, and 3, 6 and 9 always give R: check what handles that key.",
    "1, 4, 7은 항상 L, 3, 6, 9는 항상 R입니다. 그 키를 처리하는 부분을 확인하세요."},
contradiction = {"Your code loses track of a thumb, or depends on something else from earlier presses.",
    "이 코드는 엄지의 위치를 놓치거나, 앞에서 누를 때 남은 다른 값의 영향을 받습니다."},
contradiction_fix = {"Check what each press stores and what it leaves uncleared, with these two inputs:",
    "아래 두 입력값으로, 누를 때마다 무엇을 저장하고 무엇을 초기화하지 않는지 확인하세요."},
sighting = {"{0} gives {1}: {3} at press {2}", "{0} → {1}: {2}번째가 {3}"},
same_situation = {"Yet by your own letters, both have the left thumb on {0}, the right on {1}, and {2} to press.",
    "코드가 낸 답대로라면 둘 다 왼손 엄지는 {0}, 오른손 엄지는 {1} 키에 있고 {2} 키를 누를 차례입니다."},
wrong_choice = {"In these runs your code is consistent, but picks the wrong thumb for some middle keys.",
    "실행해 보니 답은 일관되지만, 가운데 열의 키에서 엄지를 잘못 고를 때가 있습니다."},
wrong_choice_fix = {"Print your two distances at the wrong press, and compare them with the table below.",
    "틀린 순간의 두 거리를 출력해서 아래 표와 비교해 보세요."},
each_key = {"Every wrong press is of the {0} key.", "틀린 곳은 모두 {0} 키를 누를 때입니다."},
each_left = {"At every wrong press, the left thumb is on {0}.", "틀릴 때마다 왼손 엄지가 {0} 키에 있습니다."},
each_right = {"At every wrong press, the right thumb is on {0}.", "틀릴 때마다 오른손 엄지가 {0} 키에 있습니다."},
each_under = {"At every wrong press, a thumb is on {0}.", "틀릴 때마다 한쪽 엄지가 {0} 키에 있습니다."},
each_on_the_key = {"At every wrong press, a thumb is already on the key.", "틀릴 때마다 한쪽 엄지가 이미 그 키 위에 있습니다."},
each_hand = {R"(It goes wrong only when hand is "{0}".)", R"(hand 값이 "{0}"일 때만 틀립니다.)"},
each_letter = {"Every wrong letter is an {0}.", "틀린 글자는 모두 {0}입니다."},
each_tie = {"It goes wrong only where the true distances are equal, though yours may differ there.",
    "실제 거리가 같을 때만 틀립니다. 코드가 계산한 거리는 서로 다를 수도 있습니다."},
no_tie = {"It never goes wrong where the true distances are equal.", "실제 거리가 같을 때는 틀리지 않습니다."},
mixed_ties = {"It goes wrong both where the true distances are equal and where they differ.",
    "실제 거리가 같을 때도, 다를 때도 틀립니다."},

// Is it my only bug?
only_yes = {"Is it my only bug? Yes: it accounts for all {0} of your answers.",
    "버그는 이것뿐인가요? 네. 실행한 결괏값 {0}개가 모두 이 실수로 설명됩니다."},
only_two = {"Is it my only bug? No: it takes these two to account for all {0} of your answers.",
    "버그는 이것뿐인가요? 아니요. 위의 두 실수가 함께 있어야 결괏값 {0}개가 모두 설명됩니다."},
only_no = {"Is it my only bug? No, there is more:", "버그는 이것뿐인가요? 아니요, 더 있습니다."},
only_unnamed = {"Is it my only bug? Cannot tell: fix this, and judge again.",
    "버그는 이것뿐인가요? 아직 알 수 없습니다. 고친 뒤 다시 채점해 보세요."},
only_hazard = {"Is it my only bug? Cannot tell: the line at the top may be its cause, so fix that first.",
    "버그는 이것뿐인가요? 아직 알 수 없습니다. 맨 위에 나온 줄이 원인일 수 있으니 먼저 고치세요."},
also_stops = {"It also gets {1} on {0}: {2}.", "입력값 {0}에서는 {1} 판정도 받습니다: {2}."},
keeps_state = {"Your code keeps state between calls: after {0}, {1} gives {2}, not {3}.",
    "이전 호출의 값이 남습니다. {0} 다음에 {1} 입력으로 호출하면 {3} 대신 이렇게 답합니다: {2}"},
keeps_state_fix = {"Reset globals and statics at the start of solution().",
    "solution() 첫머리에서 전역 변수와 static 변수를 초기화하세요."},

// Lines that a tool found fault with
seen_on = {"Seen on {0}.", "확인한 입력값: {0}"},
may_fail = {"It passed here, but because of the above it may fail on the site.",
    "여기서는 통과했지만, 위의 문제 때문에 프로그래머스에서는 실패할 수 있습니다."},
check_left_out = {"The check for bad indexes was left out: this compiler's sanitizers are missing or do not work.",
    "이 컴파일러에서는 새니타이저를 쓸 수 없어 잘못된 인덱스 검사를 생략했습니다."},

// A failure
shortest_input = {"Shortest failing input found: {0}", "찾아낸 가장 짧은 반례: {0}"},
failing_input = {"Failing input: {0}", "반례: {0}"},
in_part = {"(presses {0} to {1} of {2}; --all prints the whole input)", "(숫자 {2}개 중 {0}~{1}번째. --all 옵션을 주면 전부 보여 줍니다)"},
presses = {"({0} presses)", "(숫자 {0}개)"},
expected = {"expected", "기댓값"},
returned = {"returned", "실행한 결괏값"},
wrong_length = {"The answer has the wrong length: {0} for {1} {1|press|presses}.", "숫자는 {1}개인데 답은 {0}글자입니다."},
other_letters = {"The answer has letters other than L and R, starting with {0}.", "답에 L, R이 아닌 글자가 있습니다: {0}"},
any_input = {"Any input does this: it stopped while its globals were being built, before solution() was called.",
    "어떤 입력값이든 같습니다. solution() 호출 전, 전역 변수를 만드는 중에 멈췄습니다."},
printed = {"Your code printed:", "코드가 출력한 내용:"},
sanitizer_report = {"The sanitizer's report:", "새니타이저의 보고:"},
to_trace = {"To run just this input: {0}", "이 입력값만 실행하려면: {0} --lang ko"},
to_debug = {"For a debugger, paste this at the end of your file, in place of any main:",
    "디버거로 따라가려면 파일 끝에 아래 줄을 붙이세요. main 함수가 이미 있으면 이것으로 바꾸세요."},
census = {"Wrong in {0} of the {1} situations (a hand, the thumbs' keys and the next key).",
    "가능한 상황(hand 값, 두 엄지의 위치, 누를 숫자) {1}가지 중 {0}가지에서 틀립니다."},
census_unreached = {"Not counted: {0} more, where an earlier press had already gone wrong.",
    "그보다 앞에서 이미 틀린 {0}가지는 세지 않았습니다."},
census_cut_short = {"The count stopped at the last of these, which hit a limit.", "마지막 입력값이 제한에 걸려 거기까지만 셌습니다."},

// Verdicts
accepted = {"{0} cases passed with {1}, each in a fresh process. These are not the site's tests.",
    "케이스 {0}개를 각각 새 프로세스에서 통과했습니다({1}). 프로그래머스의 채점 케이스와는 다릅니다."},
wrong_answer = {"wrong answer on an input of {0} {0|press|presses}. Official examples: {1} of {2} passed.",
    "숫자 {0}개짜리 입력값에서 오답입니다. 입출력 예는 {2}개 중 {1}개를 통과합니다."},
right_here = {"right on this input.", "이 입력값에서는 정답입니다."},
wrong_here = {"wrong on this input.", "이 입력값에서 오답입니다."},
compiler_says = {"The compiler says:", "컴파일러 메시지:"},

// Several files
file = {"file", "파일"},
verdict = {"verdict", "판정"},
shortest = {"shortest failing input", "가장 짧은 반례"},
findings = {"findings", "찾은 문제"},
see_line = {"warning at line {0}", "{0}번째 줄 경고"},
see_warning = {"warning", "경고 있음"},
state_kept = {"keeps state between calls", "이전 호출의 값이 남음"},
unchecked = {"no sanitizers", "새니타이저 검사 생략"},
tally = {"{0} of {1} files are AC.", "파일 {1}개 중 {0}개가 AC입니다."},
not_judged = {"{0} could not be judged.", "{0}개는 채점하지 못했습니다."},
compiling = {"compiling", "컴파일 중"},
running = {"running case {0}", "{0}번째 케이스 실행 중"},
seeking_a_fix = {"looking for a fix", "고치는 방법을 찾는 중"},
files_done = {"{0} of {1} files done", "파일 {1}개 중 {0}개 완료"},

// The table and the keypad
by_the_rules = {"Where the rules have the thumbs:", "규칙대로 움직인 엄지:"},
press = {"press", "순서"},
left = {"left", "왼손 위치"},
right = {"right", "오른손 위치"},
key = {"key", "숫자"},
distances = {"distances", "거리"},
thumb = {"thumb", "사용한 손"},
reason = {"reason", "설명"},
yours = {"yours", "내 답"},
naive = {"naive", "50점 풀이"},
left_column = {"left column", "왼쪽 열"},
right_column = {"right column", "오른쪽 열"},
on_the_key = {"already on the key", "이미 그 키 위에 있음"},
nearer = {"nearer", "더 가까움"},
left_tie = {"tie, left-handed", "거리 같음, 왼손잡이"},
right_tie = {"tie, right-handed", "거리 같음, 오른손잡이"},
with_the_mistake = {"with your mistake", "실수대로 계산한 값"},
nothing = {"nothing", "없음"},
first_wrong = {"<- first wrong", "<- 첫 오답"},
wrong = {"<- wrong", "<- 오답"},
before_press = {"By the rules, before press {0}, of key {1}:", "규칙대로라면, {0}번째로 {1} 키를 누르기 직전:"},
left_is_on = {"The left thumb is on {0}, at distance {1}.", "왼손 엄지는 {0} 키에 있고 거리는 {1}입니다."},
right_is_on = {"The right thumb is on {0}, at distance {1}.", "오른손 엄지는 {0} 키에 있고 거리는 {1}입니다."},
rules_give = {"The rules give {0} ({1}), not {2}.", "정답은 {0}입니다({1}). 낸 답: {2}"},

// compare, and trace with no file
input = {"input", "입력값"},
solution = {"solution", "정답 풀이"},
at_press = {"press {0}", "{0}번째"},
passed = {"{0} of {1}", "{1}개 중 {0}개"},
summary = {"{0}: solution {1}, naive {2}", "{0}: 정답 풀이 {1}, 50점 풀이 {2} 통과"},
examples_agree = {"The site's examples cannot tell the two attempts apart.", "입출력 예만으로는 두 풀이를 구별할 수 없습니다."},
ours_differ = {"Cases of our own can (--all lists them).", "직접 만든 케이스로는 구별됩니다(--all 옵션을 주면 전부 보여 줍니다)."},
shortest_divergence = {"The shortest divergence:", "두 풀이가 갈리는 가장 짧은 입력값:"},
moral = {"The naive attempt looks for a thumb next to the key, and so misses one on it.",
    "50점 풀이는 키 옆에 있는 엄지만 찾다가, 키 위에 있는 엄지를 놓칩니다."},
naive_agrees = {"{0} gives {1}; the naive attempt agrees.", "{0}의 정답은 {1}입니다. 50점 풀이의 답도 같습니다."},
naive_differs = {"{0} gives {1}; the naive attempt gives {2}.", "{0}의 정답은 {1}, 50점 풀이의 답은 {2}입니다."},

help = {R"(keypad: which thumb presses each key (Programmers 67256), and why an attempt fails

usage:
  keypad judge FILE.cpp... [--cases FILE]... [--all] [--time-limit SECONDS]
      Compiles your solution, tests it, and names its mistake. Several files get
      a row each. --cases adds your own cases, and --all lists every failure.
      Uses $CXX and $CXXFLAGS. A case gets 2 s and 1 GiB. Not a sandbox.
  keypad trace [FILE.cpp] CASE
      One case, press by press: your file, or else the 50-point attempt.
  keypad compare [--all] [FILE...]
      The solution and the 50-point attempt, side by side. With no file, sums up
      the project's own cases; --all lists them.
  keypad --help | --version

examples:
  keypad judge my.cpp
  keypad trace my.cpp 0 0 right
  keypad trace '[0, 0], "right"'
  keypad compare notes.txt

A case is one line: keys, a hand and perhaps a result. - is standard input.
Exit codes: 0 right, 1 wrong (any verdict but AC), 2 bad usage or input.
한국어: --lang ko, or KEYPAD_LANG=ko
)", R"(keypad: 프로그래머스 67256 「키패드 누르기」 풀이가 왜 틀렸는지 알려 줍니다

사용법:
  keypad judge 파일.cpp... [--cases 파일]... [--all] [--time-limit 초]
      풀이를 컴파일해 채점하고 어떤 실수인지 알려 줍니다. 파일이 여럿이면 한 줄씩
      보여 줍니다. --cases 옵션은 내 케이스를 더하고, --all 옵션은 반례를 모두
      보여 줍니다. $CXX, $CXXFLAGS 값을 씁니다. 케이스당 제한은 2초, 1 GiB입니다.
      코드를 격리하지 않고 그대로 실행합니다.
  keypad trace [파일.cpp] 입력값
      입력값 하나를 차례로 따라갑니다. 파일이 없으면 50점 풀이를 보여 줍니다.
  keypad compare [--all] [파일...]
      정답 풀이와 50점 풀이를 나란히 보여 줍니다. 파일이 없으면 들어 있는 케이스의
      결과를 요약하고, --all 옵션을 주면 전부 보여 줍니다.
  keypad --help | --version

예:
  keypad judge my.cpp
  keypad trace my.cpp 0 0 right
  keypad trace '[0, 0], "right"'
  keypad compare notes.txt

케이스는 한 줄에 숫자들, hand 값, 기댓값(생략 가능) 순서로 적습니다.
파일 이름 자리에 - 기호를 쓰면 표준 입력을 읽습니다.
종료 코드: 0 정답, 1 오답(AC가 아닌 모든 판정), 2 사용법이나 입력 오류.
English: --lang en
)"};
// clang-format on

}  // namespace keypad::say
