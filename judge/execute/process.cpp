#include "execute/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "execute/host/protocol.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it

namespace keypad {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array stop_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
constexpr std::size_t kept_bytes = 65536;  // at each end; a sanitizer's report must fit

volatile std::sig_atomic_t pending_signal = 0;

void check(bool ok, const std::string& what) {
    if (!ok) throw std::system_error(errno, std::generic_category(), what);
}

// A signal that our parent ignores, as nohup does, stays ignored.
void handle_stop_signals(void (*handler)(int)) {
    for (const int number : stop_signals)
        if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

// Moves a descriptor clear of those that the child is given, and keeps it from other children.
int set_aside(int descriptor) {
    const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, protocol::channel + 1);
    close(descriptor);
    check(moved >= 0, "fcntl");
    return moved;
}

std::vector<char*> c_strings(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    return pointers;
}

pid_t spawn(Command command, const Scratch& scratch, int output, int channel) {
    // A compiler's own temporary files go with the folder. Binding symbols once, before the
    // forks, spares every case from doing it.
    std::vector<std::string> environment = {"TMPDIR=" + scratch.path(), "LD_BIND_NOW=1"};
    for (char** entry = environ; *entry; ++entry)
        if (!std::string_view(*entry).starts_with("TMPDIR=")) environment.emplace_back(*entry);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&files, channel, protocol::channel);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t pid = 0;
    const int error = posix_spawnp(&pid, command[0].c_str(), &files, &attributes,
                                   c_strings(command).data(), c_strings(environment).data());
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
    return pid;
}

}  // namespace

Scratch::Scratch() {
    std::string pattern = absolute(std::filesystem::temp_directory_path()) / "keypad-XXXXXX";
    handle_stop_signals([](int number) { pending_signal = number; });
    check(mkdtemp(pattern.data()) != nullptr, "cannot create " + pattern);
    folder_ = pattern;
    std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, waitpid would fail
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that ~Process can wait for grandchildren as well
#endif
}

Scratch::~Scratch() {
    std::error_code ignored;
    remove_all(folder_, ignored);
    handle_stop_signals(SIG_DFL);
    if (pending_signal != 0) std::raise(pending_signal);
}

Process::Descriptor::~Descriptor() {
    if (number >= 0) close(number);
}

Process::Process(const Command& command, const Scratch& scratch, std::function<void()> on_wait)
    : on_wait_(std::move(on_wait)) {
    std::array<int, 2> ends{};
    check(pipe(ends.data()) == 0, "pipe");
    output_.number = set_aside(ends[0]);
    const Descriptor their_output{set_aside(ends[1])};
    fcntl(output_.number, F_SETFL, O_NONBLOCK);

    check(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "socketpair");
    channel_.number = set_aside(ends[0]);
    const Descriptor their_channel{set_aside(ends[1])};

    pid_ = spawn(command, scratch, their_output.number, their_channel.number);
}

Process::~Process() {
    kill(-pid_, SIGKILL);
    while (waitpid(-pid_, nullptr, 0) > 0) continue;
}

// A failure needs no check here: the next receive() finds the channel closed.
void Process::send(std::span<const std::byte> message) const {
    ::send(channel_.number, message.data(), message.size(), MSG_NOSIGNAL);
}

Process::Wait Process::receive(std::span<std::byte> message, Seconds limit) {
    const auto deadline = Clock::now() + limit;
    while (!wait_for(channel_.number, 20))
        if (Clock::now() > deadline) return Wait::TimedOut;
    const ssize_t size = recv(channel_.number, message.data(), message.size(), MSG_WAITALL);
    return size == std::ssize(message) ? Wait::Received : Wait::Closed;
}

std::optional<bool> Process::succeeds(Seconds limit) {
    for (const auto deadline = Clock::now() + limit; Clock::now() < deadline; wait_for(-1, 2)) {
        siginfo_t ended{};  // WNOWAIT keeps the group's number ours until ~Process kills it
        check(waitid(P_PID, pid_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0, "waitid");
        if (ended.si_pid != 0) return ended.si_code == CLD_EXITED && ended.si_status == 0;
    }
    return std::nullopt;
}

std::string Process::take_output() {
    read_output();
    if (std::exchange(flooded_, false)) printed_.insert(kept_bytes, "\n...\n");
    return std::exchange(printed_, {});
}

// Reads output meanwhile, or a program that prints much would stall.
bool Process::wait_for(int descriptor, int milliseconds) {
    std::array<pollfd, 2> watched = {
        {{descriptor, POLLIN, 0}, {output_open_ ? output_.number : -1, POLLIN, 0}}};
    poll(watched.data(), watched.size(), milliseconds);
    if (pending_signal != 0) throw std::runtime_error("interrupted");
    if (watched[1].revents != 0) output_open_ = read_output();
    on_wait_();
    return watched[0].revents != 0;
}

bool Process::read_output() {
    static std::array<char, kept_bytes> block;  // as much as a pipe holds
    const ssize_t size = read(output_.number, block.data(), block.size());
    if (size > 0) printed_.append(block.data(), size);
    if (printed_.size() > 2 * kept_bytes) {
        printed_.erase(kept_bytes, printed_.size() - 2 * kept_bytes);
        flooded_ = true;
    }
    return size != 0;
}

std::string describe_status(int status) {
    if (WIFEXITED(status))
        return "exit(" + std::to_string(WEXITSTATUS(status)) + ") without returning an answer";
    switch (const int number = WTERMSIG(status)) {
        case SIGSEGV: return "SIGSEGV (a bad memory access, or a stack overflow)";
        case SIGABRT: return "SIGABRT (a failed assert, abort(), or damaged memory)";
        case SIGFPE: return "SIGFPE (a division by zero)";
        case SIGILL: return "SIGILL (undefined behaviour, such as a missing return)";
        default: return "signal " + std::to_string(number) + " (" + strsignal(number) + ')';
    }
}

}  // namespace keypad
