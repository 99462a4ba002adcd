#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/text/outline.hpp"

namespace clew {

/// One kind of cell in a table, and how often it occurs.
struct Symbol {
    char code;
    std::string name;
    std::size_t count;
};

/// A grid's cells, one byte each, before they have a meaning. An ASCII character is its own code, and a
/// blank cell is a space. Rows of packed ASCII stay where they are in the text.
class CellTable {
public:
    /// Empty, after an error, for a grid past the limit or a drawing that cannot be followed. A drawing whose
    /// lines are named as `walls` is taken a character a tile.
    static std::optional<CellTable> split(const Outline& outline, std::span<const std::string> walls,
                                          Reporter& reporter);

    CellTable(CellTable&&) = default;
    CellTable& operator=(CellTable&&) = default;

    /// Settles the width. Short and empty rows are padded where `floorIsSpaces`; otherwise empty ones are
    /// dropped and the others reported. `walls` are the codes that count as wall at the corners.
    bool shape(bool floorIsSpaces, std::string_view walls, Reporter& reporter);

    int rows() const { return static_cast<int>(rows_.size()); }
    int cols() const { return static_cast<int>(cols_); }
    /// Without the blank cells at its end.
    std::string_view row(int row) const { return rows_[row].cells; }
    char at(Cell cell) const;
    /// Where a cell is in the text.
    std::string_view textOf(Cell cell) const;

    /// The commonest first. Indentation that all rows share is not counted.
    const std::vector<Symbol>& symbols() const { return symbols_; }
    bool hasPosts() const { return hasPosts_; }
    /// Whether each character of the text is a cell.
    bool isPacked() const { return separator_ == Separator::None && twicePitch_ == 2 && !hasPosts_; }

private:
    struct Row {
        std::string_view text;
        std::string_view cells;
        /// With the blank cells at its end.
        std::size_t fullWidth;
    };

    CellTable() = default;

    bool addRow(std::string_view text);
    char codeOf(std::string_view cell);
    void setCells(Row& row, std::string cells);
    /// How many characters each cell takes up, where there is a symbol in the column `origin`.
    std::size_t pitchFrom(std::size_t origin) const;
    void dropBlankColumns();
    bool tracePosts(Reporter& reporter);
    /// Returns whether the padded grid is within the limit.
    bool pad(std::string_view walls, Reporter& reporter);
    void countSymbols();
    bool reportRaggedRows(Reporter& reporter);

    Separator separator_ = Separator::None;
    std::vector<Row> rows_;
    std::size_t cols_ = 0;
    std::size_t indent_ = 0;
    /// Column `c` is cell `firstCell_ + c * twicePitch_ / 2` of a row's text.
    std::size_t firstCell_ = 0;
    std::size_t twicePitch_ = 2;
    bool hasPosts_ = false;
    std::deque<std::string> storage_;
    /// The names of the codes from 128 up.
    std::vector<std::string_view> longNames_;
    std::vector<Symbol> symbols_;
};

}  // namespace clew
