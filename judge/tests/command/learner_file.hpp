#pragma once

#include <string>

#include "problem/files.hpp"
#include "support.hpp"

namespace keypad {

inline std::string attempt_named(const std::string& name) {
    return read_text(project_path("judge/tests/data/attempts/" + name + ".cpp"));
}

// A right solution, with room for a trait or a fault above it and just before it returns.
inline std::string file_with(const std::string& above, const std::string& inside,
                             const std::string& parameters = "vector<int> numbers, string hand") {
    return "#include <cstdio>\n#include <string>\n#include <vector>\nusing namespace std;\n" +
           above + R"(
int steps(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }
string solution()" +
           parameters + R"() {
    string answer;
    int l = 9, r = 11;
    for (int n : numbers) {
        int k = n ? n - 1 : 10;
        bool is_left = k % 3 == 1 ? steps(l, k) < steps(r, k) + (hand == "left") : k % 3 == 0;
        (is_left ? l : r) = k;
        answer += is_left ? 'L' : 'R';
    }
    )" + inside +
           "\n    return answer;\n}";
}

}  // namespace keypad
