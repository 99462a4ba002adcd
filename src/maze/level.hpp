#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "maze/grid.hpp"
#include "maze/strategy.hpp"

namespace clew {

/// Sight is worked out afresh on every step, so its reach is bounded.
inline constexpr int maxLight = 100;

inline constexpr int maxWalls = 4;

/// The most tiles of floor and ice for so many walls. The best build is exact, so the search must be short.
constexpr std::size_t mostGroundFor(int walls) {
    return std::array<std::size_t, maxWalls>{4'000, 1'000, 300, 150}[walls - 1];
}

/// A solid thread's positions are all listed when a level opens.
inline constexpr std::size_t mostTilesWithSolidThread = 128;
inline constexpr std::size_t mostPositionsWithSolidThread = 200'000;

struct HeaderField {
    std::string name;
    std::string value;

    friend bool operator==(const HeaderField&, const HeaderField&) = default;
};

struct Header {
    /// Empty where the file gives none; the file's name is shown instead.
    std::string title;
    std::string author;
    std::string note;
    /// How many tiles far the player sees. Without it the level is fully lit.
    std::optional<int> light;
    Strategy strategy;
    /// How many walls the player may build. With none, the level is walked.
    int walls = 0;
    /// The thread blocks the player and the Minotaur.
    bool hasSolidThread = false;
    /// Comments (without their `;`) and unknown fields mean nothing to the game, but a save keeps them.
    std::vector<std::string> comments;
    std::vector<HeaderField> unknownFields;

    friend bool operator==(const Header&, const Header&) = default;
};

/// A level as its author wrote it, finished or not. `Board` is one that can be played.
struct Level {
    Header header;
    Grid grid;

    friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace clew
