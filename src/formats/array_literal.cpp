#include "formats/array_literal.hpp"

#include <optional>

#include "formats/sample.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

bool opens(std::string_view token) {
    return token == "[" || token == "{" || token == "(";
}

bool closes(std::string_view token) {
    return token == "]" || token == "}" || token == ")";
}

bool isRowString(std::string_view token) {
    return token.size() > 3 && isQuote(token[0]) && widthOf(bareCell(token), Separator::None) != 1;
}

std::string_view peekToken(std::string_view code) {
    return takeToken(code);
}

/// Walks through code a token at a time, and collects the rows of one array.
class ArrayScanner {
public:
    explicit ArrayScanner(std::string_view code) : rest_(code) {}

    std::vector<std::string_view> rows;
    bool rowsAreStrings = false;
    /// A short list with a name of its own, such as `start = (0, 1)`.
    std::string_view namedList;
    /// Something between the rows that is no row.
    std::string_view stray;

    std::string_view rest() const { return rest_; }

    /// Goes on to the end of the array. Returns false if the code ends first, or something is astray.
    bool scan() {
        while (stray.empty() && rows.size() <= maxSide) {
            const std::string_view token = takeToken(rest_);
            if (token.empty()) return rowDepth_ == 0;
            if (closes(token) && --depth_ < rowDepth_ && !rows.empty()) return true;
            if (token[0] == '#') {
                takeLine(rest_);
            } else if (opens(token)) {
                open(token);
            } else {
                pass(token);
            }
        }
        return stray.empty();
    }

private:
    /// Takes what follows an opening bracket, if it holds nothing but cells.
    std::optional<std::string_view> takeCells() {
        std::string_view ahead = rest_;
        std::string_view token = takeToken(ahead);
        while (!token.empty() && !opens(token) && !closes(token) && !isRowString(token))
            token = takeToken(ahead);
        if (!closes(token)) return std::nullopt;
        const std::string_view cells(rest_.data(), token.data());
        rest_ = ahead;
        return cells;
    }

    void open(std::string_view bracket) {
        const auto cells = takeCells();
        const bool subscript = bracket != "{" && after_ == After::Name;
        if (!cells) ++depth_;
        if (cells && !subscript && !peekToken(*cells).empty()) addList(*cells);
        after_ = cells && subscript ? After::Name : After::Other;
    }

    void addList(std::string_view cells) {
        const bool standsAlone = after_ == After::Assignment || depth_ == 0;
        if (standsAlone && rows.empty() && contains(trim(cells, " \t\r\n"), '\n')) {
            // A flat array, written a row to a line.
            while (!cells.empty() && rows.size() <= maxSide) addRow(takeLine(cells), false);
        } else if (after_ == After::Assignment) {
            namedList = cells;
        } else {
            addRow(cells, false);
        }
    }

    void pass(std::string_view token) {
        const std::string_view next = peekToken(rest_);
        const bool isName = isLetter(token[0]) || token[0] == '_';
        if (isRowString(token) && after_ == After::Other && next != ":") {
            addRow(token.substr(1, token.size() - 2), true);
        } else if (!rows.empty() && token != "new" && !(isName && (next == "[" || next == "{"))) {
            stray = token;
        }
        after_ = token == "=" || token == ":" ? After::Assignment : isName ? After::Name : After::Other;
    }

    void addRow(std::string_view row, bool isString) {
        if (rows.empty()) {
            rowDepth_ = depth_;
            rowsAreStrings = isString;
        }
        if (depth_ != rowDepth_ || isString != rowsAreStrings) stray = row;
        rows.push_back(row);
    }

    enum class After { Name, Assignment, Other };

    std::string_view rest_;
    After after_ = After::Other;
    int depth_ = 0;
    int rowDepth_ = 0;
};

}  // namespace

bool opensArray(std::string_view line) {
    line = trim(line);
    if (line.empty()) return false;
    if (opens(line.substr(0, 1))) {
        const bool bracketedTitle = hasWord(line) && line.find_first_of("[,\"'", 1) == std::string_view::npos;
        return !bracketedTitle;
    }
    if (!isLetter(line[0]) && line[0] != '_') return false;
    const std::size_t assignment = line.find('=');
    return contains("[{=", line.back()) || line.find("[[") != std::string_view::npos ||
           line.find_first_of("[{", assignment) != std::string_view::npos ||
           (assignment != std::string_view::npos && peekToken(line.substr(assignment + 1)) == "(");
}

bool outlineArray(std::string_view code, Outline& outline, Reporter& reporter) {
    ArrayScanner array(code);
    const bool whole = array.scan();
    if (!array.stray.empty()) {
        reporter.error(array.stray, "expected a row of the array, not " + inQuotes(array.stray),
                       "write every row out in full, and nothing else between them");
        return false;
    }
    if (array.rows.empty() || !whole) {
        reporter.error(whole ? code : array.rows.back(),
                       whole ? "the array has no rows" : "the array is never closed",
                       "put each row in brackets of its own, and one pair around them all");
        return false;
    }
    ArrayScanner after(array.rest());
    after.scan();
    if (after.rows.size() > 1 && array.rows.size() <= maxSide) {
        reporter.error(after.rows[0], "a second array begins here", "keep one maze in a file");
        return false;
    }
    for (const std::string_view list : {array.namedList, after.namedList}) {
        if (!list.empty()) outline.coordinates = list;
    }
    outline.rows = std::move(array.rows);
    outline.separator = array.rowsAreStrings ? Sample(outline.rows).separator() : Separator::Gaps;
    return true;
}

}  // namespace clew
