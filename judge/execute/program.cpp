#include "execute/program.hpp"

#include <algorithm>
#include <sstream>

#include "cases/notation.hpp"
#include "execute/host/protocol.hpp"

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

Outcome stopped(Verdict verdict, std::string cause) {
    Outcome outcome;
    outcome.stopped = verdict;
    outcome.cause = std::move(cause);
    return outcome;
}

// A sanitizer ends the process with exit(1), which the learner never wrote.
bool has_sanitizer_report(const std::string& printed) {
    return printed.find("Sanitizer: ") != std::string::npos ||
           printed.find(": runtime error: ") != std::string::npos;
}

Outcome outcome_of(const protocol::Reply& reply, const std::string& printed) {
    const std::string text(reply.text, std::min(reply.size, sizeof reply.text));
    switch (reply.event) {
        case protocol::Event::Threw:
            return stopped(Verdict::RE, "uncaught exception " + printable(text));
        case protocol::Event::OutOfMemory:
            return stopped(
                Verdict::MLE,
                "needed more than " + count(protocol::memory_limit_mebibytes) + " MiB of memory");
        case protocol::Event::Died:
            return stopped(Verdict::RE, has_sanitizer_report(printed)
                                            ? "stopped by a sanitizer"
                                            : describe_status(reply.status));
        default: return {std::nullopt, "", text, reply.size, ""};
    }
}

// Filling the memory can take longer than the time limit, and then MLE would be mistaken for TLE.
// So a swelling process gets extra time, in which it can only run out of memory, never pass.
Process::Wait receive_reply(Process& host, protocol::Reply& reply, Seconds limit) {
    using Clock = std::chrono::steady_clock;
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

Outcome Program::run(const std::vector<Input>& calls) {
    if (!host_ && !(start_ && start_->stopped)) {
        host_ = build_.start_host();
        // A short limit is meant for solution(), not for starting the host.
        start_ = await(std::max(time_limit_, Seconds(2)));
        start_->called = false;
    }
    if (start_->stopped) return *start_;

    const protocol::Request request = request_for(calls);
    host_->send(std::as_bytes(std::span(&request, 1)));
    Outcome outcome = await(time_limit_ * calls.size());
    outcome.printed.insert(0, start_->printed);
    return outcome;
}

Outcome Program::await(Seconds limit) {
    protocol::Reply reply{};
    const Process::Wait wait = receive_reply(*host_, reply, limit);
    const std::string printed = build_.with_their_name(host_->take_output());
    if (reply.event == protocol::Event::Unloadable) build_.explain_load_failure(printed);
    if (wait == Process::Wait::Closed)
        throw std::runtime_error("the process that runs the cases has died\n" + printed);

    Outcome outcome = outcome_of(reply, printed);
    if (wait == Process::Wait::TimedOut) {
        host_.reset();
        std::ostringstream cause;
        cause << "still running after " << limit.count() << " s";
        outcome = stopped(Verdict::TLE, cause.str());
    }
    outcome.printed = printed;
    return outcome;
}

}  // namespace keypad
