// What the guard needs from the system. All of it differs on Windows.
#pragma once

#include <chrono>
#include <cstdio>
#include <string_view>

#if defined(__has_feature)
#define KEYPAD_HAS_ASAN __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define KEYPAD_HAS_ASAN 1
#endif

namespace keypad {

// What this process has used so far.
std::chrono::duration<double> processor_time();

// Calls the handler if this thread crashes, even by a stack overflow. When the handler returns, the
// crash goes on. A crash that a sanitizer handles is left to that sanitizer.
void on_a_crash(void (*handler)());

// At once, even while another thread is inside exit().
[[noreturn]] void end_the_process(int exit_code);

// Sends stdout and stderr nowhere, and back again. Afterwards stdout works, whatever was done to
// it. On POSIX, AddressSanitizer's report is not dropped.
void drop_output();
void restore_output();

// These lead to where stdout and stderr did at the start, even while output is dropped. They are
// null if that stream was closed.
std::FILE* real_stdout();
std::FILE* real_stderr();

// It does not use the heap, so it works even if that is damaged.
void write_to_real_stderr(std::string_view text);

}  // namespace keypad
