// Loads the learner's code once, then forks a fresh process for each request. As a library with
// hidden symbols, their main() is never run, and their `int read;` is not taken for the system's.
// A build with switches is loaded anew for each request, since its globals depend on them.
#include <cxxabi.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <typeinfo>

#include "protocol.hpp"

namespace {

using namespace keypad::protocol;
using Entry = void(const char*, const char*, const char*, bool, void (*)(const char*, std::size_t));

Reply* reply;   // shared with the children, so that it outlives a crash
bool switched;  // such a build runs thousands of times, and so gets far less time and memory
long ticks_left;
long most_mebibytes;

void keep_last_answer(const char* text, std::size_t size) {
    reply->size = size;
    std::memcpy(reply->text, text, size < sizeof reply->text ? size : sizeof reply->text);
}

void keep_each_answer(const char* text, std::size_t size) {
    if (size >= sizeof reply->text - reply->size) _exit(1);
    std::memcpy(reply->text + reply->size, text, size);
    reply->size += size;
    reply->text[reply->size++] = end_of_answer;
}

[[noreturn]] void end(Event event) {
    reply->event = event;
    _exit(0);
}

void send_reply() {
    if (send(channel, reply, sizeof *reply, 0) != sizeof *reply) _exit(1);
    *reply = {};
}

[[noreturn]] void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) std::abort();
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    try {
        throw;
    } catch (const std::bad_array_new_length&) {  // a bad size, not a want of memory
        reply->size = std::snprintf(reply->text, sizeof reply->text, "%s", name);
    } catch (const std::bad_alloc&) {
        end(Event::OutOfMemory);
    } catch (const std::exception& error) {
        reply->size = std::snprintf(reply->text, sizeof reply->text, "%s: %s", name, error.what());
    } catch (...) {
        reply->size = std::snprintf(reply->text, sizeof reply->text, "%s", name);
    }
    end(Event::Threw);
}

// Memory in use is watched, not address space capped, because sanitizers reserve terabytes.
void on_tick(int /*signal*/) {
#ifdef __APPLE__
    constexpr long mebibyte = 1L << 20;
#else
    constexpr long mebibyte = 1L << 10;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    if (usage.ru_maxrss > memory_limit_mebibytes * mebibyte) end(Event::OutOfMemory);
    if (switched && (--ticks_left < 0 || usage.ru_maxrss > most_mebibytes * mebibyte)) _exit(1);
    static long told = 0;
    if (const long parts = usage.ru_maxrss * 16 / (memory_limit_mebibytes * mebibyte);
        !switched && parts > told) {
        static constexpr Reply swelling = {Event::Swelling, 0, 0, {}};
        if (send(channel, &swelling, sizeof swelling, 0) > 0) told = parts;
    }

    const int their_errno = errno;
    char next = 0;  // if keypad was killed outright, no one else will stop us
    if (recv(channel, &next, 1, MSG_PEEK | MSG_DONTWAIT) == 0) kill(0, SIGKILL);
    errno = their_errno;
}

template <class Work>
void in_a_fresh_process(Work work) {
    const pid_t child = fork();
    if (child == 0) {
        const itimerval every_10_ms = {{0, 10000}, {0, 10000}};
        setitimer(ITIMER_PROF, &every_10_ms, nullptr);
        work();
        _exit(0);
    }
    if (child < 0 || waitpid(child, &reply->status, 0) != child) {
        std::perror("fork");
        kill(0, SIGKILL);
    }
    send_reply();
}

void name_the_compiler() {
#ifdef __clang__
    reply->size = std::snprintf(reply->text, sizeof reply->text, "clang++ %d.%d", __clang_major__,
                                __clang_minor__);
#else
    reply->size =
        std::snprintf(reply->text, sizeof reply->text, "g++ %d.%d", __GNUC__, __GNUC_MINOR__);
#endif
}

Entry* load(const char* path, int binding) {
    void* library = dlopen(path, binding);
    if (!library) {
        std::puts(dlerror());
        end(Event::Unloadable);
    }
    return reinterpret_cast<Entry*>(dlsym(library, "keypad_entry"));
}

[[noreturn]] void call(Entry* entry, const Request& request) {
    const char* keys = request.calls;
    for (const char* next = keys; next != request.calls + request.size; ++next) {
        if (*next <= 9) continue;
        entry(keys, next, *next == 'l' ? "left" : "right", request.shows_prints,
              switched ? keep_each_answer : keep_last_answer);
        keys = next + 1;
        std::srand(1);  // where rand() has got to is no state of the learner's
    }
    std::fflush(stdout);
    end(Event::Returned);
}

// Without a buffer, each print is a system call, and that could turn a right file into a TLE.
void hide_prints() {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    static char buffers[2][BUFSIZ];  // NOLINT(modernize-avoid-c-arrays)
    std::setvbuf(stdout, buffers[0], _IOFBF, BUFSIZ);
#ifndef KEYPAD_CHECKED  // there a failed assertion must get its message out
    std::setvbuf(stderr, buffers[1], _IOFBF, BUFSIZ);
#endif
}

bool receive(Request& request) {
    return recv(channel, &request, sizeof request, MSG_WAITALL) == sizeof request;
}

void serve(const char* path) {
    Entry* entry = load(path, RTLD_NOW);
    const itimerval never{};
    setitimer(ITIMER_PROF, &never, nullptr);
    reply->event = Event::Loaded;
    send_reply();
    for (Request request{}; receive(request);)
        in_a_fresh_process([&] {
            if (!request.shows_prints) hide_prints();
            call(entry, request);
        });
}

template <class Value>
Value* shared_with_children() {
    void* memory =
        mmap(nullptr, sizeof(Value), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) _exit(1);
    return static_cast<Value*>(memory);
}

void serve_switched(const char* path) {
    // Fuel cannot end a loop in a macro or in the library, so there is a limit on time too.
    constexpr long least_ticks = 20;
    constexpr long statements_per_tick = 50000;
    constexpr long least_mebibytes = 64;
    constexpr long statements_per_mebibyte = 1000000;
    if (!std::freopen("/dev/null", "r", stdout) || !std::freopen("/dev/null", "r", stderr)) return;
    auto* board = shared_with_children<KeypadBoard>();
    char address[32];  // NOLINT(modernize-avoid-c-arrays)
    std::snprintf(address, sizeof address, "%p", static_cast<void*>(board));
    setenv("KEYPAD_BOARD", address, 1);  // for runtime.hpp

    for (Request request{}; receive(request);) {
        std::memcpy(board->is_on, request.is_on, sizeof board->is_on);
        board->clock = 0;
        board->fuel = request.fuel;
        ticks_left = least_ticks + request.fuel / statements_per_tick;
        if (ticks_left > request.most_ticks) ticks_left = request.most_ticks;
        most_mebibytes = least_mebibytes + request.fuel / statements_per_mebibyte;
        const std::size_t bytes = request.records * sizeof(KeypadRecord);
        std::memset(board->records, 0, bytes);
        in_a_fresh_process([&] { call(load(path, RTLD_LAZY), request); });
        if (bytes > 0) send(channel, board->records, bytes, 0);
    }
}

}  // namespace

#ifdef KEYPAD_CHECKED
// A failed library assertion aborts or traps, and only a stack shows the learner's line.
extern "C" const char* __asan_default_options() {
    return "handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:"
           "detect_container_overflow=0:detect_leaks=0:halt_on_error=0";
}
extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1"; }
#endif

int main(int argc, char** argv) {
    if (argc < 3 || chdir(argv[1]) != 0) return 1;
    reply = shared_with_children<Reply>();

    const rlimit no_core_files{};
    setrlimit(RLIMIT_CORE, &no_core_files);
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // a crash must not lose what was printed
#ifndef KEYPAD_CHECKED  // there an exception aborts, so that the sanitizer shows where it came from
    std::set_terminate(on_terminate);
#endif
    std::signal(SIGPROF, on_tick);

    switched = argc > 3;
    if (switched) {
        serve_switched(argv[2]);
    } else {
        name_the_compiler();
        reply->event = Event::Started;
        send_reply();
        in_a_fresh_process([&] { serve(argv[2]); });  // their globals' constructors can crash too
    }
}
