// keypad judge, end to end with a real compiler, on files such as learners write.
#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "helpers.hpp"
#include "learner_file.hpp"
#include "support.hpp"
#include "workspace.hpp"

namespace keypad {
namespace {

struct LearnerFile {
    std::string name;
    std::string source;
    std::string verdict;  // how the last line starts
    std::vector<std::string> also_shown = {};
    std::vector<std::string> options = {};
    std::string cxxflags = {};
};

void PrintTo(const LearnerFile& file, std::ostream* out) { *out << file.name; }

struct Learner : Workspace, testing::WithParamInterface<LearnerFile> {};

TEST_P(Learner, GetsTheVerdict) {
    const LearnerFile& sample = GetParam();
    write("my.cpp", sample.source);
    environment = {{"CXXFLAGS", sample.cxxflags}};
    input = "never for the learner's code";
    Arguments arguments = {"judge", "my.cpp", "--no-fix"};
    arguments.insert(arguments.end(), sample.options.begin(), sample.options.end());

    const Result result = keypad(arguments);
    EXPECT_TRUE(result.last_line().starts_with(sample.verdict)) << result.out;
    EXPECT_EQ(result.code, sample.verdict == "AC" ? 0 : 1);
    EXPECT_EQ(result.err, "");
    for (const std::string& part : sample.also_shown) EXPECT_TRUE(contains(result.out, part));
    EXPECT_EQ(bool{contains(result.out, "keeps state")}, sample.name.starts_with("Keeps"));
    EXPECT_EQ(bool{contains(result.out, "may fail")}, sample.name.starts_with("MayFail"));
    if (sample.verdict == "AC" && !sample.name.starts_with("MayFail")) {
        EXPECT_FALSE(contains(result.out, "endless"));
    }
    EXPECT_FALSE(contains(result.out, folder.string()));
    EXPECT_LT(result.out.size(), 16000U);
}

const std::string sanitizers = "-fsanitize=address,undefined";
const std::string see_above = "CE: the file cannot be run; the first line above says why.";
const std::string only_slow =
    "With no optimisation, this loop did not finish in time. It was coming";
const std::string signature =
    "CE: the file must define std::string solution(std::vector<int> numbers, std::string hand)";

// Each file costs seconds to compile, so one has as many harmless traits as go together.
// clang-format off
const std::vector<LearnerFile> accepted = {
    {"AsPeopleSaveAndDebugIt",
     with_crlf("\uFEFF" + replaced(file_with("#include <bits/stdc++.h>\n#include <unistd.h>\n// 왼손 \xBF\xDE\xBC\xD5", R"(
         ios::sync_with_stdio(false); cout << answer << endl; cerr << "WA"; puts("RL");
         if (getchar() != EOF) return "";
         if (numbers == vector{1} && fopen("log", "w") && !fork()) pause();)"),
         "int l = 9", "\u3000int\u00A0l\u2003= 9") + "\nint main() { abort(); }"), "AC"},
    {"PrintsALot", replaced(attempt_named("right_and_prints_a_lot"), "cout << '\\n';", "if (n == 0) for (int x : numbers) cerr << x;"),
     "AC"},
    {"GlobalsNamedAsInLibraries",
     file_with("int map[4][3], keypad, read, write, send, recv, fork, pipe, poll;\n"
               "int solution(int, int);\nstring solution(string);",
               R"(map[0][0] = read = write = 1; puts("x");)", "const vector<int>& numbers, const string& hand"), "AC"},
    {"MacrosAndADefault",
     file_with("#define int long long\n#define size(x) 0\n#define data ?\n#define begin ?\n"
               "#define string std::string\n#define vector std::vector",
               "", "vector<int> numbers, string hand, bool = false"), "AC"},
    {"Template", replaced(file_with("", "", "const List& numbers, Text hand"), "string solution",
                          "template <class List, class Text> string solution"), "AC"},
    {"OtherTypes", file_with("", "numbers.clear();", "vector<long long>& numbers, string_view hand"), "AC"},
    {"OurWarningsUnderTheirWerror", file_with("", "switch (l) { case 1: r++; case 2: r--; }"),
     "AC", {}, {}, "-std=c++11 -Wall -Werror"},
    {"HarmlessWarnings", file_with("int no_return() {}", "int unused;\nswitch (l) { case 1: r++; case 2: r--; }"),
     "AC", {"harmless: my.cpp:5: A function can end", "my.cpp:16: Warning: unused variable", "A case runs on"}, {}, "-Wall"},
    {"KeepsItsAnswer", attempt_named("right_with_strcat"), "AC", {R"(gives "L" by itself, but "LL" after)"}}};

const std::vector<LearnerFile> wrong = {
    {"ShowsWhatThatCasePrinted",
     file_with("", R"(printf("last %d", numbers.back()); if (numbers.back() == 9) answer.back() = 'L';)"),
     "WA", {"[side]", "Official examples: 3 of 3", "found: [9], \"left\"\n  expected \"R\"\n  returned \"L\"",
            "printed:\n  | last 9\n\n"}},
    {"OnlyOnLongInputs", file_with("", "if (answer.size() > 255) answer[255] ^= 'L' ^ 'R';"),
     "WA", {"presses 249 to 256 of 256", "before press 256", "keypad trace my.cpp "}},
    {"AlsoHangs", file_with("volatile int spin;", R"(while (numbers.size() == 2) spin = 1; return "";)"),
     "WA", {"another may show", "It also gets TLE on", "but the answer has no letter there"}, {"--time-limit", "1"}},
    {"CallsRand", file_with("", R"(for (char& c : answer) c = "LR"[rand() / 64 % 2];)"), "WA"}};

const std::vector<LearnerFile> stopped = {
    {"CrashBeforeTheCall", file_with(R"(int early = (printf("before"), abort(), 0);)", ""),
     "RE: SIGABRT", {"before solution() was called", "| before\n"}},
    {"EndlessPrinting", file_with("", R"(for (;;) puts("again");)"),
     "TLE: still running after 0.5 s", {R"([0], "left")", "| again\n"}, {"--time-limit", "0.5"}},
    {"EndlessLoopBeforeTheCall", file_with("volatile int spin;\nint early = [] { for (;;) spin = 1; return 0; }();", ""),
     "TLE: still running after 2 s", {"before solution() was called"}},
    {"RunawayAllocation", file_with("vector<string> hoard;", "for (;;) hoard.emplace_back(1 << 20, 'x');"),
     "MLE", {R"([0], "left")"}, {"--time-limit", "60"}},
    {"LateAnswerAfterMuchMemory", file_with("#include <unistd.h>\nstring hoard;", "hoard.resize(200 << 20); sleep(3);"), "TLE"}};

const std::vector<LearnerFile> checked = {
    {"TemporariesUnderSanitizers", file_with("", "new int;", "vector<int>&& numbers, string&& hand, int = 0"),
     "AC", {}, {}, sanitizers},
    {"MayFailOnTextWithoutItsEnd", attempt_named("text_without_its_end"), "AC", {"my.cpp:17: An index is out of bounds."}},
    {"MayFailUnlessOptimised", file_with("", "\n#ifndef __OPTIMIZE__\nanswer.clear();\n#endif"),
     "AC", {"my.cpp: Built another way, this gives another answer"}},
    {"MayFailOnALoopThatWasRemoved", attempt_named("endless_loop_is_left_over"), "AC", {"my.cpp:12: With no optimisation, this loop"}},
    {"MayFailOnALoopBesideWork", attempt_named("endless_loop_beside_work"), "AC", {"my.cpp:13: With no optimisation, this loop"}},
    {"MayFailOnALoopAfterLongLoops", attempt_named("endless_loop_after_long_loops"), "AC", {"my.cpp:16: With no optimisation, this loop"}},
    {"MayFailOnALoopInAMacro",
     file_with("#define FIND(row, n) while (row * 3 + 2 != n) row = (row + 1) % 4", "int row = 0; FIND(row, numbers[0]);"),
     "AC", {"my.cpp: If the compiler must keep every loop, your code does not finish."}},
    {"CheckedBuildHangs", file_with("#include <unistd.h>", "\n#if !defined(__OPTIMIZE__) && !defined(KEYPAD_ON)\npause();\n#endif"),
     "AC", {"The check for bad indexes was left out"}},
    {"RemovedLoopNearsItsEnd", attempt_named("right_with_a_long_idle_loop"), "AC", {"harmless: my.cpp:10: " + only_slow}},
    {"RemovedLoopCountsDown", replaced(attempt_named("long_countdown"), "int t = 1", "long long t = 100"), "AC", {"harmless: my.cpp:4: " + only_slow}},
    // The end of this loop is too far away to count as progress. Only the build with every loop shows that it ends.
    {"LoopIsOnlySlowUnoptimised",
     file_with("#ifdef __OPTIMIZE__\nvolatile long rounds = 5e7;\n#else\nlong rounds = 1e18;\n#endif",
               "if (numbers == vector{0}) while (rounds) rounds = rounds - 1;"), "AC", {"The check for bad indexes was left out"}},
    {"CrashAfterAnOverflow", file_with("volatile int big = 2147483647;", "big = big + 1;\nnumbers.at(1);"),
     "RE: uncaught exception std::out_of_range",
     {"my.cpp:16: A number is too large", "my.cpp:17: ", R"(Failing input: [0], "left")"}},
    {"AssertionOnStdout", file_with("", R"(puts("Assertion '!empty()' failed."); abort();)"),
     "RE: SIGABRT", {"my.cpp:16: An element is taken from an empty"}},
    {"SanitizerReport", file_with("", R"(for (int i = 0; i < 99; ++i) puts("noise"); answer += numbers.data()[numbers.size()];)"),
     "RE: stopped by a sanitizer", {"| noise\n\nThe sanitizer's report:", "AddressSanitizer: heap-buffer-overflow"}, {}, sanitizers}};

const std::vector<LearnerFile> uncompiled = {
    {"SyntaxErrors", file_with("", "oops;\nagain;"), "CE: the file does not compile", {"my.cpp:16:", "oops"}},
    {"MissingInclude", file_with("", "queue<int> open;"), see_above, {"my.cpp:16: queue needs #include <queue>"}},
    {"MissingDefinition", file_with("int helper();", "helper();"), "CE", {"helper()"}},
#ifdef __linux__  // Apple's linker always refuses a missing definition, and this flag imitates that
    {"MissingDefinitionWhenLinking", file_with("int helper();", "helper();"), "CE: helper() is declared and used", {}, {}, "-Wl,-z,defs"},
#endif
    {"CurlyQuotes", file_with("", "answer += “”;"), see_above, {"my.cpp:16: line 16 has curly quotes"}},
    {"InsideAClass", file_with("class Solution {\npublic:", "") + "};", see_above, {"my.cpp:8: solution(), on line 8, is inside the class Solution"}},
    {"FaultInATemplate", replaced(file_with("", "numbers.oops();", "List numbers, string hand"), "string solution",
                                  "template <class List> string solution"), "CE: the file does not compile", {"oops"}},
    {"EmptyFile", "", signature},
    {"SwappedParameters", file_with("", "", "string hand, vector<int> numbers"), signature}};
// clang-format on

INSTANTIATE_TEST_SUITE_P(Accepted, Learner, testing::ValuesIn(accepted), by_name);
INSTANTIATE_TEST_SUITE_P(Wrong, Learner, testing::ValuesIn(wrong), by_name);
INSTANTIATE_TEST_SUITE_P(Stopped, Learner, testing::ValuesIn(stopped), by_name);
INSTANTIATE_TEST_SUITE_P(WithASanitizer, Learner, testing::ValuesIn(checked), by_name);
INSTANTIATE_TEST_SUITE_P(Uncompiled, Learner, testing::ValuesIn(uncompiled), by_name);

}  // namespace
}  // namespace keypad
