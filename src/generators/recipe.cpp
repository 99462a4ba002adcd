#include "generators/recipe.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "maze/level.hpp"

namespace clew {

namespace {

/// In tiles, the outer wall included.
struct PuzzleSizes {
    int rows;
    int cols;
    /// Below this the aim is seldom met, and above the other a search takes too long.
    int smallestSide;
    int largestSide;
};

PuzzleSizes sizesOf(MazeStyle style, Difficulty difficulty) {
    // By style, and then by difficulty.
    constexpr auto sizes = std::to_array<std::array<PuzzleSizes, 3>>({
        {{{9, 11, 7, 21}, {10, 13, 9, 21}, {11, 15, 11, 21}}},
        {{{7, 9, 7, 13}, {8, 10, 8, 13}, {9, 11, 9, 13}}},
        {{{7, 9, 7, 15}, {8, 10, 8, 13}, {9, 11, 9, 11}}},
        {{{7, 8, 7, 13}, {8, 9, 8, 13}, {9, 10, 9, 13}}},
    });
    return sizes[static_cast<std::size_t>(style) - static_cast<std::size_t>(MazeStyle::Ice)]
                [static_cast<std::size_t>(difficulty)];
}

std::optional<std::string> faultOfPuzzle(const Recipe& recipe) {
    const std::string_view name = infoOf(recipe.style).name;
    if (recipe.keys != 0 || recipe.loopPercent != 0 || recipe.light)
        return fmt::format("the {} style has no loops, keys or light to set", name);
    const PuzzleSizes sizes = sizesOf(recipe.style, recipe.difficulty);
    const bool tooSmall = std::min(recipe.rows, recipe.cols) < sizes.smallestSide;
    if (!tooSmall && std::max(recipe.rows, recipe.cols) <= sizes.largestSide) return std::nullopt;
    return fmt::format("{}x{} is too {}: {} {} levels are {} to {} tiles a side", recipe.cols, recipe.rows,
                       tooSmall ? "small" : "large", nameOf(recipe.difficulty), name, sizes.smallestSide,
                       sizes.largestSide);
}

}  // namespace

Recipe puzzleRecipe(MazeStyle style, Difficulty difficulty, std::uint64_t seed) {
    const PuzzleSizes sizes = sizesOf(style, difficulty);
    return {.rows = sizes.rows, .cols = sizes.cols, .style = style, .seed = seed, .difficulty = difficulty};
}

std::optional<std::string> faultOf(const Recipe& recipe) {
    if (isPuzzle(recipe.style)) return faultOfPuzzle(recipe);
    if (recipe.keys < 0 || recipe.keys > keyKinds) {
        return fmt::format("a maze has 0 to {} keys, not {}", keyKinds, recipe.keys);
    }
    if (recipe.loopPercent < 0 || recipe.loopPercent > 100) {
        return fmt::format("the share of loops is 0 to 100 per cent, not {}", recipe.loopPercent);
    }
    if (recipe.light && (*recipe.light < 1 || *recipe.light > maxLight)) {
        return fmt::format("light reaches 1 to {} tiles, not {}", maxLight, *recipe.light);
    }
    const bool tooSmall = std::min(recipe.rows, recipe.cols) < smallestSide(recipe.keys);
    if (tooSmall || std::max(recipe.rows, recipe.cols) > largestSide(recipe.keys)) {
        const std::string withKeys = fmt::format(" with {} key{}", recipe.keys, recipe.keys == 1 ? "" : "s");
        return fmt::format("{}x{} is too {}: a maze{} is {} to {} tiles a side", recipe.cols, recipe.rows,
                           tooSmall ? "small" : "large", recipe.keys == 0 ? "" : withKeys,
                           smallestSide(recipe.keys), largestSide(recipe.keys));
    }
    return std::nullopt;
}

Recipe dailyRecipe(std::chrono::year_month_day date) {
    using enum Difficulty;
    constexpr std::array week{Easy, Easy, Medium, Medium, Medium, Hard, Hard};
    constexpr std::array styles{MazeStyle::Ice, MazeStyle::Building, MazeStyle::Minotaur, MazeStyle::Thread};
    const std::uint64_t seed = static_cast<int>(date.year()) * 10'000 +
                               static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
    const auto turn = static_cast<std::size_t>(std::chrono::sys_days(date).time_since_epoch().count());
    return puzzleRecipe(styles[turn % styles.size()], week[std::chrono::weekday(date).iso_encoding() - 1],
                        seed);
}

}  // namespace clew
