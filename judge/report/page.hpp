// The parts that every report is made of.
#pragma once

#include <ostream>

#include "report/text.hpp"
#include "words/reports.hpp"

namespace keypad {

struct Page {
    std::ostream& out;
    bool colour = false;
    Language language = Language::English;

    template <class... Values>
    std::string word(const Sentence& sentence, const Values&... values) const {
        return sentence.in(language, {shown(values)...});
    }

    template <class... Values>
    void line(const Sentence& sentence, const Values&... values) const {
        out << word(sentence, values...) << '\n';
    }

    std::string good(const std::string& text) const;
    std::string bad(const std::string& text) const;

    // A long input is cut to the stretch around `press`, and its length is added.
    std::string brief(const Input& input, std::size_t press = 0) const;

    static std::string shown(const std::string& text) { return text; }
    static std::string shown(std::size_t number) { return count(number); }
    static std::string shown(Key key) { return name(key); }
    static std::string shown(Hand hand) { return name(hand); }
    static std::string shown(Thumb thumb) { return {static_cast<char>(thumb)}; }
};

using Row = std::vector<std::string>;
void print_table(const Page& page, const std::vector<Row>& rows);

// Other people's text, behind a margin so that it cannot pass for ours. A long one keeps its first
// `head` and last `tail` lines.
void print_quoted(const Page& page, const Sentence& title, const std::string& text,
                  std::size_t head, std::size_t tail);

}  // namespace keypad
