#include <atomic>
#include <future>
#include <sstream>
#include <thread>

#include "execute/execute.hpp"

namespace keypad {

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
            all[i] = ask(host, settings[i], inputs);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < std::min(hosts_.size(), settings.size()); ++i)
        helpers.push_back(std::async(std::launch::async, work, std::ref(*hosts_[i])));
    work(*hosts_[0]);
    for (std::future<void>& helper : helpers) helper.get();
    return all;
}

Answers SwitchedProgram::ask(Process& host, const Switches& switches,
                             std::span<const Input> inputs) const {
    Answers answers;
    while (answers.size() < inputs.size() && Clock::now() < deadline_) {
        protocol::Request request =
            request_for(process_per_input_ ? inputs.subspan(answers.size(), 1) : inputs);
        for (const std::size_t number : switches) request.switches[request.switches_on++] = number;
        host.send(std::as_bytes(std::span(&request, 1)));

        protocol::Reply reply{};
        if (host.receive(std::as_writable_bytes(std::span(&reply, 1)), deadline_ - Clock::now()) !=
            Process::Wait::Received)
            break;
        const std::string text(reply.text, std::min(reply.size, sizeof reply.text));
        std::istringstream each(text.substr(0, text.rfind(protocol::end_of_answer) + 1));
        for (std::string answer; std::getline(each, answer, protocol::end_of_answer);)
            answers.push_back(answer);
        if (reply.event != protocol::Event::Returned) break;
    }
    return answers;
}

}  // namespace keypad
