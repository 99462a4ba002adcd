#include "ui/screens/build/build_panels.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "art/tile_art.hpp"
#include "base/words.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/stars.hpp"

namespace clew {
namespace {

/// Each star lights as the solver's steps reach its mark.
std::array<StarMark, 3> marksOf(const BuildSession& session, std::size_t steps) {
    const std::size_t unbuilt = session.unbuilt().value_or(0);
    const std::size_t best = session.best().value_or(0);
    const std::size_t halfway = best > unbuilt ? halfwayToBest(unbuilt, best) : 0;
    const auto mark = [&](int stars, std::size_t from, std::size_t to, std::string label) {
        const bool isKnown = stars == 1 || best > unbuilt;
        return StarMark{stars, isKnown ? std::move(label) : "", isKnown ? shareOfWay(steps, from, to) : 0,
                        isKnown && steps >= to};
    };
    return {mark(1, unbuilt, unbuilt + 1, fmt::format("Over {}", grouped(unbuilt))),
            mark(2, unbuilt + 1, halfway, grouped(halfway)),
            mark(3, halfway, best, fmt::format("Most {}", grouped(best)))};
}

}  // namespace

LevelLayout drawBuildBar(Canvas& canvas, const BuildSession& session) {
    const LevelLayout layout = drawTopBar(canvas, session.keeper().source(), session.board().header());
    auto [counters, gauge, keys, aside, page, column] = layout;
    const auto& tried = session.lastTry();
    const auto steps = session.isRunning() ? session.stepsShown() : tried ? tried->steps : session.unbuilt();
    starGauge(canvas, gauge, marksOf(session, steps.value_or(0)), session.keeper().isAided());
    const auto searching = session.searchProgress();
    solverCounter(canvas, counters[0], steps ? grouped(*steps) : "–");
    counter(
        canvas, counters[1], "Slowed",
        steps > session.unbuilt() ? fmt::format("+{}", grouped(*steps - session.unbuilt().value_or(0))) : "0",
        Ink::Player);
    drawKeys(canvas, keys, session.board().keys(), session.scene().keys);
    const auto& own = session.keeper().record().best;
    const std::string remark = searching ? fmt::format("Working out best: {:.0f}%", 100 * *searching)
                               : own     ? fmt::format("Your best: {}", grouped(own->score))
                                         : "";
    if (canvas.metrics().showsAsides) canvas.text(remark, aside, {.ink = Ink::Muted, .align = Align::Right});
    return layout;
}

void drawOrder(Canvas& canvas, Point centre, float size, const Order& order) {
    canvas.describe(
        fmt::format("{}, {}, {}, {}", nameOf(order[0]), nameOf(order[1]), nameOf(order[2]), nameOf(order[3])),
        Rect::around(centre, size, size));
    canvas.sprite("solver", centre, size * 0.22F, canvas[Ink::Solver]);
    for (int turn = 0; const Direction way : order) {
        const Cell step = neighbour({}, way);
        const auto out = [&](float share) {
            return Point{centre.x + static_cast<float>(step.col) * size * share,
                         centre.y + static_cast<float>(step.row) * size * share};
        };
        // The earlier a move is tried, the stronger it shows.
        const Colour colour = mix(canvas[Ink::Solver], canvas[Ink::Panel], 0.16 * turn);
        canvas.sprite("pointer", out(0.21F), size * 0.2F, colour, angleOf(way));
        const Rect badge = Rect::around(out(0.4F), size * 0.2F, size * 0.2F);
        turn == 0 ? canvas.rounded(badge, size, colour) : canvas.outline(badge, size, 2, colour);
        ++turn;
        canvas.text(std::to_string(turn), badge,
                    {std::max(size * 0.115F, 11 / canvas.metrics().enlargement),
                     turn == 1 ? Ink::OnAccent : Ink::Text, Face::Bold, Align::Centre});
    }
}

void drawBuildKit(Canvas& canvas, Rect& column, const BuildSession& session) {
    const auto& sizes = canvas.metrics().build;
    const Header& header = session.board().header();
    constexpr TextStyle caption{.size = 13, .ink = Ink::Muted, .align = Align::Centre};
    if (canvas.metrics().stacks) {
        const float side = column.height / canvas.metrics().enlargement;
        drawOrder(canvas, column.takeLeft(side, 4).centre(), side, header.strategy.order);
    } else if (canvas.metrics().isLow) {
        drawOrder(canvas, column.takeTop(104).centre(), 100, header.strategy.order);
    } else {
        canvas.text("The solver tries, in order", column.takeTop(20, 8), caption);
        drawOrder(canvas, column.takeTop(140, 6).centre(), 140, header.strategy.order);
    }
    Rect stock = canvas.metrics().stacks ? column.takeLeft(132 / canvas.metrics().enlargement, 4) : column;
    if (header.strategy.peek)
        canvas.text(canvas.metrics().showsAsides ? "An exit one move away first" : "It peeks for exits",
                    stock.takeTop(18), caption);
    stock.takeTop(sizes.stockGap);

    const int left = header.walls - static_cast<int>(session.walls().size());
    TextStyle count = caption;
    count.isNews = true;
    canvas.text(plural(left, "{} wall left", "{} walls left"), stock.takeTop(20, sizes.countGap), count);
    const float side = sizes.wall;
    const Rect row = stock.takeTop(side).middle(side * static_cast<float>(header.walls), side);
    for (int wall = 0; wall < header.walls; ++wall) {
        const Rect slot = row.cell(wall, header.walls, 1, 0);
        wall < left ? canvas.sprite("bricks", slot.centre(), side, canvas[Ink::Player])
                    : canvas.outline(slot.inset(3), 5, 1, canvas[Ink::Line]);
    }
}

}  // namespace clew
