#include "import/code/tables.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "import/code/tokens.hpp"
#include "import/text/sample.hpp"

namespace clew {
namespace {

using TokenKind = CodeToken::Kind;

/// Rows that are further apart are not of one table.
constexpr std::size_t longestGap = 100;
constexpr std::size_t longestSlip = 30;
constexpr std::size_t mostChanges = 200;

bool printsIt(std::string_view code) {
    return hasAnyOf(lowerCase(code), {"print", "puts", "write", "log", "<<"});
}

bool isRowString(const CodeToken& token) {
    return token.kind == TokenKind::String && token.text.size() > 1 &&
           widthOf(bareCell(token.text), Separator::None) != 1;
}

/// Takes what follows an opening bracket up to its end, if it holds nothing but cells.
std::optional<std::string_view> takeCells(std::string_view& code) {
    for (std::string_view ahead = code;;) {
        // Nearly all of a large table is this.
        ahead.remove_prefix(
            std::ranges::find_if(ahead,
                                 [](char c) { return !isDigit(c) && c != ',' && c != ' ' && c != '#'; }) -
            ahead.begin());
        const CodeToken token = takeCodeToken(ahead);
        if (token.kind == TokenKind::Closer)
            return std::string_view(std::exchange(code, ahead).data(), token.text.data());
        if (token.kind == TokenKind::End || token.kind == TokenKind::Opener || isRowString(token) ||
            token.text == "=")
            return std::nullopt;
    }
}

/// A string's lines, whether they end for real or with `\n`. Indentation belongs to the code.
std::vector<std::string_view> linesOfString(std::string_view text) {
    std::vector<std::string_view> lines;
    const bool beginsAtQuote = !text.empty() && !contains("\r\n\\", text[0]);
    while (!text.empty()) {
        std::string_view line = trimEnd(takeLine(text), "\\");
        for (std::size_t end = 0; (end = line.find("\\n")) != std::string_view::npos;
             line.remove_prefix(end + 2))
            lines.push_back(line.substr(0, end));
        lines.push_back(line);
    }
    std::erase(lines, "");
    // The closing quote may be indented too.
    if (lines.size() > 1 && trim(lines.back()).empty()) lines.pop_back();
    const auto indented = std::span(lines).subspan(beginsAtQuote && !lines.empty() ? 1 : 0);
    std::size_t indent = std::string_view::npos;
    for (const std::string_view line : indented) indent = std::min(indent, line.find_first_not_of(" \t"));
    for (std::string_view& line : indented) line.remove_prefix(std::min(indent, line.size()));
    return lines;
}

struct CodeRow {
    std::string_view text;
    /// The quote, or the bracket that it has.
    char opener;
    /// The code since the row before, without numbers and what only joins rows.
    std::string gap;
    /// Where that begins.
    std::string_view gapAt;

    bool isEnclosed = false;

    bool isString() const { return opener == '"'; }
    std::size_t width() const { return widthOf(text, isString() ? Separator::None : Separator::Gaps); }
};

/// What is inside one pair of brackets.
struct Nest {
    /// It has statements, and is no mere list.
    bool isCode = false;
    bool isCall = false;
    bool isPrinted = false;
    std::vector<CodeRow> rows;
    std::string gap;
    std::string_view gapAt;

    void addGap(std::string_view text, std::string_view at) {
        if (gap.empty()) gapAt = at;
        if (gap.size() <= longestGap) gap += text.substr(0, longestGap);
    }
    void addRow(std::string_view text, char opener, bool isEnclosed = false) {
        rows.push_back({text, opener, std::exchange(gap, {}), std::exchange(gapAt, {}), isEnclosed});
    }
};

/// Among statements, rows belong together where nothing or the same code stands between each and the next.
std::size_t runEnd(std::span<const CodeRow> rows) {
    std::size_t end = 1;
    while (end < rows.size() && rows[end].gap == rows[1].gap && rows[end].opener == rows[0].opener) {
        if (end == 1 && !rows[1].gap.empty() &&
            (rows[1].gap.size() > longestGap || printsIt(rows[1].gap) || rows[0].width() != rows[1].width()))
            break;
        ++end;
    }
    return end > 2 || (end == 2 && rows[1].gap.empty()) ? end : 1;
}

class CodeScanner {
public:
    explicit CodeScanner(std::string_view text) : rest_(text) {}

    Code scan() && {
        for (CodeToken token; (token = takeCodeToken(rest_)).kind != TokenKind::End; last_ = token) {
            if (token.kind == TokenKind::Opener) {
                open(token);
            } else if (token.kind == TokenKind::Closer && nests_.size() > 1) {
                close(true);
            } else if (isRowString(token) && peek().text != ":") {
                takeString(token.text);
            } else {
                pass(token);
            }
        }
        while (nests_.size() > 1) close(false);
        addRuns(nests_[0].rows);
        std::ranges::sort(code_.tables, {}, [](const Table& table) { return table.rows[0].data(); });
        for (Table& table : code_.tables) {
            const auto after =
                std::ranges::upper_bound(assigned_, table.rows[0].data(), {}, &std::string_view::data);
            if (after != assigned_.begin()) table.name = *std::prev(after);
        }
        return std::move(code_);
    }

private:
    Nest& nest() { return nests_.back(); }
    CodeToken peek() const {
        std::string_view ahead = rest_;
        return takeCodeToken(ahead);
    }
    bool isAssigned() const { return last_.text == "=" || last_.text == ":"; }

    void open(CodeToken& bracket) {
        const bool followsName = bracket.text != "{" && last_.kind == TokenKind::Name &&
                                 !contains({last_.text.data(), bracket.text.data()}, '\n');
        const auto cells = takeCells(rest_);
        if (!cells)
            return nests_.push_back({.isCall = followsName && bracket.text == "(",
                                     .isPrinted = nest().isPrinted || (followsName && printsIt(last_.text))});
        notePlaces(*cells, bracket.text[0], followsName);
        if (followsName && bracket.text == "[" && last_.text != "[") noteChange(*cells);
        if (followsName || trim(*cells, " \t\r\n").empty()) {
            nest().addGap("()", bracket.text);
            // Another subscript may follow.
            bracket.kind = followsName ? TokenKind::Name : TokenKind::Closer;
        } else if (nest().isCode && contains(trim(*cells, " \t\r\n"), '\n') &&
                   (isAssigned() || nest().rows.empty())) {
            addFlat(*cells);
        } else {
            nest().addRow(*cells, bracket.text[0]);
        }
    }

    /// One list, written a row to a line.
    void addFlat(std::string_view cells) {
        Table& table = code_.tables.emplace_back();
        while (!cells.empty()) {
            const std::string_view line = takeLine(cells);
            if (std::string_view ahead = line; !takeToken(ahead).empty()) table.rows.push_back(line);
        }
        if (table.rows.empty()) code_.tables.pop_back();
    }

    void takeString(std::string_view text) {
        const std::vector<std::string_view> lines = linesOfString(text);
        const auto joins = [](const CodeToken& token) {
            return token.kind == TokenKind::String || token.text == "+";
        };
        if (lines.size() < 2 || joins(last_) || joins(peek())) {
            for (const std::string_view line : lines) nest().addRow(line, '"');
        } else {
            if (!nest().isPrinted && last_.text != "<")
                code_.tables.push_back({lines, Sample(lines).separator()});
            nest().addGap("\"\"", lines[0]);
        }
    }

    void pass(const CodeToken& token) {
        const bool isStatement = token.kind == TokenKind::Sign && contains("=;:", token.text[0]);
        nest().isCode |= isStatement;
        if (token.kind == TokenKind::Name) name_ = token.text;
        if (isStatement && token.text == "=" && !name_.empty()) assigned_.push_back(name_);
        // As in start.x.
        if (token.kind == TokenKind::Name && (last_.text != "." || !role_)) role_ = roleOfName(token.text);
        // As in "start": {"x": 5, "y": 3}.
        if (token.kind == TokenKind::String && peek().text == ":") role_ = roleOfName(token.text);
        const bool isAssignment = isStatement && token.text != ";" &&
                                  (last_.kind == TokenKind::Name || last_.kind == TokenKind::String) &&
                                  !rest_.starts_with('=');
        if (isAssignment && role_) code_.coordinates.note(valueAhead(), *role_);
        if (token.kind == TokenKind::Sign && contains(",+\\", token.text[0])) return;
        nest().addGap(token.kind == TokenKind::Number ? "0" : trimEnd(token.text, "0123456789"), token.text);
    }

    /// What a name is given, or nothing where that is looked up.
    std::string_view valueAhead() const {
        const std::string_view value = rest_.substr(0, longestGap);
        const std::size_t stop = std::min(value.find_first_of(";,\n([{"), value.size());
        if (stop == value.size() || contains(";,\n", value[stop])) return value.substr(0, stop);
        const bool isSubscript = value[stop] == '[' && !trim(value.substr(0, stop)).empty();
        return isSubscript ? std::string_view() : value.substr(0, value.find_first_of(")]}"));
    }

    /// Of a call's arguments, of a pair that is named or passed, and of `maze[3][5] =`.
    void notePlaces(std::string_view cells, char opener, bool followsName) {
        using Role = Coordinates::Role;
        if (cells.size() > longestGap || code_.coordinates.pairs.size() >= Coordinates::mostPairs) return;
        Coordinates found;
        if (opener == '[' && followsName && last_.text == "[") {
            const std::string_view after = trim(rest_.substr(0, longestGap));
            // A declaration is given a table instead.
            const bool isChanged =
                after.starts_with('=') && trim(after.substr(1), " \t\r\n").find_first_of("={") != 0;
            if (isChanged) found.note({last_.text.data(), rest_.data()}, Role::Tile);
        } else if (followsName ? opener == '('
                               : widthOf(cells, Separator::Gaps) == 2 && (isAssigned() || nest().isCall)) {
            found.note(cells, Role::Unknown);
        }
        std::ranges::copy(found.pairs, std::back_inserter(code_.coordinates.pairs));
    }

    /// After a first subscript.
    void noteChange(std::string_view subscript) {
        std::string_view ahead = rest_.substr(0, longestGap);
        std::array<CodeToken, 5> tokens;
        for (CodeToken& token : tokens) token = takeCodeToken(ahead);
        const auto& [opener, second, closer, sign, value] = tokens;
        const auto row = parseCount(trim(subscript));
        const auto col = parseCount(second.text);
        const bool isLiteral = value.kind == TokenKind::Number || value.kind == TokenKind::String;
        if (row && col && std::max(*row, *col) < maxSide && opener.text == "[" && sign.text == "=" &&
            isLiteral && code_.changes.size() < mostChanges)
            code_.changes.push_back({name_, {static_cast<int>(*row), static_cast<int>(*col)}, value.text});
    }

    void close(bool isClosed) {
        const Nest inner = std::move(nest());
        nests_.pop_back();
        // As in list("#.#") and rows.add("#.#").
        const bool wrapsRow =
            inner.rows.size() == 1 && !inner.isCode && inner.gap.empty() && inner.rows[0].gap.empty();
        if (wrapsRow && !inner.isPrinted)
            return nest().addRow(inner.rows[0].text, inner.rows[0].opener, true);
        nest().addGap("()", inner.rows.empty() ? rest_.substr(0, 1) : inner.rows[0].text);
        if (inner.isPrinted || inner.rows.empty()) return;
        if (inner.isCode) return addRuns(inner.rows);

        Table& table = addTable(inner.rows);
        table.isClosed = isClosed;
        // What stands around each row, such as `new int[]`, must be the same for all.
        const std::string around = inner.gap + inner.rows[0].gap;
        for (const CodeRow& row : std::span(inner.rows).subspan(1)) {
            if (row.gap == around && row.isString() == inner.rows[0].isString()) continue;
            for (const std::string_view at : {row.gapAt, inner.gapAt, inner.rows[0].gapAt, row.text}) {
                if (table.stray.empty()) table.stray = at;
            }
        }
    }

    void addRuns(std::span<const CodeRow> rows) {
        while (!rows.empty()) {
            std::size_t end = runEnd(rows);
            std::string_view stray;
            // Two runs with only a slip between them are one table, which must not be read in part.
            while (end < rows.size() && rows[end].gap.size() < longestSlip &&
                   rows[end].gap.find_first_of("=:(") == std::string::npos &&
                   rows[end].opener == rows[0].opener && rows[end].width() == rows[0].width()) {
                if (stray.empty()) stray = rows[end].gapAt;
                end += runEnd(rows.subspan(end));
            }
            if (!rows[0].gap.ends_with("<<")) addTable(rows.first(end)).stray = stray;
            rows = rows.subspan(end);
        }
    }

    Table& addTable(std::span<const CodeRow> rows) {
        Table& table = code_.tables.emplace_back();
        for (const CodeRow& row : rows) table.rows.push_back(row.text);
        table.isEnclosed = rows[0].isEnclosed;
        if (rows[0].isString()) table.separator = Sample(table.rows).separator();
        return table;
    }

    std::string_view rest_;
    CodeToken last_;
    /// The last name, and all that were assigned to.
    std::string_view name_;
    std::vector<std::string_view> assigned_;
    /// Of the last name.
    std::optional<Coordinates::Role> role_;
    std::vector<Nest> nests_{Nest{.isCode = true}};
    Code code_;
};

}  // namespace

Code scanCode(std::string_view text) {
    Code code = CodeScanner(text).scan();
    // The scanner takes these for comments.
    constexpr std::string_view define = "#define";
    for (std::size_t at = 0; (at = text.find(define)) != std::string_view::npos;) {
        text.remove_prefix(at + define.size());
        std::string_view line = takeLine(text);
        if (const auto role = roleOfName(takeCodeToken(line).text)) code.coordinates.note(line, *role);
    }
    return code;
}

}  // namespace clew
