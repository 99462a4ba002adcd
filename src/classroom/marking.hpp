#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/task.hpp"
#include "base/text.hpp"
#include "classroom/answer.hpp"
#include "maze/board.hpp"

namespace clew {

/// `Wrong` only where the fault can be shown. `Check` is for the teacher to look at.
enum class Verdict { Right, Wrong, Check };

constexpr std::string_view nameOf(Verdict verdict) {
    return std::array{"right", "wrong", "check"}[static_cast<std::size_t>(verdict)];
}

/// In the order in which they are tried.
enum class Mistake { Swapped, OtherOrder, Peek, Unmarks };

constexpr std::string_view nameOf(Mistake mistake) {
    return std::array{"swapped", "order", "peek", "unmarks"}[static_cast<std::size_t>(mistake)];
}

/// What counts as right: the solver's own search, any route, or a shortest one.
enum class Accept { Solver, Any, Shortest };

inline constexpr std::array<std::string_view, 3> acceptNames{"solver", "any", "shortest"};

struct Standard {
    Strategy strategy;
    Accept accept = Accept::Solver;
};

/// A student's table and the solver's, in reading order.
struct TablePair {
    std::vector<std::string> own;
    /// What each of those cells is taken for, as a classic digit; `?` where that cannot be told.
    std::string meant;
    std::string right;
};

struct Marking {
    Verdict verdict = Verdict::Right;
    /// Why, as far as that is known.
    std::string reason;
    /// The first mistake that gives just this answer.
    std::optional<Mistake> cause;
    /// Where it first parts from the solver: in words, the tile, and how many of the solver's steps come
    /// before.
    std::string parting;
    std::optional<Cell> place;
    std::optional<std::size_t> step;
    /// Where a table was judged against the solver's.
    std::optional<TablePair> tables;
    /// It has neither a table nor a list.
    bool isEmpty = false;
    /// It has this maze's walls, or a way out of it.
    bool isOfThisMaze = false;

    bool isRight() const { return verdict == Verdict::Right; }
    /// Empty for a right answer.
    std::string message() const { return std::string(trim(parting + ' ' + reason)); }
};

/// Judges the last table that it can, or else the last list. It reads no prose. See docs/homework.md.
Task<Marking> marking(const Board& board, Standard standard, const Answer& answer);

/// Whether some table has one symbol on this maze's walls, and nowhere else.
bool hasTableOf(const Board& board, const Answer& answer);

}  // namespace clew
