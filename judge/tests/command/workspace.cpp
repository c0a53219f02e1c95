#include "workspace.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ios>
#include <optional>
#include <string>
#include <vector>

#include "execute/process.hpp"
#include "problem/cases.hpp"
#include "problem/files.hpp"

namespace keypad {
namespace {

// Asks the compiler directly. If it asked keypad, a fault of ours could pass for a reason to skip.
bool builds(const Scratch& scratch, const std::string& text, const std::string& flags) {
    scratch.write("text.cpp", text);
    const Command build = {"sh", "-c", R"(cd "$TMPDIR" && ${CXX:-c++} $0 text.cpp)", flags};
    return Process(build, scratch).succeeds(Seconds(60)) == true;
}

std::optional<std::string> why_no_sanitizer() {
    const Scratch scratch;
    if (!builds(scratch, "int main() {}", "-fsanitize=address,undefined"))
        return "this compiler cannot build with sanitizers";
    if (Process({scratch.path("a.out")}, scratch).succeeds(Seconds(5)) != true)
        return "a program with sanitizers does not start here";
    return std::nullopt;
}

}  // namespace

bool compiler_accepts(const std::string& text, const std::string& flags) {
    return builds(Scratch(), text, flags);
}

void Workspace::SetUp() {
    std::string pattern = std::filesystem::temp_directory_path() / "keypad test XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder = pattern;
    create_directory(folder / "tmp");
    project_cases();  // keypad refuses to run with a bad case, and this throws with the cause

    const std::string suite = testing::UnitTest::GetInstance()->current_test_suite()->name();
    if (!suite.starts_with("WithASanitizer")) return;
    if (const std::optional<std::string> reason = why_no_sanitizer()) GTEST_SKIP() << *reason;
}

void Workspace::TearDown() { remove_all(folder); }

void Workspace::write(const std::string& name, const std::string& text) const {
    create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << text;
}

pid_t Workspace::start(Arguments arguments, const std::string& terminal) {
    write("stdin", input);
    write("stdout", "");
    write("stderr", "");
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    lifeline_ = ends[0];

    const pid_t pid = fork();
    if (pid == 0) {
        current_path(folder);
        dup2(ends[1], 50);  // clear of the descriptors that keypad replaces in its children
        dup2(open("stdin", O_RDONLY), STDIN_FILENO);
        dup2(open(terminal.empty() ? "stdout" : terminal.c_str(), O_WRONLY), STDOUT_FILENO);
        dup2(open(terminal.empty() ? "stderr" : terminal.c_str(), O_WRONLY), STDERR_FILENO);
        for (const int number : {SIGINT, SIGHUP}) std::signal(number, SIG_DFL);
        unsetenv("NO_COLOR");
        unsetenv("CXXFLAGS");
        unsetenv("KEYPAD_LANG");
        setenv("LC_ALL", "C", 1);
        setenv("TMPDIR", (folder / "tmp").c_str(), 1);
        for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);

        arguments.insert(arguments.begin(), KEYPAD_COMMAND);
        std::vector<char*> words(arguments.size() + 1);
        std::ranges::transform(arguments, words.begin(),
                               [](std::string& word) { return word.data(); });
        execv(words[0], words.data());
        _exit(127);
    }
    close(ends[1]);
    return pid;
}

bool Workspace::processes_end_within(int milliseconds) const {
    pollfd closed = {lifeline_, POLLIN, 0};
    return poll(&closed, 1, milliseconds) == 1;
}

Result Workspace::finish(pid_t pid) {
    int status = 0;
    waitpid(pid, &status, 0);
    EXPECT_TRUE(processes_end_within(killed_outright ? 60000 : 0)) << "a process was left behind";
    EXPECT_TRUE(killed_outright || is_empty(folder / "tmp")) << "a temporary file was left behind";
    close(lifeline_);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
            read_text(folder / "stdout"), read_text(folder / "stderr")};
}

std::string Workspace::on_a_terminal(const Arguments& arguments) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    EXPECT_TRUE(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const pid_t pid = start(arguments, ptsname(terminal));
    std::string shown;
    for (char byte = 0; read(terminal, &byte, 1) == 1;) shown += byte;
    finish(pid);
    close(terminal);
    return shown;
}

}  // namespace keypad
