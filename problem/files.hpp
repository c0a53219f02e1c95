// Reads what the user names, and what is built in. Names are UTF-8 on every system, and "-" is
// standard input.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace keypad {

inline constexpr std::size_t max_file_mebibytes = 64;

inline std::filesystem::path path_of(const std::string& name) {
    return std::u8string(name.begin(), name.end());
}

inline std::string name_of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::string file_name(const std::string& path);
void require_text(const std::string& name, std::string_view bytes);  // refuses UTF-16 and binary
std::string read_text(const std::string& path);

std::vector<std::string> lines_of(const std::string& text);  // without their line ends

// Built into the program by embed.cmake, so that it needs no checkout.
struct EmbeddedFile {
    std::string name;
    std::string text;
};

std::vector<EmbeddedFile> embedded_cases();  // the files in testcases/

}  // namespace keypad
