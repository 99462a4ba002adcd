#include "classroom/answer.hpp"

#include <algorithm>

#include <utf8.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "import/text/cells.hpp"
#include "import/text/numbering.hpp"

namespace clew {
namespace {

using RowCells = std::vector<std::string_view>;

constexpr std::string_view betweenCells = " \t,;|[]{}()'\"";

std::string plainText(std::string_view text) {
    std::string plain;
    for (const char* at = text.data(); at != text.end();) {
        if (std::string_view(at, text.end()).starts_with("\x1b[")) {
            at = std::find_if(at, text.end() - 1, isLetter) + 1;
            continue;
        }
        const char32_t letter = utf8::unchecked::next(at);
        if (letter >= U'！' && letter <= U'～') {
            plain += static_cast<char>(letter - U'！' + U'!');
        } else if (letter >= U'\u3000' && letter <= U'。') {
            plain += " ,."[letter - U'\u3000'];
        } else if (letter != U'\ufe0f') {
            utf8::append(letter, plain);
        }
    }
    return plain;
}

RowCells partedAt(std::string_view separators, std::string_view line) {
    RowCells parts;
    while (!(line = trim(line, separators)).empty()) {
        parts.push_back(line.substr(0, line.find_first_of(separators)));
        line.remove_prefix(parts.back().size());
    }
    return parts;
}

/// A character that is not ASCII takes `wide` columns. The last cell may have lost its padding.
RowCells cellsOfOneWidth(std::string_view line, std::size_t cols, std::size_t wide) {
    std::vector<std::size_t> columns;
    for (std::size_t at = 0; at < line.size(); at = nextBoundary(line, at + 1))
        columns.insert(columns.end(), isAscii(line[at]) ? 1 : wide, at);
    const std::size_t width = (columns.size() + cols - 1) / cols;
    if (columns.size() <= width * (cols - 1)) return {};
    columns.resize(width * cols + 1, line.size());
    RowCells cells;
    for (std::size_t at = 0; cells.size() < cols; at += width) {
        const std::string_view cell = line.substr(columns[at], columns[at + width] - columns[at]);
        cells.push_back(width == 1 && cell != " " ? cell : trim(cell, betweenCells));
    }
    return cells;
}

/// Empty for a line that is no row.
RowCells cellsOf(std::string_view line, std::size_t cols) {
    // A prompt may stand before the first row.
    for (const std::string_view row : {line, line.substr(line.rfind(':') + 1)}) {
        if (RowCells cells = partedAt(betweenCells, row); cells.size() == cols) return cells;
    }
    const bool isRule = contains(line, '-') && trim(line, "+-| ").empty();
    for (const std::size_t wide : {1, 2}) {
        for (const std::string_view row : {line, trim(line, betweenCells)}) {
            if (RowCells cells = cellsOfOneWidth(row, cols, wide); !cells.empty() && !isRule) return cells;
        }
    }
    return {};
}

}  // namespace

Answer::Answer(std::string_view bytes)
    : text_(std::make_unique<std::string>(plainText(DecodedText(bytes).text()))) {}

std::span<const std::string_view> Answer::rowsOf(int cols) const {
    const auto [entry, isNew] = rows_.try_emplace(cols);
    if (!isNew) return entry->second;
    std::vector<std::string_view> lines;
    for (std::string_view rest = text(); !rest.empty();) {
        const std::string_view line = takeLine(rest);
        const bool isNested = hasAnyOf(line, {"[[", "{{", "(("});
        std::ranges::copy(partedAt(isNested ? "[]{}()" : "", line), std::back_inserter(lines));
    }
    dropNumbering(lines);
    for (const std::string_view line : lines) {
        for (const std::string_view cell : cellsOf(line, cols)) entry->second.emplace_back(bareCell(cell));
    }
    return entry->second;
}

}  // namespace clew
