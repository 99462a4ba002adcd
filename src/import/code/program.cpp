#include "import/code/program.hpp"

#include <algorithm>

namespace clew {

Program::Program(const Table& table) : hasStrings_(table.separator != Separator::Gaps) {
    std::size_t rowsAt = 0;
    for (std::string_view code : {table.codeBefore, table.codeAfter}) {
        rowsAt = tokens_.size();
        while (tokens_.emplace_back(takeCodeToken(code)).kind != TokenKind::End) {
        }
    }
    for (std::size_t place = 0, sizeEnd = 0; place < tokens_.size(); ++place) {
        const CodeToken token = at(place);
        const bool opensAfter = place >= rowsAt && token.nesting() > 0 && at(place + 1).nesting() >= 0;
        doesMore_ |= opensAfter || (token.kind == TokenKind::Number && place >= sizeEnd);
        if (token.kind != TokenKind::Name) continue;
        const std::size_t next = afterSubscripts(place);
        if (place < rowsAt) sizeEnd = std::max(sizeEnd, next);
        if (at(next).is('=') || at(place - 1).text == "#define")
            values_.emplace(token.text, next + (at(next).is('=') ? 1 : 0));
        // In `maze: list[str] =`, the colon has given the name.
        const bool isType = at(named_ + 1).is(':') && at(next).is('=') &&
                            !contains({at(named_).text.data(), token.text.data()}, '\n');
        if (place < rowsAt && !isType &&
            (at(next).is('=') || at(place + 1).is(':') || at(place + 1).is('{') || addsTo(place)))
            named_ = place;
    }
}

std::size_t Program::afterSubscripts(std::size_t name) const {
    constexpr std::size_t mostTokens = 60;
    std::size_t place = name + 1;
    for (int depth = 0; place < name + mostTokens && (depth > 0 || at(place).is('[')); ++place)
        depth += at(place).nesting();
    return place;
}

bool Program::addsTo(std::size_t name) const {
    return (at(name + 1).is('+') && at(name + 2).is('=')) ||
           (at(name + 1).is('.') &&
            at(name + 2).isOneOf({"append", "add", "push", "push_back", "emplace_back"}));
}

/// A literal, a count such as `step + 1`, or a name that is only ever given one literal. Empty for the rest.
std::optional<std::string_view> Program::valueAt(std::size_t place, bool followsNames) const {
    const CodeToken first = at(place);
    const CodeToken next = at(place + 1);
    const bool isName = first.kind == TokenKind::Name && !first.isOneOf({"true", "false"});
    if (first.is('-') && next.kind == TokenKind::Number)
        return std::string_view(first.text.data(), next.text.data() + next.text.size());
    if (isName && at(afterSubscripts(place)).is('+')) return "+";
    const bool ends = next.is(',') ? at(place + 2).kind == TokenKind::Name
                                   : next.is(';') || (next.kind != TokenKind::Sign && next.nesting() <= 0 &&
                                                      next.text != "if");
    if (!ends || first.nesting() != 0) return std::nullopt;
    if (!isName) return first.text;
    return followsNames && values_.count(first.text) == 1 ? valueAt(values_.find(first.text)->second, false)
                                                          : std::nullopt;
}

/// The last two, if all are numbers. A lone one is a column.
std::optional<Cell> Program::subscriptsOf(std::size_t name, bool followsNames) const {
    Cell cell;
    for (std::size_t place = name + 1, end = afterSubscripts(name); place < end; ++place) {
        if (at(place).nesting() != 0 || at(place).is(',')) continue;
        const auto number = parseCount(followsNames ? valueAt(place).value_or("") : at(place).text);
        if (number.value_or(maxSide) >= maxSide) return std::nullopt;
        cell = {cell.col, static_cast<int>(*number)};
    }
    return cell;
}

bool Program::check(const Grid& grid, std::span<const std::string> walls, Reporter& reporter) const {
    const auto refuse = [&](std::size_t place, const char* message) {
        reporter.ask(
            at(place).text, message,
            "run it, and open or paste what it prints; or pass --as-written to take the table as it stands");
        return false;
    };
    const Cell size = subscriptsOf(named_, true).value_or(Cell());
    if (size.row > 0 && (size.row > grid.rows() || (!hasStrings_ && size.col > grid.cols())) &&
        !grid.onBorder(Tile::Floor).empty())
        return refuse(named_, "the table is declared larger than it is written, and is not walled all round");
    for (std::size_t place = 0; place < tokens_.size(); ++place) {
        if (place == named_ || at(place).kind != TokenKind::Name || at(place).text != at(named_).text)
            continue;
        const std::size_t next = afterSubscripts(place);
        if (addsTo(place)) return refuse(place, "the program adds more rows to its table");
        if (next == place + 1 || !at(next).is('=')) continue;
        const auto value = valueAt(next + 1);
        const auto literal = subscriptsOf(place, false);
        const bool opensWall =
            literal && grid.contains({literal->row + literal->col / grid.cols(), 0}) &&
            grid.at({literal->row + literal->col / grid.cols(), literal->col % grid.cols()}) == Tile::Wall;
        if (!value || std::ranges::count(walls, *value) > 0 || opensWall)
            return refuse(place, "the program may change its walls after it has written them out");
    }
    return true;
}

}  // namespace clew
