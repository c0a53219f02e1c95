#include "options.hpp"

#include <getopt.h>

#include <array>
#include <cstdlib>

#include "cases/notation.hpp"

namespace keypad {

const char* const help =
    R"(keypad: which thumb presses each key (Programmers 67256), and why an attempt fails

usage:
  keypad judge FILE.cpp [--cases FILE]... [--all] [--time-limit SECONDS]
      Compiles your solution, tests it, and explains the shortest failure found.
      --cases adds your own cases, and --all lists every failing situation.
      Uses $CXX and $CXXFLAGS. A case gets 2 s and 1 GiB. Not a sandbox.
  keypad compare [--all] [FILE...]
      The solution and the 50-point attempt, side by side. With no file, sums up
      the project's own cases; --all lists them.
  keypad trace CASE
      One case, press by press.
  keypad --help | --version

examples:
  keypad judge my.cpp
  CXXFLAGS=-fsanitize=address,undefined keypad judge my.cpp
  keypad compare notes.txt
  keypad trace '[0, 0], "right"'
  keypad trace 0 0 right

A case is one line: keys, a hand and perhaps a result. - is standard input.
Exit codes: 0 right, 1 wrong (any verdict but AC), 2 bad usage or input.
)";

namespace {

using Action = Options::Action;

double seconds_in(const char* text) {
    char* end = nullptr;
    const double seconds = std::strtod(text, &end);
    if (*end == '\0' && seconds >= 0.01 && seconds <= 3600) return seconds;
    throw BadUsage("--time-limit takes seconds from 0.01 to 3600, not " + literal(text));
}

Action action_named(const std::string& word) {
    if (word == "compare") return Action::Compare;
    if (word == "trace") return Action::Trace;
    if (word == "judge") return Action::Judge;
    throw BadUsage("unknown command " + literal(word));
}

}  // namespace

Options parse_options(int argc, char** argv) {
    constexpr std::array<option, 6> known = {{{"all", no_argument, nullptr, 'a'},
                                              {"cases", required_argument, nullptr, 'c'},
                                              {"time-limit", required_argument, nullptr, 't'},
                                              {"help", no_argument, nullptr, 'h'},
                                              {"version", no_argument, nullptr, 'v'}}};
    Options options;
    bool timed = false;
    for (int flag = 0; (flag = getopt_long(argc, argv, "h", known.data(), nullptr)) != -1;) {
        switch (flag) {
            case 'a': options.all = true; break;
            case 'c': options.case_files.emplace_back(optarg); break;
            case 't':
                options.time_limit_seconds = seconds_in(optarg);
                timed = true;
                break;
            case 'h': options.action = Action::Help; return options;
            case 'v': options.action = Action::Version; return options;
            default: throw BadUsage("bad usage");  // getopt_long has named the cause
        }
    }
    if (optind >= argc) throw BadUsage("name a command: judge, compare or trace");
    options.action = action_named(argv[optind]);
    options.operands.assign(argv + optind + 1, argv + argc);

    if (options.action != Action::Judge && (timed || !options.case_files.empty()))
        throw BadUsage("--cases and --time-limit belong to judge");
    if (options.action == Action::Judge && options.operands.size() != 1)
        throw BadUsage("judge takes one C++ file");
    if (options.action == Action::Trace && (options.operands.empty() || options.all))
        throw BadUsage("trace takes a case, such as 0 0 right, and no options");
    return options;
}

}  // namespace keypad
