#pragma once

#include <string>

#include "maze/route_facts.hpp"

namespace clew {

/// How many shortest routes there are: "3", or "1,000 or more".
std::string routesInWords(const RouteFacts& routes);

/// What some shortest route does without: "portal 1, door A". Empty if nothing.
std::string unusedInWords(const RouteFacts& routes);

}  // namespace clew
