#include "classroom/answer_tables.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace clew {
namespace {

/// Narrower rows of small numbers are positions.
constexpr int narrowestStrayTable = 5;

struct PrintedRow {
    /// Its first number, which may be the row's own, and then all its other digits.
    std::string first;
    std::string rest;
    std::size_t numbers = 0;
    std::string_view place;

    std::size_t width() const { return first.size() + rest.size(); }
    bool isLike(const PrintedRow& other) const {
        return numbers == other.numbers &&
               (numbers == 1 ? width() == other.width() : rest.size() == other.rest.size());
    }
};

/// The longest stretch of cells in a piece of a line, so without a label before it or a remark after it.
PrintedRow rowIn(std::string_view piece) {
    // A line of stars is a rule.
    if (std::ranges::none_of(piece, isDigit)) return {};
    const auto charAt = [&](std::size_t at) { return at < piece.size() ? piece[at] : ':'; };
    PrintedRow longest;
    PrintedRow row;
    bool isInNumber = false;
    for (std::size_t at = 0; at <= piece.size(); ++at) {
        const char c = charAt(at);
        const bool isMark =
            c == '*' || ((c == 'S' || c == 'E') && !isLetter(charAt(at - 1)) && !isLetter(charAt(at + 1)));
        if (isDigit(c) || isMark) {
            row.numbers += isInNumber ? 0 : 1;
            (row.numbers == 1 ? row.first : row.rest) += isMark ? '2' : c;
        } else if (isInNumber && c == '.' && charAt(at + 1) == '0' && !isDigit(charAt(at + 2))) {
            ++at;
        } else if (isLetter(c) || contains(":=[{(", c)) {
            if (row.width() > longest.width()) longest = row;
            row = {};
        }
        isInNumber = isDigit(c) || isMark;
    }
    longest.place = piece;
    return longest;
}

PrintedTable joined(std::span<const PrintedRow> rows, bool areNumbered) {
    PrintedTable printed{{static_cast<int>(rows.size())},
                         {rows.front().place.begin(), rows.back().place.end()}};
    for (const PrintedRow& row : rows) printed.table.digits += areNumbered ? row.rest : row.first + row.rest;
    printed.table.cols = static_cast<int>(areNumbered ? rows[0].rest.size() : rows[0].width());
    return printed;
}

/// Adds the tables that rows of one shape make up.
void addTables(std::span<const PrintedRow> rows, const Grid& grid, std::vector<PrintedTable>& tables) {
    const auto heightFor = [&](std::size_t width) -> std::size_t {
        return std::cmp_equal(width, grid.cols())   ? grid.rows()
               : std::cmp_equal(width, grid.rows()) ? grid.cols()
                                                    : 0;
    };
    const auto countsOn = [&](std::size_t at) {
        return parseCount(rows[at].first) == *parseCount(rows[at - 1].first) + 1;
    };
    const bool areNumbered = rows.size() > 2 && countsOn(rows.size() - 1) && countsOn(rows.size() - 2) &&
                             heightFor(rows[0].rest.size()) > 0;
    const std::size_t width = areNumbered ? rows[0].rest.size() : rows[0].width();
    const auto add = [&](PrintedTable printed) {
        const AnswerTable& table = printed.table;
        // A program may have a mark of its own, but positions are mostly larger numbers.
        const auto foreign = std::ranges::count_if(table.digits, [](char digit) { return digit > '3'; });
        if (std::ssize(table.digits) == std::ptrdiff_t{table.rows} * table.cols &&
            foreign * 3 < std::ssize(table.digits) && (printed.hasMazesSize || foreign == 0))
            tables.push_back(std::move(printed));
    };
    const bool hasWholeCells = rows[0].numbers == 1 || rows[0].rest.size() + 1 == rows[0].numbers ||
                               (areNumbered && rows[0].numbers == 2);
    if (const std::size_t height = heightFor(width); hasWholeCells && height > 0 && rows.size() >= height) {
        // What is left over is at the top, such as the columns' numbers.
        for (rows = rows.subspan(rows.size() % height); !rows.empty(); rows = rows.subspan(height))
            add(joined(rows.first(height), areNumbered));
    } else if (rows.size() == 1 && std::cmp_equal(width, grid.rows() * grid.cols())) {
        add({{grid.rows(), grid.cols(), rows[0].first + rows[0].rest}, rows[0].place});
    } else if (hasWholeCells && rows.size() >= 3 && width >= narrowestStrayTable) {
        PrintedTable stray = joined(rows, areNumbered);
        stray.hasMazesSize = false;
        add(std::move(stray));
    }
}

}  // namespace

std::vector<PrintedTable> tablesIn(std::string_view text, const Grid& grid) {
    std::vector<PrintedTable> tables;
    std::vector<PrintedRow> run;
    while (!text.empty()) {
        // A row ends with its line or its bracket.
        const auto end = static_cast<std::size_t>(
            std::ranges::find_if(
                text, [](char c) { return c == '\n' || c == '\r' || c == ']' || c == '}' || c == ')'; }) -
            text.begin());
        PrintedRow row = rowIn(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (row.numbers == 0) continue;
        if (!run.empty() && !row.isLike(run[0])) addTables(std::exchange(run, {}), grid, tables);
        if (row.width() > 2) run.push_back(std::move(row));
    }
    if (!run.empty()) addTables(run, grid, tables);
    return tables;
}

}  // namespace clew
