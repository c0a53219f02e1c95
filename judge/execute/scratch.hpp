// A temporary folder, which goes with all that is in it.
#pragma once

#include <filesystem>
#include <string>

namespace keypad {

class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name = "") const { return folder_ / name; }
    void write(const std::string& name, const std::string& text) const;

private:
    std::filesystem::path folder_;
};

}  // namespace keypad
