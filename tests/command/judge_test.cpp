// The judge and trace commands around the verdict: files, options, the machine, and cleaning up.
#include <sys/stat.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "execute/execute.hpp"
#include "learner_file.hpp"
#include "report/page.hpp"
#include "workspace.hpp"

namespace keypad {
namespace {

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

TEST_F(JudgeCommand, ListsTheNaiveAttemptsFailures) {
    const std::string out = keypad({"judge", "--all", project_path("naive_50pt/solution.cpp")}).out;
    const std::string list = out.substr(out.find("Wrong in 38 of the 1,180"));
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

TEST_F(JudgeCommand, NamesAMissingTemporaryFolder) {
    write("my.cpp", file_with("", ""));
    environment = {{"TMPDIR", "no/such"}};
    const Result result = keypad({"judge", "my.cpp"});
    EXPECT_EQ(result.code, 2);
    EXPECT_TRUE(contains(result.err, R"("no/such")"));
    EXPECT_TRUE(contains(result.err, "TMPDIR"));
}

TEST_F(JudgeCommand, SaysInOneLineThatACompilerHasNoSanitizers) {
    write("cxx", "case \"$*\" in *-fsanitize=*) exit 1;; esac\nexec c++ \"$@\"\n");
    write("my.txt", file_with("", ""));
    environment = {{"CXX", "sh cxx"}};
    const Result result = keypad({"judge", "my.txt"});
    EXPECT_EQ(result.code, 0);
    EXPECT_TRUE(result.out.starts_with("The check for bad indexes was left out")) << result.out;
    EXPECT_EQ(std::ranges::count(result.out, '\n'), 2);
}

// Nothing ever writes to the header, so the compiler waits for good.
TEST_F(JudgeCommand, GivesUpOnACompilerThatNeverFinishes) {
    ASSERT_EQ(mkfifo((folder / "endless.hpp").c_str(), 0600), 0);
    const Source source = {folder / "my.cpp", R"(#include "endless.hpp")"};
    try {
        Build(source, std::chrono::seconds(1)).finish_plain();
        FAIL() << "it finished";
    } catch (const CompileError& error) {
        EXPECT_EQ(error.cause.english, "the compiler did not finish in 1 s");
    }
    // This build only adds a second line to a report. Throwing would lose the first.
    EXPECT_FALSE(Build(source, std::chrono::seconds(1)).tolerate_bad_values());
}

TEST_F(JudgeCommand, GivesSeveralFilesARowEach) {
    write("민수.cpp", file_with("", ""));
    write("b.cpp", file_with("", "for (char& c : answer) c += 32;"));
    write("c.cpp", "oops");
    write("d.Py", "def solution(): pass");
    input = file_with("", "");
    const Result result = keypad({"judge", "민수.cpp", "absent.cpp", "b.cpp", "c.cpp", "d.Py"});
    EXPECT_EQ(result.code, 2);
    EXPECT_EQ(result.out, R"(  file        verdict  shortest failing input  findings
  민수.cpp    AC
  absent.cpp  -                                No such file
  b.cpp       WA       [0], "left"             [answer/lower-case]
  c.cpp       CE                               the file does not compile
  d.Py        -                                only C++ is judged; for any language, try the inputs in docs/mistakes.md
1 of 5 files are AC. 2 could not be judged.
)");
    EXPECT_EQ(keypad({"judge", "민수.cpp", "c.cpp"}).code, 1);
    EXPECT_EQ(keypad({"judge", "민수.cpp", "-"}).code, 0);
    write("cases.tsv", "[0, 0]\tleft\n");
    EXPECT_EQ(keypad({"judge", "민수.cpp", "cases.tsv"}).code, 2) << "--cases was left out";
}

TEST_F(JudgeCommand, TracesAFileWithItsPrintsRightOrWrong) {
    write("my file.cpp", file_with("", R"(printf("l is %d", l); if (l == 0) answer = "R";)"));
    EXPECT_TRUE(
        contains(keypad({"judge", "my file.cpp"}).out, ": keypad trace 'my file.cpp' 1 left\n"));
    const Result wrong = keypad({"trace", "my file.cpp", "1", "left"});
    EXPECT_EQ(wrong.code, 1);
    EXPECT_TRUE(contains(wrong.out, "left column  R <- first wrong"));
    EXPECT_TRUE(contains(wrong.out, "| l is 0\n"));

    const Result right = keypad({"trace", "my file.cpp", R"([4, 5], "right")"});
    EXPECT_EQ(right.code, 0);
    EXPECT_TRUE(contains(right.out, "| l is 4\n"));
    const std::size_t main = right.out.find("int main()");
    const std::string line = right.out.substr(main, right.out.find('\n', main) - main);
    EXPECT_TRUE(contains(line, R"({4, 5}; std::string hand = "right")"));
    write("pasted.cpp", file_with("", "") + '\n' + line);
    EXPECT_EQ(keypad({"trace", "pasted.cpp", "4 5 right"}).code, 0);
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
