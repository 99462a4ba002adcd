#include "game/puzzle.hpp"

#include <cstdint>

#include <fmt/format.h>

namespace clew {

std::string levelId(const Level& level) {
    // 64-bit FNV-1a: unlike std::hash, the same everywhere.
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto mix = [&](char byte) { hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3; };
    const Header& header = level.header;
    const std::string walls = isBuilding(header) ? fmt::format(" {}", header.walls) : "";
    for (const char byte :
         fmt::format("{} {} {}{}\n", spell(header.strategy.order), header.strategy.peek ? "yes" : "no",
                     header.light.value_or(0), walls)) {
        mix(byte);
    }
    for (int row = 0; row < level.grid.rows(); ++row) {
        for (const Tile tile : level.grid.row(row)) mix(symbolOf(tile));
        mix('\n');
    }
    return fmt::format("{:016x}", hash);
}

Task<PuzzlePtr> makingPuzzle(Board board) {
    Trace trace = co_await recording(board, board.header().strategy);
    const Par par = co_await measuringPar(board, &trace.solution);
    std::string id = levelId(board.level());
    Puzzle puzzle{std::move(board), std::move(trace), par, std::move(id)};
    co_return std::make_shared<const Puzzle>(std::move(puzzle));
}

}  // namespace clew
