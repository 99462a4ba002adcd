#include "notation/flaws.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/words.hpp"

namespace clew {

Remark describe(const Flaw& flaw, const Level& level) {
    const auto& [header, grid] = level;
    const auto error = [&](std::string message, std::string advice) {
        return Remark{Severity::Error, std::move(message), std::move(advice), flaw.cells};
    };
    switch (flaw.kind) {
        case Flaw::Kind::NoStart: return error("the level has no start", "mark it with S");
        case Flaw::Kind::NoExit: return error("the level has no exit", "mark one with E");
        case Flaw::Kind::ManyStarts:
            return error(fmt::format("the level has {} starts", flaw.cells.size()), "keep only one");
        case Flaw::Kind::UnpairedPortal:
            return error(fmt::format("portal '{}' is unpaired: it has {}", symbolOf(grid.at(flaw.cells[0])),
                                     counted(flaw.cells.size(), "end")),
                         "give each portal exactly two ends");
        case Flaw::Kind::ManyMinotaurs:
            return error(fmt::format("the level has {} Minotaurs", flaw.cells.size()), "keep only one M");
        case Flaw::Kind::TooLargeForMinotaur:
            return error(
                fmt::format("a level with the Minotaur is limited to {} tiles a side", maxSideWithMinotaur),
                "make it smaller, or remove the M");
        case Flaw::Kind::TooMuchGround:
            return error(
                fmt::format(
                    "a level with {} to build is limited to {} tiles of floor and ice, and this has {}",
                    counted(header.walls, "wall"), mostGroundFor(header.walls), grid.groundTiles()),
                header.walls > 1 ? "make it smaller, or allow fewer walls" : "make it smaller");
        case Flaw::Kind::BuildingWithMinotaur:
            return error("a building level cannot have the Minotaur", "remove the M, or 'walls'");
        case Flaw::Kind::BuildingInTheDark:
            return error("a building level cannot be dark", "remove 'light', or 'walls'");
        case Flaw::Kind::BuildingWithSolidThread:
            return error("a building level cannot have a solid thread", "remove 'thread', or 'walls'");
        case Flaw::Kind::TooLargeForSolidThread:
            return error(
                fmt::format(
                    "a level with a solid thread is limited to {} tiles that are not wall, and this has {}",
                    mostTilesWithSolidThread, grouped(grid.openTiles())),
                "add walls, or make it smaller");
        case Flaw::Kind::TooManyPositions:
            return error(
                fmt::format("a solid thread can be laid in too many ways here: the limit is {} positions",
                            grouped(mostPositionsWithSolidThread)),
                "add walls or ice");
        case Flaw::Kind::TooLargeForKeys: break;
    }
    return error(fmt::format("a level with keys is limited to {} tiles a side", maxSideWithKeys),
                 "make it smaller, or remove the keys");
}

}  // namespace clew
