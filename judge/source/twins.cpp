#include "source/twins.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

constexpr auto left_and_right = std::to_array<Renaming>({{"left", "right"},
                                                         {"Left", "Right"},
                                                         {"LEFT", "RIGHT"},
                                                         {"l", "r"},
                                                         {"L", "R"},
                                                         {"1", "2"},
                                                         {"a", "b"},
                                                         {"A", "B"}});
constexpr auto rows_and_columns = std::to_array<Renaming>({{"row", "column"},
                                                           {"row", "col"},
                                                           {"Row", "Col"},
                                                           {"first", "second"},
                                                           {"y", "x"},
                                                           {"Y", "X"},
                                                           {"r", "c"},
                                                           {"R", "C"},
                                                           {"i", "j"}});

}  // namespace

std::optional<std::string> twin_of(std::string_view name, Mirror mirror, const Outline& outline) {
    std::vector<Renaming> renamings;
    if (mirror == Mirror::Axis) {
        for (const auto& [row, column] : rows_and_columns)
            renamings.insert(renamings.end(), {{row, column}, {column, row}});
    } else {
        for (const auto& [left, right] : left_and_right)
            renamings.push_back(mirror == Mirror::ToRight ? Renaming{left, right}
                                                          : Renaming{right, left});
    }
    for (const auto& [from, to] : renamings) {
        for (const std::size_t at : {name.find(from), name.rfind(from)}) {
            if (at == std::string_view::npos) continue;
            const std::string renamed = std::string(name).replace(at, from.size(), to);
            if (outline.names.contains(renamed) || among(renamed, "first second")) return renamed;
        }
    }
    return std::nullopt;
}

}  // namespace keypad
