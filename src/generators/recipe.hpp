#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "maze/grid.hpp"

namespace clew {

/// The mazes, which are carved, and then the puzzles, which are searched for.
enum class MazeStyle : std::uint8_t {
    Backtracker,
    Kruskal,
    Prim,
    Wilson,
    Division,
    Rooms,
    Caves,
    Ice,
    Minotaur,
    Building,
    Thread
};

constexpr bool isPuzzle(MazeStyle style) {
    return style >= MazeStyle::Ice;
}

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "medium", "hard"};

constexpr std::string_view nameOf(Difficulty difficulty) {
    return difficultyNames[static_cast<std::size_t>(difficulty)];
}

struct MazeStyleInfo {
    MazeStyle style;
    std::string_view name;
    /// One line for players.
    std::string_view description;
};

/// In the order of `MazeStyle`.
inline constexpr auto mazeStyles = std::to_array<MazeStyleInfo>({
    {MazeStyle::Backtracker, "backtracker", "Long, winding corridors with few forks"},
    {MazeStyle::Kruskal, "kruskal", "Many forks and short dead ends"},
    {MazeStyle::Prim, "prim", "Bristling branches that spread from one spot"},
    {MazeStyle::Wilson, "wilson", "No habits to learn: every maze is as likely as any other"},
    {MazeStyle::Division, "division", "Long straight walls, each with one gap"},
    {MazeStyle::Rooms, "rooms", "Halls and chambers joined by passages"},
    {MazeStyle::Caves, "caves", "Ragged caverns and narrow squeezes"},
    {MazeStyle::Ice, "ice", "A small puzzle: slide from rock to rock"},
    {MazeStyle::Minotaur, "minotaur", "A small puzzle: lure the Minotaur out of your way"},
    {MazeStyle::Building, "building", "A small puzzle: build walls that send the solver the long way"},
    {MazeStyle::Thread, "thread", "A small puzzle: stop your slides on your own solid thread"},
});

constexpr const MazeStyleInfo& infoOf(MazeStyle style) {
    return mazeStyles[static_cast<std::size_t>(style)];
}

/// Everything that decides a generated maze.
struct Recipe {
    /// In tiles, the outer wall included.
    int rows = 17;
    int cols = 37;
    MazeStyle style = MazeStyle::Backtracker;
    std::uint64_t seed = 0;
    /// The share of dead ends that are opened into loops.
    int loopPercent = 0;
    int keys = 0;
    std::optional<int> light;
    /// A puzzle has this instead of the three above.
    Difficulty difficulty = Difficulty::Medium;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// A puzzle at its usual size.
Recipe puzzleRecipe(MazeStyle style, Difficulty difficulty, std::uint64_t seed);

/// Each key needs a side branch to lie in and a stretch of the route for its door.
constexpr int smallestSide(int keys) {
    return keys == 0 ? 5 : 7 + 2 * keys;
}

constexpr int largestSide(int keys) {
    return keys == 0 ? maxSide : maxSideWithKeys;
}

/// Why the recipe cannot be made, if it cannot.
std::optional<std::string> faultOf(const Recipe& recipe);

/// The puzzle of the day. Its seed is the date, such as 20270102. The styles take turns, and it grows harder
/// from Monday to Sunday.
Recipe dailyRecipe(std::chrono::year_month_day date);

}  // namespace clew
