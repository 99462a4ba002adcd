#include "maze/graph.hpp"

#include <algorithm>

namespace clew {

PlainGraph::Sites::Sites(const Board& board)
    : margin_(static_cast<std::size_t>(rowsAhead * board.grid().offset(Direction::Down))),
      bytes_(std::make_unique_for_overwrite<std::uint8_t[]>(board.grid().tiles().size() + 2 * margin_)) {
    const Tile* tiles = board.grid().tiles().data();
    const std::size_t count = board.grid().tiles().size();
    const auto stride = static_cast<std::size_t>(board.grid().offset(Direction::Down));
    std::uint8_t* sites = first();

    // All in bytes and without branches, so that the loop vectorises.
    const auto unlessWall = [](Tile tile, unsigned bits) {
        return static_cast<std::uint8_t>((tile == Tile::Wall ? 0 : 0xff) & bits);
    };
    constexpr std::uint8_t upright = bitOf(Direction::Up) | bitOf(Direction::Down);
    constexpr std::uint8_t level = bitOf(Direction::Left) | bitOf(Direction::Right);
    for (std::size_t i = stride; i < count - stride; ++i) {
        const std::uint8_t moves = unlessWall(tiles[i - stride], bitOf(Direction::Up)) |
                                   unlessWall(tiles[i + stride], bitOf(Direction::Down)) |
                                   unlessWall(tiles[i - 1], bitOf(Direction::Left)) |
                                   unlessWall(tiles[i + 1], bitOf(Direction::Right));
        const std::uint8_t passage =
            (moves == upright ? Site::passageBit : 0) | (moves == level ? Site::passageBit : 0);
        sites[i] = unlessWall(tiles[i], moves | passage | Site::openBit);
    }
    std::fill_n(sites, stride, 0);
    std::fill_n(sites + count - stride, stride, 0);
    for (const Cell exit : board.exits()) sites[board.grid().index(exit)] = Site::openBit | Site::exitBit;
}

}  // namespace clew
