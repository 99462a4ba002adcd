#include "ui/screens/lab/search_tables.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/diagnostic.hpp"
#include "base/words.hpp"
#include "game/lab/narration.hpp"
#include "maze/queue_search.hpp"
#include "maze/wall_follower.hpp"
#include "ui/screens/map/map_parts.hpp"

namespace clew {
namespace {

constexpr float tableRowHeight = 22;

using TableRow = std::vector<std::string>;

struct SearchTable {
    TableRow heads;
    std::size_t rows;
    std::function<TableRow(std::size_t)> row;
    /// Its blank is how many rows do not fit.
    std::string_view more = "and {} below";
    std::size_t lit = 0;
};

void drawTable(Canvas& canvas, Rect rect, const SearchTable& table) {
    if (rect.height < 2 * tableRowHeight) return;
    const auto drawRow = [&](const TableRow& cells, Ink ink, Face face = Face::Regular) {
        const Rect row = rect.takeTop(tableRowHeight).inset(8, 0);
        if (canvas.keepsWords) canvas.describe(fmt::to_string(fmt::join(cells, ", ")), row);
        for (int i = 0; i < std::ssize(cells); ++i) {
            const Rect cell = row.cell(i, static_cast<int>(cells.size()), 1, 0);
            canvas.text(cells[i], cell,
                        {.size = 13, .ink = ink, .face = face, .align = i == 0 ? Align::Left : Align::Right});
        }
    };
    drawRow(table.heads, Ink::Muted);
    std::size_t shown = 0;
    for (; shown < table.rows &&
           rect.height >= tableRowHeight * (shown == 0 || shown + 1 == table.rows ? 1.0F : 2.0F);
         ++shown) {
        if (shown == table.lit)
            canvas.rounded({rect.x, rect.y, rect.width, tableRowHeight}, 6, canvas[Ink::Raised]);
        drawRow(table.row(shown), Ink::Text, shown == table.lit ? Face::Bold : Face::Regular);
    }
    if (shown < table.rows && rect.height >= tableRowHeight)
        canvas.text(fmt::format(fmt::runtime(table.more), grouped(table.rows - shown)),
                    rect.takeTop(tableRowHeight), {13, Ink::Muted, Face::Regular, Align::Centre});
}

TableRow withMinotaur(TableRow row, const Board& board, std::optional<Position> position = {}) {
    if (board.hasMinotaur()) row.push_back(position ? spell(board.minotaur(*position)) : "Bull");
    return row;
}

SearchTable stackTable(const ShownSearch& search, std::span<const Position> stack) {
    const auto row = [&search, stack](std::size_t fromTop) {
        const std::size_t depth = stack.size() - fromTop;
        const Cell cell = search.board().cell(stack[depth - 1]);
        const std::string_view move = depth > 1 ? nameOf(search.playback().line()[depth - 2].move) : "start";
        return withMinotaur(
            {std::to_string(depth), std::to_string(cell.row), std::to_string(cell.col), std::string(move)},
            search.board(), stack[depth - 1]);
    };
    return {withMinotaur({"Depth", "Row", "Column", "Move"}, search.board()), stack.size(), row};
}

SearchTable queueTable(const QueueSearch& search, float height) {
    const auto row = [&search, first = search.front(static_cast<std::size_t>(
                                   std::max(height, 0.0F) / tableRowHeight))](std::size_t nth) {
        const Position position = first[nth];
        const std::uint32_t moves = search.movesTo(position);
        TableRow cells{spell(search.board().cell(position)), std::to_string(moves)};
        if (const auto guess = search.guessFrom(position))
            cells.insert(cells.end(), {std::to_string(*guess), std::to_string(moves + *guess)});
        return withMinotaur(std::move(cells), search.board(), position);
    };
    const TableRow heads = search.guessFrom(search.head()) ? TableRow{"Tile", "So far", "Guess", "Sum"}
                                                           : TableRow{"Tile", "Moves out"};
    return {withMinotaur(heads, search.board()), search.waiting(), row, "and {} behind"};
}

void drawTries(Canvas& canvas, Rect rect, const Board& board, const WallCursor& follower) {
    const Order tries = movesByHand(follower.heading());
    const auto isOpen = [&](Direction way) { return board.move(follower.head(), way).works(); };
    const auto row = [&](std::size_t nth) {
        return TableRow{std::array{"Right", "Ahead", "Left", "Back"}[nth],
                        std::string(compassNameOf(tries[nth])), isOpen(tries[nth]) ? "open" : "blocked"};
    };
    const std::size_t taken =
        follower.atEnd()
            ? tries.size()
            : std::ranges::find(tries, follower.trace().steps[follower.played()].heading()) - tries.begin();
    drawTable(canvas, rect.takeTop(5 * tableRowHeight, 12),
              {{"It tries", "Way", ""}, tries.size(), row, {}, taken});
    canvas.paragraph(
        "It remembers only which way it faces, and keeps its right hand on the wall. The numbers on the map "
        "count its steps.",
        rect.inset(8, 0), {.size = 13, .ink = Ink::Muted});
}

}  // namespace

void drawMemory(Canvas& canvas, Rect rect, const ShownSearch& search) {
    const Board& board = search.board();
    if (board.keys() != 0 && rect.height > 80) {
        Rect row = rect.takeTop(30, 4).inset(6, 0);
        drawKeys(canvas, row, board.keys(), search.scene().keys);
        canvas.text("Keys held", row, {.size = 13, .ink = Ink::Muted});
    }
    search.visit(
        [&](const WallCursor& follower) { drawTries(canvas, rect, board, follower); },
        [&](const QueueCursor& queue) { drawTable(canvas, rect, queueTable(queue.search(), rect.height)); },
        [&](const Cursor& cursor) { drawTable(canvas, rect, stackTable(search, cursor.stack())); });
}

void drawCalls(Canvas& canvas, Rect rect, const ShownSearch& backtracker) {
    const Cursor& cursor = *backtracker.stackCursor();
    const auto stack = cursor.stack();
    const auto row = [&](std::size_t fromTop) {
        const std::size_t depth = stack.size() - 1 - fromTop;
        const std::vector<Direction> next =
            fromTop > 0 ? std::vector{backtracker.playback().line()[depth].move} : explain(backtracker).taken;
        const char* doing = cursor.atEnd() && cursor.solution().solved ? "returns true"
                            : next.empty()                             ? "returns false"
                            : fromTop > 0                              ? "waits on {}"
                                                                       : "calls {}";
        return TableRow{"solve" + spell(backtracker.board().cell(stack[depth])),
                        fmt::format(fmt::runtime(doing), next.empty() ? "" : nameOf(next[0]))};
    };
    drawTable(canvas, rect, {{"Calls, newest first", ""}, stack.size(), row});
}

}  // namespace clew
