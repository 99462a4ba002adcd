#include "import/text/coordinates.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace clew {

void Coordinates::note(std::string_view line) {
    constexpr std::size_t mostPairs = 200;
    std::optional<std::size_t> first;
    for (std::size_t at = 0, end = 0; at < line.size() && pairs.size() < mostPairs;
         at = std::max(end, at + 1)) {
        end = std::min(line.find_first_not_of("0123456789", at), line.size());
        // As in x1, 0.5 and N-1, which are no whole numbers of their own.
        if (end == at || (at > 0 && (isLetter(line[at - 1]) || contains("_.-", line[at - 1])))) continue;
        const std::size_t number = *parseCount(line.substr(at, end - at));
        if (first) pairs.push_back({{*first, number}, line.substr(at, end - at)});
        first = first ? std::nullopt : std::optional(number);
    }
}

std::optional<std::string_view> Coordinates::against(const Grid& grid) const {
    if (!bareNumbers.empty()) return bareNumbers;
    Tile next = Tile::Start;
    for (const auto& [numbers, at] : pairs) {
        if (std::cmp_greater(std::ranges::max(numbers), std::max(grid.rows(), grid.cols()))) continue;
        const Cell cell{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
        if (std::ranges::is_permutation(std::array{cell.row, cell.col}, std::array{grid.rows(), grid.cols()}))
            continue;
        if (grid.at(cell) != next && grid.at({cell.col, cell.row}) != next) return at;
        next = Tile::Exit;
    }
    return std::nullopt;
}

}  // namespace clew
