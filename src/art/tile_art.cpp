#include "art/tile_art.hpp"

#include <array>

#include <fmt/format.h>

#include "art/terrain_art.hpp"
#include "art/thread_art.hpp"

namespace clew {
namespace {

/// The first are those that a level's keys are least likely to have.
constexpr std::array<Ink, portalKinds> portalInks{Ink::Portal,  Ink::KeyD,   Ink::KeyB,
                                                  Ink::DeadEnd, Ink::Arrow,  Ink::KeyA,
                                                  Ink::KeyC,    Ink::Solver, Ink::Player};

// Outlines for a path. All run clockwise, so that any number join into one shape.

std::string boxOutline(double x, double y, double width, double height) {
    return fmt::format("M{} {}h{}v{}h{}z", x, y, width, height, -width);
}

std::string discOutline(double x, double y, double radius) {
    return fmt::format("M{0:.2f} {1:.2f}a{2:.2f} {2:.2f} 0 0 1 {3:.2f} 0a{2:.2f} {2:.2f} 0 0 1 -{3:.2f} 0z",
                       x - radius, y, radius, 2 * radius);
}

/// What is on a tile's ground.
class TileDrawing {
public:
    TileDrawing(Layers& layers, const Look& look)
        : layers_(layers),
          art_(layers.art()),
          look_(look),
          side_(layers.side()),
          centre_(side_ / 2.0),
          ground_(drawGround(layers, look)) {}

    void draw() {
        if (has(decal::unreachable)) sprite("hatch", Ink::Warning);
        if (has(decal::trodden) && !has(decal::flooded) && linksOf(Line::Thread) == 0)
            sprite("footprint", Ink::Player);
        if (decal::isWaiting(look_.decals)) sprite("waiting", Ink::Solver);
        if (linksOf(Line::Thread) != 0) thread(linksOf(Line::Thread));
        if (linksOf(Line::Route) != 0) route();
        feature();

        // With keys, a tile can be a dead end on one visit and on the way out on the next.
        if (has(decal::deadEnd) && isGround(look_.tile) &&
            !has(decal::links(Line::Route) | decal::links(Line::Thread)) && !look_.digit) {
            layers_.sprite("dead-end", mix(ground_, art_[Ink::DeadEnd], look_.faintDeadEnd ? 0.45 : 1),
                           {.scale = layers_.isDetailed() ? 1.0 : 1.8});
        }
        if (look_.digit) digit();
    }

private:
    bool has(Decals decals) const { return (look_.decals & decals) != 0; }
    unsigned linksOf(Line line) const {
        return (look_.decals & decal::links(line)) >> static_cast<unsigned>(line);
    }

    void thread(unsigned sides) {
        if (side_ < smallestTwisted)
            return layers_.fill(bars(sides, threadWidth(side_, look_.hasSolidThread)), art_[Ink::Player]);
        layers_.draw(layers_.whole(),
                     drawThread(art_, {sides, look_.sway, look_.slack, look_.hasSolidThread}, side_));
    }

    void route() {
        const unsigned sides = linksOf(Line::Route);
        if (look_.hasSolidThread && linksOf(Line::Thread) == 0)
            return layers_.fill(bars(sides, threadWidth(side_, true)), art_[Ink::Solver].faded(0.45));
        const Colour colour = art_[Ink::Solver].faded(look_.faintRoute ? 0.4 : 1);
        if (!layers_.isDetailed()) return layers_.fill(bars(sides, threadWidth(side_)), colour);
        layers_.fill(dots(side_ * (look_.faintRoute ? 0.06 : 0.08)), colour);
    }

    void feature() {
        const Tile tile = look_.tile;
        if (tile == Tile::Start) sprite(look_.hasSolidThread ? "coil" : "start", Ink::Player);
        if (tile == Tile::Exit) sprite("exit", Ink::Solver);
        if (tile == Tile::Minotaur) sprite("minotaur", Ink::Minotaur, {.scale = 0.96});
        if (const auto arrow = arrowOf(tile)) sprite("arrow", Ink::Arrow, {.angle = angleOf(*arrow)});
        if (isKey(tile) && look_.opened == 0)
            sprite(keySprite(kindOf(tile)), keyInk(kindOf(tile)), {.scale = 0.9});
        if (isDoor(tile)) door(kindOf(tile));
        if (isPortal(tile)) portal(kindOf(tile));
    }

    /// Each leaf narrows towards its hinges as it swings away.
    void door(int kind) {
        constexpr double hingeToMiddle = 12;
        const double width = 1 - 0.64 * look_.opened / TileMotion::steps;
        for (const double way : {1, -1})
            sprite("door-leaf", keyInk(kind),
                   {.x = Art::spriteMiddle - way * hingeToMiddle * (1 - width), .across = way * width});
        sprite("door-frame", keyInk(kind));
        if (look_.opened == 0) sprite(fmt::format("lock-{}", symbolOf(keyTile(kind))), keyInk(kind));
    }

    void portal(int kind) {
        sprite(fmt::format("portal-{}", kind + 1), portalInks[kind]);
        sprite("portal-swirl", portalInks[kind]);
        layers_.sprite(fmt::format("digit-{}", kind + 1), {255, 255, 255}, {.scale = 0.42});
    }

    void digit() {
        const bool onStack =
            has(decal::links(Line::Thread)) || (look_.tile == Tile::Start && !has(decal::deadEnd));
        const bool showsSearch = onStack || look_.tile != Tile::Floor;
        if (showsSearch) layers_.fill(discOutline(centre_, centre_, side_ * 0.27), ground_);
        if (onStack) return sprite("digit-2", Ink::Player, {.scale = 0.8});
        sprite(has(decal::deadEnd) ? "digit-3" : "digit-0", has(decal::deadEnd) ? Ink::DeadEnd : Ink::Muted,
               {.scale = 0.8});
    }

    /// The outline of a round centre with an arm to each of the sides.
    std::string bars(unsigned sides, double width) const {
        const double near = centre_ - width / 2;
        std::string outline = discOutline(centre_, centre_, width / 2);
        if ((sides & bitOf(Direction::Up)) != 0) outline += boxOutline(near, 0, width, centre_);
        if ((sides & bitOf(Direction::Down)) != 0) outline += boxOutline(near, centre_, width, centre_);
        if ((sides & bitOf(Direction::Left)) != 0) outline += boxOutline(0, near, centre_, width);
        if ((sides & bitOf(Direction::Right)) != 0) outline += boxOutline(centre_, near, centre_, width);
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

    void sprite(std::string_view name, Ink ink, Placement at = {}) { layers_.sprite(name, art_[ink], at); }

    Layers& layers_;
    const Art& art_;
    const Look& look_;
    int side_;
    double centre_;
    Colour ground_;
};

}  // namespace

Layers drawTile(const Art& art, const Look& look, int side) {
    Layers layers(art, side);
    look.tile == Tile::Wall ? drawWall(layers, look) : TileDrawing(layers, look).draw();
    if (look.tile == Tile::Wall && look.digit)
        layers.sprite("digit-1", art[Ink::OnWall], {.y = 12, .scale = 0.66});
    return layers;
}

Ink inkOf(Tile tile, Decals decals) {
    if (tile == Tile::Wall) return Ink::Wall;
    if (tile == Tile::Start || (decals & decal::links(Line::Thread)) != 0) return Ink::Player;
    if (tile == Tile::Exit || decal::isWaiting(decals) || (decals & decal::links(Line::Route)) != 0)
        return Ink::Solver;
    if (isKey(tile) || isDoor(tile)) return keyInk(kindOf(tile));
    if (isPortal(tile)) return portalInks[kindOf(tile)];
    if (tile == Tile::Minotaur) return Ink::Minotaur;
    if (arrowOf(tile)) return Ink::Arrow;
    return groundOf(tile, decals);
}

std::string keySprite(int kind) {
    return fmt::format("key-{}", symbolOf(keyTile(kind)));
}

}  // namespace clew
