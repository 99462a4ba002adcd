#pragma once

#include "classroom/marking.hpp"

namespace clew {

/// What a program prints that searches in some way. Each list begins at the start.
struct ModelAnswer {
    /// In reading order: 0 unvisited, 1 wall, 2 route and 3 dead end.
    std::string table;
    std::vector<Cell> route;
    /// Where it stands after each step.
    std::vector<Cell> walk;
    std::vector<Cell> visits;
    /// The move to each of those.
    std::vector<Direction> pushes;

    static Task<ModelAnswer> making(const Board& board, Strategy strategy);
    /// The step by which it leaves a tile for good.
    std::size_t lastStepFrom(Cell cell) const;
};

/// A table with only 0 and 1.
std::string bareTableOf(const Grid& grid);

struct MistakenSearch {
    Mistake mistake;
    Strategy strategy;
    /// The sentence that names it.
    std::string explanation;
};

/// The likeliest first, since several may give the same answer.
std::vector<MistakenSearch> mistakenSearches(Strategy asked);

constexpr Direction transposed(Direction way) {
    return std::array{Direction::Left, Direction::Right, Direction::Up, Direction::Down}[indexOf(way)];
}

/// What an answer is held against.
struct Rubric : Standard {
    const Board& board;
    ModelAnswer right;
    std::optional<std::size_t> shortest;

    /// The verdict on a legal route, where it need not be the solver's.
    Marking markRoute(std::size_t moves) const;
};

/// These two are empty where there is nothing of their kind to judge.
Task<std::optional<Marking>> markingTables(const Answer& answer, const Rubric& rubric);
Task<std::optional<Marking>> markingLists(const Answer& answer, const Rubric& rubric);

}  // namespace clew
