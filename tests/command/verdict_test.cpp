// keypad judge, end to end with a real compiler, on files such as learners write.
#include "learner_file.hpp"
#include "workspace.hpp"

namespace keypad {
namespace {

std::string with_crlf(std::string_view text) {
    std::string saved;
    for (const char c : text) saved += c == '\n' ? "\r\n" : std::string(1, c);
    return saved;
}

std::string replaced(std::string text, const std::string& part, const std::string& by) {
    return text.replace(text.find(part), part.size(), by);
}

struct LearnerFile {
    std::string name;
    std::string source;
    std::string verdict;  // how the last line starts
    std::vector<std::string> also_shown = {};
    std::vector<std::string> options = {};
    std::string cxxflags = {};
};

struct Learner : Workspace, testing::WithParamInterface<LearnerFile> {};

TEST_P(Learner, GetsTheVerdict) {
    const LearnerFile& sample = GetParam();
    write("my.cpp", sample.source);
    environment = {{"CXXFLAGS", sample.cxxflags}};
    input = "never for the learner's code";
    Arguments arguments = {"judge", "my.cpp"};
    arguments.insert(arguments.end(), sample.options.begin(), sample.options.end());

    const Result result = keypad(arguments);
    EXPECT_TRUE(result.last_line().starts_with(sample.verdict)) << result.out;
    EXPECT_EQ(result.code, sample.verdict == "AC" ? 0 : 1);
    EXPECT_EQ(result.err, "");
    for (const std::string& part : sample.also_shown) EXPECT_TRUE(contains(result.out, part));
    EXPECT_EQ(bool{contains(result.out, "keeps state")}, sample.name.starts_with("Keeps"));
    EXPECT_FALSE(contains(result.out, folder.string()));
    EXPECT_LT(result.out.size(), 16000U);
}

const std::string sanitizers = "-fsanitize=address,undefined";
const std::string signature =
    "CE: the file must define std::string solution(std::vector<int> numbers, std::string hand)";

const std::vector<LearnerFile> accepted = {
    {"OwnMainWithNoReturn", file_with("", "") + "\nint main() { abort(); }", "AC"},
    {"DebuggingPrints",
     file_with("#include <iostream>",
               R"(for (char c : answer) cout << c << endl; cerr << "WA"; puts("RL");)"),
     "AC"},
    {"BitsStdcpp", file_with("#include <bits/stdc++.h>", "ios::sync_with_stdio(false);"), "AC"},
    {"GlobalsNamedAsInStd",
     file_with("int map[4][3], left, right, keypad;", "map[0][0] = left + right;"), "AC"},
    {"GlobalsNamedAsInPosix",
     file_with("int read, write, send, recv, fork, pipe, kill, poll, waitpid, time, signal;",
               R"(read = write = 1; puts("x");)"),
     "AC"},
    {"Macros",
     file_with("#define int long long\n#define size(x) 0\n#define data ?\n#define begin ?\n#define "
               "string std::string\n#define vector std::vector",
               ""),
     "AC"},
    {"ConstReferences", file_with("", "", "const vector<int>& numbers, const string& hand"), "AC"},
    {"MutableReferences", file_with("", "numbers.clear();", "vector<int>& numbers, string&& hand"),
     "AC"},
    {"DefaultThirdParameter",
     file_with("#define int long long", "", "vector<int> numbers, string hand, bool = false"),
     "AC"},
    {"Overloads", file_with("int solution(int, int);\nstring solution(string);", ""), "AC"},
    {"Template",
     replaced(file_with("", "", "const List& numbers, Text hand"), "string solution",
              "template <class List, class Text> string solution"),
     "AC"},
    {"TemporariesAndADefault", file_with("", "", "vector<int>&& numbers, string&& hand, int = 0"),
     "AC"},
    {"OtherTypes", file_with("", "", "vector<long long> numbers, string_view hand"), "AC"},
    {"Cpp11", file_with("", ""), "AC", {}, {}, "-std=c++11"},
    {"WideSpaces", replaced(file_with("", ""), "int l = 9", "\u3000int\u00A0l\u2003= 9"), "AC"},
    {"Warnings",
     file_with("#warning mine\nint no_return() {}", "int unused;"),
     "AC",
     {"my.cpp:6: A function can end without", "may fail on the site"}},
    {"WarningsAskedFor",
     file_with("", "int unused;"),
     "AC",
     {"my.cpp:16: Warning: unused variable"},
     {},
     "-Wall"},
    {"FallThrough",
     file_with("", "switch (l) { case 1: r++; case 2: r--; }"),
     "AC",
     {"my.cpp:16: A case runs on"}},
    {"OurWarningsUnderTheirWerror",
     file_with("", "switch (l) { case 1: r++; case 2: r--; }"),
     "AC",
     {},
     {},
     "-Werror"},
    {"IndexOutOfAnArray",
     file_with("int seen[11], spare[9];", "seen[r]++;"),
     "AC",
     {"my.cpp:16: An index is out of bounds."}},
    {"NoValueIsNotBlamedOnTheIndex",
     file_with("int seen[12];\nvoid see(int key) { seen[key]++; }",
               "\n#ifndef __OPTIMIZE__\nint key; see(key);\n#endif"),
     "AC",
     {"my.cpp:6: A variable is read before it has a value. Seen"}},
    {"NoValueIsNotBlamedOnTheType",
     file_with("int square(int rows) { return rows * rows; }",
               "\n#ifndef __OPTIMIZE__\nint row; square(row - 3);\n#endif"),
     "AC",
     {"my.cpp:5: A variable is read before it has a value. Seen"}},
    {"RightOnlyWhenOptimised",
     file_with("", "\n#ifndef __OPTIMIZE__\nanswer.clear();\n#endif"),
     "AC",
     {"my.cpp: Built another way, this gives a wrong answer"}},
    {"WarningFreeUnderWerror", file_with("", ""), "AC", {}, {}, "-Wall -Wextra -Werror -std=c++17"},
    {"ByteOrderMarkCrlfAndUtf8", with_crlf("\uFEFF" + file_with("// 왼손 엄지", "")), "AC"},
    {"Cp949Comments", file_with("// \xBF\xDE\xBC\xD5", ""), "AC"},
    {"ReadsStdin", file_with("", R"(if (getchar() != EOF) return "";)"), "AC"},
    {"WritesAFileAndLeavesAChild",
     file_with("#include <unistd.h>",
               R"(if (numbers == vector{1} && fopen("log", "w") && !fork()) pause();)"),
     "AC"},
    {"CleanUnderSanitizers", file_with("", "new int;"), "AC", {}, {}, sanitizers},
    {"KeepsItsAnswer",
     file_with("string all;", "return all += answer;"),
     "AC",
     {R"(gives "LL", not "L")"}},
    {"KeepsAThumb",
     file_with("bool moved;",
               R"(if (moved && numbers[0] == 0) return "R"; moved = numbers[0] == 1;)"),
     "AC"}};

const std::vector<LearnerFile> wrong = {
    {"ShowsWhatThatCasePrinted",
     file_with(
         "", R"(printf("last %d", numbers.back()); if (numbers.back() == 9) answer.back() = 'L';)"),
     "WA",
     {"[side]", "Official examples: 3 of 3",
      "found: [9], \"left\"\n  expected \"R\"\n  returned \"L\"", "printed:\n  | last 9\n\n"}},
    {"TrailingNul",
     file_with("", "answer += '\\0';"),
     "WA",
     {"Official examples: 0 of 3", R"(returned "L\0")", "wrong length: 2 for 1 press"}},
    {"LowerCase",
     file_with("", "for (char& c : answer) c += 32;"),
     "WA",
     {R"(other than L and R, starting with "l")"}},
    {"HugeAnswer",
     file_with("", "answer.resize(100000, 'L');"),
     "WA",
     {"wrong length: 100,000 for 1 press"}},
    {"OnlyOnLongInputs",
     file_with("", "if (answer.size() > 255) answer[255] ^= 'L' ^ 'R';"),
     "WA",
     {"presses 249 to 256 of 256", "before press 256", "keypad trace my.cpp "}},
    {"AlsoHangs",
     file_with("volatile int spin;", R"(while (numbers.size() == 2) spin = 1; return "";)"),
     "WA",
     {"Is it my only bug? No", "It also gets TLE on"},
     {"--time-limit", "1"}},
    {"KeepsItsAnswerAndIsWrong",
     replaced(file_with("string all;", "return all += answer;"), "hand == ", "hand != "),
     "WA",
     {"[tie/opposite-hand]", "Is it my only bug? No"}}};

const std::vector<LearnerFile> stopped = {
    {"Segfault",
     file_with("int* volatile nowhere;", R"(printf("before"); if (numbers[0] == 7) *nowhere = 1;)"),
     "RE: SIGSEGV",
     {R"(Failing input: [7], "left")", "| before\n"}},
    {"CrashAfterUnsyncedCout",
     file_with("#include <iostream>", R"(ios::sync_with_stdio(false); cout << "before"; abort();)"),
     "RE: SIGABRT",
     {"| before\n"}},
    {"Exception", file_with("", "numbers.at(1);"), "RE: uncaught exception std::out_of_range: "},
    {"FloatingPointSignal", file_with("#include <csignal>", "raise(SIGFPE);"),
     "RE: SIGFPE (a division by zero)"},
    {"Trap", file_with("#include <csignal>", "raise(SIGTRAP);"),
     "RE: SIGTRAP (undefined behaviour, such as a missing return)"},
#ifdef __x86_64__  // arm64 answers 0 instead
    {"DivisionByZero",
     file_with("volatile int zero;", "zero = l / zero;"),
     "RE: SIGFPE",
     {"my.cpp:16: A number is divided by zero."}},
#endif
    {"ThrownInt", file_with("", "throw 1;"), "RE: uncaught exception int"},
    {"ExitZero", file_with("", "exit(0);"), "RE: exit(0) without returning"},
    {"CrashWithAWarning",
     file_with("int no_return() {}", "abort();"),
     "RE",
     {"my.cpp:5: A function can end", "my.cpp:16: The program is stopped here."}},
    {"CrashAfterAnOverflow",
     file_with("volatile int big = 2147483647;", "big = big + 1;\nnumbers.at(1);"),
     "RE: uncaught exception",
     {"my.cpp:16: A number is too large", "my.cpp:17: An index is out of bounds"}},
    {"CrashBeforeTheCall",
     file_with(R"(int early = (printf("before"), abort(), 0);)", ""),
     "RE: SIGABRT",
     {"before solution() was called", "| before\n"}},
    {"AddressSanitizerReport",
     file_with("",
               R"(for (int i = 0; i < 99; ++i) puts("noise"); answer += numbers[numbers.size()];)"),
     "RE: stopped by a sanitizer",
     {"| noise\n\nThe sanitizer's report:", "AddressSanitizer: heap-buffer-overflow"},
     {},
     sanitizers},
    {"UndefinedBehaviourReport",
     file_with("volatile int big = 2147483647;", "big = big + 1;"),
     "RE: stopped by a sanitizer",
     {"my.cpp:16:", "signed integer overflow"},
     {},
     sanitizers},
    {"EndlessLoop",
     file_with("volatile int spin;", R"(printf("before"); for (;;) spin = 1;)"),
     "TLE: still running after 2 s",
     {R"([0], "left")", "| before\n"}},
    {"EndlessPrinting",
     file_with("", R"(for (;;) puts("again");)"),
     "TLE",
     {"| again\n"},
     {"--time-limit", "0.5"}},
    {"EndlessWaitForStdin",
     file_with("", "while (getchar() != 'x') {}"),
     "TLE",
     {},
     {"--time-limit", "0.5"}},
    {"EndlessLoopBeforeTheCall",
     file_with("volatile int spin;\nint early = [] { for (;;) spin = 1; return 0; }();", ""),
     "TLE",
     {"before solution() was called"}},
    {"RunawayAllocation",
     file_with("vector<string> hoard;", "for (;;) hoard.emplace_back(1 << 20, 'x');"),
     "MLE",
     {R"([0], "left")"},
     {"--time-limit", "60"}},
    {"AllocationThatOutlastsTheTimeLimit",
     file_with("#include <unistd.h>\nvector<string> hoard;",
               "hoard.emplace_back(200 << 20, 'x'); sleep(2); for (;;) hoard.push_back(hoard[0]);"),
     "MLE"},
    {"LateAnswerAfterMuchMemory",
     file_with("#include <unistd.h>\nstring hoard;", "hoard.resize(200 << 20); sleep(3);"), "TLE"},
    {"ImpossibleAllocation", file_with("", "answer.reserve(1ULL << 60);"), "MLE"}};

const std::vector<LearnerFile> uncompiled = {
    {"SyntaxError", file_with("", "oops;"), "CE", {"my.cpp:16:", "oops"}},
    {"MissingIncludes",
     "std::string solution(std::vector<int>, std::string) { return {}; }",
     "CE",
     {"my.cpp:1:"}},
    {"MissingDefinition", file_with("int helper();", "helper();"), "CE", {"helper()"}},
    {"ZeroWidthSpace", file_with("// \u200B is harmless here", "\u200Bint x = 0;"),
     "CE: line 16 has an invisible zero-width space"},
    {"ZeroWidthSpaceInAComment", file_with("/* \u200B\n``` */", "oops;"),
     "CE: the file does not compile"},
    {"MarkdownFence", "```cpp\n" + file_with("", "") + "\n```\n", "CE: line 1 is a Markdown fence"},
    {"CurlyQuotes", file_with("", "answer += “”;"), "CE: line 16 has curly quotes"},
    {"InsideAClass", file_with("struct Spot { int x; };\nclass Solution {\npublic:", "") + "};",
     "CE: solution(), on line 9, is inside the class Solution"},
    {"FaultInATemplate",
     replaced(file_with("", "numbers.oops();", "List numbers, string hand"), "string solution",
              "template <class List> string solution"),
     "CE: the file does not compile",
     {"oops"}},
    {"EmptyFile", "", signature},
    {"OnlyMain", "int main() {}", signature},
    {"SwappedParameters", file_with("", "", "string hand, vector<int> numbers"), signature}};

INSTANTIATE_TEST_SUITE_P(Accepted, Learner, testing::ValuesIn(accepted), by_name);
INSTANTIATE_TEST_SUITE_P(Wrong, Learner, testing::ValuesIn(wrong), by_name);
INSTANTIATE_TEST_SUITE_P(Stopped, Learner, testing::ValuesIn(stopped), by_name);
INSTANTIATE_TEST_SUITE_P(Uncompiled, Learner, testing::ValuesIn(uncompiled), by_name);

}  // namespace
}  // namespace keypad
