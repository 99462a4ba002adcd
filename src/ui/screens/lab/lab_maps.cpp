#include "ui/screens/lab/lab_maps.hpp"

#include <algorithm>
#include <cmath>

#include "art/search_art.hpp"
#include "art/tile_art.hpp"
#include "game/lab/narration.hpp"
#include "maze/wall_follower.hpp"
#include "ui/screens/map/minotaur_drawing.hpp"

namespace clew {
namespace {

constexpr float smallestNumber = 8;
/// As a share of the text's size.
constexpr float digitWidth = 0.6F;

void drawNumbers(Canvas& canvas, const Camera& camera, Rect map, const ShownSearch& search) {
    const TileNumbers* numbers = search.cursor().numbers();
    const float side = camera.tileSide();
    if (numbers == nullptr || !canvas.isPainting() || side < 2 * smallestNumber) return;
    const Grid& grid = search.board().grid();
    camera.forEachCellIn(map, [&](Cell cell) {
        const TileIndex tile = grid.index(cell);
        const auto number = (*numbers)[tile];
        if (!number) return;
        const std::string text = std::to_string(*number);
        const auto digits = static_cast<float>(text.size());
        const NumberStyle style(grid[tile], search.overlay()[tile]);
        const bool isBare = !style.isInCorner;
        const float size =
            std::floor(std::min({side * (isBare ? 0.5F : 0.36F), side * 1.4F / digits, 17.0F}));
        if (size < smallestNumber) return;
        const Spot spot{cell.row - (isBare ? 0 : 0.3), cell.col - (isBare ? 0 : 0.28)};
        const Point centre = camera.pointOf(spot);
        if (style.backing)
            canvas.rounded(Rect::around(centre, size * (digitWidth * digits + 0.4F), size * 1.15F), size / 3,
                           canvas[*style.backing]);
        // A digit at a time, since the canvas keeps a picture of each different text.
        Rect place = Rect::around(centre, digitWidth * size * digits, side);
        for (const char& digit : text)
            canvas.text({&digit, 1}, place.takeLeft(digitWidth * size).inset(-2, 0),
                        {.size = size, .ink = style.ink, .align = Align::Centre, .isOnTile = true});
    });
}

constexpr float rulerHeight = 14;

float rulerWidth(const Grid& grid) {
    return 6 + 7 * static_cast<float>(std::to_string(grid.rows() - 1).size());
}

/// Numbers the rows and columns that show in `map`, just outside them: each one, or each second, fifth and so
/// on.
void drawRulers(Canvas& canvas, const Camera& camera, Rect map, const Grid& grid) {
    const Rect whole = camera.rectOf({0, 0}, {grid.rows() - 1, grid.cols() - 1});
    const auto number = [&](int count, float room, auto placeOf) {
        constexpr std::array strides{1, 2, 5, 10, 20, 50, 100, 200, 500, 1'000};
        const int stride = *std::find_if(strides.begin(), strides.end() - 1, [&](int each) {
            return static_cast<float>(each) * camera.tileSide() >= room;
        });
        for (int nth = 0; nth < count; nth += stride) {
            if (const std::optional<Point> centre = placeOf(camera.pointOf(spotOf({nth, nth}))))
                canvas.text(std::to_string(nth), Rect::around(*centre, 40, rulerHeight),
                            {.size = 11, .ink = Ink::Muted, .align = Align::Centre, .isOnTile = true});
        }
    };
    number(grid.rows(), rulerHeight, [&](Point at) {
        const bool shows = at.y >= map.y && at.y <= map.bottom();
        return shows ? std::optional(Point{std::max(map.x, whole.x) - rulerWidth(grid) / 2, at.y})
                     : std::nullopt;
    });
    number(grid.cols(), 4 + 7 * static_cast<float>(std::to_string(grid.cols() - 1).size()), [&](Point at) {
        const bool shows = at.x >= map.x && at.x <= map.right();
        return shows ? std::optional(Point{at.x, std::max(map.y, whole.y) - rulerHeight / 2 - 1})
                     : std::nullopt;
    });
}

/// Where the search stands, with the moves that it is trying.
void drawHead(Canvas& canvas, const Camera& camera, const ShownSearch& search, const Thought& thought,
              bool digits) {
    const Board& board = search.board();
    const Position head = search.cursor().head();
    const Spot spot = spotOf(board.cell(head));
    if (board.hasMinotaur()) {
        // The stack crosses itself, so arrows show how it came here.
        if (!digits && !board.hasSolidThread())
            drawSegments(canvas, camera, lastSegments(board, search.playback().line()), canvas[Ink::Player]);
        drawMinotaur(canvas, camera, poseAt(board, head));
    }
    const float side = std::max(camera.tileSide(), 16.0F);
    if (hasQueue(search.plan().algorithm) && search.cursor().atEnd()) return;
    // The ball would hide the tile's digit.
    if (digits || hasQueue(search.plan().algorithm)) {
        canvas.outline(Rect::around(camera.pointOf(spot), side * 0.86F, side * 0.86F), side / 4, 3,
                       canvas[Ink::Player]);
    } else {
        drawBall(canvas, camera, board, head);
    }
    for (const Direction way : thought.refused) drawRefusal(canvas, camera, spot, way);
    for (const Direction way : thought.taken) drawNextMove(canvas, camera, spot, way);
    search.visit(
        [&](const WallCursor& follower) {
            canvas.sprite("pointer", camera.pointOf(spot), side * 0.5F, canvas[Ink::OnAccent],
                          angleOf(follower.heading()));
        },
        [](const SearchCursor&) {});
}

/// Cuts a search's name and its sentence from its part of the window.
void drawWords(Canvas& canvas, Rect& part, const ShownSearch& search, const Thought& thought, bool isAlone,
               bool isStill) {
    const bool isWide = part.width > 700;
    const float size = !isWide ? 13.0F : isAlone ? 17.0F : 15.0F;
    canvas.centredParagraph(thought.sentence,
                            part.takeBottom(isWide && !isAlone                   ? 24
                                            : canvas.metrics().isLow && !isAlone ? 62
                                                                                 : 42,
                                            4),
                            {.size = size});
    // The space makes it news where two steps have the same sentence.
    if (isStill) canvas.tell(thought.sentence + (search.cursor().played() % 2 == 0 ? "" : " "));
    if (isAlone) return;
    Rect caption = part.takeTop(22);
    caption.takeLeft(canvas.text(infoOf(search.plan().algorithm).label, caption, {.face = Face::Bold}), 10);
    canvas.text(standingOf(search), caption, {.ink = search.cursor().atEnd() ? Ink::Solver : Ink::Muted});
}

}  // namespace

void LabMaps::compose(Ui& ui, Rect rect, const Lab& lab, Extras extras) {
    Canvas& canvas = ui.canvas();
    const Grid& grid = lab.board().grid();
    const auto count = static_cast<int>(lab.searches().size());
    // Side by side or one above the other, whichever shows the level larger.
    const auto tileIn = [&](float width, float height) {
        return std::min(width / static_cast<float>(grid.cols()),
                        (height - 60) / static_cast<float>(grid.rows()));
    };
    const bool sideBySide =
        canvas.metrics().isLow || (!canvas.metrics().stacks &&
                                   tileIn(rect.width / 2, rect.height) > tileIn(rect.width, rect.height / 2));

    // The words stay close to their map.
    if (sideBySide && count > 1 && camera().showsAll() && !canvas.metrics().isLow)
        rect = rect.middle(
            rect.width, std::min(rect.height,
                                 tileIn(rect.width / 2, rect.height) * static_cast<float>(grid.rows()) + 90));

    if (std::exchange(followed_, lab.step()) != lab.step()) {
        const auto& searches = lab.searches();
        const ShownSearch& moving =
            *(searches.front()->cursor().length() >= lab.step() ? searches.front() : searches.back());
        camera().reveal(spotOf(lab.board().cell(moving.cursor().head())));
    }
    for (int nth = 0; nth < count; ++nth) {
        const ShownSearch& search = *lab.searches()[nth];
        const Thought thought = explain(search);
        Rect map = sideBySide ? rect.cell(nth, count, 1, 16) : rect.cell(nth, 1, count, 2);
        drawWords(canvas, map, search, thought, count == 1, !lab.isPlaying());
        map.takeTop(rulerHeight + 1);
        map.takeLeft(rulerWidth(grid));

        MapView& view = views_[nth];
        const auto onPointer = [this, &view](const Pointer& pointer) {
            const bool moved = drag_.handle(view.camera(), pointer, true);
            if (moved) camera() = view.camera();
            return moved;
        };
        ui.add({.id = nth == 0 ? "map" : "second-map",
                .rect = map,
                .onPointer = onPointer,
                .focusable = false,
                .purport = Purport::Board,
                .label = "The search's map"});
        const bool backtracks = search.plan().algorithm == Algorithm::Backtracker;
        Scene scene = search.scene();
        scene.digits = extras.digits && backtracks;
        view.camera() = camera();
        view.draw(canvas, map, scene);
        drawRulers(canvas, view.camera(), map, grid);

        const Canvas::Clip clip(canvas, map);
        drawNumbers(canvas, view.camera(), map, search);
        drawHead(canvas, view.camera(), search, thought, scene.digits);
        if (extras.divergence && backtracks)
            canvas.outline(view.camera().rectOf(*extras.divergence, *extras.divergence).inset(-2), 6, 3,
                           canvas[Ink::Warning]);
    }
}

void LabMaps::invalidate() {
    for (MapView& view : views_) view.invalidate();
}

}  // namespace clew
