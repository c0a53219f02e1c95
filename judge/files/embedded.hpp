// Files built into the program by embed.cmake, so that it needs no checkout.
#pragma once

#include <string>
#include <vector>

namespace keypad {

struct EmbeddedFile {
    std::string name;
    std::string text;
};

std::vector<EmbeddedFile> embedded_cases();  // testcases/*.tsv
std::vector<EmbeddedFile> embedded_host();   // what is compiled with a learner's file

}  // namespace keypad
