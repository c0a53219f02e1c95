// Makes every one-token slip in the right files given, and counts the WAs that get a name.
#include <iostream>
#include <map>
#include <regex>

#include "examine/examine.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "report/page.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

struct Slip {
    std::size_t at;
    std::string was;
    std::string becomes;
};

std::vector<Slip> slips_in(const std::string& text) {
    // clang-format off
    static const std::multimap<std::string, std::string> swaps = {
        {"<", "<="}, {"<", ">"}, {">", ">="}, {">", "<"}, {"==", "!="}, {"!=", "=="}, {"+", "-"},
        {"-", "+"}, {"/", "%"}, {"%", "/"}, {"&&", "||"}, {"||", "&&"}, {"+=", "="}, {"abs", ""},
        {"'L'", "'R'"}, {"'R'", "'L'"}, {"\"L\"", "\"R\""}, {"\"R\"", "\"L\""},
        {"\"left\"", "\"right\""}, {"\"right\"", "\"left\""}, {"true", "false"}};
    // clang-format on
    static const std::regex token(R"(//.*|#.*|\w+<\w+>|"[^"]*"|'.'|\w+|[=!+]=|&&|\|\||\+\+|\S)");
    static const std::regex assignment(R"(([;{) ]|else) ([\w\[\]]+ \+?= [^;]*)(?=;))");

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
    for (std::sregex_iterator it(text.begin(), text.end(), assignment), end; it != end; ++it)
        slips.push_back({static_cast<std::size_t>(it->position(2)), it->str(2), ""});
    return slips;
}

struct Tally {
    std::size_t wrong = 0;
    std::size_t named = 0;
    std::size_t refuted = 0;
};

// A name is false if its model and the file differ on inputs that the judge never saw.
bool is_refuted(const Attempt& attempt, const Model& model) {
    std::mt19937 random(1);
    for (std::size_t size = 1; size <= 300; ++size) {
        const Trial trial = ask(attempt, random_input(random, size));
        if (trial.hit_a_limit()) break;
        if (trial.answer() != nullptr && !trial.returned(model.answer(trial.input))) return true;
    }
    return false;
}

std::string judged(const Source& source, Tally& tally) {
    static const std::vector<Input> inputs = probes();
    Build build(source);
    build.finish_plain();
    Program program(build, Build::Kind::Plain, Seconds(1));
    const Examination examination = examine(std::ref(program), inputs);
    if (examination.verdict() != Verdict::WA) return "no WA";

    ++tally.wrong;
    std::string ids;
    for (const std::string& id : ids_of(examination.finding.value())) ids += id;
    const auto* named = std::get_if<Match>(&*examination.finding);
    if (!named) return ids;
    ++tally.named;
    if (!is_refuted(std::ref(program), named->model)) return ids;
    ++tally.refuted;
    return ids + " FALSE";
}

void measure(const Source& right) {
    Tally tally;
    for (const auto& [at, was, becomes] : slips_in(right.text)) {
        const std::string_view before = std::string_view(right.text).substr(0, at);
        std::cout << right.path << ':' << std::ranges::count(before, '\n') + 1 << ": " << was
                  << " -> " << becomes << ": ";
        try {
            std::cout << judged(
                             {right.path, std::string(right.text).replace(at, was.size(), becomes)},
                             tally)
                      << std::endl;
        } catch (const CompileError&) {
            std::cout << "CE" << std::endl;
        }
    }
    std::cout << right.path << ": " << tally.wrong << " WA, " << tally.named << " named, "
              << tally.refuted << " false\n";
}

}  // namespace
}  // namespace keypad

int main(int argc, char** argv) {
    try {
        const keypad::DeferredSignals signals;
        for (int i = 1; i < argc; ++i) keypad::measure(keypad::read_source(argv[i]));
    } catch (const std::exception&) {
        std::cerr << "a file could not be read, or the compiler could not be run\n";
        return 2;
    }
}
