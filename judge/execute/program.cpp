#include "execute/execute.hpp"

#include <cxxabi.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>

#include "cases/cases.hpp"
#include "execute/host/protocol.hpp"
#include "words/refusal.hpp"

namespace keypad {
namespace {

static_assert(sizeof(protocol::Call::keys) == max_presses);

protocol::Request request_for(const std::vector<Input>& calls) {
    protocol::Request request{};
    for (const Input& input : calls) {
        protocol::Call& call = request.calls[request.count++];
        for (const Key key : input.keys) call.keys[call.presses++] = static_cast<char>(key);
        name(input.hand).copy(call.hand, sizeof call.hand - 1);
    }
    return request;
}

Stop death_by(int status) {
    using enum Stop::Cause;
    if (WIFEXITED(status)) return {Exit, std::to_string(WEXITSTATUS(status))};
    switch (const int number = WTERMSIG(status)) {
        case SIGSEGV: return {Segfault};
        case SIGABRT: return {Abort};
        case SIGFPE: return {Division};
        case SIGILL: return {Illegal};
        case SIGTRAP: return {Trap};
        default: return {Signal, std::to_string(number) + " (" + strsignal(number) + ')'};
    }
}

Outcome outcome_of(const protocol::Reply& reply, std::string printed) {
    using enum Stop::Cause;
    const std::string text(reply.text, std::min(reply.size, sizeof reply.text));
    switch (reply.event) {
        case protocol::Event::Threw: return {Stop{Exception, text}, printed};
        case protocol::Event::OutOfMemory:
            return {Stop{Memory, std::to_string(protocol::memory_limit_mebibytes / 1024)}, printed};
        case protocol::Event::Died: {
            // A sanitizer ends the process with exit(1), which the learner never wrote.
            const std::string report = take_sanitizer_report(printed);
            return {report.empty() ? death_by(reply.status) : Stop{Sanitizer}, printed, report};
        }
        default: return {Answer{text, reply.size}, printed};
    }
}

// A missing definition shows only when the host loads the library.
[[noreturn]] void explain_load_failure(const std::string& message) {
    constexpr std::string_view sign = "undefined symbol: ";
    const std::size_t at = message.find(sign);
    if (at == std::string::npos) throw Refusal(Refusal::Cause::CannotLoad, {message});
    std::string name;
    std::istringstream(message.substr(at + sign.size())) >> name;
    if (char* readable = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr); readable) {
        if (name.starts_with("_Z")) name = readable;
        std::free(readable);
    }
    throw CompileError{.cause = CompileError::Cause::NeverDefined, .detail = name};
}

// Filling the memory can take longer than the time limit, and then MLE would be mistaken for TLE.
// So a swelling process gets extra time, in which it can only run out of memory, never pass.
Process::Wait receive_reply(Process& host, protocol::Reply& reply, Seconds limit) {
    constexpr Seconds extra_time(6);
    const auto deadline = Clock::now() + limit;
    const auto bytes = std::as_writable_bytes(std::span(&reply, 1));
    Process::Wait wait = host.receive(bytes, limit);
    while (wait == Process::Wait::Received && reply.event == protocol::Event::Swelling) {
        wait = host.receive(bytes, deadline + extra_time - Clock::now());
        if (reply.event != protocol::Event::OutOfMemory && Clock::now() > deadline)
            return Process::Wait::TimedOut;
    }
    return wait;
}

}  // namespace

Outcome Program::operator()(const std::vector<Input>& calls) {
    if (!host_ && std::holds_alternative<Answer>(start_.result)) {
        host_ = build_.start_host(kind_);
        // A short limit is meant for solution(), not for starting the host.
        start_ = await(std::max(time_limit_, Seconds(2)));
    }
    if (Stop* stop = std::get_if<Stop>(&start_.result)) {
        stop->before_the_call = true;
        return start_;
    }

    const protocol::Request request = request_for(calls);
    host_->send(std::as_bytes(std::span(&request, 1)));
    Outcome outcome = await(time_limit_ * calls.size());
    outcome.printed.insert(0, start_.printed);
    return outcome;
}

std::string Program::compiler() const {
    const Answer* greeting = std::get_if<Answer>(&start_.result);
    return greeting ? greeting->text : "";
}

Outcome Program::await(Seconds limit) {
    protocol::Reply reply{};
    const Process::Wait wait = receive_reply(*host_, reply, limit);
    const std::string printed = build_.with_their_name(host_->take_output());
    if (reply.event == protocol::Event::Unloadable) explain_load_failure(printed);
    if (wait == Process::Wait::Closed) throw Refusal(Refusal::Cause::HostDied, {printed});
    if (wait == Process::Wait::Received) return outcome_of(reply, printed);

    host_.reset();
    std::ostringstream seconds;
    seconds << limit.count();
    return {Stop{Stop::Cause::Time, seconds.str()}, printed};
}

}  // namespace keypad
