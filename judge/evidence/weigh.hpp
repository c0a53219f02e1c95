// Compares what the compiler, the runs and the fix show, so that the report says only what holds.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "evidence/judged_file.hpp"
#include "execute/diagnostics.hpp"
#include "fix/fix.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"

namespace keypad {

// Sorts the warnings into hazards, which are known to matter, and notes. If the answers may have
// come by luck, no mistake is named. `complaints` is nothing if the check was left out.
void weigh_warnings(const std::vector<Hazard>& warnings,
                    const std::optional<std::vector<Hazard>>& complaints, JudgedFile& file);

// For a file that fails and has no fix. A condition that assigns then leads the report, if it ran
// at the wrong press or can hardly be meant.
void weigh_assignments(JudgedFile& file);

// Its answers to these inputs, which any other build should give too. None if a known fault, such
// as an unset value, leaves them to luck.
std::vector<Answered> dependable_answers(const JudgedFile& file, const std::vector<Input>& inputs);

// Whether the fixed file passes, with nothing new against it but state that the mistake was hiding.
bool is_an_improvement(const Fix& fix, const JudgedFile& fixed, const JudgedFile& file);

// What such a file still has, from the least to the worst.
enum class FaultLeft : std::uint8_t { None, AnOldComplaint, StateThatWasHidden };

FaultLeft fault_left_in(const JudgedFile& fixed, const JudgedFile& file);

// A fix shows which warnings mattered and which faults it leaves. It may also decide between equal
// explanations.
void weigh_fix(const JudgedFile& fixed, JudgedFile& file);

}  // namespace keypad
