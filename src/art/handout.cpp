#include "art/handout.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "art/search_art.hpp"
#include "base/diagnostic.hpp"
#include "base/words.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/lab/narration.hpp"
#include "maze/best_build.hpp"
#include "maze/build.hpp"
#include "notation/digits.hpp"

namespace clew {
namespace {

constexpr int handoutTile = 48;

// The map's height leaves room for the text on A4 and on Letter.
constexpr std::string_view handoutStyle = R"css(
@page { margin: 14mm }
body { margin: 0; font: 11pt/1.4 Inter, sans-serif; color: black; background: white }
section { break-after: page; break-inside: avoid; max-width: 182mm; margin: auto }
section:last-of-type { break-after: auto }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm }
h1 { font-size: 17pt; line-height: 1.2; margin: 0; max-height: 2.4em; overflow: hidden; overflow-wrap: anywhere }
.name { flex: 0 0 80mm; border-bottom: 1px solid; margin-top: 6mm }
section .frieze { height: 12px; margin: 2mm 0 }
p { margin: 2mm 0; overflow-wrap: anywhere }
section svg { display: block; width: 100%; max-height: 175mm; margin: 4mm 0 }
@media screen { section { margin: 12mm auto 24mm } }
)css";

constexpr std::string_view friezeBand =
    R"svg(<svg class="frieze"><rect width="100%" height="100%" fill="url(#frieze)"/></svg>)svg";

std::string rulesOf(SearchPlan plan) {
    // In the order of `Algorithm`.
    constexpr std::array rules{
        "Backtrack from the ring to the arch, and enter no place twice.",
        "Search breadth-first from the ring until you take the arch from the queue.",
        "Search by A* from the ring until you take the arch from the queue. Of equal sums, take the newest.",
        "Walk from the ring to the arch with your right hand on the wall."};
    const Order& order = plan.strategy.order;
    const auto arrow = [&](std::size_t nth) { return std::array{"↑", "↓", "←", "→"}[indexOf(order[nth])]; };
    plan.strategy.peek &= plan.algorithm == Algorithm::Backtracker;
    return fmt::format("<p>{}</p>\n<p><b>{} {} {} {}</b> &nbsp; {}</p>\n",
                       rules[static_cast<std::size_t>(plan.algorithm)], arrow(0), arrow(1), arrow(2),
                       arrow(3), inWords(plan.strategy));
}

/// What a student needs to know of the special tiles that a level has.
std::string tileRulesOf(const Board& board) {
    const auto has = [&](auto test) { return std::ranges::any_of(board.grid().tiles(), test); };
    std::string rules;
    if (board.keys() != 0)
        rules += "A key opens the doors of its shape. With other keys held, a tile is a new place. ";
    if (board.hasIce()) rules += "You slide over ice until something stops you, in one move. ";
    if (has([](Tile tile) { return arrowOf(tile).has_value(); }))
        rules += "An arrow is left only its own way, and never entered against it. ";
    if (has(isPortal)) rules += "A numbered whirl is a portal to its twin. ";
    if (board.hasSolidThread())
        rules += "The thread is solid: a tile that it covers is a wall, until the thread is taken up again. ";
    if (board.hasMinotaur()) {
        rules +=
            "After each move the Minotaur takes two steps towards you, sideways first, and a move that he "
            "would catch is blocked. "
            "With him elsewhere, a tile is a new place.";
    }
    return rules.empty() ? "" : fmt::format("<p><small>{}</small></p>\n", rules);
}

std::string taskOf(const Header& header) {
    return fmt::format("<p>{}</p>\n", kindOf(header).worksheetTaskOf(header));
}

}  // namespace

Handout::Handout(const Art& art) : art_(&art), maps_(art, handoutTile) {}

std::string Handout::ruledMap(const Scene& scene, const OnTop& onTop) {
    const int rows = scene.grid->rows();
    const int cols = scene.grid->cols();
    std::string lines;
    std::string numbers;
    const auto number = [&](int value, int x, int y) {
        numbers += fmt::format(R"(<text x="{}" y="{}">{}</text>)", x, y + 8, value);
    };
    for (int row = 0; row <= rows; ++row) {
        lines += fmt::format("M0 {}h{}", row * handoutTile, cols * handoutTile);
        if (row < rows) number(row, -handoutTile / 2, row * handoutTile + handoutTile / 2);
    }
    for (int col = 0; col <= cols; ++col) {
        lines += fmt::format("M{} 0v{}", col * handoutTile, rows * handoutTile);
        if (col < cols) number(col, col * handoutTile + handoutTile / 2, -handoutTile / 2);
    }
    return fmt::format(
        R"(<svg viewBox="-{0} -{0} {1} {2}">{3}<path d="{4}" stroke="#999" stroke-width="1.5"/><g font-size="24" text-anchor="middle">{5}</g></svg>)"
        "\n",
        handoutTile, (cols + 1) * handoutTile + 2, (rows + 1) * handoutTile + 2, maps_.draw(scene, onTop),
        lines, numbers);
}

Task<bool> Handout::adding(const Board& board, std::string title, SearchPlan plan) {
    title = asMarkupText(title);
    sheets_ += fmt::format(
        "<section><header><h1>{}</h1><div class=\"name\">Name</div></header>{}\n{}{}{}</section>\n", title,
        friezeBand, rulesOf(plan), taskOf(board.header()) + tileRulesOf(board),
        ruledMap({.grid = &board.grid(), .hasSolidThread = board.hasSolidThread()}, {}));

    std::optional<BestBuild> best;
    if (const auto findingBest = kindOf(board.header()).findingBestBuild)
        best = co_await findingBest(board, plan.strategy);
    const Board searched = best ? built(board, best->walls) : board;
    const std::unique_ptr<ShownSearch> search = co_await ShownSearch::making(searched, plan, Line::Thread);
    std::map<Cell, std::size_t> visits{{searched.cell(searched.start()), 0}};
    search->playback().onStep([&](const SearchCursor::Event& event) {
        visits.emplace(searched.cell(event.position), visits.size());
    });
    co_await search->seeking(search->cursor().length());

    // A numbered tile off the route is plainly a dead end, and a cross would only clutter it.
    Overlay route = search->overlay();
    route.removeEverywhere(static_cast<Decals>(~decal::links(Line::Thread)));
    const std::string map = ruledMap({.grid = &searched.grid(), .overlay = &route}, [&](Cell cell) {
        const auto visit = visits.find(cell);
        NumberStyle style(searched.grid().at(cell), 0);
        style.isInCorner = !isGround(searched.grid().at(cell));
        // The thread's own colour is black here, which would look like a wall.
        style.backing = Ink::Page;
        return visit == visits.end() ? "" : drawNumber(*art_, visit->second, style, handoutTile);
    });
    const Solution& solution = search->cursor().solution();
    std::string facts = fmt::format("{}: {}.", infoOf(plan.algorithm).label, standingOf(*search));
    if (best && !best->walls.empty()) {
        std::vector<std::string> walls(best->walls.size());
        std::ranges::transform(best->walls, walls.begin(), [](Cell wall) { return spell(wall); });
        facts += fmt::format(" Best walls: {}.", fmt::join(walls, ", "));
    }
    constexpr std::size_t longestRouteSpelled = 200;
    if (solution.solved && solution.route.size() <= longestRouteSpelled)
        facts += fmt::format(" Route: {}", spell(solution.route));
    keys_ += fmt::format(
        "<section><header><h1>{}</h1><b>Answer&nbsp;key</b></header>{}\n{}{}<p>{}</p></section>\n", title,
        friezeBand, rulesOf(plan), map, facts);
    co_return solution.solved;
}

std::string Handout::html(std::string_view title) const {
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta "
        "charset=\"utf-8\">\n<title>{}</title>\n<style>{}</style>\n"
        "<svg width=\"0\" height=\"0\" style=\"position: absolute\"><defs>\n"
        "<pattern id=\"frieze\" width=\"12\" height=\"12\" patternUnits=\"userSpaceOnUse\" viewBox=\"0 0 32 "
        "32\">{}</pattern>\n"
        "{}</defs></svg>\n{}{}</html>\n",
        asMarkupText(title), handoutStyle, art_->sprite("meander", (*art_)[Ink::Line]), maps_.definitions(),
        sheets_, keys_);
}

}  // namespace clew
