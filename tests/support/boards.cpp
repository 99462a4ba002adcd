#include "support/boards.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include <rapidcheck.h>

namespace clew {

void showValue(const Level& level, std::ostream& out) {
    out << "order " << spell(level.header.strategy.order) << (level.header.strategy.peek ? ", peek" : "")
        << ", walls " << level.header.walls << (level.header.hasSolidThread ? ", solid" : "");
    for (int row = 0; row < level.grid.rows(); ++row) {
        out << '\n';
        for (const Tile tile : level.grid.row(row)) out << symbolOf(tile);
    }
}

}  // namespace clew

namespace clew::test {

Grid gridOf(std::initializer_list<std::string_view> rows) {
    Grid grid(static_cast<int>(rows.size()), static_cast<int>(rows.begin()->size()));
    int row = 0;
    for (const std::string_view line : rows) {
        std::ranges::transform(line, grid.row(row++).begin(),
                               [](char symbol) { return tileOf(symbol).value(); });
    }
    return grid;
}

Board boardOf(std::initializer_list<std::string_view> rows, Header header) {
    return Board::make({std::move(header), gridOf(rows)}).value();
}

Board withFloorFor(const Board& board, const std::function<bool(Tile)>& matches) {
    Level level = board.level();
    board.grid().forEachFeature([&](Cell cell, Tile tile) {
        if (matches(tile)) level.grid.set(cell, Tile::Floor);
    });
    return Board::make(std::move(level)).value();
}

Board classicBoard() {
    return boardOf({"#######", "#S....#", "#.#...#", "###...#", "#.....#", "#.....#", "#....E#", "#######"});
}

Run played(const Board& board, std::string_view moves) {
    Run run(board);
    for (const char letter : moves) run.apply(static_cast<Action>(letter));
    return run;
}

namespace {

Level levelFromSeed(std::uint32_t seed, Tiles tiles) {
    std::mt19937 random(seed);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    const bool special = tiles == Tiles::Any && below(4) > 0;
    const std::string_view mix = special ? "................######~~~~~^v<>abdABD" : ".......###";

    Level level{.header = {.strategy = {allOrders()[below(24)], below(2) == 0}},
                .grid = Grid(3 + below(12), 3 + below(12))};
    std::vector<Cell> cells;
    for (int row = 0; row < level.grid.rows(); ++row) {
        for (int col = 0; col < level.grid.cols(); ++col) {
            level.grid.set({row, col}, *tileOf(mix[below(mix.size())]));
            cells.push_back({row, col});
        }
    }
    std::ranges::shuffle(cells, random);
    const std::string marks = std::string(below(3) == 0 ? "SEE" : "SE") +
                              (special && below(2) == 0 ? "1177" : "") +
                              (special && below(3) == 0 ? "M" : "");
    for (std::size_t i = 0; i < marks.size(); ++i) level.grid.set(cells[i], *tileOf(marks[i]));
    // A solid thread, on one in four of those that it fits.
    level.header.hasSolidThread = special && below(4) == 0;
    if (const auto board = Board::make(level); !board || board->listedPositions() > 2'000)
        level.header.hasSolidThread = false;
    return level;
}

/// The level without an outer row or column, or with one tile less, wherever that can still be played.
rc::Seq<Level> simplerThan(const Level& level) {
    const Grid& grid = level.grid;
    std::vector<Level> simpler;
    for (const Direction side : allDirections) {
        const Cell way = neighbour({}, side);
        Grid& cut = simpler
                        .emplace_back(Level{level.header, Grid(grid.rows() - std::abs(way.row),
                                                               grid.cols() - std::abs(way.col))})
                        .grid;
        for (int row = 0; row < cut.rows(); ++row) {
            std::ranges::copy(grid.row(row - std::min(way.row, 0)).subspan(-std::min(way.col, 0), cut.cols()),
                              cut.row(row).begin());
        }
    }
    for (TileIndex index = 0; index < grid.tiles().size(); ++index) {
        const Cell cell = grid.cell(index);
        if (!grid.contains(cell) || grid[index] == Tile::Floor) continue;
        Grid& bare = simpler.emplace_back(level).grid;
        bare.set(cell, Tile::Floor);
        grid.forEachFeature([&](Cell twin, Tile tile) {
            if (isPortal(tile) && tile == grid[index]) bare.set(twin, Tile::Floor);
        });
    }
    std::erase_if(simpler, [](const Level& candidate) { return !Board::make(candidate); });
    return rc::seq::fromContainer(std::move(simpler));
}

}  // namespace

Level randomLevel(Tiles tiles) {
    const auto seeds =
        rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
    return *rc::gen::shrink(
        rc::gen::map(seeds, [tiles](std::uint32_t seed) { return levelFromSeed(seed, tiles); }),
        &simplerThan);
}

Board randomBuildingBoard(int mostWalls, Tiles tiles) {
    Level level = randomBoard(tiles).withLooseThread().withoutMinotaur()->level();
    level.header.walls = *rc::gen::inRange(1, mostWalls + 1);
    // Trying every set of more walls on a large board would take too long.
    while (level.header.walls > 1 && std::pow(level.grid.groundTiles(), level.header.walls) > 200'000)
        --level.header.walls;
    return Board::make(std::move(level)).value();
}

Board randomBoard(Tiles tiles) {
    return Board::make(randomLevel(tiles)).value();
}

std::string randomMoves(std::string_view letters) {
    return *rc::gen::container<std::string>(rc::gen::elementOf(std::string(letters)));
}

}  // namespace clew::test
