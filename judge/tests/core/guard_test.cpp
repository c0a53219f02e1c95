// A submission that does not return is named, with its input. Each of these runs in a new process.
#include "problem/guard.hpp"

#include <gtest/gtest.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <ios>
#include <iostream>
#include <string>
#include <thread>

#include "helpers.hpp"
#include "problem/guard_of_globals.hpp"
#include "problem/platform.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr auto crashed = "crashed during or after a call of solution/solution.cpp";
#if KEYPAD_HAS_ASAN
constexpr auto after_a_bad_access = "ERROR: AddressSanitizer";
#else
constexpr auto after_a_bad_access = crashed;
#endif

constexpr std::chrono::milliseconds short_limit(30);
volatile bool goes_on = true;  // so that the compiler cannot see what is endless

// NOLINTNEXTLINE(misc-no-recursion)
int endless_depth() {
    const volatile int one = 1;
    return goes_on ? endless_depth() + one : 0;
}

struct GuardedCall : testing::Test {
    // A forked process would not have the guard's thread.
    GuardedCall() { testing::GTEST_FLAG(death_test_style) = "threadsafe"; }

    static void guarded(void (*work)(), const char* file = "solution/solution.cpp",
                        const std::string& keys = "25") {
        const Guard guard(file, input_of(keys, Hand::Left));
        work();
    }

    // Exits with 0 if the submission returns.
    template <void (*work)()>
    static void call(std::chrono::duration<double> limit = Guard::limit) {
        Guard::limit = limit;
        guarded(work);
        std::exit(0);
    }

    static void spin() {
        while (goes_on) continue;
    }
    static void wait_for_ever() { std::this_thread::sleep_for(std::chrono::hours(1)); }
    static void wait_for_a_busy_machine() { std::this_thread::sleep_for(3 * short_limit); }
    static void write_nowhere() {
        int* const volatile nowhere = reinterpret_cast<int*>(64);
        *nowhere = 1;
    }
    static void recurse() { endless_depth(); }
    static void print() {
        std::printf("theirs");
        std::fputs("theirs", stderr);
        std::cout << "theirs";
        std::ios::sync_with_stdio(false);  // so that each C++ stream has a buffer of its own
        std::cout << "theirs";
        std::cerr << "theirs";
        std::clog << "theirs";
    }
    static void print_and_spin() {
        print();
        spin();
    }
    static void stop() { std::abort(); }
    static void leave() { std::exit(0); }

    const testing::ExitedWithCode fails{1};
};

TEST_F(GuardedCall, NamesTheFileTheCommandAndTheInput) {
    EXPECT_EXIT(call<spin>(short_limit), fails,
                "solution/solution.cpp did not return: it ran for too long.*"
                "keypad judge solution/solution.cpp\r?\nThe input was .2, 5., \"left\"");
}

// A death test reads only stderr, so stdout is sent there too.
TEST_F(GuardedCall, DropsWhatItPrintsAndNothingElse) {
    const auto print_around_a_call = [] {
        dup2(fileno(stderr), fileno(stdout));
        dup2(fileno(stderr), fileno(real_stdout()));
        std::printf("before, ");
        guarded(print);
        std::cout << "after";
        std::exit(0);
    };
    EXPECT_EXIT(print_around_a_call(), testing::ExitedWithCode(0), "^before, after$");
    EXPECT_EXIT(call<print_and_spin>(short_limit), fails, "^solution/solution.cpp did not return");
}

TEST_F(GuardedCall, OfGlobalsNamesTheFileIfBuildingThemEndsTheProgram) {
    const auto build_globals = [](void (*work)()) {
        static const KeypadBeforeGlobals before("my.cpp");
        work();
    };
    for (const auto work : {stop, leave})
        EXPECT_EXIT(build_globals(work), fails, "^my.cpp ended the program while its globals");
}

TEST_F(GuardedCall, OfGlobalsPointsToThemIfTheCrashComesBeforeAnyCall) {
    const auto crash_after_the_globals = [] {
        static const KeypadBeforeGlobals before("my.cpp");
        static const KeypadAfterGlobals after;
        stop();
    };
    EXPECT_DEATH(crash_after_the_globals(), "^The program crashed. The globals of solution/");
}

TEST_F(GuardedCall, GivesFarMoreTimeToACallThatOnlyWaits) {
    EXPECT_EXIT(call<wait_for_a_busy_machine>(2 * short_limit), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(call<wait_for_ever>(short_limit), fails, "it waited for too long");
}

TEST_F(GuardedCall, ReportsABadAccessUnlessASanitizerDoes) {
    EXPECT_EXIT(call<write_nowhere>(), fails, after_a_bad_access);
    EXPECT_EXIT(call<recurse>(), fails, after_a_bad_access);
}

TEST_F(GuardedCall, ReportsAnAbortAndAnExit) {
    EXPECT_EXIT(call<stop>(), fails, crashed);
    EXPECT_EXIT(call<leave>(), fails, "did not return: it called exit");
}

TEST_F(GuardedCall, IsNamedIfTheCrashComesAfterIt) {
    EXPECT_EXIT((guarded(print), stop()), fails, crashed);
    EXPECT_EXIT((guarded(print), guarded(stop, "other.cpp")), fails,
                "call of solution/solution.cpp.*--preset card\r?\n.* in a call of other.cpp");
}

TEST_F(GuardedCall, ShowsOnlyTheStartOfALongInput) {
    EXPECT_EXIT(guarded(leave, "my.cpp", std::string(max_presses, '5')), fails,
                "was .5, 5, 5, 5, 5, 5, 5, 5, ...., \"left\" .1,000 presses.");
}

}  // namespace
}  // namespace keypad
