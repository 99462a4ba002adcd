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
    if (std::holds_alternative<NoAnswer>(answer)) co_return std::nullopt;
    const auto* table = std::get_if<MarkTable>(&answer);
    if (table != nullptr && !isMarked(*table, board)) co_return std::nullopt;
    const bool isTableOfItsSize = table != nullptr && table->fits(board.grid());
    const auto* cells = std::get_if<std::vector<Cell>>(&answer);
    const bool setsOut = cells != nullptr && cells->size() > 2 && cells->front() == board.cell(board.start());

    const Marking result = co_await marking(board, strategy, std::move(answer));
    if (result.isRight() || result.cause) co_return result;
    const Reading reading = readLevelText(source.text, {});
    const bool mayBeLevel = reading.board || reading.pack || !reading.lacksGrid;
    const bool isPlainlyAnswer = !reading.board && (isTableOfItsSize || setsOut);
    co_return mayBeLevel && !isPlainlyAnswer ? std::nullopt : std::optional(result);
}

}  // namespace clew
