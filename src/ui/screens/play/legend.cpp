#include "ui/screens/play/legend.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "art/tile_art.hpp"
#include "base/words.hpp"
#include "game/play/verdict.hpp"

namespace clew {
namespace {

void drawSymbol(Canvas& canvas, Rect box, LegendEntry::Symbol symbol) {
    const Point at = box.centre();
    switch (symbol) {
        case LegendEntry::Symbol::None: return;
        case LegendEntry::Symbol::DeadEnd: return canvas.sprite("dead-end", at, 32, canvas[Ink::DeadEnd]);
        case LegendEntry::Symbol::TakenUp:
            return canvas.rounded(Rect::around(at, 24, 2.5F), 1, canvas[Ink::DeadEnd]);
        case LegendEntry::Symbol::Nudge: return canvas.sprite("pointer", at, 18, canvas[Ink::Text]);
        case LegendEntry::Symbol::Slip: return canvas.sprite("pointer", at, 18, canvas[Ink::Error]);
        case LegendEntry::Symbol::Solver: return canvas.sprite("solver", at, 26, canvas[Ink::Solver]);
        case LegendEntry::Symbol::Route: break;
    }
    for (const float aside : {-9.0F, 0.0F, 9.0F})
        canvas.sprite("disc", {at.x + aside, at.y}, 8, canvas[Ink::Solver]);
}

}  // namespace

void drawLegend(Canvas& canvas, Rect row, std::span<const LegendEntry> entries) {
    const auto& sizes = canvas.metrics().map;
    if (!canvas.metrics().showsAsides && entries.size() > 1 && row.height > 30) {
        drawLegend(canvas, row.takeTop(row.height / 2), entries.first(1));
        return drawLegend(canvas, row, entries.subspan(1));
    }
    const TextStyle style{.size = sizes.legendText};
    const float gap = sizes.legendGap;

    const auto symbolWidth = [](const LegendEntry& entry) {
        return entry.symbol == LegendEntry::Symbol::None ? 0.0F : 34.0F;
    };
    float width = -gap;
    for (const LegendEntry& entry : entries)
        width += symbolWidth(entry) + canvas.widthOf(entry.text, style) + gap;
    row = row.middle(std::min(width, row.width), row.height);
    for (const LegendEntry& entry : entries) {
        drawSymbol(canvas, row.takeLeft(symbolWidth(entry)), entry.symbol);
        row.takeLeft(canvas.text(entry.text, row, style), gap);
    }
}

std::vector<LegendEntry> legendOf(const Play& play) {
    const bool windsBack = play.isAdvisedBack();
    if (!play.nudge().empty())
        return {{LegendEntry::Symbol::Nudge,
                 windsBack ? "The best way winds back first" : "The best way, as far as the next choice"}};
    const auto& hint = play.hint();
    if (!hint) return {};
    const std::string way =
        hint->isSearching()    ? "The solver is searching"
        : !hint->foundWayOut() ? "No way out"
        : windsBack            ? "The solver's way winds back first"
        : play.ghost()         ? "The solver's way: follow the ghost"
                       : plural(hint->movesLeft(), "The solver's way, {} step", "The solver's way, {} steps");
    if (hint->paidFor() == 0)
        return {{LegendEntry::Symbol::Route, way}, {LegendEntry::Symbol::None, "No new dead end to pay for"}};
    const std::size_t all = hint->trace().solution.deadEnds;
    const bool isSolid = play.board().hasSolidThread();
    const std::string count = isSolid ? plural(hint->landed(), "{} move taken back", "{} moves taken back")
                              : all == hint->paidFor()
                                  ? plural(hint->landed(), "{} dead-end tile", "{} dead-end tiles")
                                  : plural(hint->landed(), "{} new dead-end tile", "{} new dead-end tiles");
    return {{LegendEntry::Symbol::Route, way},
            {isSolid ? LegendEntry::Symbol::TakenUp : LegendEntry::Symbol::DeadEnd,
             fmt::format("{} at {} each: +{}", count, Run::priceOfDeadEnd,
                         grouped(Run::priceOfDeadEnd * hint->landed()))}};
}

}  // namespace clew
