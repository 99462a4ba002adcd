#include "ui/screens/map/characters.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "art/figures.hpp"

namespace clew {

float figureSide(const Camera& camera) {
    return std::max(camera.tileSide(), 14.0F);
}

float glowRadius(const Camera& camera) {
    return std::clamp(camera.tileSide() * 2.4F, 26.0F, 72.0F);
}

void drawBall(Canvas& canvas, const Camera& camera, const BallPose& pose) {
    const auto [spot, size] = pose.stance;
    // It rolls up to the wall before it flattens against it.
    const double radius = 0.4 * size * (1 - deepestSquash * pose.squash);
    const double lean = (0.5 - radius) * std::min(2 * pose.squash, 1.0);
    const Cell way = neighbour({}, pose.against);
    const Point at = camera.pointOf({spot.row + lean * way.row, spot.col + lean * way.col});
    const bool isSmall = camera.tileSide() < 24;
    if (size > 0.5) canvas.glow(at, glowRadius(camera), canvas[Ink::Player].faded(isSmall ? 0.4 : 0.2));
    canvas.figure(ballFigure(canvas.art(), pose), at,
                  figureSide(camera) * static_cast<float>(isSmall ? std::sqrt(size) : size));
}

void drawBall(Canvas& canvas, const Camera& camera, const Board& board, Position position) {
    drawBall(canvas, camera, {stanceAt(board.grid(), spotOf(board.cell(position)))});
}

void drawLooseEnd(Canvas& canvas, const Camera& camera, const Walker& walker, bool isSolid) {
    const auto end = walker.looseEnd();
    if (!end) return;
    const int side = camera.zoom().pixels;
    const Point from = camera.pointOf(spotOf(*end));
    const Point to = camera.pointOf(walker.spot());
    const bool isAcross = std::abs(from.x - to.x) > std::abs(from.y - to.y);
    const float reach =
        static_cast<float>(side < smallestTwisted ? threadWidth(side, isSolid) : side) / canvas.scale() / 2;
    const Rect line =
        Rect{std::min(from.x, to.x), std::min(from.y, to.y), std::abs(from.x - to.x), std::abs(from.y - to.y)}
            .inset(isAcross ? 0 : -reach, isAcross ? -reach : 0);
    if (side < smallestTwisted) return canvas.fill(line, canvas[Ink::Player]);

    const unsigned sides = isAcross ? bitOf(Direction::Left) | bitOf(Direction::Right)
                                    : bitOf(Direction::Up) | bitOf(Direction::Down);
    const PixelRect shown = canvas.toPixels(line).overlap(camera.viewport());
    const PixelPoint origin = camera.origin();
    const auto tileAt = [side](int pixel, int first) { return first + (pixel - first) / side * side; };
    if (isAcross) {
        for (int x = tileAt(shown.x, origin.x); x < shown.x + shown.w; x += side)
            canvas.thread({.sides = sides, .isSolid = isSolid}, {x, origin.y + end->row * side, side, side},
                          shown);
    } else {
        for (int y = tileAt(shown.y, origin.y); y < shown.y + shown.h; y += side)
            canvas.thread({.sides = sides, .isSolid = isSolid}, {origin.x + end->col * side, y, side, side},
                          shown);
    }
}

void drawSolver(Canvas& canvas, const Camera& camera, const SolverPose& pose) {
    canvas.figure(solverFigure(canvas.art(), pose), camera.pointOf(pose.stance.spot),
                  figureSide(camera) * static_cast<float>(pose.stance.size));
}

void drawWin(Canvas& canvas, const Camera& camera, Cell exit, double share) {
    constexpr int sparks = 10;
    if (share <= 0 || share >= 1) return;
    const Point arch = camera.pointOf(spotOf(exit));
    const float side = std::max(camera.tileSide(), 32.0F);
    const auto out = static_cast<float>(1 - std::pow(1 - share, 3));
    const float size =
        std::round(6 * std::sin(std::numbers::pi_v<float> * static_cast<float>(std::sqrt(share)))) * side /
        16;
    for (int spark = 0; spark < sparks; ++spark) {
        const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(spark) + out / 2) / sparks;
        const bool isNear = spark % 2 == 0;
        const float distance = side * (0.4F + out * (isNear ? 0.7F : 1.2F));
        canvas.sprite("spark", {arch.x + distance * std::cos(angle), arch.y + distance * std::sin(angle)},
                      size, canvas[isNear ? Ink::Player : Ink::Solver]);
    }
}

}  // namespace clew
