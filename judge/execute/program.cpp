#include <cxxabi.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "examine/attempt.hpp"
#include "execute/diagnostics.hpp"
#include "execute/execute.hpp"
#include "execute/host/protocol.hpp"
#include "execute/process.hpp"
#include "problem/cases.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "source/compile_error.hpp"
#include "words/causes.hpp"
#include "words/refusals.hpp"

namespace keypad {
namespace {

Phrase death_by(int status) {
    if (WIFEXITED(status)) return say::exited(std::to_string(WEXITSTATUS(status)));
    switch (const int number = WTERMSIG(status)) {
        case SIGSEGV: return say::segfault();
        case SIGABRT: return say::aborted();
        case SIGFPE: return say::divided();
        case SIGILL: return say::illegal();
        case SIGTRAP: return say::trapped();
        default: return say::signalled(std::to_string(number) + " (" + strsignal(number) + ')');
    }
}

Outcome outcome_of(const protocol::Reply& reply, std::string printed) {
    constexpr std::size_t gibibytes = protocol::memory_limit_mebibytes / 1024;
    const std::string text(reply.text, std::min(reply.size, sizeof reply.text));
    switch (reply.event) {
        case protocol::Event::Threw: return {Stop{Verdict::RE, say::threw(text)}, printed};
        case protocol::Event::OutOfMemory:
            return {Stop{Verdict::MLE, say::out_of_memory(gibibytes)}, printed};
        case protocol::Event::Died: {
            // A sanitizer ends the process with exit(1), which the learner never wrote.
            const std::string report = take_sanitizer_report(printed);
            const Phrase cause = report.empty() ? death_by(reply.status) : say::sanitized();
            return {Stop{Verdict::RE, cause}, printed, report};
        }
        default: return {Answer{text, reply.size}, printed};
    }
}

// A missing definition shows only when the host loads the library.
[[noreturn]] void explain_load_failure(const std::string& message) {
    constexpr std::string_view sign = "undefined symbol: ";
    const std::size_t at = message.find(sign);
    if (at == std::string::npos) throw Refusal(say::cannot_load(message));
    std::string name;
    std::istringstream(message.substr(at + sign.size())) >> name;
    if (char* readable = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr); readable) {
        if (name.starts_with("_Z")) name = readable;
        std::free(readable);
    }
    throw CompileError{say::never_defined(name)};
}

// Filling the memory can take longer than the time limit, and then MLE would be mistaken for TLE.
// So a process gets extra time for as long as it swells fast. It can then no longer pass.
Process::Wait receive_reply(Process& host, protocol::Reply& reply, Seconds limit) {
    constexpr Seconds between_swellings(0.5);
    const auto deadline = Clock::now() + limit;
    const auto bytes = std::as_writable_bytes(std::span(&reply, 1));
    Process::Wait wait = host.receive(bytes, limit);
    while (wait == Process::Wait::Received && reply.event == protocol::Event::Swelling) {
        wait = host.receive(
            bytes, std::max<Seconds>(deadline - Clock::now(), Seconds(0)) + between_swellings);
        const bool ended =
            reply.event != protocol::Event::Swelling && reply.event != protocol::Event::OutOfMemory;
        if (ended && Clock::now() > deadline) return Process::Wait::TimedOut;
    }
    return wait;
}

// Returns the compiler's name. Leaves the output for the next reply, since the learner's library
// may be loading already.
std::string await_start(Process& host, Build::Kind kind) {
    // On some versions of macOS the checked build never starts, and a report can do without it.
    const Seconds limit(kind == Build::Kind::Checked ? 5 : 60);
    protocol::Reply started{};
    const Process::Wait wait = receive_reply(host, started, limit);
    if (wait == Process::Wait::TimedOut) throw Refusal(say::host_too_slow());
    if (wait == Process::Wait::Closed) throw Refusal(say::host_died(host.take_output()));
    return {started.text, started.size};
}

}  // namespace

protocol::Request request_for(std::span<const Input> calls) {
    protocol::Request request{};
    std::string bytes;
    for (const Input& input : calls) {
        for (const Key key : input.keys) bytes += static_cast<char>(key);
        bytes += name(input.hand)[0];
    }
    request.size = bytes.copy(request.calls, sizeof request.calls);
    return request;
}

Outcome Program::operator()(const std::vector<Input>& calls) {
    return run(request_for(calls), time_limit_ * calls.size());
}

void Program::add_prints(Trial& trial) {
    constexpr Seconds glimpse(0.25);  // of a run that is known not to end
    protocol::Request request = request_for({&trial.input, 1});
    request.shows_prints = true;
    trial.outcome.printed = run(request, trial.hit_a_limit() ? glimpse : time_limit_).printed;
}

Outcome Program::run(const protocol::Request& request, Seconds limit) {
    if (!host_ && std::holds_alternative<Answer>(start_.result)) {
        host_ = build_.start_host(kind_);
        compiler_ = await_start(*host_, kind_);
        // A short limit is meant for solution(), not for loading the library.
        start_ = await(std::max(time_limit_, Seconds(2)));
    }
    if (Stop* stop = std::get_if<Stop>(&start_.result)) {
        stop->before_the_call = true;
        return start_;
    }

    host_->send(std::as_bytes(std::span(&request, 1)));
    Outcome outcome = await(limit);
    outcome.printed.insert(0, start_.printed);
    return outcome;
}

Outcome Program::await(Seconds limit) {
    protocol::Reply reply{};
    const Process::Wait wait = receive_reply(*host_, reply, limit);
    const std::string printed = build_.with_their_name(host_->take_output());
    if (reply.event == protocol::Event::Unloadable) explain_load_failure(printed);
    if (wait == Process::Wait::Closed) throw Refusal(say::host_died(printed));
    if (wait == Process::Wait::Received) return outcome_of(reply, printed);

    host_.reset();
    std::ostringstream seconds;
    seconds << limit.count();
    return {Stop{Verdict::TLE, say::out_of_time(seconds.str())}, printed};
}

}  // namespace keypad
