// Every file in solution/ is a test of its own, which the judge decides.
#include <cctype>
#include <set>
#include <sstream>

#include "command/pipeline.hpp"
#include "support.hpp"

namespace keypad {
namespace {

class SolutionFile : public testing::Test {
public:
    explicit SolutionFile(std::string path) : path_(std::move(path)) {}

    void TestBody() override {
        JudgedFile file;
        try {
            file = judge_files({path_}, {}).front();
        } catch (const Refusal& refusal) {
            if (refusal.cause == say::needs_posix()) GTEST_SKIP() << refusal.cause.english;
            file.result = refusal;
        }
        if (const Refusal* refusal = file.refusal())
            FAIL() << describe(*refusal, Language::English);
        std::ostringstream report;
        print_judged_file({report}, file, false);
        EXPECT_TRUE(file.passed()) << report.str();
    }

private:
    std::string path_;
};

// Hangul stays. ASCII punctuation would mean something to a test filter, or to CMake.
std::string test_name(std::string file) {
    for (char& c : file)
        if (const auto byte = static_cast<unsigned char>(c); byte < 128 && std::isalnum(byte) == 0)
            c = '_';
    return file;
}

[[maybe_unused]] const bool registered = [] {
    std::set<std::string> taken;
    for (const std::filesystem::path& path : files_in("solution")) {
        const std::string file = name_of(path.filename());
        const std::string extension = extension_of(file);
        if (file.starts_with('.') || (extension != "cpp" && extension != "cc")) continue;
        std::string name = test_name(file);
        while (!taken.insert(name).second) name += '_';
        testing::RegisterTest("Solution", name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                              [=] { return new SolutionFile(name_of(path)); });
    }
    return true;
}();

}  // namespace
}  // namespace keypad
