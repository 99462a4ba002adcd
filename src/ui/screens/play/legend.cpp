#include "ui/screens/play/legend.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "art/tile_art.hpp"
#include "base/words.hpp"
#include "game/play/verdict.hpp"

namespace clew {
namespace {

using Symbol = LegendEntry::Symbol;

void drawSymbol(Canvas& canvas, Rect box, Symbol symbol) {
    const Point at = box.centre();
    switch (symbol) {
        case Symbol::None: return;
        case Symbol::DeadEnd: return canvas.sprite("dead-end", at, 32, canvas[Ink::DeadEnd]);
        case Symbol::Thread: return canvas.rounded(box.middle(26, 4), 2, canvas[Ink::Player]);
        case Symbol::Nudge: return canvas.sprite("pointer", at, 18, canvas[Ink::Text]);
        case Symbol::Slip: return canvas.sprite("pointer", at, 18, canvas[Ink::Error]);
        case Symbol::Route: break;
    }
    for (const float aside : {-9.0F, 0.0F, 9.0F})
        canvas.sprite("disc", {at.x + aside, at.y}, 8, canvas[Ink::Solver]);
}

std::string withWindBacks(const std::string& way, std::size_t windBacks) {
    return windBacks == 0 ? way : fmt::format("{}: wind back {} first", way, windBacks);
}

}  // namespace

void drawLegend(Canvas& canvas, Rect row, std::span<const LegendEntry> entries) {
    const auto& sizes = canvas.metrics().map;
    if (canvas.metrics().stacks && entries.size() > 1 && row.height > 30) {
        drawLegend(canvas, row.takeTop(row.height / 2), entries.first(1));
        return drawLegend(canvas, row, entries.subspan(1));
    }
    const TextStyle style{.size = sizes.legendText};
    const float gap = sizes.legendGap;
    const float moveWidth = sizes.legendMove;
    const auto symbolWidth = [](const LegendEntry& entry) {
        return entry.symbol == Symbol::None ? 0.0F : 34.0F;
    };
    float width = -gap;
    for (const LegendEntry& entry : entries)
        width += symbolWidth(entry) + canvas.widthOf(entry.text, style) +
                 moveWidth * static_cast<float>(entry.moves.size()) + gap;
    row = row.middle(std::min(width, row.width), row.height);
    for (const LegendEntry& entry : entries) {
        drawSymbol(canvas, row.takeLeft(symbolWidth(entry)), entry.symbol);
        row.takeLeft(canvas.text(entry.text, row, style), 4);
        for (const Action move : entry.moves) {
            const auto way = directionOf(move);
            canvas.sprite(way ? "pointer" : "undo", row.takeLeft(moveWidth).centre(), moveWidth + 1,
                          canvas[entry.symbol == Symbol::Route ? Ink::Solver : Ink::Text],
                          way ? angleOf(*way) : 0);
        }
        row.takeLeft(gap - 4);
    }
}

std::vector<LegendEntry> legendOf(const Play& play) {
    // The Minotaur's routes double back too often for the map alone, so the next moves are spelled out.
    const std::size_t spelled = play.pursuer() ? 12 : 0;
    if (const auto nudge = play.nudge(); !nudge.empty()) {
        const auto windBacks = static_cast<std::size_t>(std::ranges::count(nudge, Action::WindBack));
        const std::string way =
            plural(nudge.size(), "The next step of the best way", "The next {} steps of the best way");
        // Beside spelled moves, the nudge's own arrow would read as one more.
        return {{spelled > 0 ? Symbol::None : Symbol::Nudge,
                 withWindBacks(way, windBacks),
                 {nudge.begin(), nudge.begin() + std::min(nudge.size(), spelled)}}};
    }
    const auto& hint = play.hint();
    if (!hint) return {};
    const std::string price = fmt::format("Paid {}", grouped(hint->price()));
    if (hint->isSearching()) return {{Symbol::Route, "The solver is searching"}, {Symbol::None, price}};
    const std::string way =
        plural(hint->movesLeft(), "The solver's way, {} step", "The solver's way, {} steps");

    const std::string route = hint->foundWayOut() ? withWindBacks(way, hint->windBacksLeft()) : "No way out";
    const bool isCut = spelled > 0 && hint->movesLeft() > spelled;
    return {{Symbol::Route, isCut ? fmt::format("{}, beginning", route) : route, hint->movesAhead(spelled)},
            {Symbol::DeadEnd, deadEndsOf(hint->trace())},
            {Symbol::None, price}};
}

}  // namespace clew
