#include "import/text/wall_codes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"
#include "import/text/coordinates.hpp"
#include "maze/grid.hpp"

namespace clew {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEF";

enum WallCode : unsigned { North = 1, East = 2, South = 4, West = 8, Solid = 15 };

class WallCodes {
public:
    /// Takes the rows off the beginning of `text`.
    explicit WallCodes(std::string_view& text) {
        for (std::string_view ahead = text; !ahead.empty(); text = ahead) {
            const std::string_view line = trim(takeLine(ahead));
            if (line.empty() && rows_.empty()) continue;
            // A top row that is mostly open is some other grid, and may be very large.
            const auto isOpen = [](char digit) { return (valueOf(digit) & North) == 0; };
            if (rows_.empty() && 2 * std::ranges::count_if(line, isOpen) > std::ssize(line)) break;
            if (line.empty() ||
                !std::ranges::all_of(line, [](char c) { return contains(hexDigits, upperCase(c)); }) ||
                (!rows_.empty() && line.size() != rows_[0].size()))
                break;
            rows_.push_back(line);
            if (rows_.size() == 2 && disagreements() > cols() / 4 + 1) break;
        }
    }

    int rows() const { return static_cast<int>(rows_.size()); }
    int cols() const { return rows_.empty() ? 0 : static_cast<int>(rows_[0].size()); }
    unsigned at(int row, int col) const { return valueOf(rows_[row][col]); }

    /// Walls that only one of their two cells has.
    int disagreements() const {
        int count = 0;
        for (int row = 0; row < rows(); ++row) {
            for (int col = 0; col < cols(); ++col) {
                count += col > 0 && has(row, col, West) != has(row, col - 1, East) ? 1 : 0;
                count += row > 0 && has(row, col, North) != has(row - 1, col, South) ? 1 : 0;
            }
        }
        return count;
    }

    /// But for a way in and a way out.
    bool isWalledIn() const {
        int open = 0;
        for (int row = 0; row < rows(); ++row)
            open += (has(row, 0, West) ? 0 : 1) + (has(row, cols() - 1, East) ? 0 : 1);
        for (int col = 0; col < cols(); ++col)
            open += (has(0, col, North) ? 0 : 1) + (has(rows() - 1, col, South) ? 0 : 1);
        return rows() > 1 && cols() > 1 && open <= 2;
    }

    bool has(int row, int col, WallCode side) const { return (at(row, col) & side) != 0; }

private:
    static unsigned valueOf(char digit) { return static_cast<unsigned>(hexDigits.find(upperCase(digit))); }

    std::vector<std::string_view> rows_;
};

}  // namespace

std::optional<tl::expected<std::string, std::string>> drawWallCodes(std::string_view text) {
    const WallCodes codes(text);
    if (!codes.isWalledIn()) return std::nullopt;
    Coordinates found;
    const auto& places = found.pairs;
    while (!text.empty() && places.size() < 2) found.note(takeLine(text));
    if (const int count = codes.disagreements(); count > 0) {
        if (places.size() < 2) return std::nullopt;
        return tl::unexpected(
            fmt::format("these seem to be hex wall codes, but cells disagree about {} between them",
                        counted(count, "wall")));
    }
    if (std::max(codes.rows(), codes.cols()) > maxSide / 2)
        return tl::unexpected(fmt::format("the maze is past the limit of {} tiles a side", maxSide));

    const std::ptrdiff_t pitch = 2 * codes.cols() + 2;
    std::string drawn(pitch * (2 * codes.rows() + 1), '#');
    for (std::ptrdiff_t end = pitch - 1; end < std::ssize(drawn); end += pitch) drawn[end] = '\n';
    const auto middleOf = [&](auto row, auto col) { return &drawn[(2 * row + 1) * pitch + 2 * col + 1]; };
    for (int row = 0; row < codes.rows(); ++row) {
        for (int col = 0; col < codes.cols(); ++col) {
            char* const middle = middleOf(row, col);
            if (codes.at(row, col) != Solid) *middle = '.';
            for (const auto& [side, step] :
                 {std::pair{North, -pitch}, {East, 1}, {South, pitch}, {West, -1}}) {
                if (!codes.has(row, col, side)) middle[step] = '.';
            }
        }
    }
    for (std::size_t mark = 0; mark < std::min<std::size_t>(places.size(), 2); ++mark) {
        const auto [x, y] = places[mark].numbers;
        if (std::cmp_greater_equal(x, codes.cols()) || std::cmp_greater_equal(y, codes.rows()))
            return tl::unexpected(fmt::format("the cell {},{} is outside the maze", x, y));
        *middleOf(y, x) = "SE"[mark];
    }
    return drawn;
}

}  // namespace clew
