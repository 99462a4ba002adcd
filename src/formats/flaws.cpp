#include "formats/flaws.hpp"

#include <utility>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace clew {

Remark describe(const Flaw& flaw, const Grid& grid) {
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
        case Flaw::Kind::TooLargeForKeys: break;
    }
    return error(fmt::format("a level with keys is limited to {} tiles a side", maxSideWithKeys),
                 "make it smaller, or remove the keys");
}

}  // namespace clew
