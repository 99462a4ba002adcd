#include "import/interpretation.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// A symbol that occurs more often than this is reported once, as it is no slip of the finger.
constexpr std::size_t maxTypos = 3;
/// With more unknown symbols than this, the trouble is something other than each of them.
constexpr std::size_t maxUnknown = 8;

/// The first few cells that hold a symbol.
std::vector<Cell> cellsOf(const Symbol& symbol, const CellTable& table, std::size_t most) {
    std::vector<Cell> found;
    for (int row = 0; row < table.rows() && found.size() < most; ++row) {
        const std::string_view cells = table.row(row);
        for (auto col = cells.find(symbol.code); col < cells.size() && found.size() < most;
             col = cells.find(symbol.code, col + 1)) {
            found.push_back({row, static_cast<int>(col)});
        }
    }
    return found;
}

/// The symbols as they would be without the cells that the options name.
std::vector<Symbol> withoutGivenPlaces(const CellTable& table, const ReadOptions& options) {
    std::vector<Cell> places = options.start ? cellsAt(*options.start, table) : std::vector<Cell>();
    for (const CellOrSymbol& exit : options.exits)
        std::ranges::copy(cellsAt(exit, table), std::back_inserter(places));
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());

    std::vector<Symbol> symbols = table.symbols();
    for (const Cell place : places) {
        if (place.row < 0 || place.row >= table.rows() || place.col < 0) continue;
        const auto symbol = std::ranges::find(symbols, table.at(place), &Symbol::code);
        if (symbol != symbols.end() && symbol->code != ' ' && --symbol->count == 0) symbols.erase(symbol);
    }
    return symbols;
}

std::string wallOption(std::string_view symbol) {
    return "--wall " + inQuotes(symbol);
}

/// Naming the wall ends all doubt about it, so advice to do that must not pick a side for the user.
std::string wallOption(const Meanings& meanings) {
    if (meanings.wall.empty()) return "--wall SYMBOL";
    return wallOption(meanings.wall) + (meanings.wall == "1" ? " (or --wall '0', if that is the wall)" : "");
}

std::pair<std::string, std::string> complaintAbout(const Symbol& symbol, const Meanings& meanings) {
    const std::string name = inQuotes(symbol.name);
    const std::string walls = wallOption(meanings);
    if (symbol.code == ' ')
        return {"a cell is blank", fmt::format("fill it in, or pass {} to make all else floor", walls)};
    if (symbol.name.size() == 1 && contains(meanings.dialect->exits, upperCase(symbol.code))) {
        return {meanings.exit.empty()
                    ? fmt::format("{} marks the one exit, but there are several", name)
                    : fmt::format("both {} and {} could mark the exit", inQuotes(meanings.exit), name),
                "say where it is with --exit ROW,COL"};
    }
    const std::string advice =
        fmt::format("correct it, or read it as a mark with --start {0} or --exit {0}", name);
    if (meanings.wall.empty())
        return {"unknown symbol " + name, fmt::format("{}, or as wall with --wall {}", advice, name)};
    return {fmt::format("unknown symbol {} in a grid whose wall is {}", name, inQuotes(meanings.wall)),
            fmt::format("{}, as floor with {}, or as wall by adding --wall {}", advice, walls, name)};
}

void reportUnexplained(const Symbol& symbol, const CellTable& table, const Meanings& meanings,
                       Reporter& reporter) {
    auto [message, advice] = complaintAbout(symbol, meanings);
    if (symbol.count > maxTypos) message += fmt::format(" ({} times)", symbol.count);
    for (const Cell cell : cellsOf(symbol, table, symbol.count > maxTypos ? 1 : symbol.count))
        reporter.ask(table.textOf(cell), message, advice);
}

/// Points at the row with the most kinds of unknown symbol, which is most likely a line of text.
void reportStrangestRow(const CellTable& table, const Meanings& meanings, Reporter& reporter) {
    int strangest = 0;
    std::ptrdiff_t most = 0;
    for (int row = 0; row < table.rows(); ++row) {
        const auto kinds = std::ranges::count_if(meanings.unexplained, [&](const Symbol& symbol) {
            return contains(table.row(row), symbol.code);
        });
        if (kinds > most) std::tie(strangest, most) = std::pair(row, kinds);
    }
    reporter.ask(table.textOf({strangest, 0}),
                 "this is no row of a maze, and the file has many unknown symbols",
                 "keep only the grid; or, if it is one, name its walls with --wall SYMBOL");
}

void reportMismatch(const CellTable& table, const Meanings& meanings, Reporter& reporter) {
    const auto& unknown = meanings.unexplained;
    const auto isNumber = [](const Symbol& symbol) { return symbol.name == "-1" || parseCount(symbol.name); };
    if (unknown.size() > maxUnknown && std::ranges::all_of(unknown, isNumber)) {
        reporter.ask({}, "this seems to be a map of tile numbers, such as Tiled exports",
                     "name each number that is wall with --wall");
    } else if (unknown.size() > maxUnknown) {
        reportStrangestRow(table, meanings, reporter);
    } else if (meanings.wall.empty() && (unknown.empty() || unknown[0].count > maxTypos)) {
        const Cell corner{0, static_cast<int>(table.row(0).find_first_not_of(' '))};
        std::string choices;
        for (const Symbol& symbol :
             std::span(table.symbols()).first(std::min<std::size_t>(2, table.symbols().size()))) {
            if (symbol.code != ' ' && (choices.empty() || symbol.count > 1))
                choices += (choices.empty() ? "" : " or ") + wallOption(symbol.name);
        }
        reporter.ask(table.textOf(corner), "it is unclear which symbol is the wall",
                     fmt::format("name it, as in {}; all else but the marks is then floor", choices));
    } else if (unknown.empty()) {
        reporter.ask(table.textOf({}), "it is unclear which marks are the start and the exit",
                     fmt::format("pass {} with --start ROW,COL and --exit ROW,COL", wallOption(meanings)));
    } else {
        for (const Symbol& symbol : unknown) reportUnexplained(symbol, table, meanings, reporter);
    }
}

}  // namespace

std::vector<Cell> cellsAt(const CellOrSymbol& given, const CellTable& table) {
    if (const Cell* cell = std::get_if<Cell>(&given)) return {*cell};
    std::vector<Cell> cells;
    for (const Symbol& symbol : table.symbols()) {
        if (isSameSymbol(std::get<std::string>(given), symbol.name))
            std::ranges::copy(cellsOf(symbol, table, symbol.count), std::back_inserter(cells));
    }
    return cells;
}

std::optional<Meanings> explain(const CellTable& table, Outline::Notation notation,
                                const ReadOptions& options, Reporter& reporter) {
    Meanings meanings = chooseMeanings(table.symbols(), notation, options);
    if (!meanings.unexplained.empty() && (options.start || !options.exits.empty())) {
        meanings = chooseMeanings(withoutGivenPlaces(table, options), notation, options);
    }
    for (const std::string& wall : options.walls) {
        const auto isIt = [&](const Symbol& symbol) { return isSameSymbol(wall, symbol.name); };
        if (!meanings.wall.empty() && std::ranges::any_of(table.symbols(), isIt)) continue;
        reporter.ask(table.textOf({}), fmt::format("the grid has no {} to be its wall", inQuotes(wall)),
                     "pass --wall a symbol that the grid uses");
        return std::nullopt;
    }
    // What an unfinished level in Clew's notation lacks is for its flaws to say.
    if (meanings.matches || (meanings.unexplained.empty() && meanings.dialect->has(Dialect::SpecialTiles)))
        return meanings;

    reportMismatch(table, meanings, reporter);
    return std::nullopt;
}

Grid tilesOf(const CellTable& table, const Meanings& meanings) {
    Grid grid(table.rows(), table.cols(), Tile::Wall);
    const char first = table.symbols().front().code;
    const char second = table.symbols()[table.symbols().size() > 1 ? 1 : 0].code;
    const Tile firstTile = meanings[first];
    const Tile secondTile = meanings[second];
    for (int row = 0; row < table.rows(); ++row) {
        const std::string_view cells = table.row(row);
        const std::span<Tile> tiles = grid.row(row);
        // Most rows hold only the two commonest symbols, and this loop vectorises where a look-up cannot.
        std::uint8_t others = 0;
        for (std::size_t col = 0; col < cells.size(); ++col) {
            const char cell = cells[col];
            tiles[col] = cell == first ? firstTile : secondTile;
            others |= static_cast<std::uint8_t>(cell != first) & static_cast<std::uint8_t>(cell != second);
        }
        if (others != 0)
            std::ranges::transform(cells, tiles.begin(), [&](char cell) { return meanings[cell]; });
        std::ranges::fill(tiles.subspan(cells.size()), meanings[' ']);
    }
    return grid;
}

}  // namespace clew
