#include "maze/flaw.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace clew {

std::vector<Flaw> findFlaws(const Level& level) {
    const auto& [header, grid] = level;
    std::vector<Cell> starts;
    std::vector<Cell> minotaurs;
    std::array<std::vector<Cell>, portalKinds> portals;
    std::optional<Cell> firstKey;
    bool hasExit = false;
    grid.forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Start) starts.push_back(cell);
        if (tile == Tile::Exit) hasExit = true;
        if (tile == Tile::Minotaur) minotaurs.push_back(cell);
        if (isPortal(tile)) portals[kindOf(tile)].push_back(cell);
        if (isKey(tile) && !firstKey) firstKey = cell;
    });

    using Kind = Flaw::Kind;
    std::vector<Flaw> flaws;
    const int side = std::max(grid.rows(), grid.cols());
    if (starts.empty()) flaws.push_back({Kind::NoStart});
    if (starts.size() > 1) flaws.push_back({Kind::ManyStarts, std::move(starts)});
    if (!hasExit) flaws.push_back({Kind::NoExit});
    for (auto& ends : portals) {
        if (!ends.empty() && ends.size() != 2) flaws.push_back({Kind::UnpairedPortal, std::move(ends)});
    }
    if (firstKey && side > maxSideWithKeys) flaws.push_back({Kind::TooLargeForKeys, {*firstKey}});
    if (minotaurs.size() > 1) flaws.push_back({Kind::ManyMinotaurs, minotaurs});
    if (!minotaurs.empty() && side > maxSideWithMinotaur)
        flaws.push_back({Kind::TooLargeForMinotaur, {minotaurs[0]}});
    if (header.hasSolidThread && grid.openTiles() > mostTilesWithSolidThread)
        flaws.push_back({Kind::TooLargeForSolidThread});
    if (header.walls == 0) return flaws;
    if (header.hasSolidThread) flaws.push_back({Kind::BuildingWithSolidThread});
    if (grid.groundTiles() > mostGroundFor(header.walls)) flaws.push_back({Kind::TooMuchGround});
    if (!minotaurs.empty()) flaws.push_back({Kind::BuildingWithMinotaur, {minotaurs[0]}});
    if (header.light) flaws.push_back({Kind::BuildingInTheDark});
    return flaws;
}

}  // namespace clew
