#include "classroom/answer.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/answer_lists.hpp"
#include "classroom/answer_tables.hpp"

namespace clew {
namespace {

/// Programs that colour their output.
std::string withoutEscapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find("\x1b[")) != std::string_view::npos;) {
        plain += text.substr(0, at);
        text.remove_prefix(std::min(text.find_first_not_of("0123456789;", at + 2), text.size() - 1) + 1);
    }
    return plain += text;
}

bool deniesWayOut(std::string_view line) {
    const std::string_view value = trim(line.substr(line.find(':') + 1), " \t.!");
    const bool isOfSomethingElse =
        contains(line, ':') && !hasAnyOf(line, {"path", "route", "solution", "solved", "found", "result"});
    const std::array<std::string_view, 6> nothings{"false", "none", "null", "no", "[]", "-1"};
    if (!isOfSomethingElse && std::ranges::count(nothings, value) > 0) return true;
    return hasAnyOf(line, {"no path", "no way", "no route", "no solution", "no exit", "unsolvable",
                           "impossible", "unreachable"}) ||
           (hasAnyOf(line, {"not ", "n't "}) && hasAnyOf(line, {"find", "found", "reach", "solv"}));
}

void readEnding(std::string_view ending, Answer& answer) {
    const std::string lower = lowerCase(ending);
    answer.endsInError =
        hasAnyOf(lower, {"traceback", "exception", "error:", "segmentation", "command not found"});
    for (std::string_view rest = lower; !rest.empty() && !answer.endsInError && !answer.saysNoWayOut;)
        answer.saysNoWayOut = deniesWayOut(takeLine(rest));
}

/// Sets the answer's content, and returns where in the text that stands; nothing, if it may be only a remark.
std::string_view readContent(std::string& text, const Board& board, Answer& answer) {
    const std::vector<PrintedTable> tables = tablesIn(text, board.grid());
    const auto last = std::find_if(tables.rbegin(), tables.rend(), [&](const PrintedTable& printed) {
        return printed.hasMazesSize && printed.table.showsSearch(board);
    });
    if (last != tables.rend()) {
        answer.content = last->table;
        return last->place;
    }
    for (const PrintedTable& printed : tables)
        std::fill_n(text.begin() + (printed.place.data() - text.data()), printed.place.size(), '\n');

    const auto take = [&](auto list) {
        // A start and an exit that are only named make a list of two.
        const bool isLong = list.items.size() > 2;
        if (!isLong && !tables.empty()) {
            answer.content = tables.back().table;
        } else if (!list.items.empty()) {
            answer.content = std::move(list.items);
            answer.isCalledRoute = list.isCalledRoute;
        }
        return isLong ? list.place : std::string_view();
    };
    const auto weightOf = [](const auto& list) {
        return std::pair(list.isCalledRoute && list.items.size() > 2, list.items.size());
    };
    PrintedList<Cell> positions = positionsIn(text, board);
    PrintedList<Direction> moves = movesIn(text, board);
    return weightOf(moves) > weightOf(positions) ? take(std::move(moves)) : take(std::move(positions));
}

}  // namespace

bool AnswerTable::hasWallsOf(const Grid& grid) const {
    for (int row = 0; fits(grid) && row < rows; ++row) {
        const auto own = std::string_view(digits).substr(static_cast<std::size_t>(row) * cols, cols);
        if (!std::ranges::equal(own, grid.row(row),
                                [](char digit, Tile tile) { return (digit == '1') == (tile == Tile::Wall); }))
            return false;
    }
    return fits(grid);
}

bool AnswerTable::showsSearch(const Board& board) const {
    return std::ranges::count_if(digits, [](char digit) { return digit > '1'; }) >
           std::ssize(board.exits()) + 1;
}

Answer readAnswer(std::string_view bytes, const Board& board) {
    std::string text = withoutEscapes(DecodedText(bytes).text());
    Answer answer;
    const std::string_view place = readContent(text, board, answer);
    readEnding(std::string_view(text).substr(place.empty() ? 0 : place.data() + place.size() - text.data()),
               answer);
    return answer;
}

}  // namespace clew
