#include "source/source.hpp"

#include <cctype>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

#include "problem/files.hpp"
#include "problem/sentence.hpp"
#include "source/code.hpp"
#include "words/refusals.hpp"

namespace keypad {

Source read_source(const std::string& path) {
    const std::string extension = extension_of(path);
    if (among(extension, "csv json tsv")) throw Refusal(say::cases_for_code(), path);
    if (among(extension,
              "cs dart go ipynb java js jsx kt kts lua mjs php pl py r rb rs scala sql swift ts"))
        throw Refusal(say::not_cpp(), path);
    return {path, read_text(path)};
}

bool write_new_file(const std::string& path, const std::string& text) {
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    if (!file) return false;
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
    if (std::fclose(file) == 0 && written) return true;
    const int cause = errno;
    std::remove(path.c_str());  // or a second try would find the name taken
    errno = cause;
    return false;
}

std::string extension_of(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    std::string extension = dot == std::string::npos ? "" : path.substr(dot + 1);
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    const bool plain =
        extension.find_first_not_of("abcdefghijklmnopqrstuvwxyz+") == std::string::npos;
    return plain ? extension : "";
}

std::string with_plain_spaces(std::string_view saved) {
    std::string text;
    while (!saved.empty()) {
        const std::size_t odd = odd_space_length(saved);
        text += odd > 0 ? ' ' : saved[0];
        saved.remove_prefix(odd > 0 ? odd : 1);
    }
    return text;
}

}  // namespace keypad
