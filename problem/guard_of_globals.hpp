// A submission's globals are built before main() and destroyed after it, outside any call. One of
// each of these two stands around them, and drops what they print. If building them ends the
// program, the file is named, and the exit code is 1. Their damage may also show only later, so a
// crash before the first call points to them too.
//
// The submission sees this header. So it includes nothing, and has no namespace: many solutions
// have a global named keypad.
#pragma once

struct KeypadBeforeGlobals {
    explicit KeypadBeforeGlobals(const char* file);
    KeypadBeforeGlobals(const KeypadBeforeGlobals&) = delete;
    ~KeypadBeforeGlobals();
};

struct KeypadAfterGlobals {
    KeypadAfterGlobals();
    KeypadAfterGlobals(const KeypadAfterGlobals&) = delete;
    ~KeypadAfterGlobals();
};
