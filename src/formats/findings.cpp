#include "formats/findings.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "formats/header.hpp"
#include "formats/text.hpp"
#include "maze/breadth_first.hpp"
#include "maze/solver.hpp"

namespace clew {
namespace {

/// Where runs can go on a board.
class Reach {
public:
    explicit Reach(const Board& board) : board_(&board), marks_(board.grid().tiles().size()) {
        const Flood all = flood(board, FloodUntil::Exhausted);
        if (all.route) shortest_ = all.route->size();
        for (const Position position : all.reached) {
            std::uint8_t& marks = marks_[position.tile()];
            marks |= touched;
            if (!board.isExit(position) && tryMoves(position) >= 3) marks |= fork;
        }
    }

    std::optional<std::size_t> shortest() const { return shortest_; }
    bool touches(Cell cell) const { return marks_[board_->grid().index(cell)] != 0; }
    std::size_t forks() const {
        return std::ranges::count_if(marks_, [](std::uint8_t marks) { return (marks & fork) != 0; });
    }

private:
    /// The four bits below these say in which directions a tile has been slid over.
    static constexpr std::uint8_t touched = 0x10;
    static constexpr std::uint8_t fork = 0x20;

    /// Returns how many moves work, and marks the ice and the portals that they pass.
    int tryMoves(Position from) {
        const Grid& grid = board_->grid();
        int working = 0;
        for (const Direction way : allDirections) {
            const int offset = grid.offset(way);
            if (board_->isPlain()) {
                working += grid[from.tile() + offset] != Tile::Wall ? 1 : 0;
                continue;
            }
            const TileIndex stop = board_->landing(from, way);
            if (stop == from.tile()) continue;
            ++working;
            marks_[stop] |= touched;
            // Stopping where an earlier slide went the same way keeps this linear.
            for (TileIndex ice = from.tile() + offset; ice != stop && (marks_[ice] & bitOf(way)) == 0;
                 ice += offset) {
                marks_[ice] |= bitOf(way);
            }
        }
        return working;
    }

    const Board* board_;
    std::vector<std::uint8_t> marks_;
    std::optional<std::size_t> shortest_;
};

void findDoorsWithoutKeys(const Grid& grid, std::vector<Finding>& findings) {
    std::array<std::vector<Cell>, keyKinds> doors;
    Keys keys = 0;
    grid.forEachFeature([&](Cell cell, Tile tile) {
        if (isDoor(tile)) doors[kindOf(tile)].push_back(cell);
        if (isKey(tile)) keys |= keyOf(tile);
    });
    for (int kind = 0; kind < keyKinds; ++kind) {
        if (doors[kind].empty() || (keys & keyOf(keyTile(kind))) != 0) continue;
        findings.push_back(
            {Finding::Kind::DoorWithoutKey, Severity::Warning,
             fmt::format("door '{}' at {} has no key", symbolOf(doorTile(kind)), spell(doors[kind][0])),
             fmt::format("add the key '{}', or make the door a wall", symbolOf(keyTile(kind))),
             std::move(doors[kind])});
    }
}

/// The findings that need no search.
void findOversights(const Level& level, std::vector<Finding>& findings) {
    findDoorsWithoutKeys(level.grid, findings);
    for (const HeaderField& field : level.header.unknownFields) {
        findings.push_back({Finding::Kind::UnknownField, Severity::Warning, unknownFieldMessage(field.name),
                            unknownFieldAdvice(field.name)});
    }
}

std::string outOfReach(const std::vector<Cell>& cells, std::string_view noun) {
    return fmt::format("{} cannot be reached, {}at {}", counted(cells.size(), noun),
                       cells.size() > 1 ? "the first " : "", spell(cells[0]));
}

void findUnreachable(const Grid& grid, const Reach& reach, Review& result) {
    std::vector<Cell> exits;
    for (int row = 0; row < grid.rows(); ++row) {
        const auto tiles = grid.row(row);
        for (int col = 0; col < grid.cols(); ++col) {
            if (reach.touches({row, col}) == (tiles[col] != Tile::Wall)) continue;
            (tiles[col] == Tile::Exit ? exits : result.unreachable).push_back({row, col});
        }
    }
    if (!reach.shortest()) {
        result.findings.push_back({Finding::Kind::NoWayOut, Severity::Error,
                                   "there is no way out: no exit can be reached from the start",
                                   "open a way to an exit", std::move(exits)});
        return;
    }
    if (!exits.empty()) {
        result.findings.push_back({Finding::Kind::UnreachableExit, Severity::Warning,
                                   outOfReach(exits, "exit"), "open a way there, or remove it", exits});
    }
    if (!result.unreachable.empty()) {
        result.findings.push_back({Finding::Kind::UnreachableFloor,
                                   Severity::Warning,
                                   outOfReach(result.unreachable, "floor tile"),
                                   "open a way there, or fill it with wall",
                                   {result.unreachable[0]}});
    }
}

}  // namespace

Review review(const Board& board) {
    const Grid& grid = board.grid();
    const Solution solution = solve(board, board.header().strategy);
    const Reach reach(board);
    Review result{.stats = LevelStats{grid.rows(), grid.cols(), solution.steps, reach.shortest(),
                                      solution.deadEnds, reach.forks()}};
    findUnreachable(grid, reach, result);
    if (solution.steps == reach.shortest()) {
        result.findings.push_back({Finding::Kind::Unbeatable, Severity::Warning,
                                   "the solver cannot be beaten: it walks a shortest route",
                                   "add a dead end that it tries first, or change 'order'"});
    }
    findOversights(board.level(), result.findings);
    return result;
}

Review review(Level level) {
    const std::vector<Flaw> flaws = findFlaws(level.grid);
    if (flaws.empty()) return review(*Board::make(std::move(level)));
    Review result;
    for (const Flaw& flaw : flaws) result.findings.push_back(describe(flaw, level.grid));
    findOversights(level, result.findings);
    return result;
}

Finding describe(const Flaw& flaw, const Grid& grid) {
    const auto finding = [&](std::string message, std::string advice) {
        return Finding{Finding::Kind::Flaw, Severity::Error, std::move(message), std::move(advice),
                       flaw.cells};
    };
    switch (flaw.kind) {
        case Flaw::Kind::NoStart: return finding("the level has no start", "mark it with S");
        case Flaw::Kind::NoExit: return finding("the level has no exit", "mark one with E");
        case Flaw::Kind::ManyStarts:
            return finding(fmt::format("the level has {} starts", flaw.cells.size()), "keep only one");
        case Flaw::Kind::UnpairedPortal:
            return finding(fmt::format("portal '{}' is unpaired: it has {}", symbolOf(grid.at(flaw.cells[0])),
                                       counted(flaw.cells.size(), "end")),
                           "give each portal exactly two ends");
        case Flaw::Kind::TooLargeForKeys: break;
    }
    return finding(fmt::format("a level with keys is limited to {} tiles a side", maxSideWithKeys),
                   "make it smaller, or remove the keys");
}

}  // namespace clew
