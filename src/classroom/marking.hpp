#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/task.hpp"
#include "classroom/answer.hpp"

namespace clew {

/// In the order in which they are tried.
enum class Mistake { Swapped, OtherOrder, Peek, Unmarks };

constexpr std::string_view nameOf(Mistake mistake) {
    return std::array{"swapped", "order", "peek", "unmarks"}[static_cast<std::size_t>(mistake)];
}

/// Where an answer first parts from the solver.
struct Divergence {
    std::string sentence;
    /// How many of the solver's steps come before it.
    std::size_t step = 0;
    std::optional<Cell> place;
};

struct Marking {
    /// Empty for a right answer.
    std::optional<Divergence> divergence;
    /// The first mistake that gives just this answer.
    std::optional<Mistake> cause;
    /// Of that, or of a lesser slip.
    std::string explanation;

    bool isRight() const { return !divergence; }
};

/// The table that a right program prints.
Task<AnswerTable> tabulating(const Board& board, Strategy strategy);

/// What a program prints that unmarks. It finds the same route, since no way leads out of a dead end but
/// across the route.
AnswerTable withoutDeadEnds(AnswerTable table);

Task<Marking> marking(const Board& board, Strategy strategy, Answer answer);

}  // namespace clew
