// The catalogue's words, by id. A mistake is named from the answers alone. So its advice says what
// to check, or states a rule, and never assumes how the code is written.
#pragma once

#include <array>
#include <string_view>

#include "problem/sentence.hpp"

namespace keypad::say {

struct MistakeWords {
    std::string_view id;
    Sentence does;  // a clause, to follow "as if" or to come before 것 or 코드
    Sentence fix;
};

// clang-format off
inline constexpr Sentence one_letter = {
    R"(Check that exactly one "L" or "R" is added for each key, in every branch.)",
    R"(어느 분기에서든 숫자 하나마다 "L" 또는 "R"을 딱 한 번 붙이는지 확인하세요.)"};
inline constexpr Sentence whole_loop = {
    "Check that your loop visits every key: where it starts, where it ends, and what changes its counter.",
    "반복문이 모든 숫자를 거치는지 확인하세요. 시작 값, 끝나는 조건, 반복 변수를 바꾸는 곳을 보세요."};
inline constexpr Sentence three_columns = {
    "Check your conditions: 1, 4, 7 go left, 3, 6, 9 go right, and 2, 5, 8, 0 to the nearer thumb.",
    "조건식을 확인하세요. 1, 4, 7은 왼손, 3, 6, 9는 오른손, 2, 5, 8, 0은 가까운 엄지가 누릅니다."};
inline constexpr Sentence store_it = {
    "Check that the key is then stored as the place of the thumb that pressed it, and that the other thumb stays.",
    "그때 키를 누른 엄지의 위치가 그 키로 바뀌는지, 다른 엄지는 그대로인지 확인하세요."};
inline constexpr Sentence store_both = {
    "Check that both the key's row and its column are then stored, for the thumb that pressed it.",
    "그때 키를 누른 엄지에 그 키의 행과 열이 둘 다 저장되는지 확인하세요."};
inline constexpr Sentence tie_rule = {
    R"(A tie goes left only if hand == "left". Check for a <= or >=, or a misspelt "left" or "right".)",
    R"(거리가 같으면 hand == "left"일 때만 왼손을 씁니다. <=, >= 비교와 "left", "right"의 철자를 확인하세요.)"};
inline constexpr Sentence nearer_rule = {
    "Check that the thumb with the smaller distance presses, and that hand decides only if the two are equal.",
    "거리가 더 짧은 엄지로 누르는지, hand 값은 두 거리가 같을 때만 보는지 확인하세요."};
inline constexpr Sentence corners = {
    "Check that the left thumb starts on * and the right on #. If the 1 key is in row 0 and column 0, they are in row 3, columns 0 and 2.",
    "왼손 엄지는 *, 오른손 엄지는 # 키에서 시작하는지 확인하세요. 1 키를 0행 0열로 보면 3행의 0열과 2열입니다."};
inline constexpr Sentence below_eight = {
    "Check that 0 is below 8, between * and #. If the 1 key is in row 0 and column 0, 0 is in row 3 and column 1. If you number the keys, 0 is 11.",
    "0을 8 아래, *과 # 사이에 두었는지 확인하세요. 1 키를 0행 0열로 보면 3행 1열이고, 키에 번호를 매긴다면 11번입니다."};
inline constexpr Sentence cell_formula = {
    "Number *, 0 and # as 10, 11 and 12. Key n is then in row (n - 1) / 3 and column (n - 1) % 3.",
    "*, 0, # 키를 각각 10, 11, 12번으로 바꾸세요. 그러면 n번 키의 행은 (n - 1) / 3, 열은 (n - 1) % 3입니다."};
inline constexpr Sentence four_rows = {
    "Check where your code puts each key. The four rows are 1 2 3, 4 5 6, 7 8 9 and * 0 #.",
    "코드에서 각 키의 위치를 확인하세요. 위에서부터 1 2 3, 4 5 6, 7 8 9, * 0 # 순서입니다."};
inline constexpr Sentence grid_formula = {
    "From row r1, column c1 to the key at r2, c2, the distance is abs(r1 - r2) + abs(c1 - c2).",
    "엄지가 r1행 c1열, 키가 r2행 c2열일 때 거리는 abs(r1 - r2) + abs(c1 - c2)입니다."};
inline constexpr Sentence own_place = {
    "Check that each thumb is measured from its own row and column.",
    "거리를 각 엄지 자신의 행과 열로 재는지 확인하세요."};
inline constexpr Sentence from_numbers = {
    "Check that the distance counts rows and columns: it is abs(row difference) + abs(column difference).",
    "거리를 행과 열로 재는지 확인하세요. 행 차이의 절댓값과 열 차이의 절댓값을 더한 값입니다."};

inline constexpr auto mistakes = std::to_array<MistakeWords>({
    {"answer/empty", {"it returned an empty string", "빈 문자열을 반환하는"},
        {"Check that your loop runs, that it adds each letter to a string, and that this string is returned. What you print does not count.",
         "반복문이 실행되는지, 글자를 문자열에 붙이는지, 그 문자열을 return 하는지 확인하세요. 출력만 한 글자는 채점되지 않습니다."}},
    {"answer/no-letter", {"it added no letter {0}", "{0} 글자를 붙이지 않는"}, one_letter},
    {"answer/lower-case", {"it wrote a small letter {0}", "{0} 소문자를 붙이는"},
        {R"(Check that the letters are capital "L" and "R".)",
         R"(대문자 "L"과 "R"을 붙이는지 확인하세요.)"}},
    {"answer/words", {"it wrote the word left or right {0}", "{0} left, right 같은 단어를 붙이는"},
        {R"(Check that just the letter "L" or "R" is added, not a word or the value of hand.)",
         R"(단어나 hand 값이 아니라 "L" 또는 "R" 한 글자를 붙이는지 확인하세요.)"}},
    {"answer/two-letters", {"it added two letters {0}", "{0} 글자를 두 개 붙이는"},
        {"Check that just one letter is added for each key. Look for a missing else, break or continue, or a second line that adds one.",
         "숫자마다 글자를 하나만 붙이는지 확인하세요. else, break, continue 문이 빠졌거나 글자를 붙이는 줄이 또 있는지 보세요."}},
    {"answer/first-missing", {"it skipped the first key", "첫 숫자를 건너뛰는"}, whole_loop},
    {"answer/last-missing", {"it skipped the last key", "마지막 숫자를 건너뛰는"}, whole_loop},
    {"answer/first-only", {"it stopped after the first key", "첫 숫자만 누르고 끝나는"},
        {"Check what ends your loop so early: a return or a break in it, or a counter that is changed there.",
         "반복문이 왜 일찍 끝나는지 확인하세요. 반복문 안에 return 문이나 break 문이 있는지, 반복 변수를 바꾸는 곳이 있는지 보세요."}},
    {"answer/every-other", {"it skipped every second key", "숫자를 하나 걸러 하나씩 누르는"}, whole_loop},

    {"side/zero-to-right", {"0 always went to the right thumb", "0을 항상 오른손 엄지로 누르는"},
        {"Check that 0 is a middle key, like 2, 5 and 8. Beware that 0 % 3 == 0, as for 3, 6 and 9.",
         "0도 2, 5, 8처럼 가까운 엄지로 누르는지 확인하세요. 3, 6, 9처럼 0 % 3 == 0이라는 점에 주의하세요."}},
    {"side/wrong-thumb", {"{0} always went to {1}", "{0} 키를 항상 {1}로 누르는"}, three_columns},
    {"side/taken-for-middle", {"{0} went to the nearer thumb, like a middle key", "{0} 키도 가운데 열처럼 가까운 엄지로 누르는"}, three_columns},
    {"side/columns-swapped", {"1, 4, 7 went to the right thumb, and 3, 6, 9 to the left", "1, 4, 7을 오른손으로, 3, 6, 9를 왼손으로 누르는"}, three_columns},
    {"side/wrong-letter", {"it wrote the other thumb's letter {0}", "{0} 반대쪽 손의 글자를 붙이는"},
        {R"(Check the letter that is added then: "L" if the left thumb presses, and "R" if the right thumb does.)",
         R"(그때 붙이는 글자를 확인하세요. 왼손 엄지가 누르면 "L", 오른손 엄지가 누르면 "R"입니다.)"}},

    {"move/side-keys", {"a thumb did not move after 1, 4, 7 or 3, 6, 9", "1, 4, 7이나 3, 6, 9를 누른 뒤 엄지를 옮기지 않는"},
        {"Check that a side key is stored as that thumb's place too.",
         "1, 4, 7과 3, 6, 9도 누른 엄지의 위치로 저장되는지 확인하세요."}},
    {"move/middle-keys", {"a thumb did not move after 2, 5, 8 or 0", "2, 5, 8, 0을 누른 뒤 엄지를 옮기지 않는"},
        {"Check that a middle key is stored as that thumb's place too. If a helper function does that, it needs the thumb by reference.",
         "가운데 키도 누른 엄지의 위치로 저장되는지 확인하세요. 함수 안에서 바꾼다면 참조(&)로 넘겨야 합니다."}},
    {"move/tie", {"a thumb did not move after a tie", "거리가 같을 때 누른 엄지를 옮기지 않는"},
        {"Check that the key is stored as that thumb's place also when hand decides.",
         "hand 값으로 정할 때도 누른 키가 그 엄지의 위치로 저장되는지 확인하세요."}},
    {"move/never", {"the thumbs never left * and #", "두 엄지를 *, # 키에서 한 번도 옮기지 않는"},
        {"Check that each key is stored as the place of the thumb that pressed it, and that this place lasts until the next press.",
         "누른 키가 그 엄지의 위치로 저장되는지, 그 값이 다음 숫자를 누를 때까지 남아 있는지 확인하세요."}},
    {"move/stays", {"it did not move the thumb {0}", "{0} 엄지를 옮기지 않는"}, store_it},
    {"move/other-thumb", {"it moved the thumb that did not press {0}", "{0} 누르지 않은 쪽 엄지를 옮기는"}, store_it},
    {"move/row-only", {"it stored only the thumb's row {0}", "{0} 엄지의 행만 저장하는"}, store_both},
    {"move/column-only", {"it stored only the thumb's column {0}", "{0} 엄지의 열만 저장하는"}, store_both},

    {"start/one-thumb", {"{0} started on {1}", "{0}가 {1} 키 자리에서 시작하는"}, corners},
    {"start/both-on-zero", {"both thumbs started on the 0 key", "두 엄지가 모두 0 키 자리에서 시작하는"}, corners},
    {"start/row-and-column", {"the thumbs started with row and column swapped", "엄지의 시작 위치에서 행과 열을 바꿔 쓴"}, corners},
    {"start/characters", {"the thumbs started on keys 42 and 35, the codes of '*' and '#'", "'*', '#' 문자의 코드인 42와 35를 시작 위치로 쓰는"}, cell_formula},

    {"place/zero-as-zero", {"the 0 key were at number 0, just before 1", "0 키를 1 바로 앞의 0번 자리로 계산하는"}, below_eight},
    {"place/zero-as-ten", {"the 0 key were at number 10, where * is", "0 키를 * 키가 있는 10번 자리로 계산하는"}, below_eight},
    {"place/zero-as-key", {"it measured to number {0} for the 0 key", "0 키까지의 거리를 {0}번 자리까지로 재는"}, below_eight},
    {"place/zero-stored", {"it stored the 0 key as number {0} {1}", "{1} 0 키를 {0}번 자리로 저장하는"}, below_eight},
    {"place/formula", {"key n were in row {0} and column {1}", "n번 키의 행을 {0}, 열을 {1} 식으로 구하는"}, cell_formula},

    {"distance/straight-line", {"it measured from {0} in a straight line, or by its square", "{0}의 거리를 유클리드 거리(직선 거리)나 그 제곱으로 재는"}, grid_formula},
    {"distance/straight-line-cut", {"it measured from {0} in a straight line, cut to an int", "{0}의 거리를 유클리드 거리로 재고 소수점을 버리는"}, grid_formula},
    {"distance/diagonal", {"{0} could step diagonally", "{0}가 대각선으로도 움직일 수 있다고 보는"}, grid_formula},
    {"distance/rows-only", {"it counted only the rows from {0} to the key", "{0}의 거리를 행 차이만으로 재는"}, grid_formula},
    {"distance/columns-only", {"it counted only the columns from {0} to the key", "{0}의 거리를 열 차이만으로 재는"}, grid_formula},
    {"distance/missing-abs", {"{0}'s distance lacked an abs: {1}", "{0}의 거리를 abs가 빠진 {1} 식으로 재는"}, grid_formula},
    {"distance/misplaced-abs", {"{0}'s distance had abs in the wrong place: {1}", "{0}의 거리를 구할 때 {1}처럼 abs를 엉뚱한 곳에 씌우는"}, grid_formula},
    {"distance/wrong-sign", {"{0}'s distance had a wrong sign: {1}", "{0}의 거리를 부호가 잘못된 {1} 식으로 재는"}, grid_formula},
    {"distance/digits", {"{0}'s distance were the difference between the keys' numbers", "{0}의 거리를 두 숫자의 차이로 재는"}, from_numbers},
    {"distance/other-row", {"{0}'s distance used the other thumb's row", "{0}의 거리를 잴 때 반대쪽 엄지의 행을 쓰는"}, own_place},
    {"distance/other-column", {"{0}'s distance used the other thumb's column", "{0}의 거리를 잴 때 반대쪽 엄지의 열을 쓰는"}, own_place},
    {"distance/table-entry", {"it counted {2} than {3} {3|step|steps} from {0} to {1}", "{0} 키에서 {1} 키까지의 거리를 {3}칸보다 {2} 계산하는"},
        {"Check where your code gets that distance from: it must be {3}.",
         "그 거리를 어디서 구하는지 확인하세요. {3}칸이어야 합니다."}},

    {"tie/always-left", {"every tie went to the left thumb", "거리가 같으면 항상 왼손 엄지로 누르는"}, tie_rule},
    {"tie/always-right", {"every tie went to the right thumb", "거리가 같으면 항상 오른손 엄지로 누르는"}, tie_rule},
    {"tie/opposite-hand", {"a tie went to the opposite of hand", "거리가 같으면 hand 값과 반대쪽 엄지로 누르는"},
        {R"(Check that a tie goes to the left thumb if hand == "left", and to the right if hand == "right".)",
         R"(거리가 같으면 hand == "left"일 때 왼손, hand == "right"일 때 오른손을 쓰는지 확인하세요.)"}},

    {"choice/neighbour-check", {"a thumb next to the key beat a thumb on it", "키 위에 있는 엄지보다 바로 옆에 있는 엄지를 먼저 고르는"},
        {"A thumb on the key is at distance 0, so it presses. Check for a test that looks only next to the key, or that misses a distance of 0.",
         "키 위에 있는 엄지는 거리가 0이므로 그 엄지로 누릅니다. 이웃 칸만 보는 검사가 있는지, 거리 0을 빠뜨리는 곳이 있는지 확인하세요."}},
    {"choice/close-is-a-tie", {"a thumb on the key tied with a thumb next to it", "키 위에 있는 엄지와 바로 옆 엄지의 거리가 같다고 보는"},
        {"A thumb on the key is at distance 0, so it presses, whatever hand says.",
         "키 위에 있는 엄지는 거리가 0이므로, hand 값과 상관없이 그 엄지로 누르세요."}},
    {"choice/on-the-key-is-a-tie", {"hand decided whenever a thumb is already on the key", "엄지가 이미 키 위에 있으면 hand 값으로 정하는"}, nearer_rule},
    {"choice/farther", {"the farther thumb pressed {0}", "{0} 더 먼 엄지로 누르는"}, nearer_rule},
    {"choice/hand-decides", {"hand decided even {0}", "{0}에도 hand 값으로 정하는"}, nearer_rule},
    {"choice/one-thumb", {"its comparison of the distances always chose {0}", "거리를 비교한 결과가 항상 {0}인"}, nearer_rule},
});

// What mistakes of one kind share, where the answers cannot tell them apart.
inline constexpr auto kinds = std::to_array<MistakeWords>({
    {"move", {"it did not store where a thumb went", "엄지의 위치를 제대로 저장하지 않는"}, store_it},
    {"start", {"a thumb started on the wrong key", "엄지를 엉뚱한 키에서 시작하는"}, corners},
    {"place", {"a key were in the wrong place", "키의 위치를 잘못 계산하는"}, four_rows},
    {"distance", {"it measured the distance wrongly", "거리를 잘못 재는"}, grid_formula},
});

// For both thumbs, the left and the right.
using ByThumbs = std::array<Sentence, 3>;
inline constexpr ByThumbs thumb_words = {{{"a thumb", "엄지"}, {"the left thumb", "왼손 엄지"}, {"the right thumb", "오른손 엄지"}}};
inline constexpr Sentence either_nearer = {"when one thumb is nearer", "한쪽 엄지가 더 가까울 때"};
inline constexpr std::array<ByThumbs, 5> scope_words = {{  // in the order of Scope::Branches
    {{{"at every press", "숫자를 누를 때"},
      {"whenever the left thumb presses", "왼손 엄지로 누를 때"},
      {"whenever the right thumb presses", "오른손 엄지로 누를 때"}}},
    {{{"for 1, 4, 7 and 3, 6, 9", "1, 4, 7이나 3, 6, 9를 누를 때"},
      {"for 1, 4 and 7", "1, 4, 7을 누를 때"},
      {"for 3, 6 and 9", "3, 6, 9를 누를 때"}}},
    {{{"for 2, 5, 8 and 0", "2, 5, 8, 0을 누를 때"},
      {"when the left thumb presses 2, 5, 8 or 0", "왼손 엄지로 2, 5, 8, 0을 누를 때"},
      {"when the right thumb presses 2, 5, 8 or 0", "오른손 엄지로 2, 5, 8, 0을 누를 때"}}},
    {{either_nearer,
      {"when it picks the left thumb as the nearer", "왼손 엄지가 더 가깝다고 보고 누를 때"},
      {"when it picks the right thumb as the nearer", "오른손 엄지가 더 가깝다고 보고 누를 때"}}},
    {{{"in a tie", "거리가 같을 때"},
      {"when a tie goes to the left thumb", "거리가 같아 왼손 엄지로 누를 때"},
      {"when a tie goes to the right thumb", "거리가 같아 오른손 엄지로 누를 때"}}},
}};
inline constexpr ByThumbs lead_words = {{either_nearer,
    {"when the left thumb is nearer", "왼손 엄지가 더 가까울 때"},
    {"when the right thumb is nearer", "오른손 엄지가 더 가까울 때"}}};
inline constexpr Sentence for_one_key = {"for the {0} key", "{0} 키를 누를 때"};
inline constexpr Sentence fewer = {"fewer", "짧게"};
inline constexpr Sentence more = {"more", "길게"};
// clang-format on

}  // namespace keypad::say
