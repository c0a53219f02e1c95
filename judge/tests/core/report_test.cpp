// What the reports say where the command, with its correct solution, cannot be made to show it.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "fix/fix.hpp"
#include "helpers.hpp"
#include "printers.hpp"
#include "problem/cases.hpp"
#include "problem/compare.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/submissions.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "source/survey.hpp"
#include "support.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

Comparison compared(const CaseFile& file, Solution* solution = plain_solution,
                    Solution* naive = naive_solution) {
    return compare(file, LinkedAttempt(solution), LinkedAttempt(naive));
}

TEST(Comparison, FailsIfTheSolutionIsWrongButNotIfTheNaiveAttemptIs) {
    const CaseFile file = parse_cases("f", "0 0 left");
    EXPECT_TRUE(compared(file).solution_passes());
    EXPECT_FALSE(compared(file, naive_solution).solution_passes());
}

std::vector<std::string> front_page(Solution* solution, const std::string& our_cases) {
    std::ostringstream out;
    print_front_page({out}, {compared(official_examples(), solution),
                             compared(parse_cases("ours", our_cases), solution)});
    return lines_of(out.str());
}

TEST(Comparison, SaysFirstAndLastThatTheSolutionIsWrong) {
    const std::vector<std::string> lines = front_page(naive_solution, "3 2 4 5 5 left\n0 0 left");
    EXPECT_EQ(lines.front(),
              R"(solution/solution.cpp is wrong: [0, 0], "left" gives "LR", not "LL". )"
              "To see why, run: keypad judge solution/solution.cpp");
    EXPECT_EQ(lines.back(), lines.front());

    std::ostringstream in_full;
    print_comparisons({in_full}, {compared(parse_cases("f", "0 0 left"), naive_solution)});
    EXPECT_EQ(lines_of(in_full.str()).front(), lines.front());
    EXPECT_EQ(lines_of(in_full.str()).back(), lines.front());
}

std::string never_clears_its_answer(std::vector<int> numbers, std::string hand) {
    static std::string answer;
    return answer += plain_solution(std::move(numbers), std::move(hand));
}

TEST(Comparison, SaysThatTheSolutionKeepsStateAndDoesNotCountIt) {
    const std::vector<std::string> lines = front_page(never_clears_its_answer, "0 left");
    EXPECT_TRUE(contains(lines.front(), "keeps state"));
    EXPECT_EQ(lines.at(2), "official.tsv: solution not counted, naive 3 of 3");
    EXPECT_FALSE(compared(official_examples(), never_clears_its_answer).solution_passes());
}

TEST(Comparison, SaysFirstThatTheNaiveAttemptKeepsStateAndShowsNoneOfItsAnswers) {
    const auto keeps_its_answer = [](std::vector<int> /*numbers*/, std::string /*hand*/) {
        static std::string answer;
        return answer += 'L';
    };
    const Comparison comparison = compared(official_examples(), plain_solution, keeps_its_answer);
    EXPECT_TRUE(comparison.solution_passes());
    for (const auto print : {print_front_page, print_comparisons}) {
        std::ostringstream out;
        print({out}, {comparison});
        EXPECT_EQ(
            out.str(),
            R"(<unknown file> keeps state between calls: [0], "left" gave "L", and later "LL". )"
            "Give each variable its first value at the start of solution(), globals and "
            "statics too.\n\nofficial.tsv: solution 3 of 3, naive not counted\n");
    }
}

TEST(Comparison, FindsStateThatShowsOnlyAfterAnotherInput) {
    const auto remembers_a_9 = [](std::vector<int> numbers, std::string /*hand*/) {
        static bool saw_a_9 = false;
        saw_a_9 = saw_a_9 || numbers.front() == 9;
        return std::string(saw_a_9 && numbers.front() == 5 ? "R" : "L");
    };
    EXPECT_EQ(find_changed_answer(remembers_a_9).value().input, input_of("5", Hand::Left));
}

TEST(Comparison, NamesTheInputOnWhichTheSolutionThrows) {
    const auto throws = [](std::vector<int> /*numbers*/, std::string /*hand*/) -> std::string {
        throw std::out_of_range("too far");
    };
    EXPECT_TRUE(contains(front_page(throws, "0 left").front(),
                         R"([0], "left" gives "exception: too far")"));
}

TEST(Comparison, SaysThatAMendedNaiveAttemptIsMeantToStayWrong) {
    EXPECT_FALSE(compared(official_examples()).naive_is_mended);
    std::ostringstream out;
    print_front_page({out}, {compared(official_examples(), plain_solution, plain_solution)});
    EXPECT_TRUE(contains(lines_of(out.str()).back(), "is meant to stay wrong"));
}

TEST(Comparison, SaysThatOurCasesTellTheTwoApartOnlyIfTheyDo) {
    const std::string claim = say::ours_differ().english;
    EXPECT_EQ(std::ranges::count(front_page(plain_solution, "0 0 left"), claim), 1);
    EXPECT_EQ(std::ranges::count(front_page(plain_solution, "0 left"), claim), 0);
}

TEST(Comparison, ShowsALongInputAroundTheFirstWrongPress) {
    const Input input =
        input_of(std::string(500, '4') + "1232" + std::string(496, '1'), Hand::Right);
    std::ostringstream out;
    print_comparisons({out}, {compared(CaseFile{"long", {{input, 1, "why"}}})});
    EXPECT_EQ(out.str(), R"(long: solution 1 of 1, naive 0 of 1
  input                                        solution        naive
  [..., 4, 4, 1, 2, 3, 2, 1, 1, ...], "right"  ...LLLLRLLL...  ...LLLLRRLL...  (1,000 presses) # why
                                                                       ^ press 504
)");
}

TEST(Notation, MakesInvisibleCharactersVisible) {
    EXPECT_EQ(literal(std::string("L\0 \t\r\n\"\u00A0", 9)), R"("L\0 \t\r\n\"\xC2\xA0")");
}

TEST(Notation, KeepsHangulButNotTerminalCodesOrBrokenBytes) {
    EXPECT_EQ(printable("왼손\033[2J\xBF\xDE"), R"(왼손\x1B[2J\xBF\xDE)");
}

TEST(Table, LinesUpDoubleWidthLettersAndColours) {
    std::ostringstream out;
    const Page page = {out, true};
    print_table(page, {{"왼손", "a"}, {page.bad("L"), "b"}, {"\u1100\u1161", "c"}});
    EXPECT_EQ(out.str(), "  왼손  a\n  \033[31mL\033[0m     b\n  \u1100\u1161    c\n");
}

TEST(Quotation, KeepsJustTheFirstAndLastLinesAskedFor) {
    const auto quoted = [](std::size_t head, std::size_t tail) {
        std::ostringstream out;
        print_quoted({out}, say::printed, "a\nb\nc\nd\n", head, tail);
        return out.str().substr(out.str().find('\n') + 1);
    };
    EXPECT_EQ(quoted(1, 1), "  | a\n  ...\n  | d\n\n");
    EXPECT_EQ(quoted(1, 0), "  | a\n  ...\n\n");
    EXPECT_EQ(quoted(0, 1), "  ...\n  | d\n\n");
    EXPECT_EQ(quoted(2, 1), "  | a\n  | b\n  | c\n  | d\n\n");
}

std::string shown(const Hunk& hunk) {
    std::ostringstream out;
    print_fix({out}, {"", {hunk}, {}}, "my.cpp");
    return out.str();
}

TEST(Fix, ShowsTheCodeBetweenCommentsInAnotherEncoding) {
    EXPECT_EQ(shown({7, {"\t/* \xBF\xDE */ l = 1; // \xBF\xDE \xC2\x9B!"}, {"\tl = 2; // 왼손"}}),
              "my.cpp:7: change this line.\n  - /* ... */ l = 1; // ...!\n  + l = 2; // 왼손\n"
              "With this change, your code passes every case that we ran.\n");
}

TEST(Fix, ShowsOnlyTheChangedPartOfAVeryLongLine) {
    const std::string filler(100000, ';');
    const std::string out = shown({7, {filler + "l = 1" + filler}, {filler + "l = 2" + filler}});
    EXPECT_TRUE(contains(out, ";l = 1;"));
    EXPECT_TRUE(contains(out, ";l = 2;"));
    EXPECT_LT(out.size(), 1000U);
}

TEST(Fix, SaysWhereANewLineGoes) {
    EXPECT_TRUE(
        shown({7, {}, {"  l = n;"}, 1, {"  go();"}})
            .starts_with(
                "my.cpp:7: after this line, add the one marked +.\n    go();\n  + l = n;\n"));
}

TEST(Fix, ListsACopyByItsLineOnlyIfItHasTheSameText) {
    Fix fix = {"", {{3, {"a"}, {"b"}}, {4, {"a"}, {"d"}}}, {}};
    for (const std::size_t line : {5, 6, 7}) fix.hunks.push_back({line, {"  a"}, {"  b"}});
    std::ostringstream out;
    print_fix({out}, fix, "my.cpp");
    EXPECT_TRUE(contains(out.str(), "  + b\nMake the same change at lines 5, 6, 7 "));
    EXPECT_TRUE(contains(out.str(), "  + d\nWith these changes"));
}

TEST(Fix, IsMissingForAReasonThatTheReportGives) {
    const Survey survey = {.way_outside = Mention{"fopen", 12}};
    for (const auto& [search, reason] :
         {std::pair{Search::Done, "No small change was found"},
          {Search::Unsafe, "No fix was sought, as a precaution: line 12 has fopen"},
          {Search::TooLarge, "No fix was sought, since the file has more than 10,000"},
          {Search::Unreadable, "could not be searched"},
          {Search::Unfaithful, "it gave other answers"},
          {Search::OutOfTime, "ran out of time"},
          {Search::Refused, "could not be finished"}}) {
        std::ostringstream out;
        print_why_there_is_no_fix({out}, search, survey);
        EXPECT_TRUE(contains(out.str(), reason));
    }
}

TEST(Report, TellsOfKeptStateAfterACrashToo) {
    const Input input = input_of("0", Hand::Left);
    Examination examination;
    examination.failure = Trial{input_of("123", Hand::Left), {Stop{Verdict::RE}}};
    examination.kept_state = SecondCall{input, {input, {Answer{"LL"}}}, "L"};
    std::ostringstream out;
    print_judged_file({out}, {"my.cpp", examination}, false);
    EXPECT_TRUE(contains(out.str(), "Your code keeps state between calls"));
    EXPECT_TRUE(contains(out.str(), "Set it before each use that needs it fresh."));
}

TEST(Sentence, NeedsBothLanguagesWithTheSameValues) {
    EXPECT_THROW(Sentence("one", ""), std::logic_error);
    EXPECT_THROW(Sentence("one", "one"), std::logic_error);
    EXPECT_THROW(Sentence("key {0}", "키"), std::logic_error);
    EXPECT_EQ(Sentence("{0} {0|key|keys}", "키 {0}개")("{1}").english, "{1} keys");
}

TEST(Sentence, CountsTheFirstTenPressesInKoreanWords) {
    EXPECT_EQ(nth(1), Phrase("1", "첫 번째"));
    EXPECT_EQ(nth(10), Phrase("10", "열 번째"));
    EXPECT_EQ(nth(1000), Phrase("1,000", "1,000번째"));
}

// Which particle follows a digit or a Latin letter depends on how that is read aloud.
TEST(Sentence, PutsNoChangingParticleAfterAValue) {
    std::vector<std::filesystem::path> files = files_in("judge/words");
    for (const char* words : {"problem/case_words.hpp", "problem/submission_words.hpp"})
        files.push_back(path_of(project_path(words)));
    for (const std::filesystem::path& file : files) {
        std::string text = read_text(name_of(file));
        // In the mistakes' words, these slots always hold a phrase that ends in 엄지.
        for (const std::string thumb : {"{0}가 {1} 키 자리", "{0}가 대각선", "항상 {1}로"})
            if (file.filename() == "mistakes.hpp") text.erase(text.find(thumb), thumb.size());
        for (const std::string value : {"}", "}\""})
            for (const char* particle :
                 {"이 ", "가 ", "을 ", "를 ", "은 ", "는 ", "와 ", "과 ", "로", "으로"})
                EXPECT_FALSE(contains(text, value + particle)) << file;
    }
}

// CTest looks for these words in the report on each file of solution/.
TEST(Sentence, ThatAFileMayFailIsKnownToTheHarnessInBothLanguages) {
    const std::string script = read_text(project_path("tests/solutions.cmake.in"));
    const std::string start = "set(may_fail \"";
    std::istringstream words(script.substr(script.find(start) + start.size()));
    std::string english;
    std::string korean;
    std::getline(std::getline(words, english, '|'), korean, '"');
    EXPECT_TRUE(contains(say::may_fail().english, english));
    EXPECT_TRUE(contains(say::may_fail().korean, korean));
}

// So the code that the tests compile from an English page is also what its twin shows.
TEST(Manual, QuotesTheSameCodeInBothLanguages) {
    for (const std::string page : {"naive_50pt/README", "solution/README"}) {
        EXPECT_FALSE(code_blocks_in(page + ".md").empty());
        EXPECT_EQ(code_blocks_in(page + ".md"), code_blocks_in(page + ".ko.md"));
    }
}

TEST(Manual, ListsEachFolderAfterThoseThatItIncludes) {
    const std::string manual = unwrapped("judge/README.md");
    const auto row_of = [&](const std::filesystem::path& folder) {
        return manual.find("| `" + name_of(folder.filename()) + "/` |");
    };
    std::vector<std::filesystem::path> folders = files_in("judge");
    std::erase_if(folders, [](const auto& it) { return !is_directory(it); });
    for (const std::filesystem::path& folder : folders) {
        EXPECT_NE(row_of(folder), std::string::npos) << folder;
        std::string code;
        for (const auto& file : std::filesystem::directory_iterator(folder))
            if (!file.is_directory()) code += read_text(name_of(file));
        for (const std::filesystem::path& other : folders) {
            const bool is_included =
                contains(code, "#include \"" + name_of(other.filename()) + '/');
            EXPECT_TRUE(!is_included || row_of(other) <= row_of(folder)) << folder << other;
        }
    }
}

}  // namespace
}  // namespace keypad
