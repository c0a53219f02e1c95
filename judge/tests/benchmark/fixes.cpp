// Judges the wrong files of data/fixes/, and lists each whose report is untrue or unexpected.
#include <algorithm>
#include <cstddef>
#include <exception>
#include <filesystem>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <ostream>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

#include "command/pipeline.hpp"
#include "evidence/judged_file.hpp"
#include "examine/attempt.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "fix/fix.hpp"
#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "source/source.hpp"

namespace keypad {
namespace {

const std::string folder = KEYPAD_SOURCE_DIR "/judge/tests/data/fixes/";

struct Slip {
    std::size_t at;
    std::string was;
    std::string becomes;
};

struct File {
    std::string name;
    std::string text;
};

std::string with_slips(std::string text, std::vector<Slip> slips) {
    std::ranges::sort(slips, std::greater{}, &Slip::at);
    for (const auto& [at, was, becomes] : slips) text.replace(at, was.size(), becomes);
    return text;
}

std::vector<File> files_in(const std::string& subfolder) {
    std::vector<File> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder + subfolder))
        if (entry.path().extension() == ".cpp")
            files.push_back({entry.path().stem(), read_text(entry.path())});
    std::ranges::sort(files, {}, &File::name);
    return files;
}

// A row is a right file, a kind of mistake, and then each right text with the wrong one.
std::vector<File> written_mistakes() {
    std::vector<File> files;
    std::map<std::string, int> made;
    std::istringstream rows(read_text(folder + "mistakes.tsv"));
    for (std::string row; std::getline(rows, row);) {
        std::istringstream cells(row + '\t');
        std::string style;
        std::getline(cells, style, '\t').ignore(std::ssize(row), '\t');
        const std::string right = read_text(folder + "right/" += style + ".cpp");
        std::vector<Slip> slips;
        for (Slip slip{};
             std::getline(cells, slip.was, '\t') && std::getline(cells, slip.becomes, '\t');) {
            slip.at = right.find(slip.was);
            slips.push_back(slip);
        }
        files.push_back({style + '-' + std::to_string(++made[style]), with_slips(right, slips)});
    }
    return files;
}

// Another operator, letter or hand, a constant off by one, or a lost abs.
std::vector<Slip> slips_in(const std::string& text) {
    // clang-format off
    static const std::multimap<std::string, std::string> swaps = {
        {"<", "<="}, {"<", ">"}, {">", ">="}, {">", "<"}, {"==", "!="}, {"!=", "=="}, {"+", "-"},
        {"-", "+"}, {"/", "%"}, {"%", "/"}, {"&&", "||"}, {"||", "&&"}, {"+=", "="}, {"abs", ""},
        {"'L'", "'R'"}, {"'R'", "'L'"}, {"\"L\"", "\"R\""}, {"\"R\"", "\"L\""},
        {"\"left\"", "\"right\""}, {"\"right\"", "\"left\""}, {"true", "false"}};
    // clang-format on
    static const std::regex token(R"(//.*|#.*|\w+<\w+>|"[^"]*"|'.'|\w+|[=!+]=|&&|\|\||\+\+|\S)");

    std::vector<Slip> slips;
    for (std::sregex_iterator it(text.begin(), text.end(), token), end; it != end; ++it) {
        const auto at = static_cast<std::size_t>(it->position());
        const std::string was = it->str();
        for (auto [swap, last] = swaps.equal_range(was); swap != last; ++swap)
            slips.push_back({at, was, swap->second});
        if (was.find_first_not_of("0123456789") != std::string::npos) continue;
        slips.push_back({at, was, std::to_string(std::stoi(was) + 1)});
        if (was != "0") slips.push_back({at, was, std::to_string(std::stoi(was) - 1)});
    }
    return slips;
}

std::vector<File> blind_slips(std::size_t count) {
    const std::vector<File> styles = files_in("right");
    std::mt19937 random(67256);
    std::vector<File> files;
    while (files.size() < count) {
        const auto& [style, right] = styles[files.size() % styles.size()];
        const std::vector<Slip> slips = slips_in(right);
        const Slip& slip = slips[random() % slips.size()];
        files.push_back(
            {style + ' ' + slip.was + " -> " + slip.becomes, with_slips(right, {slip})});
    }
    return files;
}

std::string trimmed(const std::string& line) {
    return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

constexpr double time_limit_seconds = 10;  // for a slow machine

JudgedFile judged(const File& wrong, const Task& task) {
    const Scratch scratch;
    scratch.write("my.cpp", wrong.text);
    JudgedFile file = judge_files({scratch.path("my.cpp")}, task).front();
    file.path = "my.cpp";
    return file;
}

JudgedFile judged_with_a_fix(const File& wrong) {
    return judged(wrong,
                  {.inputs = {}, .seek_a_fix = true, .time_limit_seconds = time_limit_seconds});
}

// What the report leads with, on one line: the lines of its fix, or else its own first line.
std::string lead_of(const JudgedFile& file) {
    std::ostringstream lead;
    if (!file.fix) print_judged_file({lead}, file, false);
    for (const Hunk& hunk : file.fix.value_or(Fix{}).hunks) {
        lead << '[' << hunk.line << " -" << hunk.removed.size() << ']';
        for (const std::string& line : hunk.added) lead << ' ' << printable(trimmed(line));
    }
    return lead.str().substr(0, lead.str().find('\n'));
}

// Whether each of the project's cases gets the same answer after the cases before it as by itself.
bool is_free_of_state(const std::string& text) {
    constexpr std::size_t calls_in_a_row = 4;
    constexpr std::size_t longest = 100;  // so that a row fits in one request
    const Source source = {"my.cpp", text};
    Build build(source);
    build.finish_plain();
    Program program(build, Build::Kind::Plain, Seconds(time_limit_seconds));
    std::vector<Input> calls;
    for (const CaseFile& file : project_cases()) {
        for (const Case& each : file.cases) {
            if (each.input.keys.size() > longest) continue;
            if (calls.size() == calls_in_a_row) calls.erase(calls.begin());
            calls.push_back(each.input);
            const Trial alone = ask(std::ref(program), each.input);
            if (alone.answer() == nullptr ||
                !Trial{each.input, program(calls)}.returned(alone.answer()->text))
                return false;
        }
    }
    return true;
}

// In these files the mistake hides a global that is never reset, so a right fix brings it out.
const std::set<std::string> hide_their_state = {"global_answer_overwritten",
                                                "global_thumbs_passed_by_value"};

// Checks a report with runs of its own. Empty if all that it says is true.
std::string untruth_in(const JudgedFile& file, const File& wrong) {
    if (file.fix && !is_free_of_state(file.fix->text)) {
        if (!hide_their_state.contains(wrong.name) && is_free_of_state(wrong.text))
            return "the fix adds state";
        if (!file.left_by_the_fix.kept_state) return "the fix leaves state, and does not say so";
    }
    if (file.path_taken && file.path_taken->answer && !file.reads_an_unset_value()) {
        const JudgedFile traced =
            judged(wrong, {.inputs = {file.path_taken->input}, .trace = true});
        if (!std::get<Trials>(traced.result).at(0).returned(*file.path_taken->answer))
            return "keypad trace gives another answer";
    }
    return "";
}

// Prints a row for each file, as expected.tsv has them. Returns how many files surprise us.
std::size_t count_surprises() {
    const std::string expected = '\n' + read_text(folder + "expected.tsv");
    std::vector<File> files = written_mistakes();
    std::ranges::move(files_in("../attempts"), std::back_inserter(files));
    std::size_t surprises = 0;
    for (const File& each : files) {
        const JudgedFile file = judged_with_a_fix(each);
        const std::string row = each.name + '\t' + lead_of(file) + '\n';
        std::cout << row << std::flush;
        const bool is_expected = expected.find('\n' + row) != std::string::npos;
        const std::string untruth = untruth_in(file, each);
        if (!is_expected) std::cerr << "NOT AS EXPECTED: " << row;
        if (!untruth.empty()) std::cerr << "UNTRUE: " << each.name << ": " << untruth << '\n';
        if (!is_expected || !untruth.empty()) ++surprises;
    }
    std::cerr << surprises << " of " << files.size()
              << " are untrue, or differ from expected.tsv\n";
    return surprises;
}

}  // namespace
}  // namespace keypad

// With no argument, the set. With a number, that many blind slips, for which nothing is expected.
int main(int argc, char** argv) {
    using namespace keypad;
    try {
        if (argc == 1) return count_surprises() == 0 ? 0 : 1;
        for (const File& each : blind_slips(std::stoul(argv[1])))
            std::cout << each.name << '\t' << lead_of(judged_with_a_fix(each)) << std::endl;
    } catch (const std::exception&) {
        std::cerr << "a file could not be read, or the compiler could not be run\n";
        return 2;
    }
}
