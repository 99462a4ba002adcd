#include "import/dialects.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace clew {
namespace {

// clang-format off
constexpr std::array dialects{
    //      walls   floors   starts exits
    Dialect{"#",    ". ",    "S",   "E",     Dialect::SpecialTiles},  // Clew
    Dialect{"#█X─", ".-*O ", "S",   "EGFT"},                          // letter grids; ─ is any line
    Dialect{"#█X─", ".-*O ", "A",   "B"},
    Dialect{"1",    "0",     "2",   "3",     Dialect::EndpointsInPairs},  // digits
    Dialect{"1",    "0",     "S",   "2EGFT"},
    Dialect{"1",    "0",     "A",   "B"},
    Dialect{"1",    "0C",    "P",   "E",     Dialect::MixedSymbols},  // so_long
    Dialect{"%",    " ",     "P",   ".",     Dialect::OneExit},       // Pac-Man
    Dialect{"@",    "-",     "",    ""},                              // Stanford CS106B
    Dialect{"@OTW", ".GS",   "",    "",      Dialect::MixedSymbols | Dialect::MovingAi},
};
// clang-format on

std::string inUpperCase(std::string name) {
    std::ranges::transform(name, name.begin(), upperCase);
    return name;
}

bool isListed(std::string_view list, const Symbol& symbol) {
    if (isBoxDrawing(symbol.name)) return list.find("─") != std::string_view::npos;
    return std::ranges::count_if(symbol.name, beginsCharacter) == 1 &&
           list.find(inUpperCase(symbol.name)) != std::string_view::npos;
}

bool isGivenWall(const Symbol& symbol, const ReadOptions& options) {
    return std::ranges::any_of(options.walls,
                               [&](const std::string& wall) { return isSameSymbol(wall, symbol.name); });
}

std::size_t countOf(std::span<const Symbol> symbols, std::string_view list) {
    std::size_t count = 0;
    for (const Symbol& symbol : symbols) count += isListed(list, symbol) ? symbol.count : 0;
    return count;
}

std::optional<Tile> specialTile(const Symbol& symbol) {
    const auto tile = tileOf(symbol.code == 'V' ? 'v' : symbol.code);
    return tile && isSpecial(*tile) ? tile : std::nullopt;
}

std::optional<Tile> meaningOf(const Symbol& symbol, const Dialect& dialect, const ReadOptions& options) {
    const bool wallsGiven = !options.walls.empty();
    if (isGivenWall(symbol, options)) return Tile::Wall;
    if (isListed(dialect.walls, symbol)) return wallsGiven ? Tile::Floor : Tile::Wall;
    if (isListed(dialect.floors, symbol)) return Tile::Floor;
    if (isListed(dialect.starts, symbol)) return Tile::Start;
    if (isListed(dialect.exits, symbol)) return Tile::Exit;
    if (dialect.has(Dialect::SpecialTiles)) return specialTile(symbol);
    return wallsGiven ? std::optional(Tile::Floor) : std::nullopt;
}

/// Gives a symbol its tile's part, unless another that excludes it has that part already.
bool cast(const Symbol& symbol, Tile tile, const ReadOptions& options, Meanings& meanings) {
    if (isSpecial(tile)) return meanings.hasSpecialTiles = true;
    if (symbol.code == ' ' && tile == Tile::Floor) return true;
    const bool overridden = tile == Tile::Exit && !options.exits.empty();
    if (tile == Tile::Exit && meanings.dialect->has(Dialect::OneExit) && symbol.count > 1) return overridden;

    std::string& holder = tile == Tile::Wall    ? meanings.wall
                          : tile == Tile::Floor ? meanings.floor
                          : tile == Tile::Start ? meanings.start
                                                : meanings.exit;
    if (holder.empty()) holder = symbol.name;
    const bool mayMix = (tile == Tile::Wall || tile == Tile::Floor) &&
                        (meanings.dialect->has(Dialect::MixedSymbols) || !options.walls.empty());
    return mayMix || overridden || (isBoxDrawing(holder) && isBoxDrawing(symbol.name)) ||
           isSameSymbol(holder, symbol.name);
}

/// Digits that come by the dozen are walls or floor, unless the rest is plainly Clew's.
bool digitsMayBePortals(std::span<const Symbol> symbols, const ReadOptions& options) {
    const bool plainlyClew = countOf(symbols, "#") > 0 && countOf(symbols, ". ") > 0;
    return std::ranges::none_of(symbols, [&](const Symbol& symbol) {
        return isDigit(symbol.name.back()) &&
               (isGivenWall(symbol, options) || (symbol.count > 2 && !plainlyClew));
    });
}

bool conditionsHold(const Meanings& meanings, std::span<const Symbol> symbols, const ReadOptions& options) {
    const Dialect& dialect = *meanings.dialect;
    const bool bothEndpoints = !meanings.start.empty() && !meanings.exit.empty();
    if (meanings.hasSpecialTiles && !bothEndpoints) return false;
    if (dialect.has(Dialect::EndpointsInPairs) &&
        !(bothEndpoints && countOf(symbols, dialect.starts) == 1 && countOf(symbols, dialect.exits) == 1)) {
        return false;
    }
    const bool hasS = std::ranges::any_of(symbols, [&](const Symbol& symbol) {
        return isListed("S", symbol) && !isGivenWall(symbol, options);
    });
    if (hasS && dialect.starts != "S" && !dialect.has(Dialect::MovingAi)) return false;
    if (!meanings.wall.empty() || dialect.has(Dialect::MovingAi)) return true;
    // In an open field, any floor but Clew's may as well be the wall.
    return (meanings.floor.empty() || meanings.floor == ".") &&
           (bothEndpoints || options.givesBothEndpoints());
}

Meanings meaningsOf(const Dialect& dialect, std::span<const Symbol> symbols, const ReadOptions& options) {
    Meanings meanings{.dialect = &dialect};
    meanings.tiles.fill(Tile::Floor);
    for (const Symbol& symbol : symbols) {
        const auto tile = meaningOf(symbol, dialect, options);
        if (tile && cast(symbol, *tile, options, meanings)) {
            meanings.tiles[static_cast<unsigned char>(symbol.code)] = *tile;
        } else {
            meanings.unexplained.push_back(symbol);
        }
    }
    meanings.matches = meanings.unexplained.empty() && conditionsHold(meanings, symbols, options);
    return meanings;
}

/// Lower is better. Given the walls, nearly every dialect explains the rest as floor, so the marks decide,
/// even where there are too many of them.
std::tuple<bool, int, std::size_t> rankOf(const Meanings& meanings, const ReadOptions& options) {
    const bool rivalExits = !options.walls.empty() && !meanings.dialect->has(Dialect::SpecialTiles) &&
                            !meanings.unexplained.empty() && !meanings.start.empty() &&
                            !meanings.exit.empty();
    if (meanings.matches || rivalExits) {
        return {false, (meanings.start.empty() ? 1 : 0) + (meanings.exit.empty() ? 1 : 0),
                meanings.unexplained.size()};
    }
    // A second kind of exit is a near miss, and so is the lack of a wall.
    std::size_t misfits = meanings.wall.empty() ? 1 : 0;
    for (const Symbol& symbol : meanings.unexplained)
        misfits += symbol.count * (isListed(meanings.dialect->exits, symbol) ? 1 : 2);
    return {true, 0, misfits};
}

}  // namespace

bool isSameSymbol(const std::string& left, const std::string& right) {
    const bool keyOrDoor = left.size() == 1 && isDoor(static_cast<Tile>(upperCase(left[0])));
    return keyOrDoor ? left == right : inUpperCase(left) == inUpperCase(right);
}

Meanings chooseMeanings(std::span<const Symbol> symbols, Outline::Notation notation,
                        const ReadOptions& options) {
    if (notation == Outline::Notation::Clew) return meaningsOf(dialects[0], symbols, options);
    std::vector<Meanings> candidates;
    for (const Dialect& dialect : dialects) {
        if (dialect.has(Dialect::MovingAi) != (notation == Outline::Notation::MovingAi)) continue;
        if (dialect.has(Dialect::SpecialTiles) && !digitsMayBePortals(symbols, options)) continue;
        candidates.push_back(meaningsOf(dialect, symbols, options));
    }
    return std::ranges::min(candidates, {},
                            [&](const Meanings& meanings) { return rankOf(meanings, options); });
}

std::optional<std::string> strayFloor(std::span<const Symbol> symbols, const Meanings& meanings,
                                      const ReadOptions& options) {
    bool floorIsKnown = countOf(symbols, " ") > 0;
    for (const Symbol& symbol : symbols) {
        if (symbol.code == ' ' || meanings[symbol.code] != Tile::Floor) continue;
        const bool plainlyFloor =
            options.walls.empty() && symbol.count > 2 && isListed(meanings.dialect->floors, symbol);
        if (std::exchange(floorIsKnown, true) && !plainlyFloor) return symbol.name;
    }
    return std::nullopt;
}

bool hasCollectibles(std::span<const Symbol> symbols, const Meanings& meanings) {
    return contains(meanings.dialect->floors, 'C') && countOf(symbols, "C") > 0 &&
           meanings['C'] == Tile::Floor;
}

std::string possibleWalls(std::span<const Symbol> symbols, const ReadOptions& options) {
    std::string codes;
    for (const Symbol& symbol : symbols) {
        const auto callsItWall = [&](const Dialect& dialect) {
            return !dialect.has(Dialect::MovingAi) && meaningOf(symbol, dialect, options) == Tile::Wall;
        };
        if (std::ranges::any_of(dialects, callsItWall)) codes += symbol.code;
    }
    return codes;
}

bool floorIsSpaces(std::span<const Symbol> symbols, const ReadOptions& options) {
    const std::string walls = possibleWalls(symbols, options);
    const auto isWallOrMark = [&](const Symbol& symbol) {
        return !isDigit(symbol.code) && (contains(walls, symbol.code) || isListed("SEGFTABP", symbol));
    };
    return countOf(symbols, " ") > 0 || std::ranges::all_of(symbols, isWallOrMark);
}

bool isKnownSymbol(char c) {
    return tileOf(c) || std::ranges::any_of(dialects, [c = upperCase(c)](const Dialect& dialect) {
               return !dialect.has(Dialect::MovingAi) &&
                      (contains(dialect.walls, c) || contains(dialect.floors, c) ||
                       contains(dialect.starts, c) || contains(dialect.exits, c));
           });
}

}  // namespace clew
