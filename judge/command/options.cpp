#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "command/console.hpp"
#include "problem/files.hpp"
#include "problem/sentence.hpp"
#include "source/source.hpp"
#include "words/refusals.hpp"

namespace keypad {
namespace {

struct Argument {
    std::string option;  // in full if it is known; empty for an operand
    std::optional<std::string> value;
};

bool takes_a_value(std::string_view option) {
    return option == "--cases" || option == "--lang" || option == "--save-fix" ||
           option == "--time-limit";
}

// The option that a word stands for, in full. Nothing if it is none of ours.
std::optional<std::string> known_option(const std::string& word) {
    const std::string start = word == "-h" ? "--help" : word.substr(0, word.find('='));
    for (const std::string known : {"--all", "--cases", "--help", "--lang", "--no-fix",
                                    "--save-fix", "--time-limit", "--version"})
        if (start.size() > 2 && known.starts_with(start)) return known;
    return std::nullopt;
}

// As GNU commands do: options go anywhere before --, may be shortened, and take =VALUE too.
std::vector<Argument> split(const std::vector<std::string>& words) {
    std::vector<Argument> arguments;
    bool options_ended = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (options_ended || word.size() < 2 || word[0] != '-') {
            arguments.push_back({"", word});
        } else if (word == "--") {
            options_ended = true;
        } else {
            const std::size_t equals = word.find('=');
            Argument argument = {known_option(word).value_or(word.substr(0, equals)), std::nullopt};
            if (equals != std::string::npos) argument.value = word.substr(equals + 1);
            const bool a_value_follows = i + 1 < words.size() && !known_option(words[i + 1]);
            if (takes_a_value(argument.option) && !argument.value && a_value_follows)
                argument.value = words[++i];
            arguments.push_back(argument);
        }
    }
    return arguments;
}

double seconds_in(const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds >= 0.01 && seconds <= 3600) return seconds;
    throw Refusal(say::bad_time_limit(text));
}

Options::Action action_named(const std::string& word) {
    if (word == "compare") return Options::Action::Compare;
    if (word == "trace") return Options::Action::Trace;
    if (word == "judge") return Options::Action::Judge;
    throw Refusal(say::unknown_command(word));
}

// A whole case with a remark, as in '0 0 right # see my.cpp', is not a file.
bool starts_with_a_file(const std::vector<std::string>& operands) {
    const std::string& first = operands.front();
    if (operands.size() == 1)
        return !extension_of(first).empty() && first.find_first_of(" ,") == std::string::npos;
    std::error_code ignored;
    return !extension_of(first).empty() ||
           (first.size() > 1 && is_regular_file(path_of(first), ignored));
}

void take_command(Options& options) {
    std::vector<std::string>& operands = options.operands;
    if (operands.empty()) throw Refusal(say::no_command());
    options.action = action_named(operands.front());
    operands.erase(operands.begin());
    if (options.action == Options::Action::Trace && !operands.empty() &&
        starts_with_a_file(operands)) {
        options.traced_file = operands.front();
        operands.erase(operands.begin());
    }

    if (options.action != Options::Action::Judge &&
        (!options.case_files.empty() || (options.time_limit_seconds && !options.traced_file)))
        throw Refusal(say::judge_only_option());
    if (options.action != Options::Action::Judge && (options.no_fix || options.fixed_copy))
        throw Refusal(say::fix_needs_judge());
    if (options.fixed_copy && (options.no_fix || operands.size() > 1 || options.fixed_copy == "-"))
        throw Refusal(say::save_needs_one_file());
    if (options.action == Options::Action::Judge && operands.empty())
        throw Refusal(say::judge_needs_a_file());
    if (options.action == Options::Action::Trace && (operands.empty() || options.all))
        throw Refusal(say::trace_needs_a_case());
}

}  // namespace

Language parse_language(const std::vector<std::string>& arguments) {
    const char* preset = std::getenv("KEYPAD_LANG");
    std::string code = preset && *preset != '\0' ? preset : "en";
    for (const auto& [option, value] : split(arguments))
        if (option == "--lang" && value) code = *value;
    const std::string language = code.substr(0, code.find_first_of("_-."));  // as in ko_KR.UTF-8
    if (language != "en" && language != "ko") throw Refusal(say::unknown_language(code));
    return language == "ko" ? Language::Korean : Language::English;
}

Options parse_options(const std::vector<std::string>& arguments) {
    Options options;
    for (const auto& [option, value] : split(arguments)) {
        if (takes_a_value(option) && !value) throw Refusal(say::missing_value(option));
        if (option.empty()) {
            options.operands.push_back(*value);
        } else if (option == "--cases") {
            options.case_files.push_back(*value);
        } else if (option == "--time-limit") {
            options.time_limit_seconds = seconds_in(*value);
        } else if (option == "--save-fix") {
            options.fixed_copy = value;
        } else if (option == "--no-fix" && !value) {
            options.no_fix = true;
        } else if (option == "--all" && !value) {
            options.all = true;
        } else if ((option == "--help" || option == "--version") && !value) {
            options.action = option == "--help" ? Options::Action::Help : Options::Action::Version;
            return options;
        } else if (option != "--lang") {
            throw Refusal(say::unknown_option(value ? option + '=' + *value : option));
        }
    }
    take_command(options);
    return options;
}

}  // namespace keypad
