#include "import/picture/tracing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/picture/crops.hpp"
#include "import/picture/proof.hpp"

namespace clew {
namespace {

/// Anything smaller inside a frame is a pillar in a room.
constexpr int smallestFramed = 5;

/// Looks for a maze in an area of a picture, in one palette.
class MazeFinder {
public:
    MazeFinder(const Bitmap& bitmap, const Palette& palette) : bitmap_(&bitmap), inks_(bitmap, palette) {}

    /// The innermost that is walled all round.
    std::optional<Tiles> walled(Crop core, Crop area, bool mayLookCloser = true) const {
        std::vector<Crop> boxes = boxesAround(inks_, core, area);
        const Crop ringed = boxesAround(inks_, insideRings(*bitmap_, area), area).front();
        const auto sizeOf = [](Crop box) { return box.across.size() + box.down.size(); };
        if (std::ranges::count(boxes, ringed) == 0)
            boxes.insert(std::ranges::upper_bound(boxes, sizeOf(ringed), {}, sizeOf), ringed);
        std::optional<Tiles> found;
        for (const Crop box : boxes) {
            // A larger box is a frame, unless it shares a side with the maze.
            if (found && found->liesInside(box)) break;
            const Crop tight = found ? box : aroundLongWalls(inks_, box).value_or(box);
            // Those long walls may be a frame, with a caption outside it.
            if (mayLookCloser && tight != box) found = walled(coreOf(*bitmap_, tight), tight, false);
            if (found && tight != box && !found->hasThinLines) break;
            auto tiles = proven(box);
            if (tiles && tiles->isWalledIn() &&
                (box == boxes.back() || std::min(tiles->rows(), tiles->cols()) >= smallestFramed) &&
                (!found || !found->liesInside(box)))
                found = std::move(tiles);
        }
        return found;
    }

    std::optional<Tracing> unwalled(Crop core, Crop area) const {
        const std::vector<Crop> boxes = boxesAround(inks_, core, area);
        const Crop ink = boxes.back();
        const std::array margins{ink.across.from - area.across.from, area.across.to - ink.across.to,
                                 ink.down.from - area.down.from, area.down.to - ink.down.to};
        const bool hasMargin = std::ranges::count(margins, 0) < 3;
        // What looks like a margin is floor, if it lies on the blocks' lattice.
        auto whole = proven(area);
        auto tiles = ink == area ? whole : proven(ink);
        const bool isOnLattice = whole && !whole->hasThinLines && (!tiles || !tiles->hasThinLines);
        if (isOnLattice) return Tracing{.tiles = std::move(*whole), .hasDoubtfulSize = hasMargin};
        if (!tiles) tiles = proven(boxes.front());
        if (!tiles) return std::nullopt;
        return Tracing{.tiles = std::move(*tiles), .hasDoubtfulSize = ink != area || boxes.size() > 1};
    }

private:
    std::optional<Tiles> proven(Crop crop) const {
        auto tiles = sampleTiles(inks_, crop);
        if (!tiles) return tiles;
        if (const auto third = colourAmongWalls(*tiles, inks_)) {
            Palette palette = inks_.palette();
            if (std::exchange(palette.third, third)) return std::nullopt;
            return MazeFinder(*bitmap_, palette).proven(crop);
        }
        return suitsItsLattice(*tiles, inks_.palette()) && agreesWithPicture(*tiles, inks_) ? tiles
                                                                                            : std::nullopt;
    }

    const Bitmap* bitmap_;
    Inks inks_;
};

bool liesInside(const Tiles& inner, const Tiles& outer) {
    return inner.rowEdges.front() > outer.rowEdges.front() && inner.colEdges.front() > outer.colEdges.front();
}

bool spansMostOf(const Tiles& tiles, Crop crop) {
    return tiles.rowEdges.back() - tiles.rowEdges.front() > 0.9 * crop.down.size() &&
           tiles.colEdges.back() - tiles.colEdges.front() > 0.9 * crop.across.size();
}

bool isPlainlyMaze(const Tiles& tiles) {
    return tiles.openings() == 2 && std::min(tiles.rows(), tiles.cols()) > smallestFramed &&
           tiles.isConnected();
}

/// The dark ring may be a margin, and the light one a corridor.
Tracing ofLightInsideDark(Tiles dark, Tiles light) {
    const bool areAdjacent = dark.rows() - light.rows() == 2 && dark.cols() - light.cols() == 2;
    if (isPlainlyMaze(light) && (!areAdjacent || dark.hasThinLines)) return {std::move(light)};
    const bool mayBeLight = light.openings() <= 2 && std::min(light.rows(), light.cols()) >= smallestFramed &&
                            (!areAdjacent || light.isConnected());
    if (!mayBeLight) return {std::move(dark)};
    return areAdjacent && dark.isConnected() ? Tracing{std::move(dark), WallShade::Dark}
                                             : Tracing{std::move(light), WallShade::Light};
}

/// Walls are the colour that runs all round. Where both do, they are dark unless the light makes a maze too.
Tracing betterOf(std::optional<Tiles> dark, Tiles light) {
    if (light.hasThinLines) {
        const bool isMargin =
            dark && liesInside(*dark, light) && !(light.isLineDrawing() && light.isConnected());
        return {std::move(isMargin || (dark && light.rows() < smallestFramed) ? *dark : light)};
    }
    if (dark && liesInside(light, *dark)) return ofLightInsideDark(std::move(*dark), std::move(light));
    if (dark && dark->isConnected() && dark->openings() != 1) return {std::move(*dark)};
    if (isPlainlyMaze(light)) return {std::move(light)};
    if (dark && (!light.isConnected() || dark->openings() == 0)) return {std::move(*dark)};
    return {std::move(light), WallShade::Light};
}

std::optional<Tracing> walledIn(const Bitmap& bitmap, const Palette& palette, Crop core, Crop area,
                                std::optional<WallShade> walls) {
    auto dark = walls != WallShade::Light ? MazeFinder(bitmap, palette).walled(core, area) : std::nullopt;
    if (dark && (walls || (dark->isLineDrawing() && dark->isConnected())))
        return Tracing{std::move(*dark), walls};
    auto light =
        walls != WallShade::Dark ? MazeFinder(bitmap, palette.inverted()).walled(core, area) : std::nullopt;
    // A narrow margin round dark blocks looks like a thin line, and the corridors of a maze without an outer
    // wall like blocks.
    if (light &&
        (light->hasThinLines ? light->hasSolidCell()
                             : !walls && (light->openings() > 2 || (!dark && !spansMostOf(*light, area))) &&
                                   !light->isConnected()))
        light.reset();
    if (light)
        return walls ? Tracing{std::move(*light), walls} : betterOf(std::move(dark), std::move(*light));
    return dark ? std::optional(Tracing{std::move(*dark)}) : std::nullopt;
}

}  // namespace

std::string Tracing::rows() const {
    auto names = Inks::names;
    if (doubtfulWalls) {
        names[Inks::wall] = doubtfulWalls == WallShade::Dark ? "dark" : "light";
        names[Inks::floor] = doubtfulWalls == WallShade::Dark ? "light" : "dark";
    }
    const bool hasNames = doubtfulWalls || tiles.coloured() > 0;
    std::string text;
    for (int row = 0; row < tiles.rows(); ++row) {
        for (int col = 0; col < tiles.cols(); ++col) {
            if (col > 0 && hasNames) text += ',';
            text += names[tiles.at(row, col)];
        }
        text += '\n';
    }
    return text;
}

std::optional<Tracing> trace(const Bitmap& bitmap, Crop area, std::optional<WallShade> walls) {
    const Crop core = coreOf(bitmap, area);
    const std::vector<Palette> palettes = palettesOf(bitmap, core);
    // Among much else, so few tiles are a scrap of the drawing.
    const auto isMaze = [&](const Tracing& found) {
        return std::min(found.tiles.rows(), found.tiles.cols()) > smallestFramed ||
               (spansMostOf(found.tiles, palettes.size() > 1 ? area : core) && found.tiles.isConnected());
    };
    std::optional<Tracing> best;
    // A route can pass for the walls. Then the maze is open, or its true walls are another colour.
    const auto faultsOf = [](const Tracing& tracing) {
        return std::pair(tracing.tiles.openings() > 2,
                         1.0 * tracing.tiles.coloured() / static_cast<double>(tracing.tiles.inks.size()));
    };
    for (const Palette& palette : palettes) {
        if (best && faultsOf(*best) < std::pair(false, 0.02)) break;
        auto found = walledIn(bitmap, palette, core, area, walls);
        if (found && isMaze(*found) && (!best || faultsOf(*found) < faultsOf(*best))) best = std::move(found);
    }
    if (best || palettes.empty()) return best;
    auto open = MazeFinder(bitmap, walls == WallShade::Light ? palettes[0].inverted() : palettes[0])
                    .unwalled(core, area);
    if (!open || !isMaze(*open)) return std::nullopt;
    open->doubtfulWalls = walls;
    return open;
}

}  // namespace clew
