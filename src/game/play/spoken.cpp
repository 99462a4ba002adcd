#include "game/play/spoken.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"

namespace clew {
namespace {

std::string cellInWords(Cell cell) {
    return fmt::format("row {}, column {}", cell.row, cell.col);
}

std::string tileInWords(Tile tile, Keys held) {
    if (const auto way = arrowOf(tile)) return fmt::format("arrow {}", nameOf(*way));
    if (isPortal(tile)) return fmt::format("portal {}", symbolOf(tile));
    if (isKey(tile) && (held & keyOf(tile)) == 0)
        return fmt::format("key {}", symbolOf(doorTile(kindOf(tile))));
    if (isDoor(tile))
        return fmt::format(fmt::runtime((held & keyOf(tile)) != 0 ? "open door {}" : "locked door {}"),
                           symbolOf(tile));
    return tile == Tile::Wall    ? "wall"
           : tile == Tile::Ice   ? "ice"
           : tile == Tile::Exit  ? "exit"
           : tile == Tile::Start ? "start"
                                 : "floor";
}

bool isShown(const Play& play, Cell cell) {
    return play.isOnMap(play.board().grid().index(cell));
}

std::string adviceInWords(const Play& play, bool isNew) {
    const auto& hint = play.hint();
    if (hint && !hint->foundWayOut()) return " The solver finds no way out.";
    const std::vector<Action> moves = play.advice(1'000);
    if (moves.empty()) return "";
    if (!isNew)
        return fmt::format(
            " Next: {}.", movesInWords(std::span(moves.begin(), std::ranges::find_if(moves, [&](Action move) {
                                                     return move != moves[0];
                                                 }))));
    if (!hint) return fmt::format(" The best way: {}.", movesInWords(moves));
    return fmt::format(" The solver's way, {}: {}. It cost {}, for {}.",
                       plural(hint->movesLeft(), "{} step", "{} steps"), movesInWords(moves),
                       Run::priceOfDeadEnd * hint->paidFor(),
                       plural(hint->paidFor(), "{} dead end", "{} dead ends"));
}

const char* newsInWords(Session::News news) {
    using enum Session::News;
    switch (news) {
        case Retreated: return "Back. ";
        case Refused: return "Blocked. ";
        case Slid: return "Slid. ";
        case TookKey: return "Took a key. ";
        case TookPortal: return "Through a portal. ";
        case StuckMinotaur: return "The Minotaur is stuck. ";
        default: return "";
    }
}

}  // namespace

std::string placeInWords(const Grid& grid, Cell cell, Keys held, std::span<const std::string> more) {
    std::string words =
        fmt::format("{}: {}", capitalised(cellInWords(cell)), tileInWords(grid.at(cell), held));
    for (const std::string& thing : more) words += ", " + thing;
    return words + '.';
}

std::string movesInWords(std::span<const Action> moves) {
    constexpr std::size_t mostStretches = 10;
    std::vector<std::string> stretches;
    while (!moves.empty() && stretches.size() < mostStretches) {
        const auto count =
            std::ranges::find_if(moves, [&](Action move) { return move != moves[0]; }) - moves.begin();
        const auto way = directionOf(moves[0]);
        stretches.push_back(fmt::format("{} {}", way ? nameOf(*way) : "wind back", count));
        moves = moves.subspan(count);
    }
    return fmt::format(fmt::runtime(moves.empty() ? "{}" : "{}, and more"), fmt::join(stretches, ", "));
}

std::string levelInWords(const Play& play) {
    constexpr std::size_t mostExits = 3;
    const Board& board = play.board();
    std::string words =
        fmt::format("{} of {}.", plural(board.grid().rows(), "{} row", "{} rows"), board.grid().cols());
    for (const Cell exit : std::span(board.exits()).first(std::min(board.exits().size(), mostExits)))
        words += fmt::format(" An exit is at {}.", cellInWords(exit));
    return words;
}

std::string lookAt(const Play& play, Cell cell) {
    if (!isShown(play, cell)) return fmt::format("{}: not seen.", capitalised(cellInWords(cell)));
    const Board& board = play.board();
    const Position position = play.run().position();
    const Decals marks = play.scene().marksAt(board.grid().index(cell));
    std::vector<std::string> more;
    if (cell == board.cell(position)) {
        more.emplace_back("you");
    } else if ((marks & decal::links(Line::Thread)) != 0) {
        more.emplace_back("your thread");
    }
    if (board.hasMinotaur() && cell == board.minotaur(position)) more.emplace_back("the Minotaur");
    if ((marks & decal::deadEnd) != 0) more.emplace_back("a dead end");
    return placeInWords(board.grid(), cell, play.scene().keys, more);
}

std::string standingInWords(const Play& play, std::optional<Session::News> news) {
    const Board& board = play.board();
    const Position position = play.run().position();
    const Cell cell = board.cell(position);
    std::vector<std::string> open;
    for (const Direction way : allDirections) {
        if (!board.move(position, way).works()) continue;
        const std::string next = tileInWords(board.grid().at(neighbour(cell, way)), play.scene().keys);
        const bool isPlain = next == "floor" || next == "start" || !isShown(play, neighbour(cell, way));
        open.push_back(fmt::format(fmt::runtime(isPlain ? "{}" : "{} to {}"), nameOf(way), next));
    }
    std::string words = fmt::format("{}{}. ", news ? newsInWords(*news) : "", capitalised(cellInWords(cell)));
    words += open.empty() ? "No way is open." : fmt::format("Open: {}.", fmt::join(open, ", "));
    if (board.hasMinotaur() && isShown(play, board.minotaur(position)))
        words += fmt::format(" The Minotaur is at {}.", cellInWords(board.minotaur(position)));
    return words + adviceInWords(play, !news || news == Session::News::Helped);
}

}  // namespace clew
