#include "problem/platform.hpp"

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <initializer_list>
#include <string_view>
#include <tuple>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#if KEYPAD_HAS_ASAN
#include <sanitizer/common_interface_defs.h>
#endif

namespace keypad {
namespace {

constexpr unsigned stack_for_the_handler = 65536;  // in bytes
void (*crash_handler)() = nullptr;

constexpr int stdout_descriptor = 1;
constexpr int stderr_descriptor = 2;

// Where stdout and stderr led at the start, and a place that drops what it gets.
struct Destinations {
    int out;
    int error;
    int nowhere;
};

}  // namespace

#ifdef _WIN32

// There, std::clock() counts the time of waiting too.
std::chrono::duration<double> processor_time() {
    constexpr double ticks_per_second = 1e7;
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    std::uint64_t ticks = 0;
    for (const FILETIME& part : {kernel, user})
        ticks += std::uint64_t{part.dwHighDateTime} << 32 | part.dwLowDateTime;
    return std::chrono::duration<double>(static_cast<double>(ticks) / ticks_per_second);
}

// On 32-bit MinGW, a lambda has the wrong calling convention for this.
static LONG CALLBACK on_an_exception(EXCEPTION_POINTERS* thrown) {
    const bool is_a_system_error = thrown->ExceptionRecord->ExceptionCode >> 28 == 0xC;
    if (is_a_system_error) crash_handler();
    return EXCEPTION_CONTINUE_SEARCH;
}

void on_a_crash(void (*handler)()) {
    crash_handler = handler;
    ULONG stack_size = stack_for_the_handler;
    SetThreadStackGuarantee(&stack_size);
    std::signal(SIGABRT, [](int /*number*/) { crash_handler(); });
    // The 0 puts ours after the handler of a sanitizer.
    AddVectoredExceptionHandler(0, on_an_exception);
}

// In Microsoft's runtime, _Exit would wait for a lock that exit() holds.
void end_the_process(int exit_code) {
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(exit_code));
    std::abort();  // not reached, but the compiler cannot know that
}

constexpr const char* null_device = "NUL";

static Destinations open_destinations() {
    return {dup(stdout_descriptor), dup(stderr_descriptor), open(null_device, O_WRONLY)};
}

#else

std::chrono::duration<double> processor_time() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

void on_a_crash(void (*handler)()) {
    crash_handler = handler;
    static std::array<char, stack_for_the_handler> memory;
    stack_t stack{};
    sigaltstack(nullptr, &stack);
    if ((stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = memory.data();
        stack.ss_size = memory.size();
        sigaltstack(&stack, nullptr);
    }
    for (const int number : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler != SIG_DFL) continue;
        action.sa_flags = SA_ONSTACK;
        action.sa_handler = [](int crash) {
            std::signal(crash, SIG_DFL);
            crash_handler();
            std::raise(crash);
        };
        sigaction(number, &action, nullptr);
    }
}

void end_the_process(int exit_code) { std::_Exit(exit_code); }

constexpr const char* null_device = "/dev/null";

// A program that we start must not inherit these.
static Destinations open_destinations() {
    const auto copy_of = [](int it) { return fcntl(it, F_DUPFD_CLOEXEC, stderr_descriptor + 1); };
    const Destinations opened = {copy_of(stdout_descriptor), copy_of(stderr_descriptor),
                                 open(null_device, O_WRONLY | O_CLOEXEC)};
#if KEYPAD_HAS_ASAN
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it takes the descriptor in this form
    __sanitizer_set_report_fd(reinterpret_cast<void*>(std::intptr_t{opened.error}));
#endif
    return opened;
}

#endif

static const Destinations& destinations() {
    static const Destinations opened = open_destinations();
    return opened;
}

static void send_output_to(int out, int error) {
    dup2(out, stdout_descriptor);
    dup2(out, fileno(stdout));  // another number, if stdout was closed and opened again
    dup2(error, stderr_descriptor);
}

void drop_output() { send_output_to(destinations().nowhere, destinations().nowhere); }

void restore_output() {
    // Only this undoes an fclose(), or a wide print, after which printf() writes nothing.
    std::ignore = std::freopen(null_device, "w", stdout);
    send_output_to(destinations().out, destinations().error);
}

std::FILE* real_stdout() {
    static std::FILE* const stream = fdopen(destinations().out, "w");
    return stream;
}

std::FILE* real_stderr() {
    static std::FILE* const stream = fdopen(destinations().error, "w");
    return stream;
}

void write_to_real_stderr(std::string_view text) {
    std::ignore = ::write(destinations().error, text.data(), static_cast<unsigned>(text.size()));
}

}  // namespace keypad
