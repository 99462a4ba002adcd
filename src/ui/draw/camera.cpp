#include "ui/draw/camera.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

// Sides of a tile, in layout units.
constexpr double largestFitted = 112;
constexpr double largestZoomed = 146;
constexpr double smallestReadable = 13;
constexpr double comfortable = 28;

constexpr double zoomPerNotch = 1.3;

}  // namespace

void Camera::place(PixelRect viewport, float scale, int rows, int cols) {
    viewport_ = {viewport.x, viewport.y, std::max(viewport.w, 1), std::max(viewport.h, 1)};
    scale_ = scale;
    rows_ = std::max(rows, 1);
    cols_ = std::max(cols, 1);
}

double Camera::fittingSide() const {
    return std::min(static_cast<double>(viewport_.w) / cols_, static_cast<double>(viewport_.h) / rows_);
}

double Camera::wantedSide() const {
    const double whole = std::min(fittingSide(), largestFitted * scale_);
    if (chosenSide_) return std::clamp(*chosenSide_ * scale_, whole, largestZoomed * scale_);
    return framing_ == Framing::Readable && whole < smallestReadable * scale_ ? comfortable * scale_ : whole;
}

Zoom Camera::zoom() const {
    return Zoom::atMost(wantedSide());
}

void Camera::zoomBy(int notches, std::optional<Point> anchor) {
    const Point still = anchor.value_or(pointOf(shownCentre()));
    const Spot under = spotAt(still);
    const Zoom before = zoom();
    chosenSide_ = wantedSide() * std::pow(zoomPerNotch, std::clamp(notches, -8, 8)) / scale_;
    // Small zooms are far apart, and a notch should always do something.
    if (zoom() == before) *chosenSide_ *= std::pow(zoomPerNotch, notches > 0 ? 2 : -2);
    drag(pointOf(under), still);
}

void Camera::reveal(Spot spot) {
    const auto near = [&](double centre, double wanted, int pixels) {
        const double reach = std::max(pixels / zoom().side() / 2 - 2, 0.0);
        return std::clamp(centre, wanted - reach, wanted + reach);
    };
    const Spot shown = shownCentre();
    centre_ = {near(shown.row, spot.row, viewport_.h), near(shown.col, spot.col, viewport_.w)};
}

void Camera::drag(Point from, Point to) {
    const Spot shown = shownCentre();
    centre_ = {shown.row - (to.y - from.y) / tileSide(), shown.col - (to.x - from.x) / tileSide()};
}

Spot Camera::shownCentre() const {
    const auto within = [&](double wanted, int tiles, int pixels) {
        const double middle = (tiles - 1) / 2.0;
        const double play = std::max((tiles - pixels / zoom().side()) / 2, 0.0);
        return std::clamp(wanted, middle - play, middle + play);
    };
    return {within(centre_.row, rows_, viewport_.h), within(centre_.col, cols_, viewport_.w)};
}

PixelPoint Camera::origin() const {
    const Spot centre = shownCentre();
    const auto edge = [&](int start, int pixels, double tile) {
        return start + static_cast<int>(std::lround(pixels / 2.0 - (tile + 0.5) * zoom().side()));
    };
    return {edge(viewport_.x, viewport_.w, centre.col), edge(viewport_.y, viewport_.h, centre.row)};
}

Point Camera::pointOf(Spot spot) const {
    const auto [x, y] = origin();
    const double side = zoom().side();
    return {static_cast<float>((x + (spot.col + 0.5) * side) / scale_),
            static_cast<float>((y + (spot.row + 0.5) * side) / scale_)};
}

Rect Camera::rectOf(Cell first, Cell last) const {
    const Point corner = pointOf({first.row - 0.5, first.col - 0.5});
    const Point far = pointOf({last.row + 0.5, last.col + 0.5});
    return {corner.x, corner.y, far.x - corner.x, far.y - corner.y};
}

Spot Camera::spotAt(Point point) const {
    const auto [x, y] = origin();
    const double side = zoom().side();
    return {(static_cast<double>(point.y) * scale_ - y) / side - 0.5,
            (static_cast<double>(point.x) * scale_ - x) / side - 0.5};
}

Cell Camera::cellAt(Point point) const {
    const Spot spot = spotAt(point);
    return {static_cast<int>(std::floor(spot.row + 0.5)), static_cast<int>(std::floor(spot.col + 0.5))};
}

}  // namespace clew
