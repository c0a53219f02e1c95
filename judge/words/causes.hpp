// What compilers, sanitizers and the system report about a file, in our words.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "problem/sentence.hpp"

namespace keypad {

// What a tool can find wrong with a line.
// clang-format off
enum class HazardKind : std::uint8_t {
    Unset, MaybeUnset, NoEffect, SetInVain, MissingReturn, Assignment, FallThrough, Narrowing,
    Bounds, MissingKey, OutOfRange, Empty, Overflow, Division, Pointer, Recursion, Stops, Undefined,
    NeverSet, PastTheEnd,  // Unset and Bounds, where the text shows their cause
    Unstable,  // the two builds give different answers
    HiddenLoop, HiddenLoopWithNoLine, SlowLoop, SlowOrEndless,  // the plain build ends, and the checked one does not
    Other      // a warning that CXXFLAGS asked for
};

namespace say {

struct HazardWords {
    HazardKind kind;
    Sentence sentence;
};

inline constexpr auto hazards = std::to_array<HazardWords>({
    {HazardKind::Unset, {"A variable on this line is read before it has a value.", "이 줄의 변수가 초기화되지 않은 채로 사용됩니다."}},
    {HazardKind::MaybeUnset, {"A variable on this line may be read before it has a value.", "이 줄의 변수가 초기화되지 않은 채로 사용될 가능성이 있습니다."}},
    {HazardKind::NoEffect, {"This works out a value and then throws it away; to assign, write =.", "계산한 값을 어디에도 저장하지 않습니다. 대입하려면 = 기호를 쓰세요."}},
    {HazardKind::SetInVain, {"A parameter is changed, but it is only a copy; to change the caller's, add &.",
        "매개변수는 복사본이라 바꿔도 원래 변수는 그대로입니다. 원래 변수를 바꾸려면 & 기호를 붙이세요."}},
    {HazardKind::MissingReturn, {"A function can end without returning a value.", "함수가 값을 return 하지 않고 끝날 수 있습니다."}},
    {HazardKind::Assignment, {"This condition assigns with =; to compare, write ==.", "조건식에서 = 기호로 대입하고 있습니다. 비교하려면 == 기호를 쓰세요."}},
    {HazardKind::FallThrough, {"A case runs on into the next one; is a break missing?", "case 문이 다음 case까지 이어서 실행됩니다. break 문이 빠졌나요?"}},
    {HazardKind::Bounds, {"An index is out of bounds.", "인덱스가 범위를 벗어납니다."}},
    {HazardKind::MissingKey, {"at() is asked for a key that is not in the map.", "map에 없는 키를 at() 함수로 찾습니다."}},
    {HazardKind::OutOfRange, {"This throws out_of_range: check the index, the key or the value that it uses.",
        "out_of_range 예외가 발생합니다. 이 줄에서 쓰는 인덱스나 키, 값을 확인하세요."}},
    {HazardKind::Empty, {"An element is taken from an empty container.", "비어 있는 컨테이너에서 원소를 꺼냅니다."}},
    {HazardKind::Narrowing, {"Braces hold a narrowing conversion, which clang refuses to compile; add a cast.",
        "중괄호 안의 값이 더 좁은 타입으로 바뀝니다. clang에서는 컴파일 오류이니 형 변환을 적어 주세요."}},
    {HazardKind::Overflow, {"A number is too large for its type.", "값이 타입의 범위를 넘습니다."}},
    {HazardKind::Division, {"A number is divided by zero.", "0으로 나눕니다."}},
    {HazardKind::Pointer, {"This uses memory that is not there: a bad index, pointer or reference.",
        "잘못된 메모리에 접근합니다. 인덱스나 포인터, 참조를 확인하세요."}},
    {HazardKind::Recursion, {"The stack overflows: endless recursion, or a huge local array.",
        "스택 오버플로가 발생합니다. 재귀가 끝나지 않거나 지역 배열이 너무 큽니다."}},
    {HazardKind::Stops, {"The program is stopped here.", "여기서 프로그램이 중단됩니다."}},
    {HazardKind::Undefined, {"C++ leaves the result of this undefined.", "C++에서 결과가 정의되지 않은 동작입니다."}},
    {HazardKind::NeverSet, {"A variable on this line is used, but is never given a value.", "이 줄의 변수에 값을 한 번도 넣지 않고 사용합니다."}},
    {HazardKind::PastTheEnd, {"This loop goes one past the last element, so an index is out of bounds; write <, not <=.",
        "이 반복문이 한 번 더 돌아서 인덱스가 범위를 벗어납니다. <= 대신 < 기호를 쓰세요."}},
    {HazardKind::Unstable, {"Built another way, this gives another answer; look for a variable with no starting value.",
        "컴파일 옵션을 바꾸면 답이 달라집니다. 초기화하지 않은 변수가 있는지 보세요."}},
    {HazardKind::HiddenLoop, {"With no optimisation, this loop did not finish. So the answer depends on the compiler.",
        "최적화 없이 빌드하면 이 반복문이 끝나지 않습니다. 그래서 컴파일러에 따라 결과가 달라집니다."}},
    {HazardKind::HiddenLoopWithNoLine, {"If the compiler must keep every loop, your code does not finish. Look for an endless loop.",
        "컴파일러가 반복문을 없애지 못하게 하면 코드가 끝나지 않습니다. 무한 루프가 있는지 찾아보세요."}},
    {HazardKind::SlowLoop, {"With no optimisation, this loop did not finish in time. It was coming nearer to its end, so perhaps it is just slow.",
        "최적화 없이 빌드하면 이 반복문이 제한 시간 안에 끝나지 않습니다. 끝에 가까워지고는 있어서, 느리기만 한 것일 수 있습니다."}},
    {HazardKind::SlowOrEndless, {"With no optimisation, your code did not finish in time. Our runs cannot tell whether it is only slow or has an endless loop.",
        "최적화 없이 빌드하면 제한 시간 안에 끝나지 않습니다. 느리기만 한 것인지 무한 루프인지는 실행해 본 결과로 알 수 없습니다."}},
    {HazardKind::Other, {"Warning:", "경고:"}},
});
static_assert(hazards.size() == static_cast<std::size_t>(HazardKind::Other) + 1);

inline const Sentence& words_for(HazardKind kind) {
    return std::ranges::find(hazards, kind, &HazardWords::kind)->sentence;
}

inline constexpr Sentence

// Why a run stopped
segfault = {"SIGSEGV (a bad memory access, or a stack overflow)", "SIGSEGV (잘못된 메모리 접근 또는 스택 오버플로)"},
aborted = {"SIGABRT (a failed assert, abort(), or damaged memory)", "SIGABRT (assert 실패, abort() 호출 또는 메모리 손상)"},
divided = {"SIGFPE (a division by zero)", "SIGFPE (0으로 나눔)"},
illegal = {"SIGILL (undefined behaviour, such as a missing return)", "SIGILL (return 누락 같은 정의되지 않은 동작)"},
trapped = {"SIGTRAP (undefined behaviour, such as a missing return)", "SIGTRAP (return 누락 같은 정의되지 않은 동작)"},
signalled = {"signal {0}", "시그널 {0}"},
exited = {"exit({0}) without returning an answer", "답을 반환하지 않고 exit({0}) 호출"},
threw = {"uncaught exception {0}", "처리하지 않은 예외 {0}"},
sanitized = {"stopped by a sanitizer", "새니타이저가 실행을 중단함"},
out_of_time = {"still running after {0} s", "{0}초가 지나도 끝나지 않음"},
out_of_memory = {"needed more than {0} GiB of memory", "메모리를 {0} GiB 넘게 사용함"},

// Why a file does not compile
rejected = {"the file does not compile", "컴파일되지 않습니다"},
signature = {"the file must define std::string solution(std::vector<int> numbers, std::string hand)",
    "파일에 이 함수가 있어야 합니다: std::string solution(std::vector<int> numbers, std::string hand)"},
zero_width = {"line {0} has an invisible zero-width space, as text from a web page can; type it again",
    "{0}번째 줄에 보이지 않는 문자(폭 없는 공백)가 있습니다. 웹에서 복사했다면 그 줄을 직접 다시 입력하세요"},
fence = {"line {0} is a Markdown fence, not C++; delete it, and any other",
    "{0}번째 줄은 C++ 코드가 아니라 마크다운의 코드 블록 표시입니다. 이런 줄을 모두 지우세요"},
curly_quote = {"line {0} has curly quotes, as text from a web page can; type straight ones",
    "{0}번째 줄에 둥근 따옴표가 있습니다. 곧은 따옴표로 다시 입력하세요"},
in_a_namespace = {"solution(), on line {0}, is inside the namespace {1}; move it out to the top level",
    "{0}번째 줄의 solution() 함수가 {1} 네임스페이스 안에 있습니다. 밖으로 꺼내세요"},
in_a_class = {"solution(), on line {0}, is inside the class {1}; move it out to the top level",
    "{0}번째 줄의 solution() 함수가 {1} 클래스 안에 있습니다. 밖으로 꺼내세요"},
in_a_comment = {"solution(), on line {0}, is inside a comment; remove the // or /* */ around the code",
    "{0}번째 줄의 solution() 함수가 주석 안에 있습니다. 코드에 붙은 // 또는 /* */ 표시를 지우세요"},
misnamed = {"this function must be named solution, not {0}", "이 함수의 이름은 solution이어야 합니다. {0} 대신 solution으로 바꾸세요"},
returns_nothing = {"solution() is void, but it must return the answer as a string; what you print does not count",
    "solution() 함수의 반환형이 void입니다. string으로 바꾸고 답을 return 하세요. 출력만 한 글자는 채점되지 않습니다"},
returns_another_type = {R"(the return type of solution() must be string; return all the letters in one string, such as "LRL")",
    R"(solution() 함수의 반환형이 string이 아닙니다. 반환형을 string으로 바꾸고, "LRL"처럼 글자를 한 문자열에 모아서 return 하세요)"},
single_quotes = {R"(single quotes hold just one letter; write "{0}", not '{0}')",
    R"(작은따옴표 안에는 한 글자만 쓸 수 있습니다. '{0}' 대신 "{0}"처럼 큰따옴표를 쓰세요)"},
name_clash = {"the name {0} is also in the C++ library; rename your {0}",
    "{0} 이름은 C++ 라이브러리에도 있어서 겹칩니다. 다른 이름으로 바꾸세요"},
missing_include = {"{0} needs #include <{1}> at the top of the file", "{0} 선언이 든 헤더가 빠졌습니다. 파일 맨 위에 #include <{1}> 줄을 넣으세요"},
missing_std = {"{0} needs std:: before it, or using namespace std; after the includes",
    "{0} 앞에 std:: 표시를 붙이거나, #include 아래에 using namespace std; 줄을 넣으세요"},
narrowing = {"braces hold a narrowing conversion; add a cast", "중괄호 안의 값이 더 좁은 타입으로 바뀝니다. 형 변환을 적어 주세요"},
never_defined = {"{0} is declared and used, but never defined", "선언하고 사용했지만 정의가 없습니다: {0}"},
compile_timed_out = {"the compiler did not finish in {0} s", "컴파일이 {0}초 안에 끝나지 않았습니다"};
// clang-format on

}  // namespace say
}  // namespace keypad
