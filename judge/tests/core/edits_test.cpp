// The edits, on text alone: what is offered, what never is, and how an edit is made.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "fix/switchboard.hpp"
#include "helpers.hpp"
#include "mistakes/mistakes.hpp"
#include "printers.hpp"
#include "problem/files.hpp"
#include "source/code.hpp"
#include "support.hpp"

namespace keypad {
namespace {

// What each edit makes of the text, likeliest first.
std::vector<std::string> edited(const std::string& text) {
    Editor editor(text);
    std::vector<std::string> texts;
    for (const Edit& edit : edits_for(editor)) texts.push_back(fix_of(editor.code, {edit}).text);
    return texts;
}

std::string style(const std::string& name) {
    return read_text(project_path("judge/tests/data/styles/" + name + ".cpp"));
}

// A row's code goes into this loop, unless it is a whole file.
std::string file_around(const std::string& code) {
    if (contains(code, "solution(")) return code;
    return R"(using namespace std;
    string solution(vector<int> numbers, string hand) {
        string answer;
        int left = 10, right = 12, ly = 3, lx = 0, ry = 3, rx = 2;
        for (int i = 0; i < numbers.size(); i++) {
            int n = numbers[i], y = 0, x = 0, dl = 0, dr = 0;
            bool is_left = false;
            )" +
           code + "\n        }\n    }\n";
}

// In `code`, «this» is what the learner wrote and ‹this› is what an edit should write instead.
struct Row {
    std::string name;
    Likelihood likelihood;  // a family is one degree less likely than its members
    std::string code;

    std::string wrong() const { return file_around(without(code, "‹", "›")); }
    std::string right() const { return file_around(without(code, "«", "»")); }

    static std::string without(std::string text, const std::string& open,
                               const std::string& close) {
        while (contains(text, open))
            text.erase(text.find(open), text.find(close) + close.size() - text.find(open));
        for (const char* mark : {"«", "»", "‹", "›"})
            while (contains(text, mark)) text = replaced(text, mark, "");
        return text;
    }
};

void PrintTo(const Row& row, std::ostream* out) { *out << row.name; }

TEST(Hunk, ThatOnlyAddsHasTheLinesThatItFollows) {
    const Editor editor("void solution() {\n  if (a) {\n    go();\n  }\n}\n");
    const auto lines_before = [&](std::string_view token) {
        const std::vector<CodeToken>& tokens = editor.code.tokens;
        const std::size_t at = std::ranges::find(tokens, token, &CodeToken::text)->bytes.end;
        return fix_of(editor.code, {}, {{{at, at}, "\n  stop();"}}).hunks.at(0).before;
    };
    EXPECT_EQ(lines_before(";"), std::vector<std::string>{"    go();"});
    EXPECT_EQ(lines_before("}"), (std::vector<std::string>{"    go();", "  }"}));
}

using OneEdit = testing::TestWithParam<Row>;

TEST_P(OneEdit, UndoesTheMistakeAndIsAsLikelyAsStated) {
    const std::string wrong = GetParam().wrong();
    Editor editor(wrong);
    const std::vector<Edit> edits = edits_for(editor);
    const auto undoing = std::ranges::find_if(edits, [&](const Edit& it) {
        return packed(fix_of(editor.code, {it}).text) == packed(GetParam().right());
    });
    ASSERT_TRUE(undoing != edits.end()) << wrong;
    EXPECT_EQ(undoing->cost, static_cast<int>(GetParam().likelihood));
}

using enum Likelihood;

// clang-format off
INSTANTIATE_TEST_SUITE_P(Tokens, OneEdit, testing::ValuesIn(std::vector<Row>{
    {"Operator", VeryLikely, "is_left = dl «<=»‹<› dr;"},
    {"EveryOperator", Possible, "if (n == 1 «&&»‹||› n == 4 «&&»‹||› n == 7) left = n;"},
    {"AssignmentInATest", NearlyCertain, "if (dl «=»‹==› dr) left = n;"},
    {"ComparisonForAssignment", NearlyCertain, "right «==»‹=› n;"},
    {"SurplusNot", VeryLikely, "if («!»is_left) left = n;"},
    {"SurplusNotAsAWord", VeryLikely, "if («not »is_left) left = n;"},
    {"NumberOffByOne", Likely, "if (n == 0) n = «10»‹11›;"},
    {"LostMinus", Likely, "int dx[] = {0, 0, 1, ‹-›1};"},
    {"WrongKey", Unlikely, "if (n == «2»‹8›) y = 2;"},
    {"TableEntry", Unlikely, "int to2[] = {3, 1, 0, 1, 2, 1, 2, 3, 2, 3, «2»‹4›, 4};"},
    {"RoomForEveryPress", Unlikely, "string letters(«100»‹1000›, 'L');"},
    {"SameNumberInTwoCopies", Possible, "for (; x < «4»‹3›; x++) dl++; for (; y < 4; y++) dl++; for (; x < «4»‹3›; x++) dr++;"},
    {"SameOperatorInSimilarLines", Possible, "if (left «>=»‹<=› 6) dl = 1; if (right «>=»‹<=› 6) dr = 1;"},
    {"FartherThumb", Possible, "if (dl «>»‹<› dr) left = n; else if (dl «<»‹>› dr) right = n;"},
    {"FartherThumbInTwoForms", Possible, "if (dl «>»‹<› dr) left = n; else if (x == 1 && dr - dl «>»‹<› 0) right = n;"},
    {"ReturnsNothing", VeryLikely, R"(return «""»‹answer›;)"},
    {"StartsWithASpace", VeryLikely, R"(string letters = "« »";)"},
    {"CharactersForKeys", Likely, "if (n == «'1'»‹1› || n == «'4'»‹4›) left = n;"},
    {"CharactersForCorners", Possible, "left = «'*'»‹10›; right = «'#'»‹12›;"},
    {"OtherLetter", Likely, "answer += «'L'»‹'R'›;"},
    {"SmallLetters", Likely, "answer += is_left ? «'l'»‹'L'› : «'r'»‹'R'›;"},
    {"WordForALetter", VeryLikely, R"(answer += "«left»‹L›";)"},
    {"MisspeltHand", VeryLikely, R"(is_left = hand != "«rigth»‹right›";)"},
    {"OtherHand", Likely, R"(is_left = hand == "«right»‹left›";)"},
    {"HandsFirstLetter", Likely, "answer += ‹toupper(›hand[0]‹)›;"},
    {"TwinName", VeryLikely, "dr = abs(ry - y) + abs(«lx»‹rx› - x);"},
    {"PastedBranch", Likely, "if (x == 2) { answer += 'R'; «ly»‹ry› = y; «lx»‹rx› = x; }"},
    {"OtherName", Possible, "y = «n»‹y› + 1;"},
    {"IndexForTheKey", Likely, "left = «i»‹numbers[i]›;"},
    {"KeyBeforeRenumbering", Possible, "if (n == 0) n = 11; left = «numbers[i]»‹n›;"}}), by_name);

INSTANTIATE_TEST_SUITE_P(Expressions, OneEdit, testing::ValuesIn(std::vector<Row>{
    {"ListAsInSpeech", NearlyCertain, "if (n == 1 || ‹n == ›4 || ‹n == ›7) left = n;"},
    {"ListWithCommas", NearlyCertain, "if (n == 1«,»‹ || n ==› 4«,»‹ || n ==› 7) left = n;"},
    {"ListWithWords", NearlyCertain, "if (n == 1 or ‹n == ›4 or ‹n == ›7) left = n;"},
    {"ListWithComments", NearlyCertain, "if (n == 1 // top\n || ‹n == ›4 /* middle */ || ‹n == ›7) left = n;"},
    {"KeyLeftOutOfAList", Possible, "if (n == 2 || n == 5 || n == 8‹ || n == 0›) x = 1;"},
    {"NoTieRule", Unlikely, R"(is_left = dl <«=» dr‹ || (dl == dr && hand == "left")›;)"},
    {"ZeroIsAMultipleOfThree", Likely, "if (n % 3 == 0‹ && n != 0›) right = n;"},
    {"CompareIsZeroIfEqual", VeryLikely, R"(if (hand.compare("left")‹ == 0›) left = n;)"},
    {"NoNot", Possible, "if (‹!›is_left) right = n;"},
    {"NoBracketsInASum", Possible, "y = ‹(›n - 1‹)› / 3;"},
    {"NoBracketsInATest", Possible, "if (x == 1 && ‹(›dl < dr || is_left‹)›) left = n;"},
    {"SurplusTerm", Likely, "if (i < numbers.size()« - 1») left = n;"},
    {"SurplusTest", Unlikely, "if («dl + dr == 1 || »dl == dr) left = n;"},
    {"SurplusTermForEachThumb", Unlikely, "dl = ly« + (lx == 1)»; dr = ry« + (rx == 1)»;"},
    {"SurplusChoice", Unlikely, "dl = «dl > 3 ? dl / 2 : »dl;"},
    {"SurplusChoices", Unlikely, "is_left = «lx == 1 ? true : rx == 1 ? false : »dl < dr;"},
    {"SurplusOtherValue", Unlikely, "dl = «y < 2 ? »y + x« : y»;"},
    {"BracketClosesLate", Possible, "dl = abs(left - n‹)› / 3«)»;"},
    {"SwappedArguments", Possible, "place = make_pair(«x, y»‹y, x›);"},
    {"SwappedSubscripts", Possible, "dl = pad«[x][y]»‹[y][x]›;"},
    {"LetterGoesInFront", Possible, R"(answer = «"L" + answer»‹answer + "L"›;)"},
    {"SwappedLimits", NearlyCertain, "if (y < «3»‹4› && x < «4»‹3›) dl++;"},
    {"KeysCountFromOne", Unlikely, "dl = abs(«left / 3 - n / 3»‹(left - 1) / 3 - (n - 1) / 3›);"},
    {"IndexOffByOne", LastResort, "y = rows[n‹ - 1›];"}}), by_name);

INSTANTIATE_TEST_SUITE_P(Distances, OneEdit, testing::ValuesIn(std::vector<Row>{
    {"StraightLine", Likely, "dl = «sqrt(pow(ly - y, 2) + pow(lx - x, 2))»‹abs(ly - y) + abs(lx - x)›;"},
    {"Diagonal", Likely, "dl = «max(abs(ly - y), abs(lx - x))»‹abs(ly - y) + abs(lx - x)›;"},
    {"CommentInADistance", Likely, "dl = «abs(ly - y /* rows */ + lx - x)»‹abs(ly - y) + abs(lx - x) /* rows */›;"},
    {"Squares", Likely, "dl = y« * y» + x« * x»;"},
    {"NoAbs", VeryLikely, "dl = ‹abs(›ly - y‹)›;"},
    {"NoAbsBeforeABracket", VeryLikely, "dl = ‹abs›(ly - y) + abs(lx - x);"},
    {"KeysDifference", Possible, "dl = abs(left - n)‹ / 3 + abs(left - n) % 3›;"},
    {"KeysDifferenceAndAConstant", Possible, "dl = 1 + abs(left - n)‹ / 3 + abs(left - n) % 3›;"},
    {"RowsOnlyAndAConstant", Possible, "dl = abs(ly - y)‹ + abs(lx - x)› + 1;"},
    {"RowsOnly", Possible, "dl = abs(ly - y)‹ + abs(lx - x)›;"},
    {"NoStepToTheMiddle", LastResort, "dl = abs(line(left) - line(n))‹ + (left % 3 == 2 || left == 0 ? 0 : 1)›;"}}), by_name);

INSTANTIATE_TEST_SUITE_P(Statements, OneEdit, testing::ValuesIn(std::vector<Row>{
    {"NoStore", Possible, "if (is_left) { answer += 'L'; left = n; } else { answer += 'R'; ‹right = n;› }"},
    {"NoColumnStored", Unlikely, "if (is_left) { ly = y; ‹lx = x;› }"},
    {"NoStoreAnywhere", LastResort, "if (is_left) ‹{› answer += 'L'; ‹left = n; }›"},
    {"NoContinue", Possible, "if (x == 0) { answer += 'L'; ‹continue;› } dl = 0;"},
    {"NoOtherBranch", Likely, "if (is_left) { answer += 'L'; left = n; }‹ else { answer += 'R'; right = n; }›"},
    {"SurplusStatement", Possible, "left = n; «right = n;»"},
    {"SurplusIf", Unlikely, "«if (dl == 3) dl = 1;» left = n;"},
    {"SurplusIfHead", Unlikely, "«if (n != 0) »left = n;"},
    {"SurplusLastTest", Unlikely, "if (is_left) left = n; else «if (x == 2) »right = n;"},
    {"SurplusHeadOfABlock", Unlikely, "«if (n != 0) »{ ly = y; lx = x; }"},
    {"CommentGoesWithItsLine", Unlikely, "\n«if (dl == 3) dl = 1;  // one row»\n left = n;"},
    {"CommentStaysWithOtherCode", Possible, "\nleft = n; «right = n;»  // move\n"},
    {"SurplusLink", Unlikely, "«if (dl == 1) left = n; else »if (dl < dr) left = n;"},
    {"SurplusLastLink", Unlikely, "if (dl < dr) left = n; «else if (dl == 1) left = n;»"},
    {"SurplusLoop", LastResort, "«for (int d = 0; d < 4; d++) dl++;» left = n;"},
    {"SurplusElse", Possible, "if (n == 0) n = 11; «else »if (n == 1) left = n;"},
    {"NoElse", Likely, "if (x == 0) left = n; ‹else ›if (dl < dr) left = n;"},
    {"DeclaredAgain", VeryLikely, "if (is_left) { «int »left = n; }"},
    {"DeclaredInTheLoop", Likely, "void solution() { ‹int left = 10;› for (;;) { «int left = 10;» left++; } }"},
    {"ReturnInTheLoop", Possible, "while (dl < 3) { dl++; «return answer;» } ‹return answer;›"},
    {"NoBraces", Likely, "if (is_left) ‹{› answer += 'L'; left = n; ‹}›"},
    {"StraySemicolon", NearlyCertain, "if (n == 0)«;» n = 11;"},
    {"NoBreak", VeryLikely, "switch (n) { case 8: y = 2; ‹break;› case 0: y = 3; }"},
    {"CharactersForLabels", Likely, "switch (n) { case «'1'»‹1›: case «'4'»‹4›: left = n; }"},
    {"WrongLabel", Possible, "switch (n) { case 1: case «8»‹7›: left = n; }"},
    {"MissingLabel", Unlikely, "switch (n) { ‹case 7:› case 1: case 4: left = n; }"},
    {"ThumbPassedByValue", VeryLikely, "void go(int‹&› thumb, int key) { thumb = key; while (key > 3) key--; } void solution() { go(); }"}}), by_name);

INSTANTIATE_TEST_SUITE_P(Variables, OneEdit, testing::ValuesIn(std::vector<Row>{
    {"NoStart", Likely, "int steps‹ = 0›; steps++;"},
    {"ThumbsNeverSet", Unlikely, "void solution(vector<int> numbers) { int l‹ = 10›, r‹ = 12›; }"},
    {"OneThumbNeverSet", Unlikely, "void solution(vector<int> numbers) { int l‹ = 9›, r = 11; }"},
    {"ThumbsResetToKeyOne", Unlikely, "Spot l = {3, 0}, r = {3, 2}; void solution() { l = {«0»‹3›, 0}; r = {«0, 0»‹3, 2›}; }"},
    {"ThumbsStartOnKeyOne", Unlikely, "void solution(vector<int> keys) { Spot l = {«0»‹3›, 0}, r = {«0, 0»‹3, 2›}; }"},
    {"SwappedStart", Possible, "Spot start = {«2, 3»‹3, 2›};"},
    {"CountersNotReset", Unlikely, "void solution() { int a = 0, b = 0; for (;;) { ‹a = 0; b = 0;› a++; b++; } }"},
    {"MarksNotCleared", Possible, "bool seen[12]; void solution() { ‹for (auto& cell : seen) cell = false;› seen[1] = true; }"},
    {"ZeroNotRenumbered", Possible, "void solution(vector<int> keys) { for (int n : keys) { ‹if (n == 0) n = 11;› go(n); } }"},
    {"NoDistanceZero", Unlikely, "int steps(int a, int b) { ‹if (a == b) return 0;› return 1; } void solution() { steps(); }"},
    {"LoopChangesACopy", Likely, "for (int‹&› key : numbers) if (key == 0) key = 11;"}}), by_name);
// clang-format on

TEST(Edits, StoreBothThumbsAsOneChangeWhateverTheirNames) {
    const std::string twins = R"(string solution(vector<int> numbers, string hand) {
        string s;
        int left = 10, right = 12;
        for (int n : numbers) {
            if (n % 3 == 1) { s += 'L'; left = n; }
            else if (n % 3 == 0) { s += 'R'; right = n; }
            else if (nearer(n)) { s += 'L'; left = n; }
            else { s += 'R'; right = n; }
        }
    })";
    const std::string strangers =
        replaced(replaced(replaced(twins, "left", "oen"), "left", "oen"), "left", "oen");
    for (const auto& [mended, store] : {std::pair{twins, "left = n;"}, {strangers, "oen = n;"}}) {
        const std::string wrong = replaced(replaced(mended, store, ""), "right = n;", "");
        EXPECT_EQ(std::ranges::count(edited(wrong), packed(mended), packed), 1) << wrong;
    }
}

TEST(Edits, TakeNoDetour) {
    for (const std::string& text : edited(style("coordinates"))) {
        for (const char* detour :
             {"abs(abs(", "== -1", "!= -1", "ly = y; lx = x; ly =", "ry = y; rx = x; rx ="})
            ASSERT_FALSE(contains(text, detour)) << detour;
    }
}

// A wider vector would only hide a bad index.
TEST(Edits, ChangeNoSmallSize) {
    for (const std::string& text :
         edited("void solution() { vector<vector<int>> far(7, vector<int>(5)); }")) {
        ASSERT_TRUE(contains(text, "7"));
        ASSERT_TRUE(contains(text, "(5)"));
    }
}

TEST(Edits, SwapNoNumberWithText) {
    for (const std::string& text : edited(R"(void solution() { Owners owner = {{1, "L"}}; })"))
        ASSERT_FALSE(contains(text, R"({"L", 1})"));
}

TEST(Edits, NeverOverwriteALetterThatHasBeenChosen) {
    for (const std::string& text : edited(style("table")))
        ASSERT_FALSE(contains(text, "r = n; c = 'R';"));
}

TEST(Edits, SpellAbsAsTheFileDoes) {
    const std::string head = "int solution(int a, int b) { return ";
    EXPECT_EQ(edited(head + "1 + (a - b); }").front(), head + "1 + std::abs(a - b); }");
    for (const std::string& text : edited(head + "ABS(a - b) + ABS(b - 1); }"))
        ASSERT_FALSE(contains(text, "ABS(std::abs("));
}

TEST(Edits, ThatOnlyAddAbsSaySo) {
    const std::string text = "int solution(int a, int b) { return (a - 1) + (b - 2); }";
    Editor editor(text);
    std::vector<Subject> subjects;
    for (const Edit& edit : edits_for(editor))
        if (contains(fix_of(editor.code, {edit}).text, "return std::abs(a - 1) + std::abs(b - 2);"))
            subjects.push_back(edit.subject);
    ASSERT_FALSE(subjects.empty());
    for (const Subject each : subjects) EXPECT_EQ(each, about::missing_abs);
}

TEST(Edits, StartAThumbOnItsOwnCornerBeforeTheOther) {
    for (const char* starts : {"left = 10, right = 12", "left, right; left = 10; right = 12",
                               "left, right; put(left, 10); put(right, 12)"}) {
        const std::string right = replaced(style("numbers"), "left = 10, right = 12", starts);
        const std::vector<std::string> texts = edited(replaced(right, "12", "11"));
        EXPECT_TRUE(std::ranges::find(texts, right) <
                    std::ranges::find(texts, replaced(right, "12", "10")))
            << starts;
    }
}

TEST(Edits, MendTheirRenumberingBeforeAddingAnother) {
    const std::string right = style("numbers");
    const std::vector<std::string> texts = edited(replaced(right, "n = 11", "n = 0"));
    const auto adds_one = [](const std::string& it) {
        return bool{contains(it, "n = 0;")} && contains(it, "n = 11;");
    };
    EXPECT_TRUE(std::ranges::find(texts, right) < std::ranges::find_if(texts, adds_one));
}

TEST(Edits, ThatMendTheNamedMistakeGoFirst) {
    const auto first_subject = [](std::string_view suspect) {
        const std::string text = style("numbers");
        Editor editor(text);
        return edits_for(editor, {suspect}).front().subject;
    };
    EXPECT_EQ(first_subject("move/tie"), about::move);
    EXPECT_TRUE(first_subject("distance/missing-abs").covers("distance/missing-abs"));
    EXPECT_NE(first_subject("distance/missing-abs"), about::anything);
}

TEST(Edits, OfAHelpersOwnVariablesBlameNoThumb) {
    const std::string text =
        "int steps(int a, int b) { int n = 0, m = 0; if (a > b) { a--; n++; } while (a < b) { a++; "
        "} "
        "m = n; return m; }\n"
        "string solution(vector<int> numbers, string hand) { return to_string(steps(1, 2)); }\n";
    Editor editor(text);
    for (const Edit& edit : edits_for(editor))
        ASSERT_FALSE(edit.subject == about::move || edit.subject == about::start)
            << fix_of(editor.code, {edit}).text;
}

TEST(Edits, LeavePrintsAndOtherStringsAlone) {
    const std::string print = R"(printf("left %d\n", n + 1);)";
    const std::string name = R"("log.txt")";
    const std::string before_the_if = "string log = " + name + ";\n" + print + "\nif (n == 0)";
    for (const std::string& text :
         edited(replaced(style("numbers"), "if (n == 0)", before_the_if))) {
        ASSERT_TRUE(contains(text, print));
        ASSERT_EQ(text.find("printf"), text.rfind("printf"));
        ASSERT_TRUE(contains(text, name));
    }
}

TEST(Edits, ChangeNoOtherByte) {
    const auto saved = [](const std::string& text) {
        return "\uFEFF" +
               with_crlf(replaced(text, "        int n = numbers[i];",
                                  "\tint\u00A0n = numbers[i]; // \xBF\xDE\xBC\xD5")) +
               "// end";
    };
    const std::string right = style("numbers");
    const std::string wrong = replaced(right, "        if (n == 0) n = 11;\n", "");
    EXPECT_EQ(std::ranges::count(edited(saved(wrong)), saved(right)), 1);
    EXPECT_EQ(std::ranges::count(edited(saved(right)), saved(wrong)), 1);
}

TEST(Switchboard, RecordsComparisonsAndDifferencesWithNoConstantSide) {
    const std::string text = file_around(
        "is_left = dr > dl || x == 1 || abs(ly - y) + dl < 3;"
        " if (ly - ry > 0) y = min(lx, rx); int a, b; y = a < b;");
    const Editor editor(text);
    std::string recorded;
    const std::vector<Edit> none;
    const Switchboard board(editor, none);
    const Watchpoints points = board.watchpoints();
    for (const ComparedPair& each : points.pairs)
        recorded += each.sides[0] + ' ' + each.sides[1] +
                    (each.first_by_name ? ' ' + name(*each.first_by_name) : "") + "; ";
    EXPECT_EQ(recorded, "i numbers.size(); dr dl R; ly ry L; lx rx L; a b; ");
}

TEST(Switchboard, RecordsWhatAnEditLeavesAloneInsideItsVariant) {
    const std::string text = file_around("if (n == 0) n = 11;\nif (dl <= dr) left = n;");
    const auto variant_of = [&](const std::string& was, const std::string& becomes) {
        Editor editor(text);
        std::vector<Edit> edits = edits_for(editor);
        std::erase_if(edits, [&](const Edit& it) {
            return fix_of(editor.code, {it}).text != replaced(text, was, becomes);
        });
        const std::string switched = Switchboard(editor, edits).text();
        const std::size_t begin = switched.find(edit_file);
        return switched.substr(begin, switched.find(original_file, begin) - begin);
    };
    EXPECT_TRUE(contains(variant_of("if (dl", "else if (dl"), "{{left = n;}}"));
    EXPECT_TRUE(contains(variant_of("dl <= dr", "dl < dr"), "keypad_saw"));
    EXPECT_FALSE(contains(variant_of("dl <= dr", "dl <= dl"), "keypad_saw"));
}

TEST(Switchboard, DropsOnlyWhatTheCompilerBlames) {
    const std::string text = style("numbers");
    Editor editor(text);
    const std::vector<Edit> edits = edits_for(editor);
    Switchboard board(editor, edits);
    const std::size_t all = board.switches().size();
    using enum Switchboard::Drop;
    board.drop({.edits = {7}, .lines = {8}}, BlamedEdits);
    EXPECT_EQ(board.switches().size(), all - 1);
    EXPECT_FALSE(contains(board.text(), "KEYPAD_ON(7)"));
    board.drop({.edits = {0}, .lines = {}}, TheirNeighboursToo);
    EXPECT_LT(board.switches().size(), all - 2);
    board.drop({.edits = {}, .lines = {8}}, BlamedEdits);
    EXPECT_GT(board.switches().size(), all / 2) << "one line should cost only its own edits";
}

}  // namespace
}  // namespace keypad
