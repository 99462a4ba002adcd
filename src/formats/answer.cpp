#include "formats/answer.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "formats/answer_lists.hpp"
#include "formats/encoding.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

/// Narrower rows of small numbers are positions.
constexpr int narrowestStrayTable = 5;

struct PrintedRow {
    std::string digits;
    std::string_view place;
};

/// The longest stretch of cells in a piece of a line, so without a label before it or a remark after it.
PrintedRow rowIn(std::string_view piece) {
    PrintedRow longest{{}, piece};
    std::string digits;
    for (std::size_t at = 0; at <= piece.size(); ++at) {
        const char c = at < piece.size() ? piece[at] : ':';
        const bool isInWord =
            (at > 0 && isLetter(piece[at - 1])) || (at + 1 < piece.size() && isLetter(piece[at + 1]));
        if (c >= '0' && c <= '3') {
            digits += c;
        } else if (c == '*' || ((c == 'S' || c == 'E') && !isInWord)) {
            digits += '2';
        } else if (isDigit(c) || isLetter(c) || contains(":=[{(", c)) {
            if (digits.size() > longest.digits.size()) longest.digits = digits;
            digits.clear();
            // All of a larger number goes, as the 0 of 40.
            while (isDigit(c) && at + 1 < piece.size() && isDigit(piece[at + 1])) ++at;
        }
    }
    // A line of stars is a rule.
    if (piece.find_first_of("0123") == std::string_view::npos) longest.digits.clear();
    return longest;
}

/// A number before a row looks like more cells, if its digits are all 0 to 3.
void dropRowNumber(PrintedRow& row, const Grid& grid, std::size_t index) {
    const std::string number = std::to_string(index);
    if (row.digits.size() == grid.cols() + number.size() && row.digits.starts_with(number))
        row.digits.erase(0, number.size());
}

struct PrintedTable {
    MarkTable table;
    std::string_view place;
};

PrintedTable joined(std::span<const PrintedRow> rows) {
    PrintedTable printed{{static_cast<int>(rows.size()), static_cast<int>(rows[0].digits.size())},
                         {rows.front().place.begin(), rows.back().place.end()}};
    for (const PrintedRow& row : rows) printed.table.digits += row.digits;
    return printed;
}

/// Rows end with their line or their bracket, and those of one width that follow each other are a table.
std::vector<PrintedTable> tablesIn(std::string_view text, const Grid& grid) {
    std::vector<PrintedTable> tables;
    std::vector<PrintedRow> run;
    const auto endRun = [&] {
        const int width = run.empty() ? 0 : static_cast<int>(run[0].digits.size());
        const int height = width == grid.cols() ? grid.rows() : width == grid.rows() ? grid.cols() : 0;
        std::span<const PrintedRow> rows = run;
        if (height > 0 && std::ssize(rows) >= height) {
            // What is left over is at the top, such as the columns' numbers.
            for (rows = rows.subspan(rows.size() % height); !rows.empty(); rows = rows.subspan(height))
                tables.push_back(joined(rows.first(height)));
        } else if (rows.size() == 1 && width == grid.rows() * grid.cols()) {
            tables.push_back({{grid.rows(), grid.cols(), rows[0].digits}, rows[0].place});
        } else if (rows.size() >= 3 && width >= narrowestStrayTable) {
            tables.push_back(joined(rows));
        }
        run.clear();
    };
    while (!text.empty()) {
        const auto end = static_cast<std::size_t>(
            std::ranges::find_if(text,
                                 [](char c) { return c == '\n' || c == '\r' || c == ']' || c == '}'; }) -
            text.begin());
        PrintedRow row = rowIn(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (row.digits.empty()) continue;
        const bool continuesRun = !run.empty() && std::ssize(run[0].digits) == grid.cols();
        dropRowNumber(row, grid, continuesRun ? run.size() % grid.rows() : 0);
        if (!run.empty() && row.digits.size() != run[0].digits.size()) endRun();
        run.push_back(std::move(row));
    }
    endRun();
    return tables;
}

/// Programs that colour their output.
std::string withoutEscapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find("\x1b[")) != std::string_view::npos;) {
        plain += text.substr(0, at);
        text.remove_prefix(std::min(text.find_first_not_of("0123456789;", at + 2), text.size() - 1) + 1);
    }
    return plain += text;
}

bool saysNoWayOut(std::string_view text) {
    return hasAnyOf(lowerCase(text),
                    {"no path", "no way", "no route", "no solution", "not found", "unsolvable",
                     "not solvable", "impossible", "unreachable", "false", "none"});
}

}  // namespace

bool isMarked(const MarkTable& table, const Board& board) {
    return std::ranges::count_if(table.digits, [](char digit) { return digit > '1'; }) >
           std::ssize(board.exits()) + 1;
}

Answer readAnswer(std::string_view bytes, const Board& board) {
    const Grid& grid = board.grid();
    const std::string text = withoutEscapes(DecodedText(bytes).text());
    const std::vector<PrintedTable> tables = tablesIn(text, grid);
    const auto last = [&](const auto& suits) {
        const auto found = std::find_if(tables.rbegin(), tables.rend(),
                                        [&](const PrintedTable& printed) { return suits(printed.table); });
        return found == tables.rend() ? std::nullopt : std::optional(found->table);
    };
    const auto hasItsSize = [&](const MarkTable& table) {
        return table.fits(grid) || (table.rows == grid.cols() && table.cols == grid.rows());
    };
    if (auto table = last([&](const MarkTable& some) { return hasItsSize(some) && isMarked(some, board); }))
        return std::move(*table);

    std::string rest = text;
    for (const PrintedTable& printed : tables)
        std::fill_n(rest.begin() + (printed.place.data() - text.data()), printed.place.size(), '\n');
    std::vector<Cell> positions = positionsIn(rest, board);
    std::vector<Direction> moves = movesIn(rest, board);
    if (std::max(positions.size(), moves.size()) < 3 && saysNoWayOut(rest)) return SaysNoWayOut();
    // A start and an exit that are only named make a list of two.
    const bool hasList = tables.empty() || std::max(positions.size(), moves.size()) > 2;
    if (hasList && moves.size() > positions.size()) return moves;
    if (hasList && !positions.empty()) return positions;
    if (auto table = last(hasItsSize)) return std::move(*table);
    return tables.empty() ? Answer() : tables.back().table;
}

}  // namespace clew
