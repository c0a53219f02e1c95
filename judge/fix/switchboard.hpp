// One text with every edit in it, each behind a switch that is read at run time. The text also
// records which statements ran, and what was compared.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {

class Switchboard {
public:
    // Whether tests such as i < 1000 are recorded too. That would slow the search.
    enum class Limits : std::uint8_t { Ignored, Watched };

    // Takes as many of `edits` as a quick build has room for.
    Switchboard(const Editor& editor, const std::vector<Edit>& edits,
                Limits limits = Limits::Ignored);

    std::string text() const;

    // How much is left out after a failed build. In a chain of ?:, the compiler may blame the
    // neighbour of the edit that is at fault.
    enum class Drop : std::uint8_t { BlamedEdits, TheirNeighboursToo, EveryEdit };
    void drop(const Blame& blame, Drop how_much);

    std::vector<std::size_t> switches() const;
    bool can_combine(const Switches& on, std::size_t another) const;
    bool can_skip(std::size_t statement) const;

    // A statement's record has its number in the outline. The records of the pairs come after.
    std::size_t records() const { return editor_.outline.statements.size() + pairs_.size(); }
    Watchpoints watchpoints() const;
    bool is_recorded(std::size_t statement, const Switches& on) const;
    bool was_reached(std::size_t number, const Watched& watched) const;  // any code of that edit

private:
    // Code that is swapped or recorded as a whole. An empty piece is a place for something new.
    struct Piece {
        enum class Kind : std::uint8_t {
            Statement,
            Declaration,
            Condition,
            Value,
            FirstSide,
            SecondSide
        };

        ByteSpan bytes;
        Kind kind;
        std::optional<std::size_t> record = {};

        bool is_a_side() const { return kind == Kind::FirstSide || kind == Kind::SecondSide; }
        bool is_only_watched() const { return is_a_side() || kind == Kind::Declaration; }
        bool operator<(const Piece& other) const;  // an outer one comes before those in it
    };
    using Variants = std::map<Piece, std::string>;  // the text that chooses among those of a piece

    void watch_pairs(const std::vector<std::array<TokenSpan, 2>>& pairs);
    void switch_references(std::size_t number);
    std::vector<Piece> pieces_of(const Edit& edit) const;
    const Piece* smallest_around(ByteSpan bytes, bool with_a_record) const;
    bool is_left_alone(const Piece& piece, const Edit& edit) const;

    std::string original(ByteSpan bytes, Variants::const_iterator& next,
                         Variants::const_iterator end) const;
    std::string variant(const Piece& piece, std::size_t number) const;
    std::string choices(const Piece& piece, std::span<const std::size_t> numbers,
                        std::string& flags) const;
    std::string counted(const Piece& piece, const std::string& choices,
                        const std::string& own) const;
    std::string wrapped(const Piece& piece, const std::string& choices,
                        const std::string& own) const;

    const Editor& editor_;
    const std::vector<Edit>& edits_;
    std::vector<Piece> pieces_;
    std::vector<ComparedPair> pairs_;
    std::map<std::size_t, std::array<ByteSpan, 2>> sides_;  // of each pair, by its record
    std::map<std::size_t, std::vector<Piece>> switched_;    // the pieces of each edit
    std::map<std::size_t, std::string>
        respelt_;  // tokens that this text always has in another form
    std::map<std::size_t, std::string>
        openings_;  // new first lines, by the byte where a body starts
};

}  // namespace keypad
