#include "generators/puzzles.hpp"

#include <optional>
#include <utility>

#include "generators/aims.hpp"
#include "maze/breadth_first.hpp"
#include "maze/order_ranking.hpp"
#include "maze/survey.hpp"

namespace clew {
namespace {

/// Changes without a gain, after which a fresh grid is the better bet.
constexpr int patience = 400;

class Sketcher {
public:
    Sketcher(const Recipe& recipe, Dice& dice) : recipe_(&recipe), dice_(&dice) {}

    Level fresh() {
        Level level{.grid = Grid(recipe_->rows, recipe_->cols, Tile::Wall)};
        for (int row = 1; row < recipe_->rows - 1; ++row) {
            for (int col = 1; col < recipe_->cols - 1; ++col) level.grid.set({row, col}, terrain());
        }
        level.grid.set(unmarked(level.grid), Tile::Start);
        level.grid.set(unmarked(level.grid), Tile::Exit);
        if (recipe_->style == MazeStyle::Minotaur) level.grid.set(unmarked(level.grid), Tile::Minotaur);
        level.header.hasSolidThread = recipe_->style == MazeStyle::Thread;
        if (recipe_->style == MazeStyle::Building) {
            level.header.walls = wallsFor(recipe_->difficulty);
            level.header.strategy.order = allOrders()[dice_->below(allOrders().size())];
        }
        return level;
    }

    /// Draws one tile afresh. A mark that was there moves elsewhere.
    Level changed(Level level) {
        const Cell cell = inside();
        const Tile old = level.grid.at(cell);
        if (isMark(old)) level.grid.set(unmarked(level.grid), old);
        while (level.grid.at(cell) == old) level.grid.set(cell, terrain());
        return level;
    }

private:
    static bool isMark(Tile tile) { return tile != Tile::Wall && !isGround(tile); }

    Tile terrain() {
        if (recipe_->style == MazeStyle::Thread) return dice_->chance(10) ? Tile::Wall : Tile::Ice;
        if (recipe_->style != MazeStyle::Ice) return dice_->chance(27) ? Tile::Wall : Tile::Floor;
        return dice_->chance(16) ? Tile::Wall : Tile::Ice;
    }

    Cell inside() {
        const int row = dice_->between(1, recipe_->rows - 2);
        return {row, dice_->between(1, recipe_->cols - 2)};
    }

    Cell unmarked(const Grid& grid) {
        Cell cell = inside();
        while (isMark(grid.at(cell))) cell = inside();
        return cell;
    }

    const Recipe* recipe_;
    Dice* dice_;
};

/// Fills the ground that nobody can reach, and picks the order that makes the closest race that can be won.
Task<std::optional<Level>> tidying(Board board) {
    Level level = board.level();
    Level thawed{.grid = level.grid};
    level.grid.forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Ice) thawed.grid.set(cell, Tile::Floor);
    });
    const Board onFoot = Board::make(std::move(thawed)).value();
    const Survey survey = co_await surveying(onFoot);
    for (const Cell cell : survey.unreachable) level.grid.set(cell, Tile::Wall);
    // Walls are built against the order that was drawn.
    if (level.header.walls > 0) co_return level;
    const std::optional<std::size_t> shortest = co_await measuringShortest(board);
    const auto race = closestRace(co_await rankingOrders(board, false), shortest.value());
    if (!race) co_return std::nullopt;
    level.header.strategy.order = race->order;
    co_return level;
}

}  // namespace

Task<Level> findingPuzzle(const Recipe& recipe, Dice& dice) {
    const auto rated = [&](const Level& level) {
        const auto board = Board::make(level);
        return board ? rate(*board, recipe.style, recipe.difficulty) : Rating();
    };
    for (Sketcher sketcher(recipe, dice);;) {
        Level level = sketcher.fresh();
        Rating rating = rated(level);
        for (int idle = 0; idle < patience && !rating.meetsAim; ++idle) {
            Level other = sketcher.changed(level);
            const Rating its = rated(other);
            co_yield Progress{};
            if (its.merit < rating.merit) continue;
            if (its.merit > rating.merit) idle = 0;
            level = std::move(other);
            rating = its;
        }
        if (!rating.meetsAim) continue;
        Task<std::optional<Level>> tidy = tidying(Board::make(level).value());
        const std::optional<Level> tidied = co_await tidy;
        if (tidied && rated(*tidied).meetsAim) co_return *tidied;
    }
}

}  // namespace clew
