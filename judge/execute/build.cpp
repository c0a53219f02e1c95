#include "execute/build.hpp"

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "cases/cases.hpp"
#include "embedded.hpp"

namespace keypad {
namespace {

constexpr auto copy_name = "keypad_attempt.cpp";  // as adapter.cpp includes it
constexpr std::chrono::seconds compile_limit{60};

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

Command compile_command(const std::string& path) {
    const Command compiler = words_of("CXX");
    const std::string folder = std::filesystem::absolute(path).parent_path();
    // UBSan would otherwise report and carry on, to an AC that hides the report.
    return (compiler.empty() ? Command{"c++"} : compiler) +
           Command{"-std=c++20", "-O2", "-g1", "-fno-sanitize-recover=all", "-iquote", folder} +
           words_of("CXXFLAGS");
}

void write(const std::string& path, const std::string& text) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text).flush()) throw std::runtime_error("cannot write " + path);
}

}  // namespace

Build::Build(const std::string& path, std::function<void()> on_wait)
    : name_(file_name(path)),
      source_(read_text(path)),
      command_(compile_command(path)),
      on_wait_(std::move(on_wait)) {
    write(scratch_.path(copy_name), source_);
    for (const auto& [name, text] : embedded_runner()) write(scratch_.path(name), text);

    const std::string adapter = scratch_.path("adapter.cpp");
    Process library = compiler(
        {"-shared", "-fPIC", "-fvisibility=hidden", adapter, "-o", scratch_.path("attempt.so")});
    const Result host = finish(
        compiler({"-O0", "-w", scratch_.path("host.cpp"), "-ldl", "-o", scratch_.path("host")}));
    if (!host.ok)
        throw std::runtime_error(
            "the compiler fails on keypad's own code; check CXX and CXXFLAGS\n" + host.message);
    const Result built = finish(std::move(library));
    if (built.ok) return;

    if (const Result alone = compile_alone(); !alone.ok) throw CompileError{alone.message};
    if (!finish(compiler({"-fsyntax-only", adapter})).ok) throw CompileError{};
    throw CompileError{built.message};
}

std::unique_ptr<Process> Build::start_host() const {
    return std::make_unique<Process>(Command{scratch_.path("host"), scratch_.path()}, scratch_,
                                     on_wait_);
}

void Build::explain_load_failure(const std::string& loader_message) const {
    const Result linked =
        finish(compiler({"-w", scratch_.path("host.cpp"), "-Wl,--no-as-needed",
                         scratch_.path("attempt.so"), "-ldl", "-o", scratch_.path("linked")}));
    if (!linked.ok) throw CompileError{linked.message};
    throw std::runtime_error("cannot load the compiled file: " + loader_message);
}

std::string Build::with_their_name(std::string text) const {
    for (const auto& [ours, theirs] :
         {std::pair{scratch_.path(copy_name), name_}, std::pair{scratch_.path("attempt.so"), name_},
          std::pair{scratch_.path(), std::string("<keypad>/")}})
        for (auto at = text.find(ours); at != std::string::npos;
             at = text.find(ours, at + theirs.size()))
            text.replace(at, ours.size(), theirs);
    return text;
}

Process Build::compiler(const Command& arguments) const {
    return {command_ + arguments, scratch_, on_wait_};
}

Build::Result Build::finish(Process&& compiler) const {
    const std::optional<bool> ok = compiler.succeeds(compile_limit);
    if (!ok)
        throw CompileError{"the compiler did not finish in " +
                           std::to_string(compile_limit.count()) + " s"};
    return {*ok, with_their_name(compiler.take_output())};
}

Build::Result Build::compile_alone() const {
    return finish(compiler({"-c", scratch_.path(copy_name), "-o", scratch_.path("alone.o")}));
}

}  // namespace keypad
