#include "import/text/coordinates.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace clew {

void Coordinates::note(std::string_view text, Role role) {
    std::optional<std::size_t>& first = leftOver[static_cast<std::size_t>(role)];
    for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        end = std::min(text.find_first_not_of("0123456789", at), text.size());
        // As in x1, 0.5 and N-1, which are no whole numbers of their own.
        if (end == at || (at > 0 && (isLetter(text[at - 1]) || contains("_.-", text[at - 1])))) continue;
        const std::size_t number = *parseCount(text.substr(at, end - at));
        if (first && pairs.size() < mostPairs)
            pairs.push_back({{*first, number}, role, text.substr(at, end - at)});
        first = first ? std::nullopt : std::optional(number);
    }
}

void Coordinates::noteWords(std::string_view line) {
    if (const auto role = roleOfName(line); role && role != Role::Unknown) note(line, Role::Tile);
}

std::optional<std::string_view> Coordinates::against(const Grid& grid) const {
    if (!bareNumbers.empty()) return bareNumbers;
    for (const auto& [numbers, role, at] : pairs) {
        // Numbers beyond the grid are about something else, such as a window.
        if (std::cmp_greater(std::ranges::max(numbers), std::max(grid.rows(), grid.cols()))) continue;
        const Cell cell{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
        const std::array tiles{grid.at(cell), grid.at({cell.col, cell.row})};
        const auto has = [&](Tile tile) { return std::ranges::count(tiles, tile) > 0; };
        const bool agrees =
            (role != Role::Exit && has(Tile::Start)) || (role != Role::Start && has(Tile::Exit));
        if (!agrees && (role != Role::Unknown || has(Tile::Floor))) return at;
    }
    return std::nullopt;
}

std::optional<Coordinates::Role> roleOfName(std::string_view name) {
    const std::string lower = lowerCase(name);
    if (hasAnyOf(lower, {"start", "begin", "entr", "source", "src"})) return Coordinates::Role::Start;
    if (hasAnyOf(lower, {"exit", "goal", "finish", "target", "dest"}) || lower.starts_with("end"))
        return Coordinates::Role::Exit;
    const bool isShort =
        lower.size() == 2 && ((contains("setgf", lower[0]) && contains("xyrcij", lower[1])) ||
                              (contains("xy", lower[0]) && isDigit(lower[1])));
    return isShort ? std::optional(Coordinates::Role::Unknown) : std::nullopt;
}

}  // namespace clew
