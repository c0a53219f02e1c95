#include "execute/scratch.hpp"

#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <fstream>

#include "words/refusal.hpp"

namespace keypad {

Scratch::Scratch() {
    const char* chosen = std::getenv("TMPDIR");
    const std::string parent = chosen && *chosen != '\0' ? chosen : "/tmp";
    std::string pattern = std::filesystem::absolute(parent) / "keypad-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
        throw Refusal(Refusal::Cause::NoTemporaryFolder, {parent, std::strerror(errno)});
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    remove_all(folder_, ignored);
}

void Scratch::write(const std::string& name, const std::string& text) const {
    create_directories((folder_ / name).parent_path());
    std::ofstream file(path(name), std::ios::binary);
    if (!(file << text).flush()) throw Refusal(Refusal::Cause::CannotWrite, {path(name)});
}

}  // namespace keypad
