#include "game/editor/route_words.hpp"

#include <fmt/format.h>

#include "base/words.hpp"

namespace clew {

std::string routesInWords(const RouteFacts& routes) {
    const std::string count = grouped(routes.shortestRoutes);
    return routes.shortestRoutes < RouteFacts::mostCounted ? count : fmt::format("{} or more", count);
}

std::string unusedInWords(const RouteFacts& routes) {
    std::string list;
    for (const char symbol : routes.unused) {
        if (!list.empty()) list += ", ";
        list += isDigit(symbol) ? fmt::format("portal {}", symbol) : fmt::format("door {}", symbol);
    }
    return list;
}

}  // namespace clew
