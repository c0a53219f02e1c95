#include "execute/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "execute/host/protocol.hpp"
#include "problem/sentence.hpp"
#include "words/refusals.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it

namespace keypad {
namespace {

constexpr std::size_t kept_bytes = 65536;  // at each end; a sanitizer's report must fit

void check(bool ok, const std::string& what) {
    if (!ok) throw std::system_error(errno, std::generic_category(), what);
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
    // forks, spares every case from doing it. Its warnings are read, so they must be in English.
    std::vector<std::string> environment = {"TMPDIR=" + scratch.path(), "LD_BIND_NOW=1",
                                            "LANGUAGE=en"};
    for (char** entry = environ; *entry; ++entry)
        if (const std::string_view text = *entry;
            !text.starts_with("TMPDIR=") && !text.starts_with("LANGUAGE="))
            environment.emplace_back(text);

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
    if (error != 0) throw Refusal(say::cannot_run(command[0], std::strerror(error)));
    return pid;
}

}  // namespace

Process::Descriptor::~Descriptor() {
    if (number >= 0) close(number);
}

Process::Process(const Command& command, const Scratch& scratch) {
    static std::mutex one_at_a_time;  // or another thread's child could inherit these descriptors
    const std::scoped_lock lock(one_at_a_time);
    std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, waitpid would fail
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that ~Process can wait for grandchildren as well
#endif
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

void Process::give_way() const { setpriority(PRIO_PGRP, pid_, getpriority(PRIO_PROCESS, 0) + 3); }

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
    DeferredSignals::check();
    if (watched[1].revents != 0) output_open_ = read_output();
    return watched[0].revents != 0;
}

bool Process::read_output() {
    thread_local std::array<char, kept_bytes> block;  // as much as a pipe holds
    const ssize_t size = read(output_.number, block.data(), block.size());
    if (size > 0) printed_.append(block.data(), size);
    if (printed_.size() > 2 * kept_bytes) {
        printed_.erase(kept_bytes, printed_.size() - 2 * kept_bytes);
        flooded_ = true;
    }
    return size != 0;
}

}  // namespace keypad
