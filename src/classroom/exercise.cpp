#include "classroom/exercise.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <vector>

#include <fmt/format.h>

#include "classroom/model_answer.hpp"
#include "classroom/names.hpp"
#include "generators/generate.hpp"
#include "maze/cursor.hpp"

namespace clew {
namespace {

constexpr Cell classicStart{1, 1};
/// After carving so many tiles in vain, it settles for less.
constexpr int mostTilesTried = 4'000'000;
constexpr int fewestTerrainsTried = 20;

Cell nearestFloor(const Grid& grid) {
    for (int reach = 2;; ++reach) {
        for (int row = 1; row < reach; ++row) {
            if (grid.at({row, reach - row}) == Tile::Floor) return {row, reach - row};
        }
    }
}

/// Its exit is in a corner of the border, so that a search of it goes everywhere.
Task<Board> carvingFromStart(const Recipe& recipe, Dice& dice) {
    Grid grid = co_await carvingTerrain(recipe, dice);
    for (Cell cell = nearestFloor(grid); cell != classicStart; --(cell.row > 1 ? cell.row : cell.col))
        grid.set(cell, Tile::Floor);
    grid.set(classicStart, Tile::Start);
    grid.set({0, 0}, Tile::Exit);
    Level level{.grid = std::move(grid)};
    co_return Board::make(std::move(level)).value();
}

/// Fills in a tile that could be reached only through the exit.
Board withExit(const Board& terrain, Cell exit, Strategy strategy) {
    Level level{{.strategy = strategy}, terrain.grid()};
    Grid& grid = level.grid;
    grid.set({0, 0}, Tile::Wall);
    grid.set(exit, Tile::Exit);
    for (const Direction way : allDirections) {
        const Cell beside = neighbour(exit, way);
        const auto leadsOn = [&](Direction on) {
            return grid.at(neighbour(beside, on)) != Tile::Wall && neighbour(beside, on) != exit;
        };
        if (grid.at(beside) == Tile::Floor && std::ranges::none_of(allDirections, leadsOn))
            grid.set(beside, Tile::Wall);
    }
    return Board::make(std::move(level)).value();
}

bool isNear(std::size_t count, std::size_t aim, std::size_t parts) {
    return parts * (std::max(count, aim) - std::min(count, aim)) <= aim;
}

bool meets(Workload workload, std::size_t steps, std::size_t route) {
    return isNear(steps, workload.steps, 10) && isNear(route, workload.route, 5);
}

/// Looking ahead shows only at an exit that the solver first passes by, so comes to straight after a pop.
/// Next to nothing may lie behind it.
std::vector<Cell> exitsWorthTrying(const Board& terrain, const Trace& trace, Workload workload) {
    const auto isPop = [&](std::size_t step) {
        return step < trace.steps.size() && trace.steps[step].kind() == Step::Kind::Pop;
    };
    std::vector<Cell> exits;
    for (Cursor cursor(terrain, trace); !cursor.atEnd();) {
        const std::size_t step = cursor.played();
        cursor.forward();
        const bool endsSoon = isPop(step + 1) || (isPop(step + 2) && isPop(step + 3));
        if (step > 0 && isPop(step - 1) && !isPop(step) && endsSoon &&
            meets(workload, step + 1, cursor.stack().size() - 1))
            exits.push_back(terrain.cell(cursor.head()));
    }
    return exits;
}

Task<std::string> tabulating(const Board& board, Strategy strategy) {
    co_return (co_await ModelAnswer::making(board, strategy)).table;
}

Task<bool> showsEveryMistake(const Board& board, Workload workload) {
    const Strategy strategy = board.header().strategy;
    const Solution solution = co_await solving(board, strategy);
    if (solution.deadEnds == 0 || !meets(workload, solution.steps, solution.route.size())) co_return false;
    const std::string right = co_await tabulating(board, strategy);
    const Strategy otherPeek{strategy.order, !strategy.peek};
    const std::string peeked = co_await tabulating(board, otherPeek);
    std::string unmarked = right;
    std::ranges::replace(unmarked, '3', '0');
    if (peeked == right || peeked == unmarked) co_return false;
    for (const Order order : allOrders()) {
        if (order == strategy.order) continue;
        const Strategy otherOrder{order, strategy.peek};
        const std::string table = co_await tabulating(board, otherOrder);
        if (table == right || table == peeked || table == unmarked) co_return false;
    }
    co_return true;
}

Cell deepestCell(const Board& terrain, const Trace& trace) {
    std::pair<std::size_t, Cell> deepest;
    for (Cursor cursor(terrain, trace); !cursor.atEnd(); cursor.forward())
        deepest = std::max(deepest, {cursor.stack().size(), terrain.cell(cursor.head())});
    return deepest.second;
}

std::uint64_t seedFor(const Student& student, std::uint64_t classSeed) {
    std::vector<std::uint32_t> parts{static_cast<std::uint32_t>(classSeed),
                                     static_cast<std::uint32_t>(classSeed >> 32U)};
    const NameKey key(student.key);
    for (const char c : key.joined()) parts.push_back(static_cast<unsigned char>(c));
    std::seed_seq mixer(parts.begin(), parts.end());
    return std::mt19937_64(mixer)();
}

}  // namespace

std::optional<std::string> faultOfExercise(const Recipe& recipe) {
    if (isPuzzle(recipe.style) || recipe.keys != 0 || recipe.light)
        return "a classic maze has only walls and an exit: no keys, light or puzzle style";
    if (std::max(recipe.rows, recipe.cols) > largestExerciseSide)
        return fmt::format("{}x{} is too large: a classic maze is at most {} tiles a side", recipe.cols,
                           recipe.rows, largestExerciseSide);
    return faultOf(recipe);
}

/// That of an exit met halfway through a search of everything, on one of the longer routes.
Task<Workload> findingWorkload(Recipe recipe, Strategy strategy) {
    std::array<std::size_t, 15> steps{};
    std::array<std::size_t, 15> routes{};
    Dice dice(0);
    for (std::size_t sample = 0; sample < steps.size(); ++sample) {
        const Board terrain = co_await carvingFromStart(recipe, dice);
        const Trace trace = co_await recording(terrain, strategy);
        Cursor cursor(terrain, trace);
        cursor.seek(steps[sample] = trace.steps.size() / 2);
        routes[sample] = cursor.stack().size() - 1;
    }
    std::ranges::sort(steps);
    std::ranges::sort(routes);
    co_return Workload{steps[steps.size() / 2], routes[2 * routes.size() / 3]};
}

Task<Exercise> makingExercise(Recipe recipe, Strategy strategy, Workload workload) {
    Dice dice(recipe.seed);
    for (int left = std::max(fewestTerrainsTried, mostTilesTried / (recipe.rows * recipe.cols));; --left) {
        const Board terrain = co_await carvingFromStart(recipe, dice);
        const Trace trace = co_await recording(terrain, strategy);
        if (left == 0) co_return Exercise{withExit(terrain, deepestCell(terrain, trace), strategy).level()};
        const std::vector<Cell> exits = exitsWorthTrying(terrain, trace, workload);
        if (exits.empty()) continue;
        const Board board = withExit(terrain, exits[dice.below(exits.size())], strategy);
        if (co_await showsEveryMistake(board, workload)) co_return Exercise{board.level(), true};
    }
}

Task<tl::expected<std::vector<Level>, std::string>> makingExercises(Recipe recipe, Strategy strategy,
                                                                    Workload workload,
                                                                    std::span<const Student> students) {
    const std::uint64_t classSeed = recipe.seed;
    std::vector<Level> levels;
    for (const Student& student : students) {
        recipe.seed = seedFor(student, classSeed);
        Exercise exercise = co_await makingExercise(recipe, strategy, workload).during(0, 0);
        if (!exercise.showsMistakes)
            co_return tl::unexpected(
                fmt::format("at {}x{}, too few mazes show all the usual mistakes", recipe.cols, recipe.rows));
        exercise.level.header.title = student.name;
        levels.push_back(std::move(exercise.level));
        co_yield Progress{levels.size(), students.size()};
    }
    co_return levels;
}

}  // namespace clew
