#include "import/lossless_digits.hpp"

#include "import/reader.hpp"
#include "notation/digits.hpp"

namespace clew {

tl::expected<std::string, std::vector<std::string>> writeDigits(const Board& board) {
    const Header& header = board.header();
    std::vector<std::string> lost;
    if (!board.isPlain())
        lost.emplace_back(board.hasSolidThread() ? "its solid thread"
                          : board.hasMinotaur()  ? "its Minotaur"
                                                 : "its keys, doors, arrows, ice or portals");
    if (header.walls > 0) lost.emplace_back("its 'walls' to build");
    if (header.light) lost.emplace_back("its darkness ('light')");
    if (header.strategy != Strategy{}) lost.emplace_back("its solver's 'order' or 'peek'");
    if (!board.isPlain()) return tl::unexpected(std::move(lost));

    std::string doubt = "its start at " + spell(board.cell(board.start()));
    const auto readsBack = [&](const std::string& text, const ReadOptions& options) {
        const Reading again = readLevelText(text, {}, options);
        return again.board() != nullptr && again.board()->grid() == board.grid();
    };
    // A lone 2 can be taken for the start, where the same exit left unmarked is beyond doubt.
    for (const char exit : {'2', '0'}) {
        std::string text = digitsOf(board.grid(), exit);
        if (!readsBack(text, {})) {
            if (readsBack(text, {.walls = {"1"}})) doubt = "which digit is its wall";
            continue;
        }
        if (lost.empty()) return text;
        return tl::unexpected(std::move(lost));
    }
    lost.push_back(std::move(doubt));
    return tl::unexpected(std::move(lost));
}

}  // namespace clew
