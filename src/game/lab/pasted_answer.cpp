#include "game/lab/pasted_answer.hpp"

#include <algorithm>

#include "base/encoding.hpp"

namespace clew {

namespace {

bool haveSameWalls(const Grid& one, const Grid& other) {
    const auto isWall = [](Tile tile) { return tile == Tile::Wall; };
    return one.rows() == other.rows() && std::ranges::equal(one.tiles(), other.tiles(), {}, isWall, isWall);
}

/// Whether it would mean anything as an answer to this maze.
bool bearsOn(const Answer& answer, const Board& board) {
    if (const auto* table = std::get_if<AnswerTable>(&answer.content))
        return table->fits(board.grid()) && table->showsSearch(board);
    const auto* cells = std::get_if<std::vector<Cell>>(&answer.content);
    return cells != nullptr && cells->size() > 2 && cells->front() == board.cell(board.start());
}

}  // namespace

Task<PastedText> judgingPasted(PuzzlePtr puzzle, Strategy strategy, LevelSource source) {
    const Board& board = puzzle->board;
    // A pipe could not be read a second time.
    if (!source.file.empty() && !FileStamp::of(source.file)) co_return PastedText();
    if (!source.file.empty())
        source.text = (co_await readingFile(source.file, largestAnswer, mayBeText)).value_or("");
    if (source.text.size() > largestAnswer || !mayBeText(source.text)) co_return PastedText();

    const Answer answer = readAnswer(source.text, board);
    const Reading reading = readLevelText(source.text, {});
    const Marking marks = co_await marking(board, strategy, answer);
    const auto* table = std::get_if<AnswerTable>(&answer.content);
    const bool hasContent = !std::holds_alternative<std::monostate>(answer.content);
    const bool hasTheseWalls =
        reading.level() != nullptr && haveSameWalls(reading.level()->grid, board.grid());

    // A program may print the maze before its list.
    const bool isAnswer =
        table != nullptr ? table->hasWallsOf(board.grid())
                         : hasContent && (reading.lacksGrid() || (hasTheseWalls && !reading.isOwnNotation()));
    if (isAnswer) co_return PastedText{marks, false};
    const bool mayBeAnswer = !reading.pack && !(reading.isOwnNotation() && reading.board() != nullptr) &&
                             (hasTheseWalls || bearsOn(answer, board) || marks.isRight() || marks.cause);
    co_return mayBeAnswer ? PastedText{marks, reading.board() != nullptr || !hasContent} : PastedText();
}

}  // namespace clew
