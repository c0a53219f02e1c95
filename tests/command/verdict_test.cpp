// keypad judge, end to end with a real compiler, on files such as learners write.
#include <chrono>
#include <csignal>
#include <thread>

#include "workspace.hpp"

namespace keypad {
namespace {

// A right solution, with room for a trait or a fault above it and just before it returns.
std::string file_with(const std::string& above, const std::string& inside,
                      const std::string& parameters = "vector<int> numbers, string hand") {
    return "#include <cstdio>\n#include <string>\n#include <vector>\nusing namespace std;\n" +
           above + R"(
int steps(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }
string solution()" +
           parameters + R"() {
    string answer;
    int l = 9, r = 11;
    for (int n : numbers) {
        int k = n ? n - 1 : 10;
        bool is_left = k % 3 == 1 ? steps(l, k) < steps(r, k) + (hand == "left") : k % 3 == 0;
        (is_left ? l : r) = k;
        answer += is_left ? 'L' : 'R';
    }
    )" + inside +
           "\n    return answer;\n}";
}

std::string with_crlf(std::string_view text) {
    std::string saved;
    for (const char c : text) saved += c == '\n' ? "\r\n" : std::string(1, c);
    return saved;
}

struct Sample {
    std::string name;
    std::string source;
    std::string verdict;  // how the last line starts
    std::vector<std::string> also_shown = {};
    std::vector<std::string> options = {};
    std::string cxxflags = {};
};

struct Learner : Workspace, testing::WithParamInterface<Sample> {};

TEST_P(Learner, GetsTheVerdict) {
    const Sample& sample = GetParam();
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

const std::vector<Sample> accepted = {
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
    {"Warnings", file_with("#warning mine\nint no_return() {}", "int unused;"), "AC"},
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

const std::vector<Sample> wrong = {
    {"ShowsWhatThatCasePrinted",
     file_with(
         "", R"(printf("last %d", numbers.back()); if (numbers.back() == 9) answer.back() = 'L';)"),
     "WA",
     {"Official examples: 3 of 3", "found: [9], \"left\"\n  expected \"R\"\n  returned \"L\"",
      "printed:\n  | last 9\n\n", "Wrong in 118 of the 1,180"}},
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
     {"presses 249 to 256 of 256", "Before press 256", "Wrong in 0 of the 1,180"}},
    {"AlsoHangs",
     file_with("volatile int spin;", R"(while (numbers.size() == 2) spin = 1; return "";)"),
     "WA",
     {R"(No. [0, 0], "left" ends in TLE)"},
     {"--time-limit", "1"}}};

const std::vector<Sample> stopped = {
    {"Segfault",
     file_with("int* volatile nowhere;", R"(printf("before"); if (numbers[0] == 7) *nowhere = 1;)"),
     "RE: SIGSEGV",
     {R"(Failing input: [7], "left")", "| before\n"}},
    {"CrashAfterUnsyncedCout",
     file_with("#include <iostream>", R"(ios::sync_with_stdio(false); cout << "before"; abort();)"),
     "RE: SIGABRT",
     {"| before\n"}},
    {"Exception", file_with("", "numbers.at(1);"), "RE: uncaught exception std::out_of_range: "},
    {"ThrownInt", file_with("", "throw 1;"), "RE: uncaught exception int"},
    {"ExitZero", file_with("", "exit(0);"), "RE: exit(0) without returning"},
    {"CrashWithAWarning",
     file_with("int no_return() {}", "abort();"),
     "RE",
     {"warnings:", "my.cpp:5:"}},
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

const std::vector<Sample> uncompiled = {
    {"SyntaxError", file_with("", "oops;"), "CE", {"my.cpp:16:", "oops"}},
    {"MissingIncludes",
     "std::string solution(std::vector<int>, std::string) { return {}; }",
     "CE",
     {"my.cpp:1:"}},
    {"MissingDefinition", file_with("int helper();", "helper();"), "CE", {"helper()"}},
    {"EmptyFile", "", signature},
    {"OnlyMain", "int main() {}", signature},
    {"SwappedParameters", file_with("", "", "string hand, vector<int> numbers"), signature}};

INSTANTIATE_TEST_SUITE_P(Accepted, Learner, testing::ValuesIn(accepted), by_name);
INSTANTIATE_TEST_SUITE_P(Wrong, Learner, testing::ValuesIn(wrong), by_name);
INSTANTIATE_TEST_SUITE_P(Stopped, Learner, testing::ValuesIn(stopped), by_name);
INSTANTIATE_TEST_SUITE_P(Uncompiled, Learner, testing::ValuesIn(uncompiled), by_name);

struct JudgeCommand : Workspace {
    // Returns once the learner's code is running, or the compiler is.
    pid_t start_until(const std::string& file) {
        write("my.cpp",
              file_with("volatile int spin;", R"(fopen("running", "w"); for (;;) spin = 1;)"));
        const pid_t pid = start({"judge", "my.cpp", "--time-limit", "100"});
        for (int tries = 0; tries < 6000; ++tries) {
            for (const auto& scratch : std::filesystem::directory_iterator(folder / "tmp"))
                if (exists(scratch.path() / file)) return pid;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        ADD_FAILURE() << file << " never appeared";
        return pid;
    }
};

TEST_F(JudgeCommand, AcceptsBothSolutions) {
    for (const char* file : {"solution/solution.cpp", "solution/precomputed.cpp"})
        EXPECT_TRUE(keypad({"judge", project_path(file)}).out.starts_with("AC: ")) << file;
}

TEST_F(JudgeCommand, ListsTheNaiveAttemptsFailures) {
    const std::string out = keypad({"judge", "--all", project_path("naive_50pt/solution.cpp")}).out;
    const std::string list = out.substr(out.find("Is it my only bug?"));
    EXPECT_EQ(std::ranges::count(list, '['), 38);
    EXPECT_TRUE(contains(list, R"([3, 2, 4, 5, 5], "left"   "RRLLL"   "RRLLR")"));
}

TEST_F(JudgeCommand, TakesAnyPathAndNamesItInMessages) {
    const std::string path = R"(내 풀이/it's "mine" $(touch x).cpp)";
    write("내 풀이/beside.hpp", "");
    write(path, file_with(R"(#include "beside.hpp")", ""));
    EXPECT_EQ(keypad({"judge", path}).code, 0);
    write(path, "oops");
    EXPECT_TRUE(contains(keypad({"judge", path}).out, path + ":1:"));
    EXPECT_FALSE(exists(folder / "x"));
}

TEST_F(JudgeCommand, RunsExtraCases) {
    write("my.cpp", file_with("", "if (numbers == vector{3, 1, 4, 1, 5, 9, 2}) answer[0] = 'L';"));
    write("first.txt", "1 left");
    input = "3 1 4 1 5 9 2 right";
    EXPECT_EQ(keypad({"judge", "my.cpp"}).code, 0);
    EXPECT_TRUE(contains(keypad({"judge", "my.cpp", "--cases", "first.txt", "--cases", "-"}).out,
                         R"([3, 1, 4, 1, 5, 9, 2], "right")"));
}

TEST_F(JudgeCommand, DoesNotBlameTheLearnerForTheCompiler) {
    write("my.cpp", file_with("", ""));
    for (const auto& [variable, value] :
         {std::pair{"CXX", "no-such-compiler"}, {"CXXFLAGS", "--no-such-flag"}}) {
        environment = {{variable, value}};
        const Result result = keypad({"judge", "my.cpp"});
        EXPECT_EQ(result.code, 2);
        EXPECT_TRUE(contains(result.err, value));
    }
}

TEST_F(JudgeCommand, ShowsProgressOnATerminal) {
    write("my.cpp", file_with("volatile int spin;", "for (;;) spin = 1;"));
    EXPECT_TRUE(contains(on_a_terminal({"judge", "my.cpp"}), "running case 1"));
}

TEST_F(JudgeCommand, CleansUpWhenInterrupted) {
    for (const char* stage : {"host.cpp", "running"}) {
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            const pid_t pid = start_until(stage);
            kill(pid, number);
            EXPECT_EQ(finish(pid).code, -number);
        }
    }
}

TEST_F(JudgeCommand, LeavesNoLoopRunningEvenWhenKilled) {
    killed_outright = true;
    const pid_t pid = start_until("running");
    kill(pid, SIGKILL);
    EXPECT_EQ(finish(pid).code, -SIGKILL);
}

}  // namespace
}  // namespace keypad
