// Without these, GoogleTest shows a value of ours as its bytes.
#pragma once

#include <ostream>

#include "evidence/weigh.hpp"
#include "examine/attempt.hpp"
#include "fix/fix.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "support.hpp"
#include "words/causes.hpp"

namespace keypad {

inline void PrintTo(Thumb thumb, std::ostream* out) { *out << name(thumb); }
inline void PrintTo(Verdict verdict, std::ostream* out) { *out << name(verdict); }
inline void PrintTo(Reason reason, std::ostream* out) { *out << static_cast<int>(reason); }
inline void PrintTo(Search search, std::ostream* out) { *out << static_cast<int>(search); }
inline void PrintTo(FaultLeft fault, std::ostream* out) { *out << static_cast<int>(fault); }
inline void PrintTo(const Phrase& phrase, std::ostream* out) { *out << phrase.english; }
inline void PrintTo(Subject subject, std::ostream* out) { *out << subject.start_of_id() << "..."; }
inline void PrintTo(HazardKind kind, std::ostream* out) { *out << say::words_for(kind)().english; }

inline void PrintTo(Situation situation, std::ostream* out) {
    const auto [state, key] = situation;
    *out << "key " << name(key) << ", thumbs on " << name(state.left) << " and "
         << name(state.right) << ", " << name(state.hand) << "-handed";
}

}  // namespace keypad
