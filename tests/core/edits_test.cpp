// The edits, on text alone: what is offered, what never is, and how an edit is made.
#include "fix/edits.hpp"

#include "fix/switchboard.hpp"
#include "support.hpp"

namespace keypad {
namespace {

std::string packed(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
}

// What each edit makes of the text, likeliest first.
std::vector<std::string> edited(const std::string& text) {
    Editor editor(text);
    std::vector<std::string> texts;
    for (const Edit& edit : edits_for(editor)) texts.push_back(fix_of(text, {edit}).text);
    return texts;
}

std::string style(const std::string& name) {
    return read_text(project_path("tests/data/styles/" + name + ".cpp"));
}

struct Undone {
    std::string name;
    std::string style;
    std::string right;
    std::string wrong;
    bool everywhere = false;
};

using OneEdit = testing::TestWithParam<Undone>;

TEST_P(OneEdit, UndoesTheMistake) {
    const Undone& made = GetParam();
    const std::string right = style(made.style);
    std::string wrong = replaced(right, made.right, made.wrong);
    while (made.everywhere && contains(wrong, made.right))
        wrong = replaced(wrong, made.right, made.wrong);
    EXPECT_GT(std::ranges::count(edited(wrong), packed(right), packed), 0) << wrong;
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(, OneEdit, testing::ValuesIn(std::vector<Undone>{
    {"Operator", "numbers", "dl < dr", "dl <= dr"},
    {"Constant", "numbers", "n = 11", "n = 10"},
    {"TableEntry", "table", "{2, 2, 1, 2", "{2, 4, 1, 2"},
    {"Letter", "search", "answer += 'R'", "answer += 'L'"},
    {"SmallLetters", "coordinates", "'L'", "'l'", true},
    {"CapitalInTheHand", "table", R"("right")", R"("Right")"},
    {"CharactersForKeys", "numbers", "n == 1 || n == 4 || n == 7", "n == '1' || n == '4' || n == '7'"},
    {"ComparisonForAssignment", "table", "r = n", "r == n"},
    {"TwinName", "coordinates", "abs(rx - x)", "abs(lx - x)"},
    {"PastedBranch", "coordinates", "else { answer += 'R'; ry = y; rx = x;", "else { answer += 'R'; ly = y; lx = x;"},
    {"IndexForKey", "numbers", "dist(left, n)", "dist(left, i)"},
    {"NoAbs", "coordinates", "abs(ly - y)", "(ly - y)"},
    {"NoStore", "coordinates", "ly = y; lx = x; continue", "continue"},
    {"NoContinue", "coordinates", "rx = x; continue;", "rx = x;"},
    {"NoElse", "numbers", "else if (n == 3", "if (n == 3"},
    {"NoStart", "numbers", "left = 10, right = 12", "left, right"},
    {"NoZero", "numbers", "if (n == 0) n = 11;", ""},
    {"OrForAnd", "coordinates", R"( || a == b && hand == "left")", R"( || a == b || hand == "left")"},
    {"ZeroIsAMultipleOfThree", "table", " && n != 0", ""},
    {"NoMinusOne", "numbers", "(from - 1) / 3 - (to - 1) / 3", "from / 3 - to / 3"},
    {"Bracket", "numbers", "(from - 1) % 3", "from - 1 % 3"},
    {"HiddenVariable", "search", "l = n;", "int l = n;"},
    {"RowAndColumn", "search", "pad[at.y][at.x]", "pad[at.x][at.y]"},
    {"Limits", "search", "y > 3 || x < 0 || x > 2", "y > 2 || x < 0 || x > 3"},
    {"ListAsInSpeech", "numbers", "n == 3 || n == 6 || n == 9", "n == 3 || 6 || 9"},
    {"WordForAnOperator", "numbers", "n == 3 || n == 6 || n == 9", "n == 3 or 6 or 9"},
    {"StraySemicolon", "numbers", "if (n == 0) n", "if (n == 0); n"},
    {"StraightLine", "coordinates", "abs(ly - y) + abs(lx - x)", "sqrt(pow(ly - y, 2) + pow(lx - x, 2))"},
    {"Diagonal", "coordinates", "abs(ry - y) + abs(rx - x)", "max(abs(ry - y), abs(rx - x))"},
    {"RowsOnly", "coordinates", "abs(ly - y) + abs(lx - x)", "abs(ly - y)"},
    {"EveryCopy", "numbers", R"("R"; right = n)", R"("R"; left = n)", true}}), by_name);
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

TEST(Edits, ResetBothCountersAsOneChange) {
    const std::string wrong =
        "int solution(int n) { int a = 0, b = 0; while (n-- > 0) { a++; b++; } return a - b; }";
    const std::string mended = replaced(wrong, "a++;", "a = 0; b = 0; a++;");
    EXPECT_EQ(std::ranges::count(edited(wrong), packed(mended), packed), 1);
}

TEST(Edits, TakeNoDetour) {
    for (const std::string& text : edited(style("coordinates"))) {
        for (const char* detour :
             {"abs(abs(", "== -1", "!= -1", "ly = y; lx = x; ly =", "ry = y; rx = x; rx ="})
            ASSERT_FALSE(contains(text, detour)) << detour;
    }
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
    std::set<std::string_view> subjects;
    for (const Edit& edit : edits_for(editor))
        if (contains(fix_of(text, {edit}).text, "return std::abs(a - 1) + std::abs(b - 2);"))
            subjects.insert(edit.subject);
    EXPECT_EQ(subjects, std::set<std::string_view>{"distance/missing-abs"});
}

TEST(Edits, StartAThumbOnItsOwnCornerBeforeTheOther) {
    for (const char* starts : {"left = 10, right = 12", "left, right; left = 10; right = 12",
                               "left, right; put(left, 10); put(right, 12)"}) {
        const std::string right = replaced(style("numbers"), "left = 10, right = 12", starts);
        const std::vector<std::string> texts = edited(replaced(right, "12", "11"));
        EXPECT_LT(std::ranges::find(texts, right),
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
    EXPECT_LT(std::ranges::find(texts, right), std::ranges::find_if(texts, adds_one));
}

TEST(Edits, GiveAStoredComparisonItsTieRule) {
    const auto choosing = [](const std::string& rule) {
        return replaced(style("search"), R"(a == b ? hand == "left" : a < b)", rule);
    };
    EXPECT_EQ(std::ranges::count(edited(choosing("a < b")),
                                 choosing(R"(a < b || (a == b && hand == "left"))")),
              1);
}

TEST(Edits, ThatMendTheNamedMistakeGoFirst) {
    const auto first_subject = [](std::string_view suspect) {
        const std::string text = style("numbers");
        Editor editor(text);
        return edits_for(editor, {suspect}).front().subject;
    };
    EXPECT_EQ(first_subject("move/tie"), "move/");
    EXPECT_TRUE(first_subject("distance/missing-abs").starts_with("distance/"));
}

TEST(Edits, OfAHelpersOwnVariablesBlameNoThumb) {
    const std::string text =
        "int steps(int a, int b) { int n = 0, m = 0; if (a > b) { a--; n++; } while (a < b) { a++; "
        "} "
        "m = n; return m; }\n"
        "string solution(vector<int> numbers, string hand) { return to_string(steps(1, 2)); }\n";
    Editor editor(text);
    for (const Edit& edit : edits_for(editor))
        ASSERT_FALSE(among(edit.subject, "move/ start/")) << fix_of(text, {edit}).text;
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

TEST(Edits, AddAnAmpersandOnlyWhereAChangeIsLost) {
    const std::string text =
        "void go(int thumb, int key) { if (key == 0) key = 11; thumb = key; while (key > 3) { "
        "key--; } }\n"
        "string solution(vector<int> numbers, string hand) { go(1, 2); }\n";
    EXPECT_EQ(std::ranges::count(edited(text), replaced(text, "int thumb", "int& thumb")), 1);
}

TEST(Switchboard, DropsOnlyWhatTheCompilerBlames) {
    const std::string text = style("numbers");
    Editor editor(text);
    const std::vector<Edit> edits = edits_for(editor);
    Switchboard board(editor, edits);
    const std::size_t all = board.switches().size();
    EXPECT_TRUE(
        board.drop_refused("keypad_edit_7:1:9: error: no\nkeypad_original:8:1: note: here\n"));
    EXPECT_EQ(board.switches().size(), all - 1);
    EXPECT_FALSE(contains(board.text(), "KEYPAD_ON(7)"));
    EXPECT_TRUE(board.drop_refused("keypad_original:8:1: error: no\n"));
    EXPECT_GT(board.switches().size(), all / 2) << "one line should cost only its own edits";
    EXPECT_FALSE(board.drop_refused("ld: cannot link"));
}

}  // namespace
}  // namespace keypad
