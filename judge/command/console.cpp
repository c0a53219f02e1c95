#include "command/console.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>
#else
#include <unistd.h>
#endif

#include <cstdio>
#include <string>
#include <vector>

#include "problem/files.hpp"

namespace keypad {

#ifdef _WIN32

static HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

std::vector<std::string> arguments_of(int argc, char** /*in_the_local_code_page*/) {
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) arguments.push_back(name_of(wide[i]));
    LocalFree(wide);
    return arguments;
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

std::vector<std::string> arguments_of(int argc, char** argv) { return {argv + 1, argv + argc}; }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

#endif

bool write(std::FILE* stream, const std::string& text) {
    if (stream == nullptr) return false;
#ifdef _WIN32
    if (DWORD unused = 0; GetConsoleMode(handle_of(stream), &unused)) {
        const std::wstring wide = path_of(text).wstring();
        return WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()),
                             &unused, nullptr);
    }
#endif
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fflush(stream) == 0;
}

}  // namespace keypad
