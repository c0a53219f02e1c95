// What the guard needs from the system. All of it differs on Windows.
#pragma once

#include <chrono>

namespace keypad {

// What this process has used so far.
std::chrono::duration<double> processor_time();

// Calls the handler if this thread crashes, even by a stack overflow. When the handler returns, the
// crash goes on. A crash that a sanitizer handles is left to that sanitizer.
void on_a_crash(void (*handler)());

// At once, even while another thread is inside exit().
[[noreturn]] void end_the_process(int exit_code);

}  // namespace keypad
