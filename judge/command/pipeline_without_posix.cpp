// Takes the place of assess.cpp on Windows, which has no fork.
#include "command/pipeline.hpp"

namespace keypad {

std::vector<Assessment> assess(const std::vector<std::string>& /*paths*/, const Task& /*task*/,
                               const Watcher& /*watcher*/) {
    throw Refusal(Refusal::Cause::NeedsPosix);
}

}  // namespace keypad
