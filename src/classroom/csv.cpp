#include "classroom/csv.hpp"

#include <algorithm>

#define CSV_IO_NO_THREAD
#include <array>
#include <cstring>

#include <libfccp/csv.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// Returns whether the last cell is whole.
template <char Separator>
bool splitAt(std::string record, std::vector<std::string>& cells) {
    using Quoting = io::double_quote_escape<Separator, '"'>;
    for (char* next = record.data(); next <= record.data() + record.size();) {
        char* first = next + std::strspn(next, " ");
        try {
            next = first + (Quoting::find_next_column_end(first) - first) + 1;
        } catch (const io::error::escaped_string_not_closed&) {
            cells.emplace_back(first);
            return false;
        }
        char* end = first + trimEnd({first, next - 1}).size();
        Quoting::unescape(first, end);
        std::replace_if(
            first, end, [](char c) { return isAscii(c) && c < ' '; }, ' ');
        cells.emplace_back(trim({first, end}));
    }
    return true;
}

}  // namespace

std::vector<CsvRow> readCsv(std::string_view text, char separator, std::size_t mostRows) {
    // In the order of `csvSeparators`.
    const auto split = std::array{splitAt<','>, splitAt<';'>, splitAt<'\t'>,
                                  splitAt<':'>, splitAt<'|'>, splitAt<' '>}[csvSeparators.find(separator)];
    std::vector<CsvRow> rows;
    for (std::size_t line = 1; !text.empty() && rows.size() < mostRows; ++line) {
        CsvRow row{line};
        std::string record(takeLine(text));
        row.isBroken = !split(record, row.cells);
        if (row.isBroken && row.cells.back().starts_with('"')) {
            // A cell in quotes goes on over the ends of lines.
            for (auto quotes = std::ranges::count(record, '"'); quotes % 2 != 0 && !text.empty(); ++line) {
                const std::string_view more = takeLine(text);
                quotes += std::ranges::count(more, '"');
                record.append("\n").append(more);
            }
            row.cells.clear();
            row.isBroken = !split(record, row.cells);
        }
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (!row.cells.empty()) rows.push_back(std::move(row));
    }
    return rows;
}

std::string writeCsv(std::span<const std::vector<std::string>> rows, CsvFor reader) {
    // Without the byte-order mark, Excel would not take it for UTF-8.
    std::string text = "\ufeff";
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            const char* quote = cell.find_first_of("\",;\t\r\n") != std::string::npos ? "\"" : "";
            text.append(&cell == row.data() ? "" : ",").append(quote);
            if (reader == CsvFor::Spreadsheet && cell.find_first_of("=+-@") == 0) text += '\'';
            for (const char c : cell) text.append(c == '"' ? 2 : 1, c);
            text += quote;
        }
        text += "\r\n";
    }
    return text;
}

}  // namespace clew
