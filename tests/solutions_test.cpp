// Every file in solution/ is a test of its own, which the judge decides.
#include <sstream>

#include "command/pipeline.hpp"
#include "report/report.hpp"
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
        EXPECT_TRUE(file.passed()) << path_ << ":\n" << report.str();
    }

private:
    std::string path_;
};

TEST(TestName, IsPlainAsciiAndDiffersForEachFile) {
    EXPECT_EQ(test_name("내"), "_235__130__180_");
    EXPECT_NE(test_name("a-b"), test_name("a_b"));
}

[[maybe_unused]] const bool registered = [] {
    for (const std::filesystem::path& path : files_in("solution")) {
        const std::string file = name_of(path.filename());
        const std::string extension = extension_of(file);
        if (file.starts_with('.') || (extension != "cpp" && extension != "cc")) continue;
        const std::string name =
            test_name(name_of(path.stem())) + '_' + name_of(path.extension()).substr(1);
        testing::RegisterTest("Solution", name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                              [=] { return new SolutionFile(name_of(path)); });
    }
    return true;
}();

}  // namespace
}  // namespace keypad
