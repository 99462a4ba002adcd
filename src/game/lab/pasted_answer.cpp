#include "game/lab/pasted_answer.hpp"

#include <algorithm>

#include "base/encoding.hpp"

namespace clew {

Task<PastedText> judgingPasted(PuzzlePtr puzzle, LabSetup showing, LevelSource source, bool isMeantAsAnswer) {
    // A pipe could not be read a second time.
    if (!source.file.empty() && !FileStamp::of(source.file)) co_return PastedText();
    if (!source.file.empty())
        source.text = (co_await readingFile(source.file, largestAnswer, mayBeText)).value_or("");
    if (source.text.size() > largestAnswer || !mayBeText(source.text)) co_return PastedText();
    const Reading reading = readLevelText(source.text, {});
    const bool isLevel = reading.board() != nullptr;
    if (!isMeantAsAnswer && (reading.pack || (isLevel && reading.isOwnNotation()))) co_return PastedText();

    const Standard standard{
        showing.strategy, std::ranges::count(showing.algorithms, Algorithm::Backtracker) > 0 ? Accept::Solver
                          : hasQueue(showing.algorithms.front()) ? Accept::Shortest
                                                                 : Accept::Any};
    const Answer answer(source.text);
    const Marking marks = co_await marking(puzzle->board, standard, answer);
    if (marks.isOfThisMaze) co_return PastedText{marks, marks.isEmpty && isLevel && !isMeantAsAnswer};
    co_return isMeantAsAnswer || !marks.isEmpty ? PastedText{marks, isLevel} : PastedText();
}

}  // namespace clew
