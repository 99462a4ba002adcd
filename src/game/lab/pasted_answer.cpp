#include "game/lab/pasted_answer.hpp"

#include "formats/encoding.hpp"

namespace clew {

Task<std::optional<Marking>> markingIfAnswer(PuzzlePtr puzzle, Strategy strategy, LevelSource source) {
    const Board& board = puzzle->board;
    // A pipe could not be read a second time.
    if (!source.file.empty() && !FileStamp::of(source.file)) co_return std::nullopt;
    if (!source.file.empty())
        source.text = (co_await readingFile(source.file, largestAnswer, mayBeText)).value_or("");
    if (source.text.size() > largestAnswer || !mayBeText(source.text)) co_return std::nullopt;

    Answer answer = readAnswer(source.text, board);
    const auto* table = std::get_if<MarkTable>(&answer.content);
    if (std::holds_alternative<std::monostate>(answer.content) ||
        (table != nullptr && !table->isMarked(board)))
        co_return std::nullopt;
    const bool isOfThisMaze = table != nullptr && table->hasWallsOf(board.grid());
    const bool isTableOfItsSize = table != nullptr && table->fits(board.grid());
    const auto* cells = std::get_if<std::vector<Cell>>(&answer.content);
    const bool setsOut = cells != nullptr && cells->size() > 2 && cells->front() == board.cell(board.start());

    const Marking result = co_await marking(board, strategy, std::move(answer));
    const Reading reading = readLevelText(source.text, {});
    // A program may print the maze before its answer.
    const bool isAnswer =
        reading.board ? isOfThisMaze || (reading.board->grid() == board.grid() && !reading.ownNotation)
                      : !reading.pack && (reading.lacksGrid || isTableOfItsSize || setsOut ||
                                          result.isRight() || result.cause);
    co_return isAnswer ? std::optional(result) : std::nullopt;
}

}  // namespace clew
