#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/geometry.hpp"

namespace clew {

/// The order in which the solver tries the four moves.
using Order = std::array<Direction, 4>;

struct Strategy {
    Order order{Direction::Down, Direction::Right, Direction::Up, Direction::Left};
    /// Take an exit that is one move away before anything else.
    bool peek = false;

    friend bool operator==(const Strategy&, const Strategy&) = default;
};

/// Reads the four letters U, D, L and R, each once, in either case.
std::optional<Order> parseOrder(std::string_view letters);

/// Spells an order or a route, such as "DRUL".
std::string spell(std::span<const Direction> moves);
/// "(row, column)".
std::string spell(Cell cell);

/// All 24 orders, sorted by their spelling.
std::vector<Order> allOrders();

}  // namespace clew
