#include "import/cell_table.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/format.h>
#include <utf8.h>

#include "base/text.hpp"
#include "import/text/posts.hpp"

namespace clew {
namespace {

constexpr std::size_t firstLongCode = 128;
/// Spaced rows and drawings take several cells to a tile.
constexpr std::size_t maxCellsInRow = 8 * maxSide;

std::uint16_t occurrences(std::string_view cells, char code) {
    // A narrow counter lets the loop take many cells at once.
    std::uint16_t count = 0;
    for (const char cell : cells) count += cell == code ? 1 : 0;
    return count;
}

}  // namespace

std::optional<CellTable> CellTable::split(const Outline& outline, std::span<const std::string> walls,
                                          Reporter& reporter) {
    CellTable table;
    table.separator_ = outline.separator;
    // In code, a row of spaces is written out on purpose.
    const auto isMeant = [&](const Row& row) {
        return !row.cells.empty() || (outline.program && row.fullWidth > 1);
    };
    std::size_t filled = 0;
    for (const std::string_view text : outline.rows) {
        const bool narrow = table.addRow(text);
        if (narrow && !table.rows_.back().cells.empty()) ++filled;
        if (!narrow || filled > maxSide) {
            reportTooLarge(reporter, text, narrow ? "rows" : "columns");
            return std::nullopt;
        }
        if (table.rows_.size() == 1 && !isMeant(table.rows_[0])) table.rows_.clear();
    }
    if (filled == 0) {
        reporter.error(outline.rows[0], "the grid is empty");
        return std::nullopt;
    }
    while (!isMeant(table.rows_.back())) table.rows_.pop_back();

    if (outline.separator == Separator::None && outline.notation == Outline::Notation::Unstated &&
        !table.rows_[0].cells.empty()) {
        const auto isLine = [](const std::string& wall) {
            return wall.size() == 1 && contains("+-|oO", wall[0]);
        };
        if (std::ranges::none_of(walls, isLine) && !table.tracePosts(reporter)) return std::nullopt;
        if (!table.hasPosts_) table.dropBlankColumns();
    }
    table.indent_ = maxCellsInRow;
    for (const Row& row : table.rows_)
        table.indent_ = std::min(table.indent_, row.cells.find_first_not_of(' '));
    for (const Row& row : table.rows_) {
        if (row.cells.size() <= maxSide + table.indent_) continue;
        reportTooLarge(reporter, row.text, "columns");
        return std::nullopt;
    }
    table.countSymbols();
    return table;
}

bool CellTable::addRow(std::string_view text) {
    Row& row = rows_.emplace_back(Row{text, trimEnd(text, " "), text.size()});
    if (separator_ != Separator::None || !isAscii(text)) {
        std::string cells(std::min(text.size(), maxCellsInRow + 1), ' ');
        char* next = cells.data();
        forEachCell(text, separator_, [&, end = next + cells.size()](std::string_view cell) {
            *next++ = cell.size() == 1 ? cell[0] : codeOf(cell);
            return next != end;
        });
        setCells(row, cells.substr(0, next - cells.data()));
    }
    return row.fullWidth <= maxCellsInRow;
}

char CellTable::codeOf(std::string_view cell) {
    // Web pages keep their spaces by making them unbreakable.
    if (cell.empty() || cell == "\u00a0") return ' ';
    // East Asian keyboards type full-width forms of the ASCII characters.
    if (cell.size() == 3 && cell >= "\uff01" && cell <= "\uff5e") {
        return static_cast<char>(utf8::unchecked::peek_next(cell.begin()) - U'\uff01' + '!');
    }
    auto known = std::ranges::find(longNames_, cell);
    // A file with this many kinds of cell is no maze, and the rest may as well share a code.
    if (known == longNames_.end() && longNames_.size() == 256 - firstLongCode) --known;
    if (known == longNames_.end()) known = longNames_.insert(known, cell);
    return static_cast<char>(firstLongCode + (known - longNames_.begin()));
}

void CellTable::setCells(Row& row, std::string cells) {
    row.fullWidth = cells.size();
    row.cells = trimEnd(storage_.emplace_back(std::move(cells)), " ");
}

std::size_t CellTable::pitchFrom(std::size_t origin) const {
    std::size_t pitch = 0;
    for (const Row& row : rows_) {
        for (std::size_t col = 0; col < row.cells.size(); ++col) {
            if (row.cells[col] != ' ') pitch = std::gcd(pitch, std::max(col, origin) - std::min(col, origin));
            if (pitch == 1) return 1;
        }
    }
    // Wider gaps may be floor, unless the first of several rows has a symbol in every cell.
    const std::string_view top = trim(rows_[0].cells, " ");
    const std::size_t symbols = top.size() - std::ranges::count(top, ' ');
    if (rows_.size() > 2 && symbols > 2 && top.size() == (symbols - 1) * pitch + 1) return pitch;
    return pitch % 2 == 0 ? 2 : 1;
}

void CellTable::dropBlankColumns() {
    const std::size_t origin = rows_[0].cells.find_first_not_of(' ');
    const std::size_t pitch = pitchFrom(origin);
    if (pitch == 1 || std::ranges::all_of(rows_, [](const Row& row) { return row.fullWidth <= 1; })) return;
    const std::size_t first = origin % pitch;
    for (Row& row : rows_) {
        std::string cells((row.fullWidth + pitch - 1 - first) / pitch, ' ');
        for (std::size_t col = first; col < row.cells.size(); col += pitch)
            cells[col / pitch] = row.cells[col];
        setCells(row, std::move(cells));
    }
    firstCell_ = first;
    twicePitch_ = 2 * pitch;
}

bool CellTable::tracePosts(Reporter& reporter) {
    std::vector<std::string_view> lines(rows_.size());
    std::ranges::transform(rows_, lines.begin(), &Row::cells);
    const auto posts = Posts::find(lines);
    if (!posts) return true;
    if (posts->cols() > maxSide || rows_.size() > maxSide) {
        reportTooLarge(reporter, rows_[0].text, rows_.size() > maxSide ? "rows" : "columns");
        return false;
    }
    bool followed = true;
    for (int r = 0; r < rows(); ++r) {
        if (const std::size_t col = lines[r].find(static_cast<char>(Tile::Minotaur));
            col != std::string_view::npos) {
            reporter.error(
                textOf({r, static_cast<int>(col)}),
                "the Minotaur cannot stand in a drawing with thin walls, as he would move by half cells",
                "write the level with a # for each tile of wall");
            followed = false;
        } else if (auto tiles = posts->trace(lines[r], r, rows())) {
            setCells(rows_[r], std::move(*tiles));
        } else {
            reporter.error(textOf({r, static_cast<int>(tiles.error())}),
                           "this does not line up with the drawing's posts",
                           "lines of posts and lines of cells take turns, and all cells are equally wide");
            followed = false;
        }
    }
    firstCell_ = posts->firstPost;
    twicePitch_ = posts->pitch;
    hasPosts_ = true;
    return followed;
}

void CellTable::countSymbols() {
    std::array<std::size_t, 256> counts{};
    const auto countOf = [&](char code) -> std::size_t& { return counts[static_cast<unsigned char>(code)]; };
    // Most rows hold only a wall and a floor symbol, and two of them can be counted many cells at a time.
    std::array<char, 2> common{'#', '.'};
    for (const Row& row : rows_) {
        const std::string_view cells = row.cells.substr(std::min(indent_, row.cells.size()));
        const std::array found{occurrences(cells, common[0]), occurrences(cells, common[1])};
        if (std::size_t{found[0]} + found[1] == cells.size()) {
            countOf(common[0]) += found[0];
            countOf(common[1]) += found[1];
            continue;
        }
        for (const char cell : cells) ++countOf(cell);
        for (const char cell : cells.substr(0, 64)) {
            if (cell != common[0] && countOf(cell) > countOf(common[1])) common[1] = cell;
            if (countOf(common[1]) > countOf(common[0])) std::swap(common[0], common[1]);
        }
    }
    for (std::size_t code = 0; code < counts.size(); ++code) {
        if (counts[code] == 0) continue;
        const std::string name = code < firstLongCode ? std::string(1, static_cast<char>(code))
                                                      : std::string(longNames_[code - firstLongCode]);
        symbols_.push_back({static_cast<char>(code), name, counts[code]});
    }
    std::ranges::stable_sort(symbols_, std::greater(), &Symbol::count);
}

bool CellTable::shape(bool floorIsSpaces, std::string_view walls, Reporter& reporter) {
    if (floorIsSpaces) return pad(walls, reporter);
    std::erase_if(rows_, [](const Row& row) { return row.cells.empty(); });
    for (Row& row : rows_) row.cells.remove_prefix(indent_);
    firstCell_ += indent_ * twicePitch_ / 2;
    return reportRaggedRows(reporter);
}

bool CellTable::pad(std::string_view walls, Reporter& reporter) {
    for (const Row& row : rows_) cols_ = std::max(cols_, row.cells.size());
    const auto isWall = [&](int row, int col) { return contains(walls, at({row, col})); };
    const bool walledCorners =
        isWall(0, 0) && isWall(0, cols() - 1) && isWall(rows() - 1, 0) && isWall(rows() - 1, cols() - 1);

    // Neither of these shows in an editor, and both change the level.
    if (const Row widest = std::ranges::max(rows_, {}, &Row::fullWidth);
        !walledCorners && widest.fullWidth > cols_) {
        reporter.report(Severity::Note, {}, "the spaces at the ends of lines are read as floor");
        cols_ = widest.fullWidth;
    }
    if (const auto empty = std::ranges::find(rows_, std::string_view(), &Row::cells); empty != rows_.end()) {
        reporter.report(Severity::Note, empty->text, "an empty row is read as floor");
    }

    if (rows() > maxSide) reportTooLarge(reporter, rows_[maxSide].text, "rows");
    if (cols() > maxSide) reportTooLarge(reporter, rows_[0].text, "columns");
    return std::max(rows(), cols()) <= maxSide;
}

bool CellTable::reportRaggedRows(Reporter& reporter) {
    std::map<std::size_t, std::size_t> rowsOfWidth;
    cols_ = rows_[0].cells.size();
    for (const Row& row : rows_) {
        if (++rowsOfWidth[row.cells.size()] > rowsOfWidth[cols_]) cols_ = row.cells.size();
    }
    for (int r = 0; r < rows(); ++r) {
        const std::size_t width = row(r).size();
        if (width == cols_) continue;
        reporter.error(textOf({r, static_cast<int>(std::min(width, cols_))}),
                       fmt::format("this row has {} where the grid has {}", counted(width, "cell"), cols_),
                       "make all rows equally long, and delete any line that is no row");
    }
    return rowsOfWidth.size() == 1;
}

char CellTable::at(Cell cell) const {
    const std::string_view cells = row(cell.row);
    return static_cast<std::size_t>(cell.col) < cells.size() ? cells[cell.col] : ' ';
}

std::string_view CellTable::textOf(Cell cell) const {
    const std::string_view text = rows_[cell.row].text;
    std::string_view found = text.substr(text.size());
    std::size_t toSkip = firstCell_ + cell.col * twicePitch_ / 2;
    forEachCell(text, separator_, [&](std::string_view piece) {
        if (toSkip == 0) found = piece;
        return toSkip-- > 0;
    });
    return found;
}

}  // namespace clew
