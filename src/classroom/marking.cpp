#include "classroom/model_answer.hpp"
#include "maze/breadth_first.hpp"

namespace clew {

Task<Marking> marking(const Board& board, Standard standard, const Answer& answer) {
    Rubric rubric{standard, board};
    rubric.right = co_await ModelAnswer::making(board, standard.strategy);
    rubric.shortest = co_await measuringShortest(board);
    const bool hasWalls = hasTableOf(board, answer);
    std::optional<Marking> marks = co_await markingTables(answer, rubric);
    if (!marks) marks = co_await markingLists(answer, rubric);
    if (!marks)
        marks = {
            .verdict = Verdict::Check,
            .reason = hasWalls
                          ? "It is only the bare maze. A program that ends when the exit holds 2 stops at "
                            "once, since the maze marks its exit with 2."
                          : "It holds no table of this maze, and no list of positions or moves that can be "
                            "followed.",
            .isEmpty = true};
    marks->isOfThisMaze = hasWalls || marks->isRight() || marks->cause;
    co_return std::move(*marks);
}

}  // namespace clew
