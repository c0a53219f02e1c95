#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <iomanip>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "execute/diagnostics.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "fix/bench.hpp"
#include "problem/files.hpp"
#include "problem/sentence.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"
#include "words/causes.hpp"
#include "words/refusals.hpp"

namespace keypad {
namespace {

constexpr auto copy_name = "keypad_attempt.cpp";  // as adapter.cpp includes it

constexpr auto call_with_no_use_of_the_result = R"(#include "keypad_attempt.cpp"
void keypad_call(std::vector<int> keypad_keys, std::basic_string<char> keypad_hand) {
    solution(keypad_keys, keypad_hand);
})";

// Split at spaces, except within double quotes. No shell sees them.
Command words_of(const char* variable) {
    const char* value = std::getenv(variable);
    std::istringstream text(value ? value : "");
    Command words;
    for (std::string word; text >> std::quoted(word);) words.push_back(word);
    return words;
}

Command operator+(Command first, const Command& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool asks_for_warnings(const std::string& flag) {
    return flag == "-pedantic" ||
           (flag.starts_with("-W") && !flag.starts_with("-Wno-") && !flag.starts_with("-Wl,"));
}

// The checks that are turned off slow the build, and are about casts and class hierarchies.
Command sanitizers() {
    return {"-fsanitize=address,undefined",
            "-fno-sanitize=alignment,object-size,pointer-overflow,vptr"};
}

Command library_flags(const Scratch& scratch, const std::string& name) {
    return {"-shared", "-fPIC",           "-fvisibility=hidden", scratch.path("adapter.cpp"),
            "-o",      scratch.path(name)};
}

Command host_flags(const Scratch& scratch, const std::string& name) {
    return {"-O0", "-g0", "-w", scratch.path("host.cpp"), "-ldl", "-o", scratch.path(name)};
}

// A compiler that cannot write its files fails too, and that is not the learner's fault.
std::string messages_of(Process& compiler) {
    std::string messages = compiler.take_output();
    for (const int cause : {ENOSPC, EDQUOT})
        if (messages.find(std::strerror(cause)) != std::string::npos)
            throw Refusal(say::temporary_folder_fails(std::strerror(cause)));
    return messages;
}

}  // namespace

Build::Build(const Source& source, std::chrono::seconds limit) : source_(source), limit_(limit) {
    for (const auto& [name, text] : embedded_host())
        scratch_.write(name == "stdc++.h" ? "include/bits/" + name : name, text);
    start(source.text);
    plain_.host = compiler(host_flags(scratch_, "plain"));
    checked_.host =
        compiler(sanitizers() + Command{"-DKEYPAD_CHECKED"} + host_flags(scratch_, "checked"));
    checked_.host->give_way();
}

void Build::start(const std::string& text) {
    checked_.library.reset();
    text_ = with_plain_spaces(text);
    scratch_.write(copy_name, text_);
    // Under their -Werror, a warning of ours would change the verdict.
    const bool strict = std::ranges::count(words_of("CXXFLAGS"), "-Werror") > 0;
    plain_.library =
        compiler(library_flags(scratch_, "plain.so"), strict ? Command{} : warning_flags());
    if (!has_sanitizers_) return;
    checked_.library = checked_library(filling_flags());
    checked_.library->give_way();  // so that the plain build's cases run while it finishes
}

std::optional<Blame> Build::build_switched(const std::string& text, bool clang) {
    // After a TLE, nothing has looked at the checked build yet.
    if (checked_.library && checked_.library->succeeds(limit_) != true) fills_unset_values_ = false;
    scratch_.write(copy_name, text);
    const Command quick = {"-O0",
                           "-g0",
                           "-w",
                           "-Wno-narrowing",
                           "-fno-sanitize=all",
                           "-D_GLIBCXX_NO_ASSERTIONS",
                           clang ? "-ferror-limit=0" : "-fmax-errors=0",
                           clang ? "-fno-caret-diagnostics" : "-fno-diagnostics-show-caret",
                           "-include",
                           scratch_.path("runtime.hpp")};
    const auto building =
        compiler(quick + filling_flags() + library_flags(scratch_, "switched.so"));
    if (building->succeeds(limit_) == true) return std::nullopt;
    return read_blame(messages_of(*building));
}

void Build::finish_plain() {
    if (const Result host = plain_.host ? finish(std::move(plain_.host)) : Result{true, ""};
        !host.ok)
        throw Refusal(say::broken_compiler(host.message));
    const Result library = finish(std::move(plain_.library));
    messages_ = library.message;
    if (!library.ok) throw explain(library.message);
}

bool Build::finish_checked() {
    if (has_sanitizers_ && checked_.host) has_sanitizers_ = finish(std::move(checked_.host)).ok;
    if (checked_.library && !finish(std::move(checked_.library)).ok) {
        fills_unset_values_ = false;
        has_sanitizers_ = has_sanitizers_ && finish(checked_library({})).ok;
    }
    return has_sanitizers_;
}

Command Build::filling_flags() const {
    return fills_unset_values_ ? Command{"-ftrivial-auto-var-init=pattern"} : Command{};
}

std::string Build::name() const { return file_name(source_.path); }

bool Build::rebuild_to_run_on() const {
    scratch_.write(copy_name, text_);  // a switched build may have replaced it
    const auto compiler = checked_library(
        {"-fsanitize-recover=all", "-fno-sanitize=signed-integer-overflow,bool",
         "-U_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_NO_ASSERTIONS", "-U_LIBCPP_HARDENING_MODE"});
    return compiler->succeeds(limit_).value_or(false);
}

bool Build::build_with_every_loop() const {
    scratch_.write(copy_name, text_);  // a switched build may have replaced it
    const Command flags = {"-O2", "-w", "-fno-finite-loops", "-fsanitize=signed-integer-overflow",
                           "-fsanitize-undefined-trap-on-error"};
    return compiler(flags + library_flags(scratch_, "every_loop.so"))->succeeds(limit_) == true;
}

bool Build::restart_with_zeros(bool clang) {
    if (!has_sanitizers_ || !fills_unset_values_) return false;
    scratch_.write(copy_name, with_plain_spaces(source_.text));
    const std::string zeros = "-ftrivial-auto-var-init=zero";
    // Before version 16, clang takes this flag only behind -Xclang.
    checked_.library = checked_library(clang ? Command{"-Xclang", zeros} : Command{zeros});
    return true;
}

std::vector<Hazard> Build::warnings() const {
    return read_warnings(messages_, file_name(source_.path),
                         std::ranges::any_of(words_of("CXXFLAGS"), asks_for_warnings));
}

std::unique_ptr<Process> Build::start_host(Kind kind) const {
    const std::string host = scratch_.path(kind == Kind::Checked ? "checked" : "plain");
    Command library = {host + ".so"};
    if (kind == Kind::Switched) library = {scratch_.path("switched.so"), "switched"};
    if (kind == Kind::WithEveryLoop) library = {scratch_.path("every_loop.so")};
    return std::make_unique<Process>(Command{host, scratch_.path()} + library, scratch_);
}

std::string Build::with_their_name(std::string text) const {
    // On macOS, a sanitizer gives only the last part of a path.
    for (const auto& [ours, theirs] : {std::pair{scratch_.path(copy_name), std::string(copy_name)},
                                       {copy_name, name()},
                                       {scratch_.path("plain.so"), name()},
                                       {scratch_.path(), "<keypad>/"}})
        for (auto at = text.find(ours); at != std::string::npos;
             at = text.find(ours, at + theirs.size()))
            text.replace(at, ours.size(), theirs);
    return text;
}

// CXXFLAGS can override `defaults`, but not `arguments`.
std::unique_ptr<Process> Build::compiler(const Command& arguments, const Command& defaults) const {
    const Command program = words_of("CXX");
    const std::string folder = std::filesystem::absolute(source_.path).parent_path();
    // UBSan would otherwise report and carry on, to an AC that hides the report.
    const Command ours = {"-std=c++20", "-O2",  "-g1",        "-fno-sanitize-recover=all",
                          "-iquote",    folder, "-idirafter", scratch_.path("include")};
    return std::make_unique<Process>((program.empty() ? Command{"c++"} : program) + ours +
                                         defaults + words_of("CXXFLAGS") + arguments +
                                         Command{"-pipe", "-fdiagnostics-color=never"},
                                     scratch_);
}

std::unique_ptr<Process> Build::checked_library(const Command& extra) const {
    return compiler(sanitizers() +
                    Command{"-O0", "-w", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS",
                            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"} +
                    extra + library_flags(scratch_, "checked.so"));
}

Build::Result Build::finish(std::unique_ptr<Process> compiler) const {
    const std::optional<bool> ok = compiler->succeeds(limit_);
    if (!ok) throw CompileError{say::compile_timed_out(std::to_string(limit_.count()))};
    return {*ok, with_their_name(messages_of(*compiler))};
}

CompileError Build::explain(const std::string& message) const {
    const Result alone =
        finish(compiler({"-c", scratch_.path(copy_name), "-o", scratch_.path("alone.o")}));
    if (!alone.ok) return first_error(alone.message, name(), source_);
    // A template's own errors show only when it is called.
    const Result called = finish(compiler({"-w", "-fsyntax-only", scratch_.path("adapter.cpp")}));
    if (!called.ok && !has_error_in(called.message, name())) {
        if (const auto hidden = find_hidden_solution(source_)) return *hidden;
        if (const auto is_void = find_void_solution(source_)) return *is_void;
        if (const auto misnamed = find_misnamed_solution(source_)) return *misnamed;
        // If it compiles once the result is not used, then only the result is at fault.
        scratch_.write("call.cpp", call_with_no_use_of_the_result);
        const Result unused = finish(compiler({"-w", "-fsyntax-only", scratch_.path("call.cpp")}));
        if (unused.ok) return {say::returns_another_type(), line_of_solution(source_)};
        return {say::signature()};
    }

    // If a file that is surely right fails as well, then the flags or our own code are at fault.
    scratch_.write(copy_name,
                   "#include <string>\n#include <vector>\n"
                   "std::string solution(std::vector<int>, std::string);\n"
                   "std::string solution(std::vector<int>, std::string) { return {}; }\n");
    if (const Result ours = finish(compiler(library_flags(scratch_, "plain.so"))); !ours.ok)
        throw Refusal(say::broken_compiler(ours.message));
    return first_error(message, name(), source_);
}

}  // namespace keypad
