// The shared harness: every submission, over every case and far beyond, against its declared
// answers.
#include <functional>
#include <locale>
#include <sstream>

#include "problem/inputs.hpp"
#include "problem/submissions.hpp"
#include "support.hpp"

namespace keypad {
namespace {

struct Submission {
    std::string name;
    std::string file;
    Solution* solution;
    std::string (*declared)(const Input&);

    testing::AssertionResult answers_as_declared(const Input& input) const {
        const std::string answer = answer_of(solution, input);
        if (answer == declared(input)) return testing::AssertionSuccess();
        if (const std::optional<Input> changing = find_changing_answer(solution))
            return testing::AssertionFailure()
                   << file << " keeps state between calls: its answer to " << notation(*changing)
                   << " changes after other calls. Reset its globals at the start of solution().";
        return testing::AssertionFailure() << file << " gives " << answer << ", not "
                                           << declared(input) << ", for " << notation(input);
    }
};

void PrintTo(const Submission& submission, std::ostream* out) { *out << submission.file; }

// The study's finding: for a middle key, a thumb next to the key beats a thumb on it. Every other
// press follows the rules.
std::string naive_answer(const Input& input) {
    std::string answer;
    State state{input.hand};
    for (const Key key : input.keys) {
        const Press by_the_rules = press({state, key});
        const bool one_on_and_one_next =
            distance(state.left, key) + distance(state.right, key) == 1;
        const bool goes_wrong = by_the_rules.reason != Reason::SideColumn && one_on_and_one_next;
        const Thumb thumb = goes_wrong ? other(by_the_rules.thumb) : by_the_rules.thumb;
        answer += name(thumb);
        state = state.after(thumb, key);
    }
    return answer;
}

std::vector<Submission> right_solutions() {
    std::vector<Submission> all = {
        {"Plain", "solution/solution.cpp", plain_solution, right_answer}};
#ifdef KEYPAD_HAS_PRECOMPUTED
    all.push_back({"Precomputed", "solution/precomputed.cpp", precomputed_solution, right_answer});
#endif
    return all;
}

// The naive attempt is held to its own wrong answers: right, or wrong in another way, is a failure.
const Submission naive = {"Naive", "naive_50pt/solution.cpp", naive_solution, naive_answer};

std::vector<Submission> submissions() {
    std::vector<Submission> all = right_solutions();
    all.push_back(naive);
    return all;
}

struct Entry {
    std::string name;
    Input input;
    std::string origin;  // its file, line and comment
};

void PrintTo(const Entry& entry, std::ostream* out) { *out << entry.origin; }

// A test's name can have only ASCII letters, digits and _. Any other file is named by its number.
std::string short_name(std::string file, std::size_t number) {
    constexpr std::size_t longest = 24;
    const auto is_allowed = [](char c) {
        return std::isalnum(c, std::locale::classic()) || c == '_';
    };
    const bool is_plain = std::ranges::count_if(file, std::not_fn(is_allowed)) == 1;  // the dot
    if (!is_plain || file.size() > longest) return "file" + std::to_string(number);
    std::ranges::replace(file, '.', '_');
    return file;
}

std::string short_name(const Input& input) {
    constexpr std::size_t most_keys = 12;
    const std::size_t size = input.keys.size();
    return (size <= most_keys ? list_of(input.keys, "_") : std::to_string(size) + "_presses") +
           '_' + name(input.hand);
}

// All the cases in testcases/, and why any file there cannot be read.
struct Testcases {
    std::vector<Entry> all;
    std::vector<Entry> agreeing;  // where the study says that the naive attempt is right
    std::vector<Entry> diverging;
    std::string faults;

    Testcases() {
        std::size_t number = 0;
        for (const EmbeddedFile& file : embedded_cases()) {
            try {
                add(read_cases(project_path("testcases/" + file.name)),
                    short_name(file.name, ++number));
            } catch (const Refusal& refusal) {
                faults += refusal.place + ": " + refusal.cause.english + '\n';
            }
        }
    }

    void add(const CaseFile& file, const std::string& title) {
        for (const auto& [input, line, comment] : file.cases) {
            all.push_back({title + "_line" + std::to_string(line) + '_' + short_name(input), input,
                           file.name + ':' + std::to_string(line) + "  " + comment});
            const bool agrees = naive_answer(input) == right_answer(input);
            (agrees ? agreeing : diverging).push_back(all.back());
        }
    }
};

TEST(CaseFiles, CanBeRead) { EXPECT_EQ(Testcases().faults, ""); }

// The names of these three suites make the list of tests show where the two attempts part.
using Solutions = testing::TestWithParam<Entry>;
using NaiveAgrees = Solutions;
using NaiveDiverges = Solutions;

TEST_P(Solutions, AreRightOn) {
    for (const Submission& each : right_solutions())
        EXPECT_TRUE(each.answers_as_declared(GetParam().input));
}

TEST_P(NaiveAgrees, On) { EXPECT_TRUE(naive.answers_as_declared(GetParam().input)); }

TEST_P(NaiveDiverges, On) { EXPECT_TRUE(naive.answers_as_declared(GetParam().input)); }

INSTANTIATE_TEST_SUITE_P(, Solutions, testing::ValuesIn(Testcases().all), by_name);
INSTANTIATE_TEST_SUITE_P(, NaiveAgrees, testing::ValuesIn(Testcases().agreeing), by_name);
INSTANTIATE_TEST_SUITE_P(, NaiveDiverges, testing::ValuesIn(Testcases().diverging), by_name);

using EachSubmission = testing::TestWithParam<Submission>;

// Also before each next key, and one press later, since precomputed.cpp takes presses in pairs.
TEST_P(EachSubmission, AnswersAsDeclaredInEverySituation) {
    for (const Route& route : routes()) {
        Input later = route.input;
        later.keys.insert(later.keys.begin(), route.input.keys.front());
        for (const Input& input : {route.input, later}) {
            ASSERT_TRUE(GetParam().answers_as_declared(input));
            for (const Key next : digits)
                ASSERT_TRUE(GetParam().answers_as_declared(input.then(next)));
        }
    }
}

TEST_P(EachSubmission, AnswersAsDeclaredOnEveryInputOfUpToFivePresses) {
    for (const Input& input : every_input_up_to(5))
        ASSERT_TRUE(GetParam().answers_as_declared(input));
}

TEST_P(EachSubmission, AnswersAsDeclaredAtEveryLength) {
    std::mt19937 random(1);
    for (std::size_t size = 1; size <= max_presses; ++size) {
        ASSERT_TRUE(GetParam().answers_as_declared(random_input(random, size)));
        ASSERT_TRUE(GetParam().answers_as_declared(random_input(random, size, middle_keys)));
    }
}

// precomputed.cpp starts each part from a guess, and here no later press corrects that guess.
TEST_P(EachSubmission, RemembersAThumbForTheWholeInput) {
    for (std::size_t size = 3; size <= max_presses; ++size)
        for (const Input& input : inputs_with_an_idle_thumb(size))
            ASSERT_TRUE(GetParam().answers_as_declared(input));
}

INSTANTIATE_TEST_SUITE_P(, EachSubmission, testing::ValuesIn(submissions()), by_name);

TEST(NaiveAttempt, GivesTheRecordedAnswersOfTheOriginal) {
    const std::string path = project_path("tests/data/original_attempt.tsv");
    std::istringstream lines(read_text(path));
    std::string line;
    std::getline(lines, line);  // the header
    const CaseFile recorded = read_cases(path);
    ASSERT_EQ(recorded.cases.size(), 57U);
    for (const Case& each : recorded.cases) {
        std::getline(lines, line);
        EXPECT_EQ('"' + answer_of(naive_solution, each.input) + '"',
                  line.substr(line.rfind('\t') + 1));
    }
}

TEST(NaiveAttempt, HasEachOfItsWrongSituationsInTheDivergentCases) {
    const std::vector<Input> listed =
        inputs_of(read_cases(project_path("testcases/divergent.tsv")));
    for (const Route& route : routes()) {
        const bool wrong = answer_of(naive_solution, route.input) != right_answer(route.input);
        EXPECT_TRUE(!wrong || std::ranges::count(listed, route.input) > 0) << notation(route.input);
    }
}

}  // namespace
}  // namespace keypad
