// What must be undone before keypad ends, however it ends.
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <initializer_list>
#include <ios>
#include <string>
#include <system_error>

#include "execute/process.hpp"
#include "problem/sentence.hpp"
#include "words/refusals.hpp"

namespace keypad {

Scratch::Scratch() {
    const char* chosen = std::getenv("TMPDIR");
    const std::string parent = chosen && *chosen != '\0' ? chosen : "/tmp";
    std::string pattern = std::filesystem::absolute(parent) / "keypad-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
        throw Refusal(say::no_temporary_folder(parent, std::strerror(errno)));
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    remove_all(folder_, ignored);
}

void Scratch::write(const std::string& name, const std::string& text) const {
    create_directories((folder_ / name).parent_path());
    std::ofstream file(path(name), std::ios::binary);
    if (!(file << text).flush()) throw Refusal(say::temporary_folder_fails(std::strerror(errno)));
}

namespace {

std::atomic<int> pending = 0;

// A signal that our parent ignores, as nohup does, stays ignored.
void handle_with(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
        if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

}  // namespace

DeferredSignals::DeferredSignals() {
    handle_with([](int number) { pending = number; });
}

DeferredSignals::~DeferredSignals() {
    handle_with(SIG_DFL);
    if (pending != 0) std::raise(pending);
}

void DeferredSignals::check() {
    if (pending != 0) throw Interrupted{};
}

}  // namespace keypad
