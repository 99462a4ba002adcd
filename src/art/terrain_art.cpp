#include "art/terrain_art.hpp"

#include <array>
#include <bit>

#include <fmt/format.h>

namespace clew {
namespace {

using enum Direction;

constexpr double shadowStrength = 0.26;
/// In pixels. A lower one would be noise.
constexpr int smallestFrieze = 12;

/// Something that stands above what is beside it: a wall, or ground among ice.
struct Slab {
    /// The sides where it ends.
    unsigned ends;
    // In pixels.
    int height;
    int radius;
    int rim;
    Colour face;
    Colour edge;
    /// That of its right edge, which is away from the light.
    Colour farEdge;

    bool endsAt(unsigned sides) const { return (ends & sides) == sides; }
};

constexpr std::array<std::array<Direction, 2>, 4> tileCorners{
    {{Up, Left}, {Up, Right}, {Down, Left}, {Down, Right}}};

/// Rounds the corner of a shape that reaches to `foot` pixels above the tile's bottom, by painting what is
/// `beyond` it.
void roundCorner(Layers& layers, const Slab& slab, std::array<Direction, 2> corner, int foot, Colour beyond,
                 bool hasRim) {
    const int radius = slab.radius;
    const bool isUp = corner[0] == Up;
    const bool isLeft = corner[1] == Left;
    const PixelRect box{isLeft ? 0 : layers.side() - radius, isUp ? 0 : layers.side() - foot - radius, radius,
                        radius};
    const auto arc = [&](double inset) {
        return fmt::format("M{0} {1}A{2} {2} 0 0 1 {1} {0}", inset, radius, radius - inset);
    };
    layers.draw(box, fmt::format(R"svg(<g transform="translate({} {}) scale({} {})">{}{}</g>)svg",
                                 isLeft ? 0 : layers.side(), isUp ? 0 : layers.side() - foot, isLeft ? 1 : -1,
                                 isUp ? 1 : -1, filled(arc(0) + "H0z", beyond),
                                 hasRim ? stroked(arc(slab.rim / 2.0),
                                                  isLeft || !isUp ? slab.edge : slab.farEdge, slab.rim)
                                        : ""));
}

void drawRims(Layers& layers, const Slab& slab) {
    const int side = layers.side();
    const int top = side - (slab.endsAt(bitOf(Down)) ? slab.height : 0);
    if (slab.endsAt(bitOf(Right))) layers.block({side - slab.rim, 0, slab.rim, top}, slab.farEdge);
    if (slab.endsAt(bitOf(Left))) layers.block({0, 0, slab.rim, top}, slab.edge);
    if (slab.endsAt(bitOf(Up))) layers.block({0, 0, side, slab.rim}, slab.edge);
    if (top < side) layers.block({0, top - slab.rim, side, slab.rim}, slab.edge);
}

/// `beyond` gives the colour outside the corner between two sides.
template <class Beyond>
void roundCorners(Layers& layers, const Slab& slab, Beyond beyond) {
    for (const auto& corner : tileCorners) {
        const unsigned sides = bitOf(corner[0]) | bitOf(corner[1]);
        if (!slab.endsAt(sides)) continue;
        if (corner[0] == Down) roundCorner(layers, slab, corner, slab.height, slab.face, true);
        roundCorner(layers, slab, corner, 0, beyond(sides), corner[0] == Up);
    }
}

void drawShadows(Layers& layers, const Look& look) {
    const int side = layers.side();
    const int reach = layers.pixels(0.15);
    const bool isAbove = (look.walls & bitOf(Up)) != 0;
    const bool isBeside = (look.walls & bitOf(Left)) != 0;
    // Where a wall begins, so does its shadow, at a slant.
    const int slant = look.isUnderCorner || (isAbove && isBeside) ? 0 : reach;
    const Colour shadow = layers.art()[Ink::Shadow].faded(shadowStrength);
    if (isAbove)
        layers.draw({0, 0, side, reach}, filled(fmt::format("M0 0H{}V{}H{}z", side, reach, slant), shadow));
    if (isBeside) {
        const int from = isAbove ? reach : 0;
        layers.draw({0, 0, reach, side},
                    filled(fmt::format("M0 {}L{} {}V{}H0z", from, reach, from + slant, side), shadow));
    }
    if (!isAbove && !isBeside && look.isUnderCorner)
        layers.draw({0, 0, reach, reach}, filled(fmt::format("M0 0H{0}V{0}H0z", reach), shadow));
}

/// Each tile's edges show, so that the eye can follow a row or a column across the ice.
void drawIce(Layers& layers, const Look& look, Colour ice) {
    const Colour shine = layers.art()[Ink::IceShine];
    const int line = layers.pixels(0.015);
    layers.block({0, 0, layers.side(), line}, mix(ice, shine, 0.28));
    layers.block({0, 0, line, layers.side()}, mix(ice, shine, 0.28));
    layers.sprite(look.variant == Look::Variant::Marked ? "ice-glint" : "ice", shine);
}

/// Ground stands a little above the ice, with frost along its bank.
void drawBank(Layers& layers, const Look& look, Colour ground) {
    const Art& art = layers.art();
    const Colour frost = mix(ground, art[Ink::IceShine], 0.75);
    const Slab bank{look.ice,
                    layers.pixels(0.11),
                    layers.pixels(0.24),
                    layers.pixels(0.045),
                    mix(art[Ink::Ice], art[Ink::Shadow], 0.5),
                    frost,
                    frost};
    if (bank.endsAt(bitOf(Down)))
        layers.block({0, layers.side() - bank.height, layers.side(), bank.height}, bank.face);
    drawRims(layers, bank);
    roundCorners(layers, bank, [&](unsigned) { return art[Ink::Ice]; });
}

}  // namespace

Ink groundOf(Tile tile, Decals decals) {
    if ((decals & decal::unreachable) != 0) return Ink::Unreachable;
    const bool isTaken = (decals & decal::flooded) != 0 && !decal::isWaiting(decals);
    if (isTaken) return Ink::Flood;
    if (tile == Tile::Ice) return Ink::Ice;
    if ((decals & decal::deadEnd) != 0) return Ink::DeadEndFill;
    return Ink::Floor;
}

void drawWall(Layers& layers, const Look& look) {
    const Art& art = layers.art();
    const Slab wall{everyDirection & ~unsigned{look.walls},
                    layers.pixels(10 / Art::spriteSide),
                    layers.pixels(0.15),
                    layers.pixels(0.035),
                    art[Ink::WallSide],
                    art[Ink::WallEdge],
                    mix(art[Ink::WallEdge], art[Ink::WallSide], 0.6)};
    const bool isDressed = layers.side() >= 2 * Layers::smallestDetailed && !look.digit;
    const auto dress = [&](std::string_view part) {
        if (isDressed) layers.sprite(fmt::format("{}-{}", art.scenery(), part), art[Ink::Wall]);
    };
    layers.block(layers.whole(), art[Ink::Wall]);
    dress("top");
    if (look.variant == Look::Variant::Marked) dress("mark");
    if (layers.isDetailed()) drawRims(layers, wall);
    if (wall.endsAt(bitOf(Down))) {
        layers.block({0, layers.side() - wall.height, layers.side(), wall.height}, wall.face);
        if (wall.height >= smallestFrieze) dress("face");
    }
    if (!layers.isDetailed()) return;
    roundCorners(layers, wall, [&](unsigned sides) {
        if ((look.outside & sides) != 0) return art[look.isInTheDark ? Ink::Unseen : Ink::Page];
        const Colour ground = art[(look.ice & sides) == sides ? Ink::Ice : Ink::Floor];
        return sides == (bitOf(Down) | bitOf(Right)) ? mix(ground, art[Ink::Shadow], shadowStrength) : ground;
    });
}

Colour drawGround(Layers& layers, const Look& look) {
    const Art& art = layers.art();
    const Ink ink = groundOf(look.tile, look.faintDeadEnd ? look.decals & ~decal::deadEnd : look.decals);
    const bool isBare = ink == Ink::Floor && layers.isDetailed();
    Colour ground = art[ink];
    if (isBare && look.variant == Look::Variant::Chequered) ground = mix(ground, art[Ink::Wall], 0.07);
    // Dark ground with ice around it would look like a hole.
    if (isBare && std::popcount(look.ice) > 1) ground = mix(ground, art[Ink::IceShine], 0.14);
    layers.block(layers.whole(), ground);
    if (!layers.isDetailed()) return ground;
    if (isBare && look.variant == Look::Variant::Marked && !look.digit)
        layers.sprite(art.scenery() + "-litter", art[Ink::Wall]);
    look.tile == Tile::Ice ? drawIce(layers, look, ground) : drawBank(layers, look, ground);
    drawShadows(layers, look);
    return ground;
}

}  // namespace clew
