#include "import/code/tables.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "import/code/tokens.hpp"
#include "import/text/sample.hpp"

namespace clew {
namespace {

using TokenKind = CodeToken::Kind;

/// Rows that are further apart are not of one table.
constexpr std::size_t longestGap = 100;
constexpr std::array printers{"<",    "print", "printf", "println", "fprintf",   "wprintf",
                              "puts", "fputs", "write",  "writeln", "writeline", "log"};
constexpr std::array adders{"append", "add", "push", "push_back", "emplace_back"};

bool isOneOf(std::span<const char* const> names, const CodeToken& token) {
    return token.kind != TokenKind::String && std::ranges::count(names, lowerCase(token.text)) > 0;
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

/// The code between two rows.
struct Gap {
    /// Its brackets and assignments.
    std::string shape() const {
        std::string signs = text;
        std::erase_if(signs, [](char c) { return !contains("[]{}()=:", c); });
        return signs;
    }

    /// Without numbers, and without what only joins rows.
    std::string text;
    std::string_view at;
    bool hasComma = false;
};

struct CodeRow {
    std::size_t width() const { return widthOf(table.rows[0], table.separator); }

    /// Of this row alone.
    Table table;
    Gap gap;
    bool isInBrackets;
};

/// Whether brackets open just before the rows and close just after them. What stands between two rows, such
/// as `), list(`, ends the one and begins the other.
bool areEnclosed(std::string_view before, std::string_view between, std::string_view after) {
    for (std::size_t split = 0; split <= between.size(); ++split) {
        const std::size_t lead = between.size() - split;
        if (before.size() > lead && after.size() > split && before.ends_with(between.substr(split)) &&
            after.starts_with(between.substr(0, split)) &&
            contains("[{(", before[before.size() - lead - 1]) && contains("]})", after[split]))
            return true;
    }
    return false;
}

/// Takes the rows that have the same code between each and the next. The last of `rows` only holds a gap.
Table takeTable(std::span<const CodeRow>& rows) {
    Table table = rows[0].table;
    const Gap& between = rows[1].gap;
    std::size_t end = 1;
    for (; end + 1 < rows.size(); ++end) {
        const auto& [next, gap, isInBrackets] = rows[end];
        const bool isAlike = gap.text == between.text && (end > 1 || gap.text.empty());
        if (next.separator != table.separator ||
            trimEnd(next.name, "0123456789") != trimEnd(table.name, "0123456789") ||
            gap.text.size() > longestGap || gap.shape() != between.shape() ||
            (!isAlike && rows[end].width() != rows[0].width()))
            break;
        if (gap.text != between.text && !table.stray)
            table.stray = between.text.size() > gap.text.size() ? between.at : gap.at;
    }
    if (end == 2 && !between.text.empty() && !areEnclosed(rows[0].gap.text, between.text, rows[2].gap.text))
        end = 1;
    table.isEnclosed = areEnclosed(rows[0].gap.text, end > 1 ? between.text : "", rows[end].gap.text);
    const bool isList =
        end > 1 && between.hasComma && rows[0].isInBrackets && !hasAnyOf(between.text, {";", "=", ":"});
    if (isList && !table.isEnclosed && !table.stray)
        table.stray = areEnclosed("[", "", rows[end].gap.text) ? rows[0].table.rows[0] : rows[end].gap.at;
    for (const CodeRow& row : rows.subspan(1, end - 1)) table.rows.push_back(row.table.rows[0]);
    table.codeAfter = rows[end - 1].table.codeAfter;
    if (table.separator == Separator::None) table.separator = Sample(table.rows).separator();
    rows = rows.subspan(end);
    return table;
}

class CodeScanner {
public:
    explicit CodeScanner(std::string_view code) : code_(code), rest_(code) {}

    std::vector<Table> scan() && {
        for (CodeToken token;
             before_ = {code_.data(), rest_.data()}, (token = takeCodeToken(rest_)).kind != TokenKind::End;
             last_ = token) {
            if ((token.kind == TokenKind::String || token.is('(')) && isOneOf(printers, last_)) {
                skipPrinted(token);
            } else if (token.kind == TokenKind::Opener) {
                open(token);
            } else if (isRowString(token) && !peekCodeToken(rest_).is(':')) {
                takeString(token.text);
            } else {
                pass(token);
            }
        }
        addRow({}, Separator::Gaps);
        for (std::span<const CodeRow> rows = rows_; rows.size() > 1;) tables_.push_back(takeTable(rows));
        std::ranges::sort(tables_, {}, [](const Table& table) { return table.rows[0].data(); });
        return std::move(tables_);
    }

private:
    void skipPrinted(const CodeToken& first) {
        if (first.is('(')) takeBracketed(rest_);
        while (first.kind == TokenKind::String && peekCodeToken(rest_).kind == TokenKind::String)
            takeCodeToken(rest_);
        addGap("@", first.text);
    }

    void open(CodeToken& bracket) {
        const bool followsName =
            last_.kind == TokenKind::Name && !contains({last_.text.data(), bracket.text.data()}, '\n');
        if (followsName && bracket.is('{') && last_.text == word_) name_ = word_;
        const auto cells = takeCells(rest_);
        if (!cells) return pass(bracket);
        const std::string_view inside = trim(*cells, " \t\r\n");
        if ((followsName && !bracket.is('{')) || inside.empty()) {
            addGap("@", bracket.text);
            // Another subscript may follow.
            bracket.kind = followsName ? TokenKind::Name : TokenKind::Closer;
        } else if (contains(inside, '\n') && last_.kind != TokenKind::Opener && !gap_.hasComma) {
            // One list, written a row to a line.
            std::vector<std::string_view> lines;
            for (std::string_view rest = *cells; !rest.empty();) lines.push_back(takeLine(rest));
            std::erase_if(lines, [](std::string_view line) { return takeToken(line).empty(); });
            if (!lines.empty()) addTable(lines, Separator::Gaps);
        } else {
            addRow(*cells, Separator::Gaps);
        }
    }

    void takeString(std::string_view text) {
        const std::vector<std::string_view> lines = linesOfString(text);
        const auto joins = [](const CodeToken& token) {
            return token.kind == TokenKind::String || token.is('+');
        };
        if (lines.size() > 1 && !joins(last_) && !joins(peekCodeToken(rest_)))
            return addTable(lines, Sample(lines).separator());
        for (const std::string_view line : lines) addRow(line, Separator::None);
    }

    void pass(const CodeToken& token) {
        depth_ = std::max(depth_ + token.nesting(), 0);
        // In `maze: list[str] =`, the colon has given the name.
        const bool isTyped =
            colon_ != nullptr && token.is('=') && !contains({colon_, token.text.data()}, '\n');
        if ((token.is('=') && !isTyped) || (last_.kind == TokenKind::Name && token.is(':')) ||
            (last_.is('.') && isOneOf(adders, token)))
            name_ = word_;
        if (token.is(':') || token.is('='))
            colon_ = token.is(':') && last_.kind == TokenKind::Name && !rest_.starts_with(':')
                         ? token.text.data()
                         : nullptr;
        if (token.kind == TokenKind::Name) word_ = token.text;
        if (token.is(',') || token.is('=') || token.is(';')) gap_.hasComma = token.is(',');
        if (!token.is(',') && !token.is('+') && !token.is('\\'))
            addGap(token.kind == TokenKind::Number   ? "0"
                   : token.kind == TokenKind::String ? "@"
                                                     : trimEnd(token.text, "0123456789"),
                   token.text);
    }

    void addGap(std::string_view text, std::string_view at) {
        if (gap_.text.empty()) gap_.at = at;
        gap_.text += text;
    }
    void addRow(std::string_view row, Separator separator) {
        rows_.push_back({{{row}, separator, name_, before_, rest_}, std::exchange(gap_, {}), depth_ > 0});
    }
    void addTable(const std::vector<std::string_view>& lines, Separator separator) {
        tables_.push_back({lines, separator, name_, before_, rest_});
        addGap("=", lines[0]);
    }

    std::string_view code_;
    /// Either side of the token in hand.
    std::string_view before_;
    std::string_view rest_;
    CodeToken last_;
    /// The last name, and the last that was assigned or added to.
    std::string_view word_;
    std::string_view name_;
    const char* colon_ = nullptr;
    int depth_ = 0;
    Gap gap_;
    std::vector<CodeRow> rows_;
    std::vector<Table> tables_;
};

}  // namespace

std::vector<Table> tablesIn(std::string_view code) {
    return CodeScanner(code).scan();
}

}  // namespace clew
