#include "game/homework/assignment.hpp"

#include <charconv>

#include "base/text.hpp"

namespace clew {

std::optional<Assignment> Assignment::parse(std::string_view seed) {
    seed = trim(seed);
    Assignment assignment;
    const auto [end, error] = std::from_chars(seed.data(), seed.data() + seed.size(), assignment.number);
    if (error != std::errc()) return std::nullopt;
    for (seed.remove_prefix(end - seed.data()); seed.starts_with('-');) {
        const std::string_view part = seed.substr(1, seed.find('-', 1) - 1);
        seed.remove_prefix(part.size() + 1);
        const std::size_t side = parseCount(part).value_or(0);
        if (side >= smallestSide && side <= largestSide) {
            assignment.side = static_cast<int>(side);
        } else if (const auto order = parseOrder(part)) {
            assignment.strategy.order = *order;
        } else if (lowerCase(part) == "peek") {
            assignment.strategy.peek = true;
        } else {
            return std::nullopt;
        }
    }
    return seed.empty() ? std::optional(assignment) : std::nullopt;
}

std::string Assignment::seed() const {
    std::string text = std::to_string(number);
    if (side != usualSide) text += '-' + std::to_string(side);
    if (strategy.order != Strategy().order) text += '-' + spell(strategy.order);
    return strategy.peek ? text + "-peek" : text;
}

}  // namespace clew
