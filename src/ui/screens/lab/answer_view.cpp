#include "ui/screens/lab/answer_view.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ui/screens/homework/verdict_look.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

constexpr float smallestCell = 11;

/// As many rows or columns as fit, around the one that matters.
struct Stretch {
    int first;
    int count;

    Stretch(int all, float room, float side, int middle)
        : count(std::clamp(static_cast<int>(room / side), 0, all)) {
        first = std::clamp(middle - count / 2, 0, all - count);
    }
};

/// `digit` is what the symbol is taken for.
void drawPrintedCell(Canvas& canvas, Rect cell, std::string_view symbol, char digit) {
    if (digit == '1') canvas.fill(cell, mix(canvas[Ink::Panel], canvas[Ink::Muted], 0.16));
    if (digit == '2' || digit == '3')
        canvas.fill(cell, mix(canvas[Ink::Panel], canvas[digit == '2' ? Ink::Player : Ink::DeadEnd], 0.5));
    canvas.text(symbol, cell,
                {.size = std::floor(cell.width * 0.72F),
                 .ink = digit == '1' ? Ink::Muted : Ink::Text,
                 .align = Align::Centre,
                 .isUsers = true,
                 .isOnTile = true});
}

void drawPrintedTable(Canvas& canvas, Rect rect, const Marking& answer, const Grid& grid, bool isOwn) {
    const TablePair& tables = *answer.tables;
    constexpr float captionHeight = 22;
    const float height = rect.height - captionHeight;
    const float side = std::floor(std::clamp(
        std::min(rect.width / static_cast<float>(grid.cols()), height / static_cast<float>(grid.rows())),
        smallestCell, 32.0F));
    const Cell place = answer.place.value_or(Cell());
    const Stretch rows(grid.rows(), height, side, place.row);
    const Stretch cols(grid.cols(), rect.width, side, place.col);
    const float width = side * static_cast<float>(cols.count);
    rect = rect.middle(rect.width, side * static_cast<float>(rows.count) + captionHeight);
    canvas.text(isOwn ? "The answer" : "The solver", rect.takeTop(captionHeight),
                {13, Ink::Muted, Face::Regular, Align::Centre});
    rect = rect.middle(width, rect.height);
    const auto rectOf = [&](Cell cell) {
        return Rect{rect.x + side * static_cast<float>(cell.col - cols.first),
                    rect.y + side * static_cast<float>(cell.row - rows.first), side, side};
    };
    for (int row = rows.first; row < rows.first + rows.count; ++row) {
        for (int col = cols.first; col < cols.first + cols.count; ++col) {
            const std::size_t at = static_cast<std::size_t>(row) * grid.cols() + col;
            isOwn ? drawPrintedCell(canvas, rectOf({row, col}), tables.own[at], tables.meant[at])
                  : drawPrintedCell(canvas, rectOf({row, col}), {&tables.right[at], 1}, tables.right[at]);
            if (tables.meant[at] != tables.right[at])
                canvas.outline(rectOf({row, col}), 2, 1, canvas[Ink::Text]);
        }
    }
    if (answer.place && rows.count > 0) canvas.outline(rectOf(place).inset(-2), 4, 3, canvas[Ink::Warning]);
}

}  // namespace

void drawAnswer(Canvas& canvas, Rect& rect, const Marking& answer, const Grid& grid) {
    // In the order of `Verdict`.
    constexpr std::array openings{"The answer is right.", "The answer is wrong. {}",
                                  "Check this answer by eye. {}"};
    const Metrics& metrics = canvas.metrics();
    statusLine(
        canvas, rect.takeTop(metrics.lab.verdict, 4),
        fmt::format(fmt::runtime(openings[static_cast<std::size_t>(answer.verdict)]), answer.message()),
        lookOf(answer.verdict).ink);
    if (!answer.tables) return;
    Rect both =
        metrics.stacks ? rect.takeBottom(rect.height * 0.42F, 4) : rect.takeRight(rect.width * 0.62F, 8);
    // The map's sentence stands under it.
    if (!metrics.stacks && !metrics.isLow) both.takeBottom(46);
    drawPrintedTable(canvas, both.cell(0, 2, 1, 10), answer, grid, true);
    drawPrintedTable(canvas, both.cell(1, 2, 1, 10), answer, grid, false);
}

}  // namespace clew
