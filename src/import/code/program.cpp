#include "import/code/program.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "import/code/tokens.hpp"

namespace clew {
namespace {

constexpr std::string_view define = "#define";
constexpr std::size_t longestValue = 200;

/// `name[i][j] = value`, with any number of subscripts.
struct Assignment {
    std::string_view name;
    std::vector<std::string_view> subscripts;
    std::string_view value;
};

void addAssignments(std::string_view code, std::vector<Assignment>& all) {
    const auto valueAt = [](std::string_view rest) {
        rest = rest.substr(0, longestValue);
        return rest.substr(0, rest.find('\n', rest.find_first_not_of(" \t\r\n")));
    };
    // Tokens leave these out, as comments.
    for (std::string_view rest = code; rest.find(define) != std::string_view::npos;) {
        rest.remove_prefix(rest.find(define) + define.size());
        all.push_back({takeCodeToken(rest).text, {}, valueAt(rest)});
    }
    for (CodeToken token; (token = takeCodeToken(code)).kind != CodeToken::Kind::End;) {
        if (token.kind != CodeToken::Kind::Name) continue;
        Assignment found{token.text};
        while (peekCodeToken(code).is('[') && takeCodeToken(code).is('[')) {
            for (std::string_view inside = takeBracketed(code);; inside.remove_prefix(inside.find(',') + 1)) {
                found.subscripts.push_back(trim(inside.substr(0, inside.find(','))));
                if (!contains(inside, ',')) break;
            }
        }
        if (!peekCodeToken(code).is('=') || !takeCodeToken(code).is('=') || code.starts_with('=')) continue;
        found.value = valueAt(code);
        all.push_back(std::move(found));
    }
}

/// By name, each value that it is given.
using Values = std::multimap<std::string_view, std::string_view>;

/// A literal, a count such as `step + 1`, or a name that is only ever given one literal. Empty where it could
/// be anything.
std::optional<std::string_view> valueOf(std::string_view code, const Values& values) {
    const std::string_view whole = trim(code.substr(0, code.find(';')));
    const CodeToken first = takeCodeToken(code);
    const CodeToken next = takeCodeToken(code);
    const bool isAlone = next.kind == CodeToken::Kind::End || next.is(';') || next.nesting() < 0 ||
                         (next.is(',') && peekCodeToken(code).kind == CodeToken::Kind::Name);
    if (first.is('-') && next.kind == CodeToken::Kind::Number)
        return std::string_view(first.text.data(), code.data());
    const bool isCount =
        first.kind == CodeToken::Kind::Name && contains(whole, '+') && !hasAnyOf(whole, {"(", "?", " if "});
    if (!isAlone) return isCount ? std::optional(whole) : std::nullopt;
    if (first.kind != CodeToken::Kind::Name || lowerCase(first.text) == "true" ||
        lowerCase(first.text) == "false")
        return first.text;
    return values.count(first.text) == 1 ? valueOf(values.find(first.text)->second, {}) : std::nullopt;
}

bool hasFloorOnBorder(const Grid& grid) {
    for (int at = 0; at < std::max(grid.rows(), grid.cols()); ++at) {
        for (const Cell cell :
             {Cell{0, at}, Cell{at, 0}, Cell{grid.rows() - 1, at}, Cell{at, grid.cols() - 1}}) {
            if (grid.at(cell) == Tile::Floor) return true;
        }
    }
    return false;
}

}  // namespace

bool standsAlone(const Table& table) {
    std::string_view code = table.codeBefore;
    int assignments = 0;
    for (CodeToken last, token; (token = takeCodeToken(code)).kind != CodeToken::Kind::End; last = token) {
        // Its size.
        if (token.is('[') && last.kind == CodeToken::Kind::Name) {
            do takeBracketed(code);
            while (peekCodeToken(code).is('[') && takeCodeToken(code).is('['));
        }
        if (token.kind == CodeToken::Kind::Number || (token.is('=') && ++assignments > 1)) return false;
    }
    code = table.codeAfter;
    for (CodeToken token; (token = takeCodeToken(code)).kind != CodeToken::Kind::End;) {
        if (token.kind == CodeToken::Kind::Number ||
            (token.nesting() > 0 && peekCodeToken(code).nesting() >= 0))
            return false;
    }
    return !hasAnyOf(table.codeBefore, {define}) && !hasAnyOf(table.codeAfter, {define});
}

bool checkAsWritten(const Table& table, const Grid& grid, std::span<const std::string> walls,
                    Reporter& reporter) {
    std::vector<Assignment> all;
    for (const std::string_view code : {table.codeBefore, table.codeAfter}) addAssignments(code, all);
    Values values;
    for (const Assignment& each : all) values.emplace(each.name, each.value);
    const auto refuse = [&](std::string_view at, std::string message) {
        reporter.ask(
            at, std::move(message),
            "run it, and open or paste what it prints; or pass --as-written to take the table as it stands");
        return false;
    };
    for (const auto& [name, subscripts, value] : all) {
        if (name != table.name || subscripts.empty()) continue;
        const auto fromEnd = [&, &given = subscripts](std::size_t back) {
            return back > given.size()
                       ? 0
                       : parseCount(valueOf(given[given.size() - back], values).value_or("")).value_or(0);
        };
        // The statement that the table stands in.
        const char* const rowsBegin = table.codeBefore.data() + table.codeBefore.size();
        if (value.data() <= rowsBegin && peekCodeToken({value.data(), rowsBegin}).nesting() > 0 &&
            trim({value.data(), rowsBegin}, " \t\r\n{").empty()) {
            const bool lacksColumns = table.separator == Separator::Gaps && subscripts.size() > 1 &&
                                      std::cmp_greater(fromEnd(1), grid.cols());
            if ((std::cmp_greater(fromEnd(2), grid.rows()) || lacksColumns) && hasFloorOnBorder(grid))
                return refuse(name,
                              "the table is declared larger than it is written, and is not walled all round");
        } else if (value.data() + value.size() != rowsBegin) {
            const auto given = valueOf(value, values);
            const bool isAtLiteral = std::ranges::all_of(subscripts, [](std::string_view index) {
                return parseCount(index).value_or(maxSide) < maxSide;
            });
            const auto place = static_cast<int>(isAtLiteral ? fromEnd(2) * grid.cols() + fromEnd(1) : 0);
            const Cell cell{place / grid.cols(), place % grid.cols()};
            if (!given || std::ranges::count(walls, *given) > 0 ||
                (isAtLiteral && grid.contains(cell) && grid.at(cell) == Tile::Wall))
                return refuse(name, "the program may change its walls after it has written them out");
        }
    }
    return true;
}

}  // namespace clew
