// The memory that a build with switches shares with its host. A learner's code sees these names,
// so they are odd ones.
// NOLINTBEGIN(modernize-avoid-c-arrays)
#pragma once

struct KeypadRecord {
    unsigned long times;  // how often a statement or a comparison ran
    long clock;           // when a statement last ran
    double sides[2];      // what a comparison last compared
};

struct KeypadBoard {
    bool is_on[12500];  // for each edit, and then for each statement that can be skipped
    long clock;         // how many statements have run
    long fuel;          // how many may run, so that an endless loop ends
    KeypadRecord records[10000];
};
// NOLINTEND(modernize-avoid-c-arrays)
