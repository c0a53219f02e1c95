// The judge and trace commands around the verdict: files, options, the machine, and cleaning up.
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "execute/execute.hpp"
#include "helpers.hpp"
#include "learner_file.hpp"
#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "report/page.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"
#include "support.hpp"
#include "workspace.hpp"

namespace keypad {
namespace {

const std::string slow_if_checked = "\n#ifndef __OPTIMIZE__\nusleep(200000);\n#endif";

struct JudgeCommand : Workspace {
    // Returns once that file is in the scratch folder.
    pid_t start_until(const std::string& file) {
        const std::string spins = R"(fopen("running", "w"); for (;;) spin = 1;)";
        write("my.cpp",
              file_with("volatile int spin;", file == "switched.so" ? "answer += answer;" : spins));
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
    const std::string out =
        keypad({"judge", "--all", "--no-fix", project_path("naive_50pt/solution.cpp")}).out;
    const std::string list = out.substr(out.find("Wrong in 38 of the 1,180"));
    EXPECT_EQ(std::ranges::count(list, '['), 38);
    EXPECT_TRUE(contains(list, R"([3, 2, 4, 5, 5], "left"   "RRLLL"   "RRLLR")"));
}

TEST_F(JudgeCommand, TakesAnyPathAndNamesItInMessages) {
    const std::string path = R"(내 풀이/it's "mine" $(touch x).cpp)";
    write("내 풀이/beside.hpp", "");
    write(path, file_with(R"(#include "beside.hpp")", "oops;"));
    EXPECT_TRUE(contains(keypad({"judge", path}).out, path + ":16:"));
    EXPECT_FALSE(exists(folder / "x"));
}

TEST_F(JudgeCommand, RunsExtraCases) {
    write("my.cpp", file_with("", "if (numbers == vector{3, 1, 4, 1, 5, 9, 2}) answer[0] = 'L';"));
    write("first.txt", "1 left");
    input = "3 1 4 1 5 9 2 right";
    EXPECT_TRUE(contains(
        keypad({"judge", "my.cpp", "--no-fix", "--cases", "first.txt", "--cases", "-"}).out,
        R"([3, 1, 4, 1, 5, 9, 2], "right")"));
}

// The index is harmless by luck, and no input of ours reaches it.
TEST_F(WithASanitizer, ChecksTheUsersOwnCases) {
    const std::string index = "volatile int last = seen[numbers == vector{3, 1, 4, 1, 5, 9, 2}];";
    write("my.cpp", file_with("int seen[1];", index));
    write("mine.txt", "3 1 4 1 5 9 2 right");
    const std::string out = keypad({"judge", "my.cpp", "--cases", "mine.txt"}).out;
    EXPECT_TRUE(out.starts_with("my.cpp:16: An index is out of bounds")) << out;
    EXPECT_FALSE(contains(out, "had time for only"));
}

// Each run sleeps, so even the fastest machine has time for only about 20.
TEST_F(WithASanitizer, SaysHowManyOfTheUsersCasesWereChecked) {
    write("my.cpp", file_with("#include <unistd.h>", slow_if_checked));
    for (const Input& each : every_input_up_to(2)) input += notation(each) + '\n';
    const std::string out = keypad({"judge", "my.cpp", "--cases", "-"}).out;
    EXPECT_TRUE(out.starts_with("The check for bad indexes had time for only ")) << out;
    EXPECT_TRUE(contains(out, " of your 220 cases.\nAC: "));
}

TEST_F(JudgeCommand, DoesNotBlameTheLearnerForTheCompiler) {
    write("my.cpp", file_with("", ""));
    for (const auto& [variable, value] : {std::pair{"CXX", "no-such-compiler"},
                                          {"CXXFLAGS", "--no-such-flag"},
                                          {"CXXFLAGS", "-static"}}) {
        environment = {{variable, value}};
        const Result result = keypad({"judge", "my.cpp"});
        EXPECT_EQ(result.code, 2);
        EXPECT_TRUE(contains(result.err, std::string_view(variable) == "CXX" ? value : variable));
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

TEST_F(JudgeCommand, DoesNotBlameTheLearnerForAFullDisk) {
    write("cxx", R"(case "$*" in *host.cpp*) exit;; esac
        echo "ld: final link failed: No space left on device"; exit 1)");
    write("my.cpp", file_with("", ""));
    environment = {{"CXX", "sh cxx"}};
    const Result result = keypad({"judge", "my.cpp"});
    EXPECT_EQ(result.code, 2);
    EXPECT_TRUE(contains(result.err, "temporary folder (No space left on device)"));
}

// A limit on the size of files stands in for a full disk.
TEST_F(JudgeCommand, LeavesNoHalfWrittenCopy) {
    const auto write_within_the_limit = [&] {
        const rlimit one_byte = {1, 1};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &one_byte);
        _exit(!write_new_file(folder / "fixed.cpp", "text") && errno == EFBIG ? 0 : 1);
    };
    EXPECT_EXIT(write_within_the_limit(), testing::ExitedWithCode(0), "");
    EXPECT_FALSE(exists(folder / "fixed.cpp"));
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

// As g++ 11 cannot.
TEST_F(JudgeCommand, FindsAnEndlessLoopIfTheCompilerCannotFillUnsetVariables) {
    write("cxx", "case \"$*\" in *-ftrivial-auto-var-init*) exit 1;; esac\nexec c++ \"$@\"\n");
    write("my.cpp", attempt_named("continue_skips_the_counter"));
    environment = {{"CXX", "sh cxx"}};
    EXPECT_TRUE(
        contains(keypad({"judge", "my.cpp", "--time-limit=0.5"}).out, "this loop did not finish"));
}

TEST_F(WithASanitizer, GivesOnlyANoteIfTheCompilerCannotKeepEveryLoop) {
    write("cxx", "case \"$*\" in *-fno-finite-loops*) exit 1;; esac\nexec c++ \"$@\"\n");
    write("my.cpp", attempt_named("endless_loop_is_left_over"));
    environment = {{"CXX", "sh cxx"}};
    const std::string out = keypad({"judge", "my.cpp"}).out;
    EXPECT_TRUE(out.starts_with("Note, which may be harmless: ")) << out;
    EXPECT_TRUE(contains(out, "cannot tell whether it is only slow or has an endless loop"));
}

// Only the checked build is slow, and only the longest inputs have the bad index.
TEST_F(WithASanitizer, ChecksTheLongestInputsIfThereIsNoTimeForAll) {
    const std::string index = "volatile int last = seen[numbers.size()];";
    write("my.cpp", file_with("#include <unistd.h>\nint seen[1000];", index + slow_if_checked));
    EXPECT_TRUE(contains(keypad({"judge", "my.cpp"}).out, "my.cpp:17: An index is out of bounds"));
}

// As with AddressSanitizer on some versions of macOS. Each start adds a line to a file.
TEST_F(WithASanitizer, WaitsOnlyOnceForACheckedBuildThatNeverStarts) {
    write("hang.hpp", R"(#ifdef KEYPAD_CHECKED
        #include <stdlib.h>
        __attribute__((constructor)) static void hang() { system("echo >>starts; sleep 600"); }
        #endif)");
    write("my.cpp", replaced(file_with("", ""), "r = 11", "r = 10"));
    environment = {{"CXXFLAGS", "-include hang.hpp"}};
    const std::string out = judge_with_a_fix({"my.cpp"}).out;
    EXPECT_TRUE(contains(out, "+ int l = 9, r = 11;"));
    EXPECT_TRUE(contains(out, "The check for bad indexes was left out"));
    EXPECT_EQ(read_text(folder / "starts"), "\n");
}

// The compiler leaves a folder where the search will want to write its text.
TEST_F(JudgeCommand, KeepsItsVerdictIfTheSearchIsRefused) {
    write("cxx", R"(c++ "$@" || exit
        case "$*" in *switched.so*) cd "$TMPDIR"; rm keypad_attempt.cpp; mkdir keypad_attempt.cpp;; esac)");
    write("my.cpp", replaced(file_with("", ""), "r = 11", "r = 10"));
    environment = {{"CXX", "sh cxx"}};
    const Result result = judge_with_a_fix({"my.cpp"});
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(contains(result.out, "could not be finished on this computer"));
}

// The first fix is only a last resort, and the disk is full when the second is built.
TEST_F(JudgeCommand, ShowsNoFixIfTheChoiceIsCutShort) {
    write("cxx", R"(case "$*" in *plain.so*) printf x >>builds; [ `cat builds` = xxx ] &&
        { echo "No space left on device"; exit 1; };; esac; exec c++ "$@")");
    write("my.cpp", attempt_named("global_thumbs_passed_by_value"));
    environment = {{"CXX", "sh cxx"}};
    const std::string out = judge_with_a_fix({"my.cpp"}).out;
    EXPECT_TRUE(contains(out, "could not be finished on this computer"));
    EXPECT_FALSE(contains(out, "change this line"));
}

// Both indexes are harmless by luck. The likeliest fix is start = 11, but that adds the second.
TEST_F(WithASanitizer, ShowsNoFixThatAddsABadIndexBehindAnOldOne) {
    const std::string indexes =
        "volatile int a = seen[11 + numbers.empty()];\nvolatile int b = seen[start];";
    const std::string starts = "unused = 0, start = 10, r = start";
    write("my.cpp", replaced(file_with("int seen[11], spare[9];", indexes), "r = 11", starts));
    const std::string out = judge_with_a_fix({"my.cpp"}).out;
    EXPECT_TRUE(contains(out, "start = 10, r = 11;\nWith this change"));
    EXPECT_TRUE(contains(out, "mend that too:\nmy.cpp:16: An index is out of bounds"));
}

// As on a busy machine, the host is done loading before keypad learns that it has started.
TEST_F(JudgeCommand, LosesNoMessageWhileItIsPaused) {
    write("pause.hpp", R"(#include <signal.h>
        #include <unistd.h>
        __attribute__((constructor)) static void pause_keypad() { kill(getppid(), SIGSTOP); })");
    write("my.cpp", file_with("int helper();", "helper();"));
    environment = {{"CXXFLAGS", "-include pause.hpp"}};
    const pid_t pid = start({"judge", "my.cpp"});
    // The test wakes keypad. A child of the host could be killed with the host before it did so.
    int status = 0;
    waitpid(pid, &status, WUNTRACED);
    ASSERT_TRUE(WIFSTOPPED(status));
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    kill(pid, SIGCONT);
    EXPECT_TRUE(contains(finish(pid).out, "helper()"));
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
    EXPECT_FALSE(Build(source, std::chrono::seconds(1)).rebuild_to_run_on());
}

TEST_F(WithASanitizer, GivesSeveralFilesARowEach) {
    write("민수.cpp", file_with("", ""));
    write("b.cpp", file_with("", "for (char& c : answer) c += 32;"));
    write("d.Py", "def solution(): pass");
    input = "oops";
    const Result result = keypad({"judge", "민수.cpp", "absent.cpp", "b.cpp", "-", "d.Py"});
    EXPECT_EQ(result.code, 2);
    EXPECT_EQ(result.out, R"(  file        verdict  shortest failing input  findings
  민수.cpp    AC
  absent.cpp  -                                No such file
  b.cpp       WA       [0], "left"             [answer/lower-case] (as if it wrote a small letter at every press)
  <stdin>     CE                               the file does not compile
  d.Py        -                                only C++ is judged; for any language, try the inputs in docs/mistakes.md
1 of 5 files are AC. 2 could not be judged.
)");
}

TEST_F(WithASanitizer, SaysInATableWhichFilesMayFailOnTheSite) {
    write("lucky.cpp", file_with("volatile int big = 2147483647;", "big = big + 1;"));
    write("right.cpp", file_with("", ""));
    const Result result = keypad({"judge", "lucky.cpp", "right.cpp"});
    EXPECT_EQ(result.code, 0);
    EXPECT_TRUE(
        contains(result.out, "warning at line 16, may fail on the site\n  right.cpp  AC\n"));
    EXPECT_EQ(result.last_line(), "2 of 2 files are AC. 1 of those may fail on the site.\n");
}

// One build serves them all, since a trace goes on to the next case.
TEST_F(JudgeCommand, TellsHowEachRunEnded) {
    write("my.cpp", file_with("#include <csignal>\n#include <iostream>\nint* volatile nowhere;", R"(
        if (numbers[0] == 0) *nowhere = 1;
        if (numbers[0] == 1) { ios::sync_with_stdio(false); cout << "unsynced"; abort(); }
        if (numbers[0] == 2) raise(SIGFPE);
        if (numbers[0] == 3) raise(SIGTRAP);
        if (numbers[0] == 4) throw 1;
        if (numbers[0] == 5) exit(0);
        if (numbers[0] == 6) answer.reserve(1ULL << 60);
        if (numbers[0] == 7) answer += '\0';
        if (numbers[0] == 8) answer.resize(100000, 'l');)"));
    for (const Key key : digits) input += name(key) + " left\n";
    const Result result = keypad({"trace", "my.cpp", "-"});
    EXPECT_EQ(result.code, 1);
    for (const char* part :
         {"RE: SIGSEGV", "| unsynced\n", "RE: SIGABRT", "RE: SIGFPE (a division by zero)",
          "RE: SIGTRAP", "RE: uncaught exception int", "RE: exit(0) without returning",
          "MLE: ", R"(returned "L\0")", "wrong length: 100,000 for 1 press",
          R"(other than L and R, starting with "l")", "AC: right on"})
        EXPECT_TRUE(contains(result.out, part));
}

TEST_F(JudgeCommand, TracesAFileWithItsPrintsAndALineForADebugger) {
    const std::string main =
        R"(int main() { std::vector<int> numbers = {4, 5}; std::string hand = "right"; solution(numbers, hand); })";
    write("my.cpp", file_with("", R"(printf("l is %d", l);)") + '\n' + main);
    const Result result = keypad({"trace", "my.cpp", R"([4, 5], "right")"});
    EXPECT_EQ(result.code, 0);
    EXPECT_TRUE(contains(result.out, "| l is 4\n"));
    EXPECT_TRUE(contains(result.out, main));
}

TEST_F(JudgeCommand, ShowsOnATerminalThatAFixIsBeingSought) {
    write("my file.cpp",
          "#include <string>\n#include <vector>\nusing namespace std;\n"
          "string solution(vector<int> numbers, string hand) { return \"\"; }");
    const std::string shown = on_a_terminal({"judge", "my file.cpp"});
    EXPECT_TRUE(contains(shown, "looking for a fix"));
    EXPECT_TRUE(contains(shown, "keypad trace 'my file.cpp' 0 left"));
    EXPECT_FALSE(contains(shown, "only bug? Yes"));
}

TEST_F(JudgeCommand, CleansUpWhenInterrupted) {
    for (const auto& [stage, number] :
         {std::pair{"host.cpp", SIGTERM}, {"running", SIGHUP}, {"switched.so", SIGINT}}) {
        const pid_t pid = start_until(stage);
        kill(pid, number);
        EXPECT_EQ(finish(pid).code, -number);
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
