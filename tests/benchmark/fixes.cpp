// Makes mistakes in the right files of tests/data/fixes/, and counts those that get a fix.
#include <iostream>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "command/pipeline.hpp"
#include "execute/process.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

const std::string folder = KEYPAD_SOURCE_DIR "/tests/data/fixes/";

struct Slip {
    std::size_t at;
    std::string was;
    std::string becomes;
};

struct WrongFile {
    std::string style;
    std::vector<Slip> slips;
};

std::string text_of(const std::string& style) {
    return read_text(folder + "right/" + style + ".cpp");
}

// A row is a style, a kind of mistake, and then each right text with the wrong one.
std::vector<WrongFile> written_mistakes() {
    std::vector<WrongFile> files;
    std::istringstream rows(read_text(folder + "mistakes.tsv"));
    for (std::string row; std::getline(rows, row);) {
        std::istringstream cells(row + '\t');
        WrongFile& file = files.emplace_back();
        std::getline(cells, file.style, '\t').ignore(std::ssize(row), '\t');
        for (Slip slip{};
             std::getline(cells, slip.was, '\t') && std::getline(cells, slip.becomes, '\t');) {
            slip.at = text_of(file.style).find(slip.was);
            file.slips.push_back(slip);
        }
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

std::vector<WrongFile> blind_slips(std::size_t count) {
    std::map<std::string, std::vector<Slip>> slips;
    for (const WrongFile& each : written_mistakes())
        slips[each.style] = slips_in(text_of(each.style));
    std::mt19937 random(67256);
    std::vector<WrongFile> files;
    while (files.size() < count) {
        for (auto& [style, unused] : slips) {
            std::swap(unused[random() % unused.size()], unused.back());
            files.push_back({style, {unused.back()}});
            unused.pop_back();
        }
    }
    return files;
}

JudgedFile judged(const std::string& text, const Task& task) {
    const Scratch scratch;
    scratch.write("my.cpp", text);
    JudgedFile file = judge_files({scratch.path("my.cpp")}, task).front();
    file.path = "my.cpp";
    return file;
}

// On inputs that the search never saw.
bool holds(const Fix& fix) {
    Task task;
    std::mt19937 random(1);
    for (std::size_t size = 1; size <= 300; ++size)
        task.inputs.push_back(random_input(random, size));
    return judged(fix.text, task).passed();
}

void measure(WrongFile wrong, std::map<std::string, int>& tally) {
    std::string text = text_of(wrong.style);
    std::set<std::size_t> lines;
    std::ranges::sort(wrong.slips, std::greater{}, &Slip::at);
    for (const auto& [at, was, becomes] : wrong.slips) {
        const std::size_t line = 1 + std::ranges::count(text.substr(0, at), '\n');
        std::cout << "== " << wrong.style << ':' << line << ": " << was << " -> " << becomes
                  << std::endl;
        text.replace(at, was.size(), becomes);
        lines.insert(line);
    }
    const JudgedFile file = judged(text, {.inputs = {}, .seek_a_fix = true});
    if (!file.might_be_fixed()) return;
    print_judged_file({std::cout}, file, false);

    ++tally["WA or RE"];
    if (file.fix || !std::get<Examination>(file.result).explanations.empty())
        ++tally["with a fix or a name"];
    if (!file.fix) return;
    ++tally["with a fix"];
    const auto is_there = [&](const Hunk& it) {
        return lines.contains(it.line) || (it.removed.empty() && lines.contains(it.line + 1));
    };
    if (std::ranges::all_of(file.fix->hunks, is_there)) ++tally["with a fix on the line"];
    if (!holds(*file.fix)) ++tally["with a fix that fails"];
}

}  // namespace
}  // namespace keypad

// With no argument, the written mistakes. With a number, that many blind slips.
int main(int argc, char** argv) {
    using namespace keypad;
    try {
        std::map<std::string, int> tally = {{"with a fix that fails", 0}};
        for (const WrongFile& each :
             argc > 1 ? blind_slips(std::stoul(argv[1])) : written_mistakes())
            measure(each, tally);
        for (const auto& [what, files] : tally) std::cout << files << ' ' << what << '\n';
    } catch (const std::exception&) {
        std::cerr << "a file could not be read, or the compiler could not be run\n";
        return 2;
    }
}
