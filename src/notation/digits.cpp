#include "notation/digits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// Begins the comment that gives Clew an array's start and search.
constexpr std::string_view classicTag = " clew: classic, order ";
constexpr std::string_view peekTag = ", peek";

}  // namespace

std::string digitsOf(const Grid& grid, char exit) {
    std::string text(2 * static_cast<std::size_t>(grid.rows()) * grid.cols(), ' ');
    char* next = text.data();
    for (int row = 0; row < grid.rows(); ++row) {
        for (const Tile tile : grid.row(row)) {
            *next = tile == Tile::Wall ? '1' : tile == Tile::Exit ? exit : '0';
            next += 2;
        }
        next[-1] = '\n';
    }
    return text;
}

std::string writeClassic(const Level& level, const ClassicForm& form) {
    std::string digits = digitsOf(level.grid);
    if (form.comment.empty()) return digits;
    Cell start;
    std::vector<std::string> exits;
    level.grid.forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Start) start = cell;
        if (tile == Tile::Exit) exits.push_back(spell(cell));
    });
    const Strategy strategy = level.header.strategy;
    std::vector<std::string> comments{
        fmt::format(" 0 is floor, 1 is wall and 2 is the exit. As (row, column), go from {} to {}.",
                    spell(start), fmt::join(exits, " or ")),
        ' ' + inWords(strategy), " Print the table with 2 on the route and 3 on each dead end.",
        " If your program ends when the exit holds 2, set the exit to 0 first, or it will stop at once."};
    if (start == Cell{1, 1})
        comments.insert(comments.begin(), fmt::format("{}{}{}", classicTag, spell(strategy.order),
                                                      strategy.peek ? peekTag : ""));
    comments.insert(comments.end(), level.header.comments.begin(), level.header.comments.end());
    std::string text;
    for (const std::string& comment : comments) text += fmt::format("{}{}\n", form.comment, comment);
    text += fmt::format(fmt::runtime(form.opening), level.grid.rows(), level.grid.cols());
    for (std::string_view rest = digits; !rest.empty();) {
        std::string cells(takeLine(rest));
        std::erase(cells, ' ');
        text += fmt::format(fmt::runtime(form.row), fmt::join(cells.begin(), cells.end(), ", "));
    }
    return text += form.closing;
}

std::optional<Strategy> strategyOfClassic(std::string_view text) {
    // A student's own code may stand above it.
    constexpr std::size_t farthest = 20'000;
    const std::size_t at = text.substr(0, farthest).find(classicTag);
    if (at == std::string_view::npos) return std::nullopt;
    text.remove_prefix(at + classicTag.size());
    const auto order = parseOrder(text.substr(0, 4));
    return order ? std::optional(Strategy{*order, text.substr(4).starts_with(peekTag)}) : std::nullopt;
}

std::string inWords(Strategy strategy) {
    const Order& order = strategy.order;
    return fmt::format(
        fmt::runtime(strategy.peek ? "Take an exit that is one move away; otherwise try {}, {}, {}, then {}."
                                   : "Try {}, {}, {}, then {}."),
        nameOf(order[0]), nameOf(order[1]), nameOf(order[2]), nameOf(order[3]));
}

}  // namespace clew
