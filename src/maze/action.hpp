#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "maze/geometry.hpp"

namespace clew {

/// One thing that a player does. Its value is its letter in a run's string.
enum class Action : char {
    Up = 'U',
    Down = 'D',
    Left = 'L',
    Right = 'R',
    WindBack = 'B',
    Hint = 'H',
    Nudge = 'N'
};

inline constexpr std::string_view actionLetters = "UDLRBHN";

/// A hint or a nudge.
constexpr bool isHelp(Action action) {
    return action == Action::Hint || action == Action::Nudge;
}

/// A run's string without its hints and nudges.
inline std::string stepsOf(std::string_view moves) {
    std::string steps(moves);
    std::erase_if(steps, [](char letter) { return isHelp(static_cast<Action>(letter)); });
    return steps;
}

inline std::string lettersOf(std::span<const Action> actions) {
    std::string letters;
    for (const Action action : actions) letters += static_cast<char>(action);
    return letters;
}

constexpr Action actionOf(Direction direction) {
    return static_cast<Action>(letterOf(direction));
}

constexpr std::optional<Direction> directionOf(Action action) {
    return directionOf(static_cast<char>(action));
}

}  // namespace clew
