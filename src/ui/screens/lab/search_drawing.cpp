#include "ui/screens/lab/search_drawing.hpp"

#include <vector>

#include <fmt/format.h>

#include "game/words.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/minotaur_drawing.hpp"

namespace clew {

void drawSearchHead(Canvas& canvas, const Camera& camera, Rect map, const Lab& lab, bool digits) {
    const Canvas::Clip clip(canvas, map);
    const Cell head = lab.board().cell(lab.cursor().stack().back());
    const float side = std::max(camera.tileSide(), 16.0F);
    const Point centre = camera.pointOf(spotOf(head));
    if (const Position top = lab.cursor().stack().back(); top.isHunted()) {
        // The stack crosses itself, so arrows show how it came here.
        if (!digits)
            drawLegs(canvas, camera, lastLegs(lab.board(), lab.playback().line()), canvas[Ink::Player]);
        drawMinotaur(canvas, camera, poseAt(lab.board(), top));
    }
    // The ball would hide the tile's digit.
    if (digits) canvas.outline(Rect::around(centre, side * 0.8F, side * 0.8F), side, 2, canvas[Ink::Player]);
    if (!digits) drawBall(canvas, camera, spotOf(head));

    const Thought thought = lab.thought();
    for (const Direction way : thought.refused) drawRefusal(canvas, camera, spotOf(head), way);
    if (thought.taken) drawNextMove(canvas, camera, spotOf(head), *thought.taken);
}

void drawStack(Canvas& canvas, Rect rect, const Lab& lab) {
    const auto stack = lab.cursor().stack();
    if (lab.board().keys() != 0) {
        Rect row = rect.takeTop(30, 4).inset(6, 0);
        drawKeys(canvas, row, lab.board().keys(), stack.back().keys());
        canvas.text("Keys held", row, {.size = 13, .ink = Ink::Muted});
    }
    constexpr float rowHeight = 22;
    const bool isHunted = lab.board().hasMinotaur();
    const auto drawRow = [&](std::vector<std::string> cells, Ink ink) {
        if (!isHunted) cells.pop_back();
        const Rect row = rect.takeTop(rowHeight).inset(8, 0);
        for (int i = 0; i < std::ssize(cells); ++i) {
            const Rect cell = i == 0 ? Rect{row.x, row.y, row.width * 0.32F, row.height}
                                     : row.cell(i, static_cast<int>(cells.size()), 1, 0);
            canvas.text(cells[i], cell,
                        {.size = 13, .ink = ink, .align = i == 0 ? Align::Left : Align::Right});
        }
    };
    drawRow({"Depth", "Row", isHunted ? "Col" : "Column", "Move", "Bull"}, Ink::Muted);
    canvas.rounded({rect.x, rect.y, rect.width, rowHeight}, 6, canvas[Ink::Raised]);

    std::size_t depth = stack.size();
    for (; depth > 0 && rect.height >= rowHeight * (depth > 1 ? 2.0F : 1.0F); --depth) {
        const Cell cell = lab.board().cell(stack[depth - 1]);
        const Cell he = isHunted ? lab.board().grid().cell(stack[depth - 1].minotaur()) : cell;
        const std::string_view move = depth > 1 ? nameOf(lab.playback().line()[depth - 2].move) : "start";
        drawRow({std::to_string(depth), std::to_string(cell.row), std::to_string(cell.col), std::string(move),
                 fmt::format("{}, {}", he.row, he.col)},
                depth == stack.size() ? Ink::Player : Ink::Text);
    }
    if (depth > 0)
        canvas.text(fmt::format("and {} below", grouped(depth)), rect.takeTop(rowHeight),
                    {13, Ink::Muted, Face::Regular, Align::Centre});
}

void drawComparison(Canvas& canvas, const Lab& lab, Rect backtracking, Rect breadthFirst) {
    const auto caption = [&](Rect row, std::string_view name, const std::string& state) {
        row.takeLeft(canvas.text(name, row, {.face = Face::Bold}), 10);
        canvas.text(state, row, {.ink = Ink::Muted});
    };
    const Solution& solution = lab.trace().solution;
    const FloodCursor& flood = lab.breadthFirst()->cursor;
    const auto inMoves = [](std::size_t count) { return plural(count, "{} move", "{} moves"); };
    const std::string route = solution.solved
                                  ? fmt::format("found a route: {}", inMoves(solution.route.size()))
                                  : "found no way out";
    caption(backtracking, "Backtracking", lab.cursor().atEnd() ? route : "follows one way to its end");

    const char* state = !flood.atEnd()    ? "{1}, {0} out"
                        : solution.solved ? "found the shortest: {0}, in {1}"
                                          : "found no way out, in {1}";
    caption(breadthFirst, "Breadth-first",
            fmt::format(fmt::runtime(state), inMoves(flood.distance()),
                        plural(flood.played(), "{} visit", "{} visits")));
}

}  // namespace clew
