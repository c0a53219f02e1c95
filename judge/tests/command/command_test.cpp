// The real command, end to end: compare, trace, usage, and the transcripts in the manuals.
#include <gtest/gtest.h>

#include <cstddef>
#include <iterator>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "support.hpp"
#include "workspace.hpp"

namespace keypad {
namespace {

using Keypad = Workspace;

TEST_F(Keypad, CompareSumsUpTheBuiltInCasesOnAboutOneScreen) {
    const Result result = keypad({"compare"});
    EXPECT_EQ(result.code, 0);
    EXPECT_TRUE(contains(result.out, "official.tsv: solution "));
    EXPECT_TRUE(contains(result.out, "divergent.tsv: solution "));
    EXPECT_TRUE(contains(result.out, R"([0, 0], "left" gives "LL"; the naive attempt gives "LR")"));
    EXPECT_FALSE(contains(result.out, "1,000 presses")) << "only --all lists our own cases";
}

TEST_F(Keypad, CompareAllListsEveryCase) {
    const std::string out = keypad({"compare", "--all"}).out;
    for (const CaseFile& file : project_cases())
        for (const Case& each : file.cases)
            EXPECT_TRUE(contains(out, each.input.keys.size() <= 12
                                          ? notation(each.input)
                                          : count(each.input.keys.size()) + " presses"));
}

TEST_F(Keypad, CompareListsNamedFilesAndStandardInput) {
    write("mine.txt", "1 3 left");
    input = "0 0 right";
    const Result result = keypad({"compare", "mine.txt", "-"});
    EXPECT_EQ(result.code, 0);
    EXPECT_EQ(result.out, R"(mine.txt: solution 1 of 1, naive 1 of 1
  input           solution  naive
  [1, 3], "left"  LR        LR

<stdin>: solution 1 of 1, naive 0 of 1
  input            solution  naive
  [0, 0], "right"  RR        RL
                              ^ press 2
)");
}

TEST_F(Keypad, TraceTakesACaseInAnyForm) {
    const Result site = keypad({"trace", R"([0, 0], "right")"});
    EXPECT_EQ(site.code, 0);
    EXPECT_TRUE(contains(site.out, "already on the key  L <- first wrong"));
    EXPECT_EQ(keypad({"trace", "0", "0", "right"}).out, site.out);
    EXPECT_EQ(keypad({"trace", "0 0 right # as in my.cpp"}).out, site.out);
    input = "{0,0} RIGHT rr\r\n";
    EXPECT_EQ(keypad({"trace", "-"}).out, site.out);
}

TEST_F(Keypad, HelpAndVersionSucceed) {
    EXPECT_TRUE(contains(keypad({"--help"}).out, "examples:"));
    EXPECT_EQ(keypad({"judge", "--help"}).code, 0);
    EXPECT_TRUE(keypad({"--version"}).out.starts_with("keypad 1."));
}

TEST_F(Keypad, TakesOptionsAnywhereShortenedOrWithEquals) {
    write("-x", "1 left");
    EXPECT_EQ(keypad({"--al", "compare"}).out, keypad({"compare", "--all"}).out);
    EXPECT_TRUE(keypad({"compare", "--", "-x"}).out.starts_with("-x: solution 1 of 1"));
    EXPECT_TRUE(contains(keypad({"-h", "--lang=ko"}).out, "사용법"));
}

TEST_F(Keypad, SpeaksKoreanOnlyWhenAsked) {
    environment = {{"LANG", "ko_KR.UTF-8"}, {"LC_ALL", "ko_KR.UTF-8"}};
    const std::string english = keypad({"compare"}).out;
    EXPECT_TRUE(contains(english, "The shortest divergence"));
    const std::string korean = keypad({"compare", "--lang", "ko"}).out;
    EXPECT_TRUE(contains(korean, "가장 짧은 입력값"));
    environment = {{"KEYPAD_LANG", "ko"}};
    EXPECT_EQ(keypad({"compare"}).out, korean);
    environment = {{"KEYPAD_LANG", "ko_KR.UTF-8"}};
    EXPECT_EQ(keypad({"compare"}).out, korean);
    EXPECT_EQ(keypad({"compare", "--lang", "en"}).out, english);
}

TEST_F(Keypad, BadUsageOrInputNamesTheCauseAndExitsWithTwo) {
    write("bad.tsv", "1 left\n[1, 10] left\n");
    write("my files/my.cpp", "");
    write("wide.txt", std::string("\xFF\xFE[\0", 4));
    for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{}, "name a command"},
             {{"solve"}, R"(unknown command "solve")"},
             {{"compare", "--fast"}, "fast"},
             {{"compare", "--cases", "bad.tsv"}, "belong to judge"},
             {{"compare", "absent.tsv"}, "absent.tsv: No such file"},
             {{"compare", "tmp"}, "tmp: Is a directory"},
             {{"compare", "bad.tsv"}, R"(bad.tsv:2: "10" is not a key)"},
             {{"compare", "wide.txt"}, "save it as UTF-8"},
             {{"compare", "/dev/zero"}, "larger than the limit of 64 MiB"},
             {{"compare", project_path("solution/solution.cpp")}, "use keypad judge"},
             {{"compare", "--all=1"}, "unknown option"},
             {{"compare", "--lang"}, "--lang needs a value"},
             {{"compare", "--lang", "fr"}, "choose en (English) or ko"},
             {{"trace"}, "trace takes a case"},
             {{"trace", "my.cpp"}, "trace takes a case"},
             {{"trace", "absent.cpp", "0", "left"}, "absent.cpp: No such file"},
             {{"judge", "Mine.JAVA"},
              "only C++ is judged; for any language, try the inputs in docs/mistakes.md"},
             {{"judge", "bad.tsv"}, "put --cases before it"},
             {{"trace", "0", "0"}, "a list with no hand"},
             {{"judge", "my.cpp", "--save-fix", "bad.tsv"}, "bad.tsv: already exists"},
             {{"judge", "a.cpp", "b.cpp", "--save-fix", "c.cpp"}, "goes with one C++ file"},
             {{"judge", "my.cpp", "--save-fix", "--all"}, "--save-fix needs a value"},
             {{"compare", "--no-fix"}, "belong to judge"},
             {{"judge"}, "judge takes one C++ file"},
             {{"judge", "."}, "to judge the files in it, run: keypad judge ./*.cpp\n"},
             {{"judge", "my files/"}, "run: keypad judge 'my files/'*.cpp\n"},
             {{"judge", "absent.cpp"}, "absent.cpp: No such file"},
             {{"judge", "my.cpp", "--cases", "bad.tsv"}, "bad.tsv:2: "},
             {{"judge", "my.cpp", "--time-limit", "2s"}, "--time-limit takes seconds"},
             {{"judge", "my.cpp", "--time-limit", "nan"}, "--time-limit takes seconds"}}) {
        const Result result = keypad(arguments);
        EXPECT_EQ(result.code, 2) << cause;
        EXPECT_EQ(result.out, "");
        EXPECT_TRUE(contains(result.err, cause));

        environment = {{"KEYPAD_LANG", "ko"}};
        const Result korean = keypad(arguments);
        environment = {};
        EXPECT_EQ(korean.code, 2) << cause;
        EXPECT_EQ(korean.err == result.err, cause.starts_with("choose")) << korean.err;
    }
}

TEST_F(Keypad, ColourNeedsATerminalAndNoNoColor) {
    EXPECT_FALSE(contains(keypad({"compare"}).out, "\033"));
    EXPECT_TRUE(contains(on_a_terminal({"compare"}), "\033[31m"));
    environment = {{"NO_COLOR", "1"}};
    EXPECT_FALSE(contains(on_a_terminal({"compare"}), "\033"));
}

// Cuts `out` as a manual has cut it. There, a line of three dots stands for any lines.
std::string shortened_like(std::string out, const std::string& shown) {
    const std::string dots = "...\n";
    for (auto at = shown.find('\n' + dots); at < out.size(); at = shown.find('\n' + dots, at + 1)) {
        const std::size_t next = at + 1 + dots.size();
        const std::string next_line = shown.substr(next, shown.find('\n', next) - next);
        const std::size_t end = next_line.empty() ? out.size() : out.find('\n' + next_line, at);
        out.replace(at + 1, end - at, dots);
    }
    return out;
}

TEST_F(WithASanitizer, KeypadPrintsWhatTheManualsShow) {
    create_directory_symlink(project_path("naive_50pt"), folder / "naive_50pt");
    create_directory_symlink(project_path("judge"), folder / "judge");
    for (const char* manual : {"README.md", "README.ko.md", "naive_50pt/README.md",
                               "naive_50pt/README.ko.md", "judge/README.md"}) {
        std::string text = read_text(project_path(manual));
        std::erase(text, '\r');  // as Git for Windows checks it out
        std::istringstream lines(text);
        int transcripts = 0;
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("$ keypad ")) continue;
            std::istringstream words(line.substr(9));
            Arguments arguments(std::istream_iterator<std::string>(words), {});
            if (arguments[0] == "judge" && !contains(line, "--time-limit"))
                arguments.emplace_back("--time-limit=50");  // for a slow machine
            std::string shown;
            while (std::getline(lines, line) && line != "```") shown += line + '\n';
            EXPECT_EQ(shortened_like(keypad(arguments).out, shown), shown) << manual;
            ++transcripts;
        }
        EXPECT_GT(transcripts, 0) << manual;
    }
}

}  // namespace
}  // namespace keypad
