#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include "examine/watched.hpp"
#include "execute/execute.hpp"
#include "execute/host/protocol.hpp"
#include "execute/process.hpp"
#include "fix/bench.hpp"
#include "problem/rules.hpp"
#include "source/survey.hpp"

namespace keypad {
namespace {

static_assert(skip(Survey::most_tokens) <= sizeof KeypadBoard::is_on);
static_assert(Survey::most_tokens <= sizeof KeypadBoard::records / sizeof(KeypadRecord));

// The first few inputs, as many as one request and its reply have room for.
std::span<const Input> first_portion(std::span<const Input> inputs) {
    std::size_t size = 1;
    for (std::size_t presses = inputs[0].keys.size(); size < inputs.size(); ++size) {
        presses += inputs[size].keys.size() + 1;
        if (presses > max_presses) break;
    }
    return inputs.first(size);
}

Watched watched_in(const protocol::Reply& reply, const std::vector<KeypadRecord>& records) {
    Watched watched;
    const std::string text(reply.text, std::min(reply.size, sizeof reply.text));
    std::istringstream answers(text.substr(0, text.rfind(protocol::end_of_answer) + 1));
    for (std::string answer; std::getline(answers, answer, protocol::end_of_answer);)
        watched.answers.push_back(answer);
    for (const KeypadRecord& each : records)
        watched.records.push_back({each.times, each.clock, std::to_array(each.sides)});
    watched.crashed = WIFSIGNALED(reply.status);
    return watched;
}

template <class Value>
bool receive(Process& host, std::span<Value> values, Seconds limit) {
    return host.receive(std::as_writable_bytes(values), limit) == Process::Wait::Received;
}

}  // namespace

std::optional<Blame> SwitchedProgram::build(const std::string& text, std::size_t records) {
    std::optional<Blame> blame = build_.build_switched(text, setup_.clang);
    if (blame) return blame;
    records_ = records;
    restart(setup_.time);
    measure_fuel();
    return std::nullopt;
}

// The file as written must never run out, or any edit that made it quicker would seem to mend it.
void SwitchedProgram::measure_fuel() {
    constexpr long plenty = 50'000'000;
    constexpr Fuel spare = {.for_a_call = 10'000, .for_a_press = 2'500};  // for what a fix adds
    constexpr long margin = 4;

    Fuel used;
    for (const Input& input : setup_.typical) {
        const long statements = watch_up_to(input, plenty).statements();
        if (used.for_a_call == 0) used.for_a_call = statements;
        const long for_a_press = (statements - used.for_a_call) / std::ssize(input.keys);
        used.for_a_press = std::max(used.for_a_press, for_a_press);
    }
    fuel_ = {margin * used.for_a_call + spare.for_a_call,
             margin * used.for_a_press + spare.for_a_press};
}

Watched SwitchedProgram::watch_up_to(const Input& input, long statements) {
    constexpr long two_seconds = 200;  // in ticks
    fuel_ = {.for_a_call = statements, .most_ticks = two_seconds};
    return watch({}, {input});
}

void SwitchedProgram::restart(Seconds time) {
    constexpr unsigned most_hosts = 8;
    hosts_.resize(std::clamp(std::thread::hardware_concurrency(), 1U, most_hosts));
    for (std::unique_ptr<Process>& host : hosts_) host = build_.start_host(Build::Kind::Switched);
    deadline_ = Clock::now() + time;
}

std::vector<Answers> SwitchedProgram::run(const std::vector<Switches>& settings,
                                          const std::vector<Input>& inputs) {
    if (settings.size() == 1) return {watch(settings[0], inputs).answers};
    std::vector<Answers> all(settings.size());
    share_out(settings.size(), [&](Process& host, std::size_t i) {
        all[i] = ask(host, settings[i], inputs, 0).answers;
    });
    return all;
}

// Each host takes a part of the inputs.
Watched SwitchedProgram::watch(const Switches& switches, const std::vector<Input>& inputs) {
    std::vector<Watched> parts(std::min(hosts_.size(), inputs.size()));
    const auto start_of = [&](std::size_t part) { return part * inputs.size() / parts.size(); };
    share_out(parts.size(), [&](Process& host, std::size_t i) {
        const auto its_own = std::span(inputs).first(start_of(i + 1)).subspan(start_of(i));
        parts[i] = ask(host, switches, its_own, records_);
    });
    Watched whole;
    for (std::size_t i = 0; i < parts.size() && whole.answers.size() == start_of(i); ++i)
        whole.append(parts[i]);
    return whole;
}

void SwitchedProgram::share_out(std::size_t jobs,
                                const std::function<void(Process&, std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Process& host) {
        for (std::size_t i = next++; i < jobs; i = next++) job(host, i);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < std::min(hosts_.size(), jobs); ++i)
        helpers.push_back(std::async(std::launch::async, work, std::ref(*hosts_[i])));
    work(*hosts_[0]);
    for (std::future<void>& helper : helpers) helper.get();
}

Watched SwitchedProgram::ask(Process& host, const Switches& switches, std::span<const Input> inputs,
                             std::size_t records) const {
    Watched watched;
    std::vector<KeypadRecord> noted(records);
    while (watched.answers.size() < inputs.size() && !expired()) {
        const std::span<const Input> rest = inputs.subspan(watched.answers.size());
        const auto calls = setup_.process_per_input ? rest.first(1) : first_portion(rest);
        protocol::Request request = request_for(calls);
        for (const Input& each : calls)
            request.fuel += fuel_.for_a_call + fuel_.for_a_press * std::ssize(each.keys);
        request.most_ticks = fuel_.most_ticks;
        for (const std::size_t number : switches) request.is_on[number] = true;
        request.records = records;
        host.send(std::as_bytes(std::span(&request, 1)));

        protocol::Reply reply{};
        if (!receive(host, std::span(&reply, 1), deadline_ - Clock::now())) break;
        if (records > 0 && !receive(host, std::span(noted), deadline_ - Clock::now())) break;
        watched.append(watched_in(reply, noted));
        if (reply.event != protocol::Event::Returned) break;
    }
    return watched;
}

}  // namespace keypad
