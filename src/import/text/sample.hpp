#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "import/text/cells.hpp"
#include "maze/grid.hpp"

namespace clew {

/// More than any row within the limit takes.
inline constexpr std::size_t maxLineLength = std::size_t{32} * maxSide;

/// Empty, or as a spreadsheet writes an empty row.
bool isBlank(std::string_view line);

/// Whether two lines are both largely made of one symbol, as rows are and prose is not.
bool areLikeRows(std::string_view one, std::string_view other);
/// Whether any two lines in a row are.
bool looksLikeGrid(std::string_view text);

/// A few lines from the second half of a file, well clear of anything above the grid. They show how rows are
/// written, and so which lines at the top are rows too.
class Sample {
public:
    Sample() = default;
    explicit Sample(std::span<const std::string_view> lines);

    Separator separator() const { return separator_; }
    /// Of the widest row, in cells.
    std::size_t width() const { return width_; }
    bool hasWidthOf(std::string_view line) const { return widthOf(line, separator_) == width_; }
    bool hasAllOf(std::string_view characters) const;
    /// Spaces aside.
    bool hasAnyOf(std::string_view characters) const;

    /// Whether more than half of a line's cells that are not blank are one character long.
    bool isMostlySymbols(std::string_view line) const;
    /// A title has a word in it, and little in common with the rows. `content` is the line unwrapped.
    bool isTitle(std::string_view line, std::string_view content) const;

private:
    bool has(char c) const { return characters_[static_cast<unsigned char>(c)]; }

    Separator separator_ = Separator::None;
    std::size_t width_ = 0;
    std::array<bool, 256> characters_{};
};

}  // namespace clew
