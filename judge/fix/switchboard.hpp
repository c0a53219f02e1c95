#pragma once

#include <map>

#include "fix/edits.hpp"

namespace keypad {

// One text with every edit in it, each behind a switch that is read at run time.
class Switchboard {
public:
    // Takes as many of `edits` as a quick build has room for.
    Switchboard(const Editor& editor, const std::vector<Edit>& edits);

    std::string text() const;
    std::vector<std::size_t> switches() const;
    bool can_combine(std::size_t one, std::size_t another) const;

    // Drops the edits that the compiler's errors blame. False if they blame none.
    bool drop_refused(const std::string& errors);

private:
    // What is swapped as a whole. One of no length is a place for something new.
    struct Piece {
        ByteSpan bytes;
        Expression::Kind kind;

        bool operator<(const Piece& other) const;  // an outer one comes before those in it
    };
    using Variants = std::map<Piece, std::vector<std::size_t>>;

    void switch_references(std::size_t number);
    std::vector<Piece> pieces_of(const Edit& edit) const;
    std::optional<Piece> piece_around(const Splice& splice) const;
    std::string original(ByteSpan bytes, Variants::const_iterator& next,
                         Variants::const_iterator end) const;
    std::string variant(const Piece& piece, std::size_t number) const;
    std::string choices(const Piece& piece, std::span<const std::size_t> numbers) const;
    std::string wrapped(const Piece& piece, const std::string& choices,
                        const std::string& own) const;
    std::string back_to_line_at(std::size_t byte) const;

    const Editor& editor_;
    const std::vector<Edit>& edits_;
    std::map<std::size_t, std::string>
        respelt_;  // tokens that this text always has in another form
    std::map<std::size_t, std::string>
        openings_;  // new first lines, by the byte where a body starts
    std::vector<Piece> pieces_;
    std::map<std::size_t, std::vector<Piece>> switched_;
};

}  // namespace keypad
