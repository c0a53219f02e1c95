#include <atomic>
#include <future>
#include <sstream>
#include <thread>

#include "execute/execute.hpp"
#include "source/survey.hpp"

namespace keypad {
namespace {

static_assert(most_edits <= sizeof KeypadBoard::is_on);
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

template <class Value>
bool receive(Process& host, std::span<Value> values, Clock::time_point deadline) {
    return host.receive(std::as_writable_bytes(values), deadline - Clock::now()) ==
           Process::Wait::Received;
}

void add_records(Process& host, Clock::time_point deadline, std::vector<Record>& sums) {
    long count = 0;
    if (!receive(host, std::span(&count, 1), deadline) || count <= 0 ||
        count > long{Survey::most_tokens})
        return;
    std::vector<KeypadRecord> records(count);
    if (!receive(host, std::span(records), deadline)) return;
    sums.resize(records.size());
    for (std::size_t i = 0; i < records.size(); ++i) {
        sums[i].times += records[i].times;
        sums[i].sides = std::to_array(records[i].sides);
    }
}

}  // namespace

SwitchedProgram::SwitchedProgram(const Build& build, bool process_per_input,
                                 Clock::time_point deadline)
    : process_per_input_(process_per_input),
      deadline_(deadline),
      hosts_(std::clamp(std::thread::hardware_concurrency(), 1U, 8U)) {
    for (std::unique_ptr<Process>& host : hosts_) host = build.start_host(Build::Kind::Switched);
}

std::vector<Answers> SwitchedProgram::operator()(const std::vector<Switches>& settings,
                                                 const std::vector<Input>& inputs) {
    std::vector<Answers> all(settings.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Process& host) {
        for (std::size_t i = next++; i < settings.size(); i = next++)
            all[i] = ask(host, settings[i], inputs, false).answers;
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < std::min(hosts_.size(), settings.size()); ++i)
        helpers.push_back(std::async(std::launch::async, work, std::ref(*hosts_[i])));
    work(*hosts_[0]);
    for (std::future<void>& helper : helpers) helper.get();
    return all;
}

Watched SwitchedProgram::watch(const Switches& switches, const std::vector<Input>& inputs) {
    return ask(*hosts_[0], switches, inputs, true);
}

Watched SwitchedProgram::ask(Process& host, const Switches& switches, std::span<const Input> inputs,
                             bool wants_records) const {
    Watched watched;
    while (watched.answers.size() < inputs.size() && Clock::now() < deadline_) {
        const std::span<const Input> rest = inputs.subspan(watched.answers.size());
        protocol::Request request =
            request_for(process_per_input_ ? rest.first(1) : first_portion(rest));
        for (const std::size_t number : switches) request.is_on[number] = true;
        request.wants_records = wants_records;
        host.send(std::as_bytes(std::span(&request, 1)));

        protocol::Reply reply{};
        if (!receive(host, std::span(&reply, 1), deadline_)) break;
        if (wants_records) add_records(host, deadline_, watched.records);
        const std::string text(reply.text, std::min(reply.size, sizeof reply.text));
        std::istringstream each(text.substr(0, text.rfind(protocol::end_of_answer) + 1));
        for (std::string answer; std::getline(each, answer, protocol::end_of_answer);)
            watched.answers.push_back(answer);
        if (reply.event != protocol::Event::Returned) break;
    }
    return watched;
}

}  // namespace keypad
