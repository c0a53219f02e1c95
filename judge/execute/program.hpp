// A built file as an Attempt: sends calls to the host, and reads how they ended.
#pragma once

#include "examine/attempt.hpp"
#include "execute/build.hpp"

namespace keypad {

class Program {
public:
    Program(const Build& build, Build::Kind kind, Seconds time_limit)
        : build_(build), kind_(kind), time_limit_(time_limit) {}

    Outcome operator()(const std::vector<Input>& calls);

    // As the host names it, once it has run: "g++ 12.2".
    std::string compiler() const;

private:
    Outcome await(Seconds limit);

    const Build& build_;
    Build::Kind kind_;
    Seconds time_limit_;
    std::unique_ptr<Process> host_;
    Outcome start_;  // how the building of their globals went
};

}  // namespace keypad
