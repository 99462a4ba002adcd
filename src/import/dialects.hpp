#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/cell_table.hpp"
#include "import/reader.hpp"

namespace clew {

/// A family of maze files. Its symbols are in upper case, and match either.
struct Dialect {
    enum Trait : unsigned {
        /// Has keys, doors, arrows, ice, portals and the Minotaur.
        SpecialTiles = 1U << 0U,
        /// A grid may mix its wall or floor symbols. In other dialects it picks one, besides space.
        MixedSymbols = 1U << 1U,
        OneExit = 1U << 2U,
        /// The marks mean start and exit only where there is one of each.
        EndpointsInPairs = 1U << 3U,
        /// Applies only under its own header, and never has marks.
        MovingAi = 1U << 4U,
    };

    std::string_view walls;
    std::string_view floors;
    std::string_view starts;
    std::string_view exits;
    unsigned traits = 0;

    bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// What a dialect makes of a table's symbols.
struct Meanings {
    const Dialect* dialect = nullptr;
    /// By code. Floor for a symbol that is not explained.
    std::array<Tile, 256> tiles{};
    std::vector<Symbol> unexplained;
    /// The commonest symbol for each, or empty.
    std::string wall;
    std::string floor;
    std::string start;
    std::string exit;
    bool hasSpecialTiles = false;
    /// The dialect explains every symbol, and its other conditions hold.
    bool matches = false;

    Tile operator[](char code) const { return tiles[static_cast<unsigned char>(code)]; }
};

/// Case tells symbols apart only where it tells a key from its door.
bool isSameSymbol(const std::string& left, const std::string& right);

/// The meanings in the first dialect that matches, or else in the one that comes nearest.
Meanings chooseMeanings(std::span<const Symbol> symbols, Outline::Notation notation,
                        const ReadOptions& options);

/// A symbol that is read as a second kind of floor, and may as well be a mark that Clew does not know.
std::optional<std::string> strayFloor(std::span<const Symbol> symbols, const Meanings& meanings,
                                      const ReadOptions& options);

/// Whether the grid has so_long's collectibles.
bool hasCollectibles(std::span<const Symbol> symbols, const Meanings& meanings);

/// The codes of the symbols that are walls in some dialect, or by the options.
std::string possibleWalls(std::span<const Symbol> symbols, const ReadOptions& options);

/// Whether a grid's floor is spaces: it has some, or nothing but walls and marks.
bool floorIsSpaces(std::span<const Symbol> symbols, const ReadOptions& options);

/// Whether any dialect has a use for this character.
bool isKnownSymbol(char c);

}  // namespace clew
