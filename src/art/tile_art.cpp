#include "art/tile_art.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "art/thread_art.hpp"

namespace clew {
namespace {

/// Below this side, dots and crosses would be mush.
constexpr int smallestDetailed = 11;

Ink groundOf(Tile tile, Decals decals) {
    if ((decals & decal::unreachable) != 0) return Ink::Unreachable;
    const bool isTaken = (decals & decal::flooded) != 0 && !decal::isWaiting(decals);
    if (isTaken) return Ink::Flood;
    if (tile == Tile::Ice) return Ink::Ice;
    if ((decals & decal::deadEnd) != 0) return Ink::DeadEndFill;
    return Ink::Floor;
}

// Outlines for a path. All run clockwise, so that any number join into one shape, which rasterises in a
// fraction of the time that they would take apart.

std::string boxOutline(double x, double y, double width, double height) {
    return fmt::format("M{} {}h{}v{}h{}z", x, y, width, height, -width);
}

std::string discOutline(double x, double y, double radius) {
    return fmt::format("M{0:.2f} {1:.2f}a{2:.2f} {2:.2f} 0 0 1 {3:.2f} 0a{2:.2f} {2:.2f} 0 0 1 -{3:.2f} 0z",
                       x - radius, y, radius, 2 * radius);
}

/// Shapes reach this far into the next tile, so that no seam shows in a scaled SVG.
constexpr double bleed = 2;

class TileDrawing {
public:
    TileDrawing(const Art& art, const Look& look, int side)
        : art_(art),
          look_(look),
          side_(side),
          centre_(side / 2.0),
          ground_(art[groundOf(look.tile, look.faintDeadEnd ? look.decals & ~decal::deadEnd : look.decals)]) {
        ground_ = lit(ground_);
        svg_ = fmt::format(R"(<rect width="{0}" height="{0}" fill="{1}" shape-rendering="crispEdges"/>)",
                           side, ground_.hex());
        if (look.tile == Tile::Wall) {
            wall();
        } else {
            floor();
        }
        if (look.digit) digit();
    }

    std::string take() { return std::move(svg_); }

private:
    bool has(Decals decals) const { return (look_.decals & decals) != 0; }
    unsigned linksOf(Line line) const {
        return (look_.decals & decal::links(line)) >> static_cast<unsigned>(line);
    }

    Colour lit(Colour ground) const { return look_.lamplit ? mix(ground, art_[Ink::Player], 0.09) : ground; }

    void wall() {
        std::string ice;
        std::string outside;
        std::string mass;
        for (unsigned corner = 0; corner < tileCorners.size(); ++corner) {
            const unsigned sides = bitOf(tileCorners[corner][0]) | bitOf(tileCorners[corner][1]);
            const auto quarter = [&](double beyond) {
                return boxOutline(corner % 2 == 0 ? -beyond : centre_, corner < 2 ? -beyond : centre_,
                                  centre_ + beyond, centre_ + beyond);
            };
            if ((look_.edges & sides) != 0 && ((look_.edges | look_.joins) & sides) == sides)
                outside += quarter(0);
            if ((look_.solidCorners & 1U << corner) != 0) mass += quarter(bleed);
            if ((look_.icyCorners & 1U << corner) != 0) ice += quarter(0);
        }
        const double width = side_ - 2 * std::round(side_ * 0.21);
        const unsigned sideways = bitOf(Direction::Left) | bitOf(Direction::Right);
        fill(ice, lit(art_[Ink::Ice]));
        fill(outside, art_[Ink::Page]);
        fill(bars(look_.joins & sideways, width, std::floor(side_ * 0.09), 0),
             mix(art_[Ink::Shadow], art_[Ink::Ice], look_.icyCorners >> 2U != 0 ? 0.6 : 0));
        fill(bars(look_.joins, width) + mass, art_[Ink::Wall]);
        if (!art_.scenery().empty() && side_ >= smallestDetailed && !look_.digit) dressWall();
    }

    /// The scenery's pattern runs along a wall's face, and leaves the inside of a mass of wall plain.
    void dressWall() {
        constexpr std::array<unsigned, 4> cornersBeside{0b0011, 0b1100, 0b0101, 0b1010};
        for (const Direction way : allDirections) {
            const unsigned corners = cornersBeside[indexOf(way)];
            if ((look_.joins & bitOf(way)) != 0 && (look_.solidCorners & corners) != corners)
                sprite(art_.scenery() + "-span", Ink::Wall, 1, angleOf(way));
        }
        if (look_.solidCorners != 0b1111) sprite(art_.scenery() + "-post", Ink::Wall);
    }

    /// Each tile's edges show, so that the eye can follow a row or a column across the ice.
    void ice() {
        const double line = std::max(side_ / 48, 1);
        fill(boxOutline(0, 0, side_, line) + boxOutline(0, 0, line, side_) +
                 boxOutline(0, side_ - line, side_, line) + boxOutline(side_ - line, 0, line, side_),
             mix(ground_, art_[Ink::IceShine], 0.16));
        sprite("ice", Ink::IceShine);
    }

    void thread(unsigned sides) {
        const bool isSolid = look_.hasSolidThread;
        if (side_ < smallestTwisted) return fill(bars(sides, threadWidth(side_, isSolid)), art_[Ink::Player]);
        svg_ += isSolid ? drawRope(sides, side_, art_[Ink::Player], art_[Ink::Shadow])
                        : drawYarn(sides, side_, art_[Ink::Player], ground_);
    }

    void route() {
        const unsigned sides = linksOf(Line::Route);
        const bool isOverThread = linksOf(Line::Thread) != 0;
        if (look_.hasSolidThread && !isOverThread)
            return fill(bars(sides, threadWidth(side_, true), 0, 0), mix(ground_, art_[Ink::Solver], 0.4));
        const Colour colour = look_.faintRoute ? mix(ground_, art_[Ink::Solver], 0.4) : art_[Ink::Solver];
        if (side_ < smallestDetailed) return fill(bars(sides, threadWidth(side_)), colour);
        const double radius = side_ * (look_.faintRoute ? 0.06 : 0.08);
        if (isOverThread) fill(dots(radius * 1.44), ground_);
        fill(dots(radius), colour);
    }

    void floor() {
        const bool detailed = side_ >= smallestDetailed;
        // A faint dot on each tile lets the player count steps across open floor.
        if (look_.tile == Tile::Floor && look_.decals == 0 && detailed && !look_.digit) {
            fill(discOutline(centre_, centre_, std::max(side_ * 0.035, 1.0)),
                 mix(ground_, art_[Ink::Muted], 0.28));
        }
        if (look_.tile == Tile::Ice) ice();
        if (has(decal::unreachable)) sprite("hatch", Ink::Warning);
        if (has(decal::trodden) && !has(decal::flooded) && linksOf(Line::Thread) == 0)
            sprite("footprint", Ink::Player);
        if (decal::isWaiting(look_.decals)) sprite("waiting", Ink::Solver);
        if (linksOf(Line::Thread) != 0) thread(linksOf(Line::Thread));
        if (linksOf(Line::Route) != 0) route();
        feature();

        // With keys, a tile can be a dead end on one visit and on the way out on the next.
        const bool isBare = look_.tile == Tile::Floor || look_.tile == Tile::Ice;
        if (has(decal::deadEnd) && isBare && !has(decal::links(Line::Route) | decal::links(Line::Thread)) &&
            !look_.digit) {
            sprite("dead-end", mix(ground_, art_[Ink::DeadEnd], look_.faintDeadEnd ? 0.45 : 1),
                   detailed ? 1.0 : 1.8);
        }
    }

    void feature() {
        const Tile tile = look_.tile;
        if (tile == Tile::Start) sprite(look_.hasSolidThread ? "coil" : "start", Ink::Player);
        if (tile == Tile::Exit) sprite("exit", Ink::Solver);
        if (tile == Tile::Minotaur) {
            sprite("horns", Ink::Text, 0.92);
            sprite("minotaur", Ink::Minotaur, 0.92);
            sprite("muzzle", Ink::Minotaur, 0.92);
        }
        if (const auto arrow = arrowOf(tile)) sprite("arrow", Ink::Arrow, 0.85, angleOf(*arrow));
        if (isKey(tile)) sprite(spriteOf(tile), look_.unlocked ? Ink::Wall : keyInk(kindOf(tile)), 0.9);
        if (isDoor(tile)) sprite(look_.unlocked ? "door-open" : spriteOf(tile), keyInk(kindOf(tile)));
        if (isPortal(tile)) {
            sprite("portal", Ink::Portal);
            sprite(fmt::format("digit-{}", symbolOf(tile)), Ink::Portal, 0.85);
        }
    }

    void digit() {
        if (look_.tile == Tile::Wall) return sprite("digit-1", Ink::OnWall, 0.66);
        const bool onStack =
            has(decal::links(Line::Thread)) || (look_.tile == Tile::Start && !has(decal::deadEnd));
        const bool showsSearch = onStack || look_.tile != Tile::Floor;
        if (showsSearch) fill(discOutline(centre_, centre_, side_ * 0.27), ground_);
        if (onStack) return sprite("digit-2", Ink::Player, 0.8);
        sprite(has(decal::deadEnd) ? "digit-3" : "digit-0", has(decal::deadEnd) ? Ink::DeadEnd : Ink::Muted,
               0.8);
    }

    /// The outline of a round centre with an arm to each of the sides.
    std::string bars(unsigned sides, double width, double drop = 0, double beyond = bleed) const {
        const double near = centre_ - width / 2;
        const double arm = centre_ + beyond;
        std::string outline = discOutline(centre_, centre_ + drop, width / 2);
        if ((sides & bitOf(Direction::Up)) != 0) outline += boxOutline(near, -beyond, width, arm);
        if ((sides & bitOf(Direction::Down)) != 0) outline += boxOutline(near, centre_, width, arm);
        if ((sides & bitOf(Direction::Left)) != 0) outline += boxOutline(-beyond, near + drop, arm, width);
        if ((sides & bitOf(Direction::Right)) != 0) outline += boxOutline(centre_, near + drop, arm, width);
        return outline;
    }

    /// The outline of the route's dots, a third of a tile apart.
    std::string dots(double radius) const {
        std::string outline = discOutline(centre_, centre_, radius);
        for (const Direction side : allDirections) {
            const Cell way = neighbour({}, side);
            if (has(decal::link(Line::Route, side)))
                outline +=
                    discOutline(centre_ + way.col * side_ / 3.0, centre_ + way.row * side_ / 3.0, radius);
        }
        return outline;
    }

    void fill(std::string_view outline, Colour colour) {
        if (!outline.empty()) svg_ += fmt::format(R"(<path d="{}" fill="{}"/>)", outline, colour.hex());
    }

    void sprite(std::string_view name, Ink ink, double size = 1, int angle = 0) {
        sprite(name, art_[ink], size, angle);
    }

    void sprite(std::string_view name, Colour colour, double size = 1, int angle = 0) {
        svg_ += fmt::format(
            R"svg(<g transform="translate({0} {0}) rotate({1}) scale({2:.4f}) translate({3} {3})">{4}</g>)svg",
            centre_, angle, side_ * size / Art::spriteSide, -Art::spriteSide / 2,
            art_.sprite(name, colour, ground_));
    }

    const Art& art_;
    const Look& look_;
    int side_;
    double centre_;
    Colour ground_;
    std::string svg_;
};

}  // namespace

std::string drawTile(const Art& art, const Look& look, int side) {
    return TileDrawing(art, look, side).take();
}

Ink inkOf(Tile tile, Decals decals) {
    if (tile == Tile::Wall) return Ink::Wall;
    if (tile == Tile::Start || (decals & decal::links(Line::Thread)) != 0) return Ink::Player;
    if (tile == Tile::Exit || decal::isWaiting(decals) || (decals & decal::links(Line::Route)) != 0)
        return Ink::Solver;
    if (isKey(tile) || isDoor(tile)) return keyInk(kindOf(tile));
    if (isPortal(tile)) return Ink::Portal;
    if (tile == Tile::Minotaur) return Ink::Minotaur;
    if (arrowOf(tile)) return Ink::Arrow;
    return groundOf(tile, decals);
}

std::string spriteOf(Tile keyOrDoor) {
    return fmt::format("{}-{}", isKey(keyOrDoor) ? "key" : "door", symbolOf(keyTile(kindOf(keyOrDoor))));
}

}  // namespace clew
