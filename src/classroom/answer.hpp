#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/grid.hpp"

namespace clew {

inline constexpr std::size_t largestAnswer = std::size_t{16} << 20U;

/// What a program printed.
class Answer {
public:
    explicit Answer(std::string_view bytes);

    /// Without colours, and with full-width letters and punctuation as the usual ones.
    std::string_view text() const { return *text_; }
    /// The cells of all the lines that split into so many, at separators or into cells of one width.
    std::span<const std::string_view> rowsOf(int cols) const;

private:
    std::unique_ptr<const std::string> text_;
    mutable std::map<int, std::vector<std::string_view>> rows_;
};

/// Positions or moves, so one of the two is empty.
struct PrintedList {
    std::vector<Cell> cells;
    std::vector<Direction> moves;
    /// Where it ends in the text.
    std::size_t end = 0;
    /// It may be only a part of a list, or words that happen to name directions, so it can be right but never
    /// wrong.
    bool isLoose = false;
};

/// The lists of at least `shortest` items, in the order in which they end.
std::vector<PrintedList> listsIn(std::string_view text, std::size_t shortest);

}  // namespace clew
