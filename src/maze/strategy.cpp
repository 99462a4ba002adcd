#include "maze/strategy.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace clew {

std::optional<Order> parseOrder(std::string_view letters) {
    Order order{};
    if (letters.size() != order.size()) return std::nullopt;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const auto direction =
            directionOf(static_cast<char>(std::toupper(static_cast<unsigned char>(letters[i]))));
        if (!direction) return std::nullopt;
        order[i] = *direction;
    }
    if (!std::ranges::is_permutation(order, allDirections)) return std::nullopt;
    return order;
}

std::string spell(Cell cell) {
    return fmt::format("({}, {})", cell.row, cell.col);
}

std::string spell(std::span<const Direction> moves) {
    std::string letters(moves.size(), ' ');
    std::ranges::transform(moves, letters.begin(), letterOf);
    return letters;
}

std::vector<Order> allOrders() {
    std::vector<Order> orders;
    Order order = allDirections;
    std::ranges::sort(order, {}, letterOf);
    do {
        orders.push_back(order);
    } while (std::ranges::next_permutation(order, {}, letterOf).found);
    return orders;
}

}  // namespace clew
