#include "mistakes/mistakes.hpp"

#include <array>

#include "cases/cases.hpp"

namespace keypad {
namespace {

// clang-format off
constexpr Sentence one_letter = {
    R"(Add exactly one "L" or "R" for each key, in every branch.)",
    R"(어느 분기에서든 숫자 하나마다 "L" 또는 "R"을 딱 한 번 붙이세요.)"};
constexpr Sentence only_letters = {
    R"(Start from an empty string, and add nothing but "L" and "R".)",
    R"(빈 문자열에서 시작해 "L"과 "R"만 붙이세요.)"};
constexpr Sentence whole_loop = {
    "Loop over every key in order, as for (int i = 0; i < numbers.size(); i++) does.",
    "for (int i = 0; i < numbers.size(); i++)처럼 모든 숫자를 차례로 처리하세요."};
constexpr Sentence three_columns = {
    "Check your conditions: 1, 4, 7 go left, 3, 6, 9 go right, and 2, 5, 8, 0 to the nearer thumb.",
    "조건식을 확인하세요. 1, 4, 7은 왼손, 3, 6, 9는 오른손, 2, 5, 8, 0은 가까운 엄지가 누릅니다."};
constexpr Sentence store_it = {
    "There, store the key as the place of the thumb that pressed it, and leave the other alone.",
    "그 분기에서 키를 누른 엄지의 위치만 그 키로 바꾸고, 다른 엄지는 그대로 두세요."};
constexpr Sentence store_both = {
    "There, store both the key's row and its column, for the thumb that pressed it.",
    "그 분기에서 키를 누른 엄지에 그 키의 행과 열을 둘 다 저장하세요."};
constexpr Sentence tie_rule = {
    R"(In a tie, go left only if hand == "left": look for a <= or >=, or a misspelt "left" or "right".)",
    R"(거리가 같으면 hand == "left"일 때만 왼손을 쓰도록, <=, >= 비교와 "left", "right"의 철자를 확인하세요.)"};
constexpr Sentence nearer_rule = {
    "Give the key to the thumb with the smaller distance; hand decides only if the two are equal.",
    "거리가 더 짧은 엄지로 누르세요. hand 값은 두 거리가 같을 때만 봅니다."};
constexpr Sentence corners = {
    "Start the left thumb on * and the right on #: from 0, that is row 3, columns 0 and 2.",
    "왼손 엄지는 *, 오른손 엄지는 # 키에서 시작하세요. 0부터 세면 3행의 0열과 2열입니다."};
constexpr Sentence zero_is_eleven = {
    "0 lies below 8, between * (10) and # (12): turn it into 11 before you measure or store it.",
    "0은 8 아래, *(10)과 #(12) 사이에 있습니다. 거리를 재거나 저장하기 전에 11로 바꾸세요."};
constexpr Sentence that_key = {
    "Check that key's row and column: the rows are 1 2 3, 4 5 6, 7 8 9 and * 0 #.",
    "그 키의 행과 열을 확인하세요. 키패드는 위에서부터 1 2 3, 4 5 6, 7 8 9, * 0 # 순서입니다."};
constexpr Sentence cell_formula = {
    "With *, 0 and # as 10, 11 and 12, the row is (n - 1) / 3 and the column is (n - 1) % 3.",
    "*, 0, # 키를 10, 11, 12로 두면 행은 (n - 1) / 3, 열은 (n - 1) % 3입니다."};
constexpr Sentence grid_formula = {
    "From row r1, column c1 to the key at r2, c2, the distance is abs(r1 - r2) + abs(c1 - c2).",
    "엄지가 r1행 c1열, 키가 r2행 c2열일 때 거리는 abs(r1 - r2) + abs(c1 - c2)입니다."};
constexpr Sentence from_numbers = {
    "Turn each key into a row and a column, then add abs(row difference) and abs(column difference).",
    "키를 행과 열로 바꾼 다음, 행 차이의 절댓값과 열 차이의 절댓값을 더하세요."};
constexpr Sentence that_entry = {
    "Correct that distance: it is {4}.",
    "그 거리를 {4}칸으로 고치세요."};
constexpr Sentence search_the_grid = {
    "Check the grid, its bounds (4 rows, 3 columns) and the four steps: up, down, left and right.",
    "키패드 배열과 그 범위(4행 3열), 상하좌우 네 방향의 이동을 확인하세요."};

struct Entry {
    std::string_view id;
    Sentence does;
    Sentence fix;
};

constexpr auto entries = std::to_array<Entry>({
    {"answer/empty", {"it returned an empty string", "빈 문자열을 반환하는"},
        {"Add each letter to a string and return that string; what you print does not count.",
         "글자를 문자열에 모아서 return 하세요. 출력만 한 글자는 채점되지 않습니다."}},
    {"answer/no-letter", {"it added no letter {0}", "{0} 글자를 붙이지 않는"}, one_letter},
    {"answer/lower-case", {"it wrote a small letter {0}", "{0} 소문자를 붙이는"},
        {R"(Write capital "L" and "R".)", R"(대문자 "L"과 "R"을 붙이세요.)"}},
    {"answer/words", {"it wrote the word left or right {0}", "{0} left, right 같은 단어를 붙이는"},
        {R"(Add the single letter "L" or "R", not a word or the value of hand.)",
         R"(단어나 hand 값이 아니라 "L" 또는 "R" 한 글자를 붙이세요.)"}},
    {"answer/two-letters", {"it added two letters {0}", "{0} 글자를 두 개 붙이는"},
        {"Let just one branch run for each key: look for a missing else, break or continue.",
         "숫자마다 분기가 하나만 실행되게 하세요. else, break, continue 문이 빠졌는지 보세요."}},
    {"answer/overwritten", {"it threw away the earlier letters {0}", "{0} 앞의 글자들을 지워 버리는"},
        {"Add the letter with +=, not =, and declare the answer outside the loop.",
         "글자는 = 대신 += 연산자로 붙이고, answer 변수는 반복문 밖에 선언하세요."}},
    {"answer/first-missing", {"it skipped the first key", "첫 숫자를 건너뛰는"}, whole_loop},
    {"answer/last-missing", {"it skipped the last key", "마지막 숫자를 건너뛰는"}, whole_loop},
    {"answer/first-only", {"it stopped after the first key", "첫 숫자만 누르고 끝나는"},
        {"Return the answer after the loop, not inside it.", "return 문을 반복문이 끝난 뒤로 옮기세요."}},
    {"answer/every-other", {"it skipped every second key", "숫자를 하나 걸러 하나씩 누르는"}, whole_loop},
    {"answer/reversed", {"it returned the letters backwards", "글자를 거꾸로 반환하는"},
        {"Add each letter at the end of the answer.", "새 글자는 문자열의 맨 뒤에 붙이세요."}},
    {"answer/extra-at-start", {"it put an extra {0} before the letters", "맨 앞에 {0} 문자를 더 붙이는"}, only_letters},
    {"answer/extra-at-end", {"it put an extra {0} after the letters", "맨 뒤에 {0} 문자를 더 붙이는"},
        {"End the answer with the last key's letter: check what is added after it, and the loop's bound.",
         "마지막 숫자의 글자로 답을 끝내세요. 그 뒤에 붙이는 것이 있는지, 반복 횟수가 맞는지 보세요."}},
    {"answer/prefilled", {"the answer started with a {0} for each key", "답을 {0} 문자로 미리 채워 놓고 그 뒤에 글자를 붙이는"}, only_letters},
    {"answer/separator", {"it put a {0} after each letter", "글자마다 뒤에 {0} 문자를 붙이는"}, only_letters},

    {"side/zero-to-right", {"0 always went to the right thumb", "0을 항상 오른손 엄지로 누르는"},
        {"Treat 0 as a middle key, like 2, 5 and 8; beware that 0 % 3 == 0, as for 3, 6 and 9.",
         "0도 2, 5, 8처럼 가까운 엄지로 누르세요. 3, 6, 9처럼 0 % 3 == 0이라는 점에 주의하세요."}},
    {"side/wrong-thumb", {"{0} always went to {1}", "{0} 키를 항상 {1}로 누르는"}, three_columns},
    {"side/taken-for-middle", {"{0} went to the nearer thumb, like a middle key", "{0} 키도 가운데 열처럼 가까운 엄지로 누르는"}, three_columns},
    {"side/columns-swapped", {"1, 4, 7 went to the right thumb, and 3, 6, 9 to the left", "1, 4, 7을 오른손으로, 3, 6, 9를 왼손으로 누르는"}, three_columns},
    {"side/conditions", {"the left thumb always took [{0}], and the right thumb [{1}]", "[{0}] 키는 항상 왼손으로, [{1}] 키는 항상 오른손으로 누르는"}, three_columns},
    {"side/wrong-letter", {"it wrote the other thumb's letter {0}", "{0} 반대쪽 손의 글자를 붙이는"},
        {R"(There, write "L" if the left thumb presses, and "R" if the right thumb does.)",
         R"(그 분기에서 왼손 엄지가 누르면 "L", 오른손 엄지가 누르면 "R"을 붙이세요.)"}},

    {"move/side-keys", {"a thumb did not move after 1, 4, 7 or 3, 6, 9", "1, 4, 7이나 3, 6, 9를 누른 뒤 엄지를 옮기지 않는"},
        {"Store the key as that thumb's place in every branch, not only for 2, 5, 8 and 0.",
         "2, 5, 8, 0뿐 아니라 모든 분기에서, 누른 키를 그 엄지의 위치로 저장하세요."}},
    {"move/middle-keys", {"a thumb did not move after 2, 5, 8 or 0", "2, 5, 8, 0을 누른 뒤 엄지를 옮기지 않는"},
        {"Store a middle key as that thumb's place too; a helper function needs it by reference.",
         "가운데 키도 누른 엄지의 위치로 저장하세요. 함수 안에서 바꾼다면 참조(&)로 넘겨야 합니다."}},
    {"move/tie", {"a thumb did not move after a tie", "거리가 같을 때 누른 엄지를 옮기지 않는"},
        {"Store the key as that thumb's place also where hand decides.",
         "hand 값으로 정하는 분기에서도 누른 키를 그 엄지의 위치로 저장하세요."}},
    {"move/never", {"the thumbs never left * and #", "두 엄지를 *, # 키에서 한 번도 옮기지 않는"},
        {"Store each key as the place of the thumb that pressed it, in variables outside the loop.",
         "누른 키를 그 엄지의 위치로 저장하세요. 위치 변수는 반복문 밖에 선언해야 합니다."}},
    {"move/stays", {"it did not move the thumb {0}", "{0} 엄지를 옮기지 않는"}, store_it},
    {"move/other-thumb", {"it moved the thumb that did not press {0}", "{0} 누르지 않은 쪽 엄지를 옮기는"}, store_it},
    {"move/both-thumbs", {"it moved both thumbs {0}", "{0} 두 엄지를 모두 옮기는"}, store_it},
    {"move/row-only", {"it stored only the thumb's row {0}", "{0} 엄지의 행만 저장하는"}, store_both},
    {"move/column-only", {"it stored only the thumb's column {0}", "{0} 엄지의 열만 저장하는"}, store_both},
    {"move/split", {"it gave the row to one thumb and the column to the other {0}", "{0} 행과 열을 서로 다른 엄지에 저장하는"}, store_both},

    {"start/one-thumb", {"{0} started on {1}", "{0}가 {1}에서 시작하는"}, corners},
    {"start/both-thumbs", {"the left thumb started on {0}, and the right on {1}", "왼손 엄지는 {0}에서, 오른손 엄지는 {1}에서 시작하는"}, corners},
    {"start/row-and-column", {"the thumbs started with row and column swapped", "엄지의 시작 위치에서 행과 열을 바꿔 쓴"}, corners},
    {"start/characters", {"the thumbs started on keys 42 and 35, the codes of '*' and '#'", "'*', '#' 문자의 코드인 42와 35를 시작 위치로 쓰는"}, cell_formula},

    {"place/zero-as-zero", {"the 0 key were at number 0, just before 1", "0 키를 1 바로 앞의 0번 자리로 계산하는"}, zero_is_eleven},
    {"place/zero-as-ten", {"the 0 key were at number 10, where * is", "0 키를 * 키가 있는 10번 자리로 계산하는"}, zero_is_eleven},
    {"place/zero-as-key", {"it measured to number {0} for the 0 key", "0 키까지의 거리를 {0}번 자리까지로 재는"}, zero_is_eleven},
    {"place/zero-stored", {"it stored the 0 key as number {0} {1}", "{1} 0 키를 {0}번 자리로 저장하는"}, zero_is_eleven},
    {"place/one-key", {"the {0} key were at the place of {1}", "{0} 키가 {1}에 있다고 보는"}, that_key},
    {"place/one-key-measured", {"it measured to {1} for the {0} key", "{0} 키까지의 거리를 {1}까지로 재는"}, that_key},
    {"place/one-key-stored", {"a thumb that pressed {0} landed on {1}", "{0} 키를 누른 엄지를 {1}에 놓는"}, that_key},
    {"place/formula", {"key n were in row {0} and column {1}", "n번 키의 행을 {0}, 열을 {1} 식으로 구하는"}, cell_formula},
    {"place/formula-for-thumb", {"{2} on key n were in row {0} and column {1}", "n번 키에 있는 {2}의 행을 {0}, 열을 {1} 식으로 구하는"}, cell_formula},
    {"place/formula-for-key", {"{2} measured to row {0} and column {1} for key n", "{2}에서 거리를 잴 때 n번 키의 행을 {0}, 열을 {1} 식으로 구하는"}, cell_formula},
    {"place/stored-swapped", {"it stored row and column swapped {0}", "{0} 행과 열을 바꿔서 저장하는"}, store_both},
    {"place/stored-row", {"the row that it stores were off by {1} {0}", "{0} 행 번호를 {1}만큼 어긋나게 저장하는"}, store_both},
    {"place/stored-column", {"the column that it stores were off by {1} {0}", "{0} 열 번호를 {1}만큼 어긋나게 저장하는"}, store_both},

    {"distance/straight-line", {"it measured from {0} in a straight line", "{0}의 거리를 유클리드 거리(직선 거리)로 재는"}, grid_formula},
    {"distance/straight-line-cut", {"it measured from {0} in a straight line, cut to an int", "{0}의 거리를 유클리드 거리로 재고 소수점을 버리는"}, grid_formula},
    {"distance/diagonal", {"{0} could step diagonally", "{0}가 대각선으로도 움직일 수 있다고 보는"}, grid_formula},
    {"distance/rows-only", {"it counted only the rows from {0} to the key", "{0}의 거리를 행 차이만으로 재는"}, grid_formula},
    {"distance/columns-only", {"it counted only the columns from {0} to the key", "{0}의 거리를 열 차이만으로 재는"}, grid_formula},
    {"distance/missing-abs", {"{0}'s distance lacked an abs: {1}", "{0}의 거리를 abs가 빠진 {1} 식으로 재는"}, grid_formula},
    {"distance/misplaced-abs", {"{0}'s distance had abs in the wrong place: {1}", "{0}의 거리를 abs 위치가 잘못된 {1} 식으로 재는"}, grid_formula},
    {"distance/wrong-sign", {"{0}'s distance had a wrong sign: {1}", "{0}의 거리를 부호가 잘못된 {1} 식으로 재는"}, grid_formula},
    {"distance/formula", {"{0}'s distance were {1}", "{0}의 거리를 {1} 식으로 재는"}, grid_formula},
    {"distance/digits", {"{0}'s distance were the difference between the keys' numbers", "{0}의 거리를 두 숫자의 차이로 재는"}, from_numbers},
    {"distance/number-formula", {"{0} on key a were {1} from key b", "a번 키의 {0}에서 b번 키까지의 거리를 {1} 식으로 재는"}, from_numbers},
    {"distance/other-row", {"{0}'s distance used the other thumb's row", "{0}의 거리를 잴 때 반대쪽 엄지의 행을 쓰는"},
        {"Measure each thumb from its own row and column.", "거리는 각 엄지 자신의 행과 열로 재세요."}},
    {"distance/other-column", {"{0}'s distance used the other thumb's column", "{0}의 거리를 잴 때 반대쪽 엄지의 열을 쓰는"},
        {"Measure each thumb from its own row and column.", "거리는 각 엄지 자신의 행과 열로 재세요."}},
    {"distance/table-entry", {"{0}'s distance from {1} to {2} were {3}", "{0}가 {1} 키에서 {2} 키까지 가는 거리를 {3}칸으로 보는"}, that_entry},
    {"distance/table-pair", {"the distance between {1} and {2} were {3}, both ways", "{1} 키와 {2} 키 사이의 거리를 양쪽 모두 {3}칸으로 보는"}, that_entry},
    {"distance/search-step", {"its search for the key lacked the step ({0}, {1}), in rows and columns", "키를 탐색할 때 (행, 열) 기준 ({0}, {1}) 방향의 이동이 빠진"}, search_the_grid},
    {"distance/search-start", {"its search could not find a thumb that is on {0}", "탐색할 때 {0} 키에 있는 엄지를 찾지 못하는"}, search_the_grid},
    {"distance/search-bounds", {"its search could not step onto {0}", "탐색할 때 {0} 키로는 들어가지 못하는"}, search_the_grid},

    {"tie/always-left", {"every tie went to the left thumb", "거리가 같으면 항상 왼손 엄지로 누르는"}, tie_rule},
    {"tie/always-right", {"every tie went to the right thumb", "거리가 같으면 항상 오른손 엄지로 누르는"}, tie_rule},
    {"tie/opposite-hand", {"a tie went to the opposite of hand", "거리가 같으면 hand 값과 반대쪽 엄지로 누르는"},
        {R"(In a tie, use the left thumb if hand == "left", and the right if hand == "right".)",
         R"(거리가 같으면 hand == "left"일 때 왼손, hand == "right"일 때 오른손을 쓰세요.)"}},

    {"choice/neighbour-check", {"a thumb next to the key beat a thumb on it", "키 위에 있는 엄지보다 바로 옆에 있는 엄지를 먼저 고르는"},
        {"Drop the check for a neighbour and just compare distances: a thumb on the key is at 0.",
         "이웃 칸 검사를 지우고 거리만 비교하세요. 키 위에 있는 엄지는 거리가 0입니다."}},
    {"choice/close-is-a-tie", {"a thumb on the key tied with a thumb next to it", "키 위에 있는 엄지와 바로 옆 엄지의 거리가 같다고 보는"},
        {"A thumb on the key is at distance 0, so it presses, whatever hand says.",
         "키 위에 있는 엄지는 거리가 0이므로, hand 값과 상관없이 그 엄지로 누르세요."}},
    {"choice/on-the-key-is-a-tie", {"hand decided whenever a thumb is already on the key", "엄지가 이미 키 위에 있으면 hand 값으로 정하는"}, nearer_rule},
    {"choice/farther", {"the farther thumb pressed {0}", "{0} 더 먼 엄지로 누르는"}, nearer_rule},
    {"choice/hand-decides", {"hand decided even {0}", "{0}에도 hand 값으로 정하는"}, nearer_rule},
    {"choice/one-thumb", {"its comparison of the distances always chose {0}", "거리를 비교한 결과가 항상 {0}인"}, nearer_rule},
    {"choice/condition", {"it chose {0} if left is nearer, {1} if right is, and {2} in a tie",
        "왼손이 가까우면 {0}, 오른손이 가까우면 {1}, 거리가 같으면 {2}를 고르는"}, nearer_rule},
});

// For both thumbs, the left and the right.
using ByThumbs = std::array<Sentence, 3>;
constexpr ByThumbs thumb_words = {{{"a thumb", "엄지"}, {"the left thumb", "왼손 엄지"}, {"the right thumb", "오른손 엄지"}}};
constexpr Sentence either_nearer = {"when one thumb is nearer", "한쪽 엄지가 더 가까울 때"};
constexpr std::array<ByThumbs, 5> scope_words = {{  // in the order of Scope::Branches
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
constexpr ByThumbs lead_words = {{either_nearer,
    {"when the left thumb is nearer", "왼손 엄지가 더 가까울 때"},
    {"when the right thumb is nearer", "오른손 엄지가 더 가까울 때"}}};
constexpr Sentence for_one_key = {"for the {0} key", "{0} 키를 누를 때"};
constexpr Sentence by_hand = {"by hand", "hand 쪽 엄지"};
constexpr Sentence on_the_keypad = {"{0}", "{0} 키 자리"};
constexpr Sentence off_the_keypad = {"row {0}, column {1} (from 0; off the keypad)", "키패드 밖의 {0}행 {1}열(0부터 셈)"};
// clang-format on

std::string quoted_letter(char letter) {
    if (letter == '\n') return R"("\n")";
    return letter == '\0' ? R"("\0")" : std::string{'"', letter, '"'};
}

struct Wording {
    Language language;

    std::string pick(const ByThumbs& words, Thumbs thumbs) const {
        return words[thumbs.both() ? 0 : 1 + static_cast<int>(thumbs.right)]().in(language);
    }

    std::string operator()(Thumbs thumbs) const { return pick(thumb_words, thumbs); }
    std::string operator()(Lead lead) const { return pick(lead_words, lead.nearer); }
    std::string operator()(const std::vector<Key>& keys) const { return list_of(keys); }
    std::string operator()(int number) const { return std::to_string(number); }
    std::string operator()(const std::string& code) const {
        return code.size() == 1 ? quoted_letter(code[0]) : code;
    }

    std::string operator()(Scope scope) const {
        if (scope.key) return for_one_key.with({name(*scope.key)}).in(language);
        return pick(scope_words[static_cast<std::size_t>(scope.branches)], scope.thumbs);
    }

    std::string operator()(Cell cell) const {
        if (const auto key = key_at(cell)) return on_the_keypad.with({name(*key)}).in(language);
        return off_the_keypad.with({(*this)(cell.row), (*this)(cell.column)}).in(language);
    }

    std::string operator()(Model::Pick who) const {
        if (who == Model::Pick::Hand) return by_hand().in(language);
        return (*this)(Thumbs{who == Model::Pick::Left, who == Model::Pick::Right});
    }
};

std::string worded(const Mistake& mistake, Sentence Entry::*part, Language language) {
    const std::size_t at = std::ranges::find(entries, mistake.id, &Entry::id) - entries.begin();
    std::vector<Phrase> values;
    for (const Detail& detail : mistake.details)
        values.push_back(std::visit(Wording{language}, detail));
    return (entries.at(at).*part).with(values).in(language);
}

}  // namespace

std::string what_it_does(const Mistake& mistake, Language language) {
    return worded(mistake, &Entry::does, language);
}

std::string how_to_fix(const Mistake& mistake, Language language) {
    return worded(mistake, &Entry::fix, language);
}

}  // namespace keypad
