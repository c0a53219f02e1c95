// A submission that does not return is named, with its input. Each of these runs in a new process.
#include "problem/guard.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <cstdlib>
#include <string>
#include <thread>

#include "helpers.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

#if defined(__has_feature)
#define KEYPAD_HAS_ASAN __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define KEYPAD_HAS_ASAN 1
#endif

#if KEYPAD_HAS_ASAN
constexpr auto after_a_bad_access = "ERROR: AddressSanitizer";
#else
constexpr auto after_a_bad_access = "did not return: it crashed";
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

    // Exits with 0 if the submission returns.
    template <void (*work)()>
    static void call(std::chrono::duration<double> limit = Guard::limit) {
        Guard::limit = limit;
        {
            const Guard guard("solution/solution.cpp", input_of("25", Hand::Left));
            work();
        }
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
    static void stop() { std::abort(); }
    static void leave() { std::exit(0); }

    const testing::ExitedWithCode fails{1};
};

TEST_F(GuardedCall, NamesTheFileTheCommandAndTheInput) {
    EXPECT_EXIT(call<spin>(short_limit), fails,
                "solution/solution.cpp did not return: it ran for too long.*"
                "keypad judge solution/solution.cpp\r?\nThe input was .2, 5., \"left\"");
}

TEST_F(GuardedCall, GivesFarMoreTimeToACallThatOnlyWaits) {
    EXPECT_EXIT(call<wait_for_a_busy_machine>(2 * short_limit), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(call<wait_for_ever>(short_limit), fails, "it ran for too long");
}

TEST_F(GuardedCall, ReportsABadAccessUnlessASanitizerDoes) {
    EXPECT_EXIT(call<write_nowhere>(), fails, after_a_bad_access);
    EXPECT_EXIT(call<recurse>(), fails, after_a_bad_access);
}

TEST_F(GuardedCall, ReportsAnAbortAndAnExit) {
    EXPECT_EXIT(call<stop>(), fails, "did not return: it crashed");
    EXPECT_EXIT(call<leave>(), fails, "did not return: it called exit");
}

}  // namespace
}  // namespace keypad
