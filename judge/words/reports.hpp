// The words of the reports, and the help.
#pragma once

#include "problem/sentence.hpp"

namespace keypad::say {

// clang-format off
inline constexpr Sentence

// The fix
change_lines = {"change {0|this line|these lines}.", "{0|이 줄을|이 줄들을} 이렇게 고치세요."},
delete_lines = {"delete {0|this line|these lines}.", "{0|이 줄을|이 줄들을} 지우세요."},
add_lines = {"after this line, add {0|the one|the ones} marked +.", "이 줄 바로 다음에 + 표시된 {0|줄을|줄들을} 넣으세요."},
lines_left_out = {"... (lines {0} to {1})", "... ({0}~{1}번째 줄)"},
change_in_copies = {"Make the same change at {1|line|lines} {0} (--save-fix FILE writes it all out).",
    "{0}번째 줄도 {1|똑같이|모두 똑같이} 고치세요(--save-fix 파일이름 옵션을 주면 전부 고친 파일을 만듭니다)."},
outdent = {"Move what was on {1|line|lines} {0} one level to the left.", "{0}번째 {1|줄에|줄들에} 있던 코드는 들여쓰기를 한 단계 줄이세요."},
fix_passes = {"With {0|this change|these changes}, your code passes every case that we ran.",
    "{0|이렇게|이렇게 모두} 고치면 실행해 본 케이스를 전부 통과합니다."},
no_fix = {"No small change was found that makes it pass.", "몇 군데만 고쳐서 통과하는 방법은 찾지 못했습니다."},
reaches_outside = {"No fix was sought, as a precaution: line {0} has {1}, which can write a file or run a command.",
    "{0}번째 줄의 {1} 때문에 파일을 쓰거나 명령을 실행할 수도 있어서, 고치는 방법은 찾아보지 않았습니다."},
has_own_header = {"No fix was sought, as a precaution: line {0} includes {1}, and we do not read your own headers.",
    "{0}번째 줄에서 직접 만든 {1} 파일을 포함합니다. 그 내용은 확인하지 않으므로 고치는 방법은 찾아보지 않았습니다."},
too_large_to_search = {"No fix was sought, since the file has more than {0} words and symbols of code.",
    "코드의 단어와 기호가 {0}개를 넘어서, 고치는 방법은 찾아보지 않았습니다."},
could_not_search = {"This file could not be searched for a fix: we failed to read or rebuild it.",
    "코드의 구조를 읽거나 다시 빌드하지 못해서, 고치는 방법은 찾아보지 못했습니다."},
answers_differ = {"No fix was sought: when we rebuilt your file for the search, it gave other answers.",
    "고치는 방법을 찾으려고 다시 빌드했더니 답이 달라져서, 찾아보지 않았습니다."},
search_out_of_time = {"The search for a fix ran out of time, so a small change may still exist.",
    "고치는 방법을 찾다가 시간이 다 되었습니다. 간단한 방법이 있을 수도 있습니다."},
search_refused = {"The search for a fix could not be finished on this computer; is its disk full?",
    "컴퓨터에 문제가 생겨 고치는 방법을 끝까지 찾지 못했습니다. 디스크가 가득 찼는지 확인하세요."},
saved = {"The fixed copy is in {0}.", "고친 코드를 {0} 파일에 저장했습니다."},
nothing_to_save = {"There is no fix to write, so {0} was not made.", "저장할 수정 내용이 없어 {0} 파일은 만들지 않았습니다."},
not_saved = {"The fixed copy could not be written to {0}: {1}.", "고친 코드를 {0} 파일에 저장하지 못했습니다: {1}."},

// The lines that ran
went_this_way = {"at press {0} of {1}, your code went this way.",
    "입력값 {1}의 {0} 숫자를 누를 때 아래 순서로 실행됩니다."},
it_returned = {"It returned {0}, not {1}.", "정답은 {1}인데 나온 답은 {0}입니다."},
ran_last = {"on {0}, these were the last lines of your code to run.", "입력값 {0}에서 마지막으로 실행된 줄들입니다."},
entered = {"<- entered", "<- 들어감"},
not_entered = {"<- not entered", "<- 들어가지 않음"},
ended_after = {"<- ended after {0} {0|round|rounds}", "<- {0}번 돌고 끝남"},
ran_earlier = {"<- only before this press", "<- 이 숫자보다 앞에서만 실행됨"},
ran_again = {"<- {0} times", "<- {0}번 실행됨"},
does_nothing = {"<- an empty statement, which does nothing", "<- 아무 일도 하지 않는 빈 문장"},
no_case_entered = {"<- no case was entered", "<- 어느 case에도 들어가지 않음"},

// The lines that repeat
loop_went_on = {"this loop did not finish on {0}. We stopped it after more than {1} rounds.",
    "입력값 {0}에서 이 반복문이 {1}번 넘게 돌고도 끝나지 않았습니다."},
calls_went_on = {"this recursive call ran more than {1} times on {0}, and your code had still not finished.",
    "입력값 {0}에서 이 재귀 호출이 {1}번 넘게 실행되고도 답이 나오지 않았습니다."},
past_zero = {"{0} is now a huge number, as an unsigned variable is once it has passed 0. So the test stays true.",
    "{0} 값이 아주 큰 수가 되었습니다. unsigned 변수는 0보다 작아질 수 없어서 이렇게 됩니다. 그래서 조건이 계속 참입니다."},
likely_endless = {"The likely cause is an endless loop. These lines repeat:", "무한 루프일 가능성이 큽니다. 아래 줄들이 계속 반복됩니다."},
likely_endless_recursion = {"The likely cause is endless recursion: the call never reaches its end condition. These lines repeat:",
    "무한 재귀일 가능성이 큽니다. 재귀 호출이 종료 조건에 도달하지 못합니다. 아래 줄들이 계속 반복됩니다."},
may_only_be_slow = {"Perhaps it is just too slow. These lines repeat:", "언젠가는 끝나지만 너무 느린 것일 수 있습니다. 아래 줄들이 반복됩니다."},
entered_at_times = {"<- entered, but not every time", "<- 들어갈 때도, 안 들어갈 때도 있음"},

// Their own two distances
compares_distances = {"this line compares your two distances. At press {0} of {1}:",
    "이 줄에서 두 거리를 비교합니다. 입력값 {1}의 {0} 숫자를 누를 때:"},
side_and = {"{0} is {1}, and {2}, on {3}, is {4} {4|step|steps} from {5}.",
    "{0} 값은 {1}이고, {3} 키에 있는 {2}에서 {5} 키까지는 {4}칸입니다."},
side_but = {"{0} is {1}, but {2}, on {3}, is {4} {4|step|steps} from {5}.",
    "{0} 값은 {1}인데, {3} 키에 있는 {2}에서 {5} 키까지는 실제로 {4}칸입니다."},
wrong_order = {"Your two numbers are not in the same order as the true steps. Check how they are worked out, and how the thumbs are stored.",
    "이 두 값으로는 어느 엄지가 더 가까운지를 잘못 판단하게 됩니다. 두 값을 계산하는 곳과, 엄지의 위치를 저장하는 곳을 확인하세요."},

// Findings
why = {"Why: {0}", "틀린 이유: {0}"},
as_if = {"Your code answers exactly as if {0}.", "{0} 것으로 보입니다."},
first_of_two = {"Your code seems to have two mistakes. First, it answers as if {0}.", "실수가 두 가지인 것 같습니다. 첫째, {0} 것으로 보입니다."},
second_of_two = {"Second, it answers as if {0}.", "둘째, {0} 것으로 보입니다."},
second_is_one_of = {"By your answers, the second mistake is one of these:", "나온 답으로 보면 두 번째 실수는 다음 중 하나입니다."},
equals = {"Mistakes that give exactly these answers:", "내 코드와 똑같은 답이 나오는 실수:"},
erratic = {"Your code gives different answers to the same input: {1}, then {2}, for {0}.",
    "같은 입력값인데 실행할 때마다 답이 달라집니다. {0} → {1}, {2}"},
erratic_fix = {"Look for random numbers, the clock, or a variable with no starting value.",
    "난수나 현재 시각을 쓰는 곳, 초기화하지 않은 변수가 있는지 찾아보세요."},
malformed = {"Your code returns {1} for {0}, which is not one L or R for each key.",
    "입력값 {0}에서 숫자마다 L이나 R이 하나씩 나오지 않습니다. 실행한 결괏값: {1}"},
malformed_fix = {R"(Check that each key adds exactly one "L" or "R", and that the whole string is returned.)",
    R"(숫자 하나마다 "L" 또는 "R"을 딱 한 번 붙이는지, 문자열 전체를 반환하는지 확인하세요.)"},
wrong_side = {"Your code wrongly answers {2} for the {1} key, at press {3} of {0}.",
    "입력값 {0}의 {3} 숫자({1})를 반대쪽 엄지로 눌러서 {2} 글자가 나옵니다."},
wrong_side_fix = {"1, 4 and 7 always give L, and 3, 6 and 9 always give R: check what handles that key.",
    "1, 4, 7은 항상 L, 3, 6, 9는 항상 R입니다. 그 숫자를 처리하는 부분을 확인하세요."},
contradiction = {"Your code gives both L and R in one situation. So it loses track of a thumb, or depends on something else.",
    "똑같은 상황인데 L이 나오기도, R이 나오기도 합니다. 엄지의 위치를 제대로 갱신하지 않거나, 다른 값에 영향을 받습니다."},
contradiction_fix = {"Check what each press stores and what it leaves uncleared, with these two inputs:",
    "아래 두 입력값을 넣고, 누를 때마다 위치를 제대로 저장하는지, 초기화를 빠뜨린 변수는 없는지 확인하세요."},
sighting = {"{0} gives {1}: {3} at press {2}", "{0} → {1}: {2} 글자가 {3}"},
same_situation = {"Yet by your own letters, both have the left thumb on {0}, the right on {1}, and {2} to press.",
    "내 답대로 엄지를 옮겨 보면, 둘 다 왼손 엄지는 {0}, 오른손 엄지는 {1} 키에 있고 {2} 키를 누를 차례입니다."},
wrong_choice = {"Your code picks the wrong thumb for some middle keys.", "2, 5, 8, 0을 누를 엄지를 잘못 고를 때가 있습니다."},

// The rule for a middle key
saw_no_distances = {"No line that ran was seen to compare two distances at this press.", "이 숫자를 누를 때 실행된 줄 중에서 두 거리를 비교하는 줄은 찾지 못했습니다."},
rule_of_the_distance = {"A thumb's distance is the rows apart plus the columns apart: abs(row difference) + abs(column difference).",
    "엄지에서 키까지의 거리는 abs(행 차이) + abs(열 차이)입니다."},
rule_of_the_places = {"The left thumb starts on *, the right on #, and each stays on the key that it last pressed. {0}",
    "왼손 엄지는 *, 오른손 엄지는 # 키에서 시작하고, 각자 마지막으로 누른 키에 머뭅니다. {0}"},
rule_at_a_press = {"At press {0}, of key {1}: for the left thumb, on {2}, the distance is {3}. For the right thumb, on {4}, it is {5}.",
    "{0} 숫자({1})를 누를 때, {2} 키에 있는 왼손 엄지의 거리는 {3}이고, {4} 키에 있는 오른손 엄지의 거리는 {5}입니다."},
rule_of_the_choice = {"Work out both distances in this way for every 2, 5, 8 and 0, with no special cases. The thumb with the smaller one presses, and hand decides a tie.",
    "2, 5, 8, 0은 경우를 나누지 말고 항상 이렇게 두 거리를 구해서, 더 가까운 엄지로 누르세요. hand 값은 두 거리가 같을 때만 봅니다."},
rows_plus_columns = {"{0} {0|row|rows} + {1} {1|column|columns} = {2}", "행 차이 {0} + 열 차이 {1} = {2}"},

// Findings in a few words, beside an id
as_if_in_brief = {"as if {0}", "{0} 것과 같음"},
erratic_in_brief = {"one input gets different answers", "같은 입력값에 답이 달라짐"},
malformed_in_brief = {"not one L or R for each key", "숫자마다 L이나 R이 하나씩 나오지 않음"},
wrong_side_in_brief = {"a side key gets the wrong thumb", "양옆 열을 반대쪽 엄지로 누름"},
contradiction_in_brief = {"both L and R in one situation", "같은 상황에서 L도 R도 나옴"},
wrong_choice_in_brief = {"a middle key gets the wrong thumb", "가운데 열을 누를 엄지를 잘못 고름"},

// What else there is
only_yes = {"Is it my only bug? Yes, as far as our cases show.", "버그는 이것뿐인가요? 네, 실행해 본 케이스에서는 이것뿐입니다."},
only_cannot_tell = {"Is it my only bug? Cannot tell: another may show once this one is fixed.",
    "버그는 이것뿐인가요? 아직 알 수 없습니다. 고치고 나면 다른 버그가 드러날 수도 있습니다."},
fix_leaves = {"But the change does not mend what follows, so mend that too:", "하지만 아래 문제는 그대로 남아 있으니 따로 고쳐야 합니다."},
also_stops = {"It also gets {1} on {0}: {2}.", "입력값 {0}에서는 {1} 판정도 받습니다: {2}."},
keeps_state = {"Your code keeps state between calls: {1} gives {3} by itself, but {2} after a call with {0}.",
    "solution()을 다시 호출하면 앞 호출의 값이 남아 있습니다. 입력값 {1}의 답이 처음 호출할 때는 {3}, 입력값 {0} 다음에 호출할 때는 {2}입니다."},
fix_keeps_state = {"The fixed code keeps state between calls: {1} gives {3} by itself, but {2} after a call with {0}.",
    "고친 코드에도 앞 호출의 값이 남아 있습니다. 입력값 {1}의 답이 처음 호출할 때는 {3}, 입력값 {0} 다음에 호출할 때는 {2}입니다."},
where_state_hides = {"Look for a global, a static, or memory that is read before it is set. Set it before each use that needs it fresh.",
    "전역 변수, static 변수, 초기화하지 않은 변수가 있는지 찾아보세요. 처음 값이 필요한 곳마다, 쓰기 전에 다시 초기화하세요."},
answers_may_vary = {"With an unset value, your answers can change from one run to the next. Those below are from our runs.",
    "초기화하지 않은 값이 있으면 실행할 때마다 답이 달라질 수 있습니다. 아래는 이번에 실행했을 때의 결과입니다."},
seen_on = {"Seen on {0}.", "확인한 입력값: {0}"},
note = {"Note, which may be harmless: {0}", "참고(문제없을 수도 있습니다): {0}"},
may_fail = {"It passed here, but because of the above it may fail on the site.",
    "여기서는 통과했지만, 위의 문제 때문에 프로그래머스에서는 실패할 수 있습니다."},
check_left_out = {"The check for bad indexes was left out: its build is not possible here, did not start, or did not finish.",
    "잘못된 인덱스 검사는 하지 못했습니다. 검사용 프로그램을 만들 수 없거나 끝까지 실행되지 않았습니다."},
partly_checked = {"The check for bad indexes had time for only {0} of your {1} cases.",
    "잘못된 인덱스 검사는 시간이 모자라서 내 케이스 {1}개 중 {0}개만 했습니다."},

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
printed = {"This run printed:", "실행 중에 출력된 내용:"},
sanitizer_report = {"The sanitizer's report:", "새니타이저 메시지:"},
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
wrong_answer = {"wrong answer on an input of {0} {0|press|presses}.", "숫자 {0}개짜리 입력값에서 오답입니다."},
officials = {"Official examples: {0} of {1} passed.", "입출력 예는 {1}개 중 {0}개를 통과합니다."},
right_here = {"right on this input.", "이 입력값에서는 정답입니다."},
wrong_here = {"wrong on this input.", "이 입력값에서 오답입니다."},
see_the_first_line = {"the file cannot be run; the first line above says why.", "코드를 실행할 수 없습니다. 이유는 맨 윗줄에 있습니다."},
compiler_says = {"The compiler says:", "컴파일러 메시지:"},

// Several files
file = {"file", "파일"},
verdict = {"verdict", "판정"},
shortest = {"shortest failing input", "가장 짧은 반례"},
findings = {"findings", "찾은 문제"},
see_line = {"warning at line {0}", "{0}번째 줄 경고"},
see_warning = {"warning", "경고 있음"},
row_may_fail = {"may fail on the site", "프로그래머스에서는 실패할 수 있음"},
state_kept = {"keeps state between calls", "이전 호출의 값이 남음"},
unchecked = {"indexes not checked", "인덱스 검사 못 함"},
row_partly_checked = {"indexes checked in {0} of your {1} cases", "내 케이스 {1}개 중 {0}개만 인덱스 검사함"},
tally = {"{0} of {1} files are AC.", "파일 {1}개 중 {0}개가 AC입니다."},
some_may_fail = {"{0} of those may fail on the site.", "그중 {0}개는 프로그래머스에서 실패할 수 있습니다."},
not_judged = {"{0} could not be judged.", "{0}개는 채점하지 못했습니다."},
compiling = {"compiling", "컴파일 중"},
running = {"running case {0}", "{0}번째 케이스 실행 중"},
seeking_a_fix = {"looking for a fix", "고치는 방법을 찾는 중"},
files_done = {"{0} of {1} files done", "파일 {1}개 중 {0}개 완료"},

// The table and the keypad
by_the_rules = {"Where the rules have the thumbs:", "규칙대로 눌러 보면:"},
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
nothing = {"no letter", "없음"},
first_wrong = {"<- first wrong", "<- 첫 오답"},
wrong = {"<- wrong", "<- 오답"},
before_press = {"By the rules, before press {0}, of key {1}:", "규칙대로라면, {0} 숫자({1})를 누르기 직전:"},
left_is_on = {"The left thumb is on {0}, at distance {1}.", "왼손 엄지는 {0} 키에 있고 거리는 {1}입니다."},
right_is_on = {"The right thumb is on {0}, at distance {1}.", "오른손 엄지는 {0} 키에 있고 거리는 {1}입니다."},
rules_give = {"The rules give {0} ({1}), not {2}.", "정답은 {0}입니다({1}). 나온 답: {2}"},
rules_give_a_letter = {"The rules give {0} ({1}), but the answer has {2} there.", "정답은 {0}입니다({1}). 이 자리의 답: {2}"},

// compare, and trace with no file
input = {"input", "입력값"},
solution = {"solution", "정답 풀이"},
at_press = {"press {0}", "{0} 숫자"},
passed = {"{0} of {1}", "{1}개 중 {0}개 통과"},
not_counted = {"not counted", "세지 않음"},
summary = {"{0}: solution {1}, naive {2}", "{0}: 정답 풀이 {1}, 50점 풀이 {2}"},
solution_is_wrong = {"solution/solution.cpp is wrong: {0} gives {1}, not {2}. To see why, run: keypad judge solution/solution.cpp",
    "solution/solution.cpp 파일이 틀렸습니다. 입력값 {0}의 정답은 {2}인데 나온 답은 {1}입니다. 이유를 보려면: keypad judge solution/solution.cpp --lang ko"},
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
                           [--save-fix FILE | --no-fix]
      Compiles your solution, tests it, and shows a fix that it has tested too.
      --save-fix writes a fixed copy, and --no-fix gives only a hint. Several files
      get a row each. --cases adds your own cases, and --all lists every failure.
      Uses $CXX and $CXXFLAGS. A case gets 2 s and 1 GiB. Not a sandbox.
  keypad trace [FILE.cpp [--time-limit SECONDS]] CASE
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
                           [--save-fix 파일 | --no-fix]
      풀이를 채점하고, 고칠 줄을 찾아 통과하는지 확인한 뒤 알려 줍니다.
      --save-fix 옵션은 고친 코드를 새 파일로 저장하고, --no-fix 옵션은 힌트만
      줍니다. 파일이 여럿이면 결과를 한 줄씩 보여 줍니다.
      --cases 옵션은 내 케이스를 더하고, --all 옵션은 반례를 모두 보여 줍니다.
      $CXX, $CXXFLAGS 값을 씁니다. 케이스당 제한은 2초, 1 GiB입니다.
      코드를 격리하지 않고 그대로 실행합니다.
  keypad trace [파일.cpp [--time-limit 초]] 입력값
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
