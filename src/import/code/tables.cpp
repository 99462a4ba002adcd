#include "import/code/tables.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "import/code/tokens.hpp"
#include "import/text/sample.hpp"

namespace clew {
namespace {

/// Rows that are further apart are not of one table.
constexpr std::size_t longestGap = 100;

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

/// One row, and the code since the row before.
struct CodeRow {
    /// Without numbers, and without what only joins rows.
    std::string gap;
    std::string_view gapAt;
    /// It follows a comma, inside brackets.
    bool isListed = false;
    Table table;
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
    const std::string& between = rows[1].gap;
    std::size_t end = 1;
    while (end + 1 < rows.size() && rows[end].gap == between && between.size() <= longestGap &&
           rows[end].table.separator == table.separator)
        ++end;
    if (end == 2 && !between.empty() && !areEnclosed(rows[0].gap, between, rows[2].gap)) end = 1;
    table.isEnclosed = areEnclosed(rows[0].gap, end > 1 ? between : "", rows[end].gap);
    if (end > 1 && rows[1].isListed && !table.isEnclosed)
        table.stray = areEnclosed("[", "", rows[end].gap) ? table.rows[0] : rows[end].gapAt;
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
        for (CodeToken token; !rest_.empty(); last_ = token) {
            before_ = {code_.data(), rest_.data()};
            token = takeCodeToken(rest_);
            const bool isPrinted = (token.kind == TokenKind::String || token.is('(')) &&
                                   last_.isOneOf({"<", "print", "printf", "println", "fprintf", "wprintf",
                                                  "puts", "fputs", "write", "writeln", "writeline", "log"});
            if (isPrinted) {
                for (int depth = token.nesting();
                     !rest_.empty() &&
                     (depth > 0 || (!token.is('(') && peekCodeToken(rest_).kind == TokenKind::String));)
                    depth += takeCodeToken(rest_).nesting();
            } else if (token.kind == TokenKind::Opener) {
                open(token);
            } else if (isRowString(token) && !peekCodeToken(rest_).is(':')) {
                takeString(token.text);
            } else {
                pass(token);
            }
        }
        addRow({}, Separator::Gaps);
        for (std::span<const CodeRow> rows = rows_; rows.size() > 1;) {
            Table table = takeTable(rows);
            // The rest of a list that something has broken is no table of its own.
            if (!table.stray || tables_.empty() || !tables_.back().stray) tables_.push_back(std::move(table));
        }
        std::ranges::sort(tables_, {}, [](const Table& table) { return table.rows[0].data(); });
        return std::move(tables_);
    }

private:
    void open(CodeToken& bracket) {
        const bool followsName =
            last_.kind == TokenKind::Name && !contains({last_.text.data(), bracket.text.data()}, '\n');

        const auto cells = takeCells(rest_);
        if (!cells) return pass(bracket);
        const std::string_view inside = trim(*cells, " \t\r\n");
        if ((followsName && !bracket.is('{')) || inside.empty()) {
            addGap("@", bracket.text);
            // Another subscript may follow.
            bracket.kind = followsName ? TokenKind::Name : TokenKind::Closer;
        } else if (contains(inside, '\n') && last_.kind != TokenKind::Opener && !next_.isListed) {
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
        if (token.is(',') || token.is('=') || token.is(';') || token.is(':'))
            next_.isListed = token.is(',') && depth_ > 0;
        if (token.is(',') || token.is('+') || token.is('\\')) return;
        addGap(token.kind == TokenKind::Name ? trimEnd(token.text, "0123456789")
               : token.kind == TokenKind::Number || token.kind == TokenKind::String ? "0"
                                                                                    : token.text,
               token.text);
    }

    void addGap(std::string_view text, std::string_view at) {
        if (next_.gap.empty()) next_.gapAt = at;
        next_.gap += text;
    }
    void addRow(std::string_view row, Separator separator) {
        next_.table = {{row}, separator, before_, rest_};
        rows_.push_back(std::exchange(next_, {}));
    }
    void addTable(const std::vector<std::string_view>& lines, Separator separator) {
        tables_.push_back({lines, separator, before_, rest_});
        addGap("=", lines[0]);
    }

    std::string_view code_;
    /// Either side of the token in hand.
    std::string_view before_;
    std::string_view rest_;
    CodeToken last_;
    int depth_ = 0;
    CodeRow next_;
    std::vector<CodeRow> rows_;
    std::vector<Table> tables_;
};

}  // namespace

std::vector<Table> tablesIn(std::string_view code) {
    return CodeScanner(code).scan();
}

}  // namespace clew
