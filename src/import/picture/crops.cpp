#include "import/picture/crops.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace clew {
namespace {

/// Of a channel, out of 255. Compression's noise stays below it.
constexpr int leastChange = 48;
constexpr std::size_t mostBoxes = 4;

/// One of a crop's four sides.
struct CropSide {
    Extent Crop::*normal;
    Extent Crop::*along;
    int Extent::*end;
    int outwards;

    int of(Crop crop) const { return crop.*normal.*end; }
    void move(Crop& crop, int distance) const { crop.*normal.*end += outwards * distance; }
    bool isAtEdge(Crop crop, Crop area) const { return of(crop) == of(area); }
    /// The line just outside the crop or, at a `distance` of 0, its own last one.
    Crop lineOf(Crop crop, int distance) const {
        const int at = of(crop) + outwards * distance - (outwards > 0 ? 1 : 0);
        crop.*normal = {at, at + 1};
        return crop;
    }
};

constexpr std::array cropSides{CropSide{&Crop::across, &Crop::down, &Extent::from, -1},
                               CropSide{&Crop::across, &Crop::down, &Extent::to, 1},
                               CropSide{&Crop::down, &Crop::across, &Extent::from, -1},
                               CropSide{&Crop::down, &Crop::across, &Extent::to, 1}};

template <class Test>
bool anyPixelOf(Crop crop, Test test) {
    for (int y = crop.down.from; y < crop.down.to; ++y) {
        for (int x = crop.across.from; x < crop.across.to; ++x) {
            if (test(x, y)) return true;
        }
    }
    return false;
}

bool hasWallInk(const Inks& inks, Crop crop) {
    return anyPixelOf(crop, [&](int x, int y) { return inks.at(x, y) == Inks::wall; });
}

bool isThin(Crop crop) {
    return std::min(crop.across.size(), crop.down.size()) < 2;
}

/// Of a crop's last line on one side. Its ends are left out, as a frame's corners may be round or soft.
bool isOneColour(const Bitmap& bitmap, Crop crop, const CropSide& side) {
    Crop line = side.lineOf(crop, 0);
    const auto along = side.along;
    const int corner = (line.*along).size() / 25;
    line.*along = {(line.*along).from + corner, (line.*along).to - corner};
    const auto first = bitmap.colourAt(line.across.from, line.down.from);
    return !anyPixelOf(line, [&](int x, int y) {
        return !std::ranges::equal(bitmap.colourAt(x, y), first,
                                   [](int one, int other) { return std::abs(one - other) < leastChange; });
    });
}

/// Moves the sides out by a `step` of 1, or in by one of -1, for as long as any `moves`.
template <class Moves>
Crop moved(Crop crop, int step, Moves moves) {
    for (bool hasMoved = true; std::exchange(hasMoved, false);) {
        for (const CropSide& side : cropSides) {
            for (; moves(crop, side); hasMoved = true) side.move(crop, step);
        }
    }
    return crop;
}

/// From the first line to the last that has over half as much wall as the fullest.
Extent extentOfFullLines(const std::vector<int>& walls) {
    const auto isFull = [most = std::ranges::max(walls)](int count) { return 2 * count > most; };
    return {static_cast<int>(std::ranges::find_if(walls, isFull) - walls.begin()),
            static_cast<int>(walls.rend() - std::find_if(walls.rbegin(), walls.rend(), isFull))};
}

}  // namespace

Crop coreOf(const Bitmap& bitmap, Crop area) {
    const Crop core = moved(area, -1, [&](Crop crop, const CropSide& side) {
        return !isThin(crop) && isOneColour(bitmap, crop, side);
    });
    return isThin(core) ? insideRings(bitmap, area) : core;
}

Crop insideRings(const Bitmap& bitmap, Crop area) {
    Crop inside = area;
    while (!isThin(inside) && std::ranges::all_of(cropSides, [&](const CropSide& side) {
        return isOneColour(bitmap, inside, side);
    })) {
        for (const CropSide& side : cropSides) side.move(inside, -1);
    }
    return isThin(inside) ? area : inside;
}

std::vector<Crop> boxesAround(const Inks& inks, Crop core, Crop area) {
    const auto trimmed = [&](Crop box) {
        return moved(box, -1, [&](Crop crop, const CropSide& side) {
            return (crop.*side.normal).size() > 1 && !hasWallInk(inks, side.lineOf(crop, 0));
        });
    };
    const Crop allInk = trimmed(area);
    std::vector<Crop> boxes;
    for (Crop box = core; boxes.size() < mostBoxes;) {
        box = trimmed(moved(box, 1, [&](Crop crop, const CropSide& side) {
            return !side.isAtEdge(crop, area) && hasWallInk(inks, side.lineOf(crop, 1));
        }));
        if (box == allInk || (!boxes.empty() && box == boxes.back())) break;
        boxes.push_back(box);
        // On to the next ink on each side.
        for (const CropSide& side : cropSides) {
            for (bool isBlank = true; isBlank && !side.isAtEdge(box, area);) {
                side.move(box, 1);
                isBlank = !hasWallInk(inks, side.lineOf(box, 0));
            }
        }
    }
    boxes.push_back(allInk);
    return boxes;
}

std::optional<Crop> aroundLongWalls(const Inks& inks, Crop box) {
    std::vector<int> columns(box.across.to);
    std::vector<int> rows(box.down.to);
    for (int y = box.down.from; y < box.down.to; ++y) {
        for (int x = box.across.from; x < box.across.to; ++x) {
            const int isWall = inks.at(x, y) == Inks::wall ? 1 : 0;
            columns[x] += isWall;
            rows[y] += isWall;
        }
    }
    const Crop inner{extentOfFullLines(columns), extentOfFullLines(rows)};
    const auto holdsMost = [](const std::vector<int>& walls, Extent extent) {
        return extent.size() > 0 &&
               std::accumulate(walls.begin() + extent.from, walls.begin() + extent.to, 0.0) >=
                   0.6 * std::accumulate(walls.begin(), walls.end(), 0.0);
    };
    // Wall ink that runs on for more than a soft edge is part of the maze.
    const auto cutsWall = [&](const CropSide& side) {
        constexpr int softEdge = 3;
        if (std::abs(side.of(box) - side.of(inner)) < softEdge) return false;
        const Crop line = side.lineOf(inner, 0);
        const bool isAcross = side.normal == &Crop::across;
        return anyPixelOf(line, [&](int x, int y) {
            for (int step = 0; step <= softEdge; ++step) {
                if (inks.at(x + (isAcross ? step * side.outwards : 0),
                            y + (isAcross ? 0 : step * side.outwards)) != Inks::wall)
                    return false;
            }
            return true;
        });
    };
    if (!holdsMost(columns, inner.across) || !holdsMost(rows, inner.down) ||
        std::ranges::any_of(cropSides, cutsWall))
        return std::nullopt;
    return inner;
}

}  // namespace clew
