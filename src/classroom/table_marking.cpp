#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "classroom/model_answer.hpp"
#include "maze/breadth_first.hpp"

namespace clew {
namespace {

using PrintedTable = std::span<const std::string_view>;

/// A table's digits, with a space for the start and the exits, which may hold anything.
std::string patternOf(const Board& board, std::string digits, bool isTurned) {
    const std::size_t cols = board.grid().cols();
    std::vector ends = board.exits();
    ends.push_back(board.cell(board.start()));
    for (const Cell end : ends) digits[end.row * cols + end.col] = ' ';
    std::string turned;
    for (std::size_t col = 0; isTurned && col < cols; ++col) {
        for (std::size_t at = col; at < digits.size(); at += cols) turned += digits[at];
    }
    return isTurned ? turned : digits;
}

/// How a table lies over a pattern.
struct Legend {
    /// The first symbol that it has for each digit.
    std::array<std::optional<std::string_view>, 4> symbols;
    bool isUniform = true;
    bool isClassic = true;
    bool hasWalls = true;

    /// With `onlyIfUniform`, the rest is left unsettled for a table that is not.
    Legend(PrintedTable table, std::string_view pattern, bool onlyIfUniform = false) {
        const std::size_t firstWall = pattern.find('1');
        const std::string_view wall = firstWall < table.size() ? table[firstWall] : "1";
        for (std::size_t at = 0; at < table.size() && (isUniform || !onlyIfUniform); ++at) {
            if (pattern[at] == ' ') continue;
            std::optional<std::string_view>& symbol = symbols[pattern[at] - '0'];
            symbol = symbol.value_or(table[at]);
            isUniform &= symbol == table[at];
            isClassic &= table[at].size() == 1 && contains(pattern[at] == '1' ? "1" : "0123*", table[at][0]);
            hasWalls &= (table[at] == wall) == (pattern[at] == '1');
        }
        hasWalls &= symbols[1] || isClassic;
    }

    bool fits() const {
        return isUniform && (!symbols[2] || (symbols[2] != symbols[1] && symbols[2] != symbols[0]));
    }
    /// Classic digits can fit a search by chance, with other meanings.
    bool fitsAsClassic() const {
        return fits() && std::ranges::all_of(std::array{0, 2, 3}, [&](int kind) {
                   return !symbols[kind] || digitOf(*symbols[kind]) == '0' + kind;
               });
    }
    char digitOf(std::string_view symbol) const {
        if (isClassic) return symbol == "*" ? '2' : symbol[0];
        return "0123?"[std::ranges::find(symbols, symbol) - symbols.begin()];
    }
};

/// Those with one symbol on all the walls, the last first.
std::vector<PrintedTable> tablesOver(std::string_view bare, int width, const Answer& answer) {
    const PrintedTable rows = answer.rowsOf(width);
    const std::size_t firstWall = bare.find('1');
    std::vector<PrintedTable> tables;
    for (std::ptrdiff_t first = std::ssize(rows) - std::ssize(bare); first >= 0; first -= width) {
        const PrintedTable table = rows.subspan(first, bare.size());
        std::size_t at = firstWall;
        while (at < bare.size() && table[at] == table[firstWall]) at = bare.find('1', at + 1);
        if (at < bare.size()) continue;
        tables.push_back(table);
        if (firstWall < bare.size()) first -= std::ssize(bare) - width;
    }
    return tables;
}

/// Adds both tables, and the first place along the solver's walk where they differ.
Marking withDivergence(Marking marks, PrintedTable table, const Legend& legend, std::string_view pattern,
                       const Rubric& rubric) {
    const ModelAnswer& right = rubric.right;
    TablePair& pair = marks.tables.emplace(TablePair{{table.begin(), table.end()}, right.table, right.table});
    for (std::size_t at = 0; at < table.size(); ++at) {
        if (pattern[at] != ' ' && (legend.isClassic || legend.symbols[pattern[at] - '0'] != table[at]))
            pair.meant[at] = legend.digitOf(table[at]);
    }
    const Grid& grid = rubric.board.grid();
    const auto indexOf = [&](Cell cell) { return cell.row * grid.cols() + cell.col; };
    const auto partingAt = [&](int at, std::size_t step) {
        constexpr std::array meanings{"0 (unvisited)", "1 (wall)", "2 (route)", "3 (dead end)"};
        marks.place = {at / grid.cols(), at % grid.cols()};
        // Where both have been, they differ only once the solver backs out.
        const bool isPopped =
            pair.right[at] == '3' && (pair.meant[at] == '2' || marks.cause == Mistake::Unmarks);
        marks.step = isPopped ? right.lastStepFrom(*marks.place) : step;
        marks.parting = fmt::format("At {} it has {}, where the solver has {}.", spell(*marks.place),
                                    legend.isClassic ? meanings[pair.meant[at] - '0'] : inQuotes(table[at]),
                                    meanings[pair.right[at] - '0']);
        return std::move(marks);
    };
    for (std::size_t step = 0; step + 1 < right.walk.size(); ++step) {
        const int next = indexOf(right.walk[step + 1]);
        if (pair.meant[next] != pair.right[next]) return partingAt(next, step);
        // A tile that the solver never enters, it passes by as it goes on along its route.
        for (const Direction way : allDirections) {
            const Cell passed = neighbour(right.walk[step], way);
            if (pair.right[next] == '2' && grid.contains(passed) && pair.right[indexOf(passed)] == '0' &&
                pair.meant[indexOf(passed)] != '0')
                return partingAt(indexOf(passed), step);
        }
    }
    const auto first = std::ranges::mismatch(pair.meant, pair.right).in1;
    return first != pair.meant.end()
               ? partingAt(static_cast<int>(first - pair.meant.begin()), right.walk.size() - 1)
               : marks;
}

/// The fewest moves from the start to an exit over cells that are taken for route, or 0 if there is no way.
std::size_t movesOver(PrintedTable table, std::string_view pattern, const Board& board,
                      const std::set<std::string_view>& route) {
    const auto admits = [&](Position position) {
        const int at = board.cell(position).row * board.grid().cols() + board.cell(position).col;
        return pattern[at] == ' ' || route.contains(table[at]);
    };
    const auto isExit = [&](Position position) { return board.isExit(position); };
    return shortestRouteWithin(board, board.start(), admits, isExit, SIZE_MAX).size();
}

Marking markFitting(const Legend& legend) {
    const auto& [floor, wall, route, deadEnd] = legend.symbols;
    if (legend.isClassic && deadEnd == floor.value_or("0"))
        return {Verdict::Wrong,
                "Likely cause: it unmarks tiles on the way back, so its dead ends look unvisited.",
                Mistake::Unmarks};
    if (deadEnd && deadEnd == route)
        return {Verdict::Check, "It visits the right tiles, but its dead ends look like its route."};
    if (legend.isClassic && (legend.digitOf(route.value_or("2")) != '2' || deadEnd.value_or("3") != "3"))
        return {Verdict::Check, "It shows the right search, but not with 2 on the route and 3 on dead ends."};
    return {};
}

/// A route is told where it is the solver's, or where the cells of one symbol are just a way out.
std::optional<Marking> markToldRoute(PrintedTable table, const Legend& legend, std::string_view pattern,
                                     const Rubric& rubric) {
    if (legend.fits() && legend.symbols[2] != legend.symbols[3] && rubric.shortest)
        return rubric.markRoute(rubric.right.route.size() - 1);
    std::map<std::string_view, std::size_t> counts;
    for (std::size_t at = 0; at < table.size(); ++at) counts[table[at]] += pattern[at] != ' ' ? 1 : 0;
    // Numbered steps make many symbols, and none of them a route.
    std::erase_if(counts, [&](const auto& kind) {
        return kind.second + 1 < rubric.shortest ||
               (legend.isClassic && kind.first != "2" && kind.first != "*") ||
               movesOver(table, pattern, rubric.board, {kind.first}) != kind.second + 1;
    });
    return counts.size() == 1 ? std::optional(rubric.markRoute(counts.begin()->second + 1)) : std::nullopt;
}

/// The first mistake that gives just this table, or else one like it. One that lies `across` can only be
/// swapped.
Task<std::optional<Marking>> findingMistake(PrintedTable table, bool across, std::string_view pattern,
                                            const Rubric& rubric) {
    const bool isSquare = rubric.board.grid().rows() == rubric.board.grid().cols();
    const bool fitsSolver = !across && Legend(table, pattern).fits();
    std::optional<Marking> first;
    for (const MistakenSearch& search : mistakenSearches(rubric.strategy)) {
        const bool isTurned = search.mistake == Mistake::Swapped;
        if (isTurned != across && (across || !isSquare)) continue;
        const ModelAnswer model = co_await ModelAnswer::making(rubric.board, search.strategy);
        const Legend legend(table, patternOf(rubric.board, model.table, isTurned), true);
        if (!legend.fitsAsClassic() && (!legend.fits() || first || fitsSolver)) continue;
        first = {Verdict::Wrong, search.explanation, search.mistake};
        if (isSquare || !across) first = withDivergence(*first, table, legend, pattern, rubric);
        if (legend.fitsAsClassic()) break;
    }
    co_return first;
}

Task<std::optional<Marking>> judgingTable(PrintedTable table, std::string_view pattern,
                                          const Rubric& rubric) {
    const Legend legend(table, pattern);
    std::optional<Marking> marks;
    if (rubric.accept != Accept::Solver) {
        marks = markToldRoute(table, legend, pattern, rubric);
    } else if (legend.fits() && (!legend.isClassic || legend.symbols[0].value_or("0") == "0")) {
        marks = markFitting(legend);
        if (!marks->isRight()) marks = withDivergence(*marks, table, legend, pattern, rubric);
    } else {
        marks = co_await findingMistake(table, false, pattern, rubric);
    }
    if (marks || !legend.hasWalls) co_return marks;
    const bool leads = !legend.isClassic || movesOver(table, pattern, rubric.board, {"2", "*"}) > 0;
    marks = leads ? Marking{Verdict::Check,
                            "Its route cannot be told, and none of the usual mistakes explains it."}
                  : Marking{Verdict::Wrong, "Its route does not lead from the start to an exit."};
    co_return rubric.accept == Accept::Solver ? withDivergence(*marks, table, legend, pattern, rubric)
                                              : marks;
}

}  // namespace

bool hasTableOf(const Board& board, const Answer& answer) {
    const std::string bare = patternOf(board, bareTableOf(board.grid()), false);
    return std::ranges::any_of(tablesOver(bare, board.grid().cols(), answer),
                               [&](PrintedTable table) { return Legend(table, bare).hasWalls; });
}

Task<std::optional<Marking>> markingTables(const Answer& answer, const Rubric& rubric) {
    const Grid& grid = rubric.board.grid();
    const std::string pattern = patternOf(rubric.board, rubric.right.table, false);
    std::optional<Marking> last;
    for (const bool across : {false, true}) {
        const std::string bare = patternOf(rubric.board, bareTableOf(grid), across);
        for (const PrintedTable table : tablesOver(bare, across ? grid.rows() : grid.cols(), answer)) {
            const Legend asBare(table, bare, true);
            if (asBare.isUniform && asBare.symbols[0] != "2" && asBare.symbols[0] != "*") continue;
            if (last && !across && Legend(table, pattern).fits() &&
                markFitting(Legend(table, pattern)).isRight())
                co_return Marking{Verdict::Check, "Its last table is wrong, but an earlier one is right."};
            if (last) continue;
            auto judging =
                across ? findingMistake(table, true, pattern, rubric) : judgingTable(table, pattern, rubric);
            last = co_await judging;
            if (last && last->verdict != Verdict::Wrong) co_return last;
        }
        if (rubric.accept != Accept::Solver) break;
    }
    co_return last;
}

}  // namespace clew
