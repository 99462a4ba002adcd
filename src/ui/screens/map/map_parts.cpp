#include "ui/screens/map/map_parts.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "art/tile_art.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

/// A level may have millions of exits. These are those around a tile in reading order.
std::span<const Cell> exitsAround(std::span<const Cell> exits, Cell near) {
    constexpr std::ptrdiff_t eachSide = 1000;
    const auto middle = std::ranges::lower_bound(exits, near);
    return {middle - std::min(eachSide, middle - exits.begin()),
            middle + std::min(eachSide, exits.end() - middle)};
}

/// Along a row or a column.
void drawStraight(Canvas& canvas, Point a, Point b, float width, Colour colour) {
    const Rect line{std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
    canvas.rounded(line.inset(-width / 2), width / 2, colour);
}

}  // namespace

void pointTo(Canvas& canvas, const Camera& camera, Rect map, Spot here, Spot there, std::string_view sprite,
             Ink ink) {
    Point from = camera.pointOf(here);
    const Point to = camera.pointOf(there);
    if (map.contains(to)) return;
    const Rect edge = map.inset(30);
    from = {std::clamp(from.x, edge.x, edge.right()), std::clamp(from.y, edge.y, edge.bottom())};
    const float across = to.x - from.x;
    const float down = to.y - from.y;
    const auto shareTo = [](float distance, float low, float high) {
        return distance == 0 ? 1 : (distance > 0 ? high : low) / distance;
    };
    const float share = std::min(shareTo(across, edge.x - from.x, edge.right() - from.x),
                                 shareTo(down, edge.y - from.y, edge.bottom() - from.y));
    const Point at{from.x + across * share, from.y + down * share};
    const float angle = std::atan2(down, across);
    canvas.rounded(Rect::around(at, 30, 30), 15, canvas[Ink::Page]);
    canvas.sprite(sprite, at, 22, canvas[ink]);
    // In steps of five degrees, so that few turned sprites are ever made.
    canvas.sprite("pointer", {at.x + 21 * std::cos(angle), at.y + 21 * std::sin(angle)}, 17, canvas[ink],
                  5 * static_cast<int>(std::lround(angle * 36 / std::numbers::pi)));
}

void drawShake(Canvas& canvas, const Camera& camera, const ThreadShake& shake) {
    for (const auto& [cell, way, delay, strength] : shake.impacts()) {
        if (strength == 0) continue;
        const double sway = 0.2 * strength * std::cos(5 * std::numbers::pi * (1 - strength));
        const Point at = camera.pointOf(between(spotOf(cell), spotOf(neighbour(cell, way)), sway));
        const float side = camera.tileSide() * static_cast<float>(0.4 + 0.2 * strength);
        canvas.glow(at, camera.tileSide(), canvas[Ink::Player].faded(0.6 * strength));
        canvas.rounded(
            Rect::around(at, side, side), side,
            mix(canvas[Ink::Player], canvas[Ink::Text], 0.5 * strength).faded(std::min(3 * strength, 1.0)));
    }
}

void drawStrand(Canvas& canvas, const Camera& camera, Cell from, Cell to, Colour colour) {
    // Off the middle, so that no later thread hides it.
    const auto aside = [&](Cell cell) { return camera.pointOf({cell.row + 0.32, cell.col + 0.32}); };
    drawStraight(canvas, aside(from), aside(to), std::max(camera.tileSide() * 0.04F, 1.5F), colour);
}

Point beside(const Camera& camera, Spot spot, Direction side) {
    const Spot offset =
        between({}, spotOf(neighbour({}, side)), 0.66 * figureSide(camera) / camera.tileSide());
    return camera.pointOf({spot.row + offset.row, spot.col + offset.col});
}

void drawSegments(Canvas& canvas, const Camera& camera, std::span<const Segment> segments, Colour colour) {
    constexpr std::size_t mostDrawn = 2'000;
    segments = segments.first(std::min(segments.size(), mostDrawn));
    const float side = camera.tileSide();
    const float width = std::max(side * 0.1F, 2.0F);
    for (const Segment& segment : segments)
        drawStraight(canvas, camera.pointOf(spotOf(segment.from)), camera.pointOf(spotOf(segment.to)), width,
                     colour);
    if (side < 8) return;
    const float pointerSide = std::max(side * 0.52F, std::min(side * 0.8F, 20.0F));
    for (const Segment& segment : segments) {
        // At the middle of a step, and near both ends of a slide.
        const Spot half = between({}, spotOf(neighbour({}, segment.heading)), 0.5);
        for (const Spot at : {Spot{segment.from.row + half.row, segment.from.col + half.col},
                              Spot{segment.to.row - half.row, segment.to.col - half.col}}) {
            canvas.sprite("pointer", camera.pointOf(at), pointerSide, colour, angleOf(segment.heading));
        }
    }
}

void drawRefusal(Canvas& canvas, const Camera& camera, Spot ball, Direction way) {
    const float side = std::max(camera.tileSide(), 16.0F);
    const bool upright = way == Direction::Left || way == Direction::Right;
    canvas.rounded(Rect::around(beside(camera, ball, way), side * (upright ? 0.12F : 0.5F),
                                side * (upright ? 0.5F : 0.12F)),
                   side, canvas[Ink::Error]);
}

void drawNextMove(Canvas& canvas, const Camera& camera, Spot ball, Direction way) {
    const float size = std::max(figureSide(camera) * 0.55F, 13.0F);
    canvas.sprite("pointer", beside(camera, ball, way), size, canvas[Ink::Solver], angleOf(way));
}

void drawWindBack(Canvas& canvas, const Camera& camera, Spot ball) {
    const Point badge{beside(camera, ball, Direction::Right).x, beside(camera, ball, Direction::Up).y};
    canvas.rounded(Rect::around(badge, 22, 22), 11, canvas[Ink::Solver]);
    canvas.sprite("undo", badge, 18, canvas[Ink::OnAccent]);
}

void drawExits(Canvas& canvas, const Camera& camera, std::span<const Cell> exits, Cell near, Rect map) {
    exits = exitsAround(exits, near);
    constexpr int mostGlowing = 200;
    int inView = 0;
    for (const Cell exit : exits) {
        const Point at = camera.pointOf(spotOf(exit));
        if (!map.contains(at) || ++inView > mostGlowing) continue;
        canvas.glow(at, glowRadius(camera) * 0.75F,
                    mix(canvas[Ink::Solver], canvas[Ink::IceShine], 0.6).faded(0.24));
        canvas.sprite("exit", at, figureSide(camera), canvas[Ink::Solver]);
    }
    if (inView > 0) return;
    const auto distance = [&](Cell exit) { return std::hypot(exit.row - near.row, exit.col - near.col); };
    pointTo(canvas, camera, map, spotOf(near), spotOf(std::ranges::min(exits, {}, distance)), "exit",
            Ink::Solver);
}

Rect keySlot(Rect row, Keys onBoard, int kind) {
    const float pitch = std::min(row.width / static_cast<float>(std::popcount(onBoard)), 32.0F);
    row.takeRight(pitch * static_cast<float>(std::popcount(static_cast<unsigned>(onBoard >> (kind + 1)))));
    return row.takeRight(pitch * 7 / 8).middle(pitch * 7 / 8, pitch * 7 / 8);
}

void drawKeys(Canvas& canvas, Rect& row, Keys onBoard, Keys held) {
    const Rect whole = row;
    for (int kind = keyKinds; kind-- > 0;) {
        const Tile key = keyTile(kind);
        if ((onBoard & keyOf(key)) == 0) continue;
        const Rect slot = keySlot(whole, onBoard, kind);
        row.takeRight(row.right() - slot.x);
        const bool isHeld = (held & keyOf(key)) != 0;
        canvas.describe(fmt::format(fmt::runtime(isHeld ? "Key {} is held" : "Key {} is not held"),
                                    symbolOf(doorTile(kind))),
                        slot);
        if (isHeld) canvas.outline(slot, 7, 1.5F, canvas[keyInk(kind)]);
        canvas.sprite(keySprite(kind), slot.centre(), slot.width * 0.8F,
                      isHeld ? canvas[keyInk(kind)] : mix(canvas[Ink::Muted], canvas[Ink::Page], 0.3));
    }
}

void offerZoom(Ui& ui, Camera& camera) {
    ui.offer(Command::ZoomIn, [&camera] { camera.zoomBy(1); });
    ui.offer(Command::ZoomOut, [&camera] { camera.zoomBy(-1); });
    ui.offer(Command::ZoomReset, [&camera] { camera.resetZoom(); });
}

bool MapDrag::handle(Camera& camera, const Pointer& pointer, bool anyButtonPans) {
    const Point from = std::exchange(last_, pointer.at);
    if (pointer.kind == Pointer::Kind::Wheel && pointer.wheel != 0) camera.zoomBy(pointer.wheel, pointer.at);
    const bool pans = pointer.button == Pointer::Button::Middle ||
                      (anyButtonPans && pointer.button != Pointer::Button::None);
    if (pointer.kind == Pointer::Kind::Move && pans) camera.drag(from, pointer.at);
    return pointer.kind == Pointer::Kind::Wheel || pans;
}

void drawHeading(Canvas& canvas, Rect rect, std::string_view caption, std::string_view title) {
    const auto& sizes = canvas.metrics().level;
    canvas.text(caption, rect.takeTop(sizes.caption),
                {.size = sizes.captionText, .ink = Ink::Muted, .isUsers = canvas.metrics().isLow});
    canvas.text(title, rect.takeTop(sizes.title), {.size = sizes.titleText, .face = Face::Bold});
}

LevelLayout drawTopBar(Canvas& canvas, const LevelSource& source, const Header& header) {
    const auto& sizes = canvas.metrics().level;
    const Rect bounds = canvas.bounds();
    LevelLayout layout{.page =
                           bounds.inset(bounds.width < 1200 ? sizes.tightMarginAcross : sizes.marginAcross,
                                        sizes.marginDown)};
    if (canvas.metrics().isLow) {
        Rect& column = layout.column.emplace(layout.page.takeRight(236, 10));
        drawHeading(canvas, column.takeTop(sizes.caption + sizes.title, 4), source.caption(header),
                    source.title(header));
        layout.keys = column.takeTop(50, 2);
        for (Rect& counter : layout.counters) counter = layout.keys.takeLeft(column.width * 0.32F);
        layout.gauge = column.takeTop(50, 6);
        return layout;
    }
    Rect bar = layout.page.takeTop(sizes.bar, sizes.barGap).inset(sizes.barInset, 0);
    Rect counts =
        canvas.metrics().stacks ? bar.takeBottom(58) : bar.takeRight(2 * sizes.counter + sizes.gauge, 20);
    if (canvas.metrics().showsAsides) layout.remark = counts.takeBottom(20);
    layout.gauge = counts.takeRight(std::max(sizes.gauge, counts.width - 2 * sizes.counter));
    for (Rect& counter : layout.counters) counter = counts.takeLeft(sizes.counter);
    layout.keys = canvas.metrics().stacks ? Rect(bar).takeBottom(28) : Rect(bar).takeTop(52);
    bar.takeTop(sizes.headingDrop);
    drawHeading(canvas, bar, source.caption(header), source.title(header));
    return layout;
}

void solverCounter(Canvas& canvas, Rect rect, std::string_view count) {
    counter(canvas, rect, "Solver", count, Ink::Solver);
    if (const float after = canvas.widthOf("Solver", {.size = 13}); after + 20 <= rect.width)
        canvas.sprite("solver", {rect.x + after + 11, rect.y + 9}, 20, canvas[Ink::Solver]);
}

Rect statusRow(const Canvas& canvas, Rect& page) {
    return page.takeBottom(canvas.metrics().level.status, canvas.metrics().showsAsides ? 10 : 4);
}

}  // namespace clew
