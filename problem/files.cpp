#include "problem/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <ios>
#include <iostream>
#include <istream>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "problem/case_words.hpp"
#include "problem/sentence.hpp"

namespace keypad {

std::string file_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

void require_text(const std::string& name, std::string_view bytes) {
    if (bytes.find('\0') != std::string::npos) throw Refusal(say::nul_bytes(), name);
}

std::string read_text(const std::string& path) {
    const std::string name = file_name(path);
    std::ifstream opened;
    if (path != "-") {
        std::error_code ignored;
        if (is_directory(path_of(path), ignored)) throw Refusal(say::is_a_folder(), name);
        opened.open(path_of(path), std::ios::binary);
        if (!opened)
            throw Refusal(
                errno == ENOENT ? say::no_such_file() : say::unreadable(std::strerror(errno)),
                name);
    }
    std::istream& file = path == "-" ? std::cin : opened;

    std::string text;
    for (std::array<char, 65536> block{}; file.read(block.data(), block.size()).gcount() > 0;) {
        text.append(block.data(), file.gcount());
        if (text.size() > max_file_mebibytes << 20)
            throw Refusal(say::too_large(max_file_mebibytes), name);
    }
    if (file.bad()) throw Refusal(say::unreadable(std::strerror(errno)), name);
    require_text(name, text);
    return text;
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line.substr(0, line.find_last_not_of('\r') + 1));
    return lines;
}

}  // namespace keypad
