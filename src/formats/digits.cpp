#include "formats/digits.hpp"

#include "formats/reader.hpp"

namespace clew {
namespace {

std::string digitsOf(const Grid& grid, char exit) {
    std::string text(2 * static_cast<std::size_t>(grid.rows()) * grid.cols(), ' ');
    char* next = text.data();
    for (int row = 0; row < grid.rows(); ++row) {
        for (const Tile tile : grid.row(row)) {
            *next = tile == Tile::Wall ? '1' : tile == Tile::Exit ? exit : '0';
            next += 2;
        }
        next[-1] = '\n';
    }
    return text;
}

}  // namespace

tl::expected<std::string, std::vector<std::string>> writeDigits(const Board& board) {
    const Header& header = board.header();
    std::vector<std::string> lost;
    if (!board.isPlain())
        lost.emplace_back(board.hasMinotaur() ? "its Minotaur" : "its keys, doors, arrows, ice or portals");
    if (isBuilding(header)) lost.emplace_back("its 'walls' to build");
    if (header.light) lost.emplace_back("its darkness ('light')");
    if (header.strategy != Strategy{}) lost.emplace_back("its solver's 'order' or 'peek'");
    if (!board.isPlain()) return tl::unexpected(std::move(lost));

    std::string doubt = "its start at " + spell(board.cell(board.start()));
    const auto readsBack = [&](const std::string& text, const ReadOptions& options) {
        const Reading again = readLevelText(text, {}, options);
        return again.board && again.board->grid() == board.grid();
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
