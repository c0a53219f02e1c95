// A built file as an Attempt: sends calls to the host, and reads how they ended.
#pragma once

#include "examine/attempt.hpp"
#include "execute/build.hpp"

namespace keypad {

class Program {
public:
    Program(const Build& build, Seconds time_limit) : build_(build), time_limit_(time_limit) {}

    Outcome run(const std::vector<Input>& calls);

private:
    Outcome await(Seconds limit);

    const Build& build_;
    Seconds time_limit_;
    std::unique_ptr<Process> host_;
    std::optional<Outcome> start_;  // how the building of their globals went
};

}  // namespace keypad
