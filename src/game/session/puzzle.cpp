#include "game/session/puzzle.hpp"

#include <cstdint>

#include <fmt/format.h>

#include "base/fingerprint.hpp"

namespace clew {

std::string levelId(const Level& level) {
    const Header& header = level.header;
    const std::string walls = header.walls > 0 ? fmt::format(" {}", header.walls) : "";
    Fingerprint print;
    print.add(fmt::format("{} {} {}{}{}\n", spell(header.strategy.order), header.strategy.peek ? "yes" : "no",
                          header.light.value_or(0), walls, header.hasSolidThread ? " solid" : ""));
    for (int row = 0; row < level.grid.rows(); ++row) {
        for (const Tile tile : level.grid.row(row)) print.add(symbolOf(tile));
        print.add('\n');
    }
    return print.text();
}

Task<PuzzlePtr> makingPuzzle(Board board) {
    Trace trace = co_await recording(board, board.header().strategy);
    const Par par = co_await measuringPar(board, &trace.solution);
    std::string id = levelId(board.level());
    Puzzle puzzle{std::move(board), std::move(trace), par, std::move(id)};
    co_return std::make_shared<const Puzzle>(std::move(puzzle));
}

}  // namespace clew
