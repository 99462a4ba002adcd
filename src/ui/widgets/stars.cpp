#include "ui/widgets/stars.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/words.hpp"

namespace clew {
namespace {

void starRow(Canvas& canvas, Point centre, float size, int count, double lit, bool isAided) {
    for (int star = 0; star < count; ++star) {
        const Point place{
            centre.x + (static_cast<float>(star) - static_cast<float>(count - 1) / 2) * size * 1.05F,
            centre.y};
        const auto height = static_cast<float>(std::clamp(star + 1 - lit, 0.0, 1.0));
        if (height > 0) canvas.sprite("star-empty", place, size, canvas[Ink::Muted]);
        if (height == 1) continue;
        // It falls ever faster, turning as it comes.
        const float above = 1 - (1 - height) * (1 - height);
        canvas.sprite(isAided ? "star-aided" : "star", {place.x, place.y - size * above}, size * (1 + above),
                      canvas[isAided ? Ink::Solver : Ink::Player], static_cast<int>(-50 * above));
    }
}

}  // namespace

std::string starsInWords(int count, bool isAided) {
    return isAided && count > 0 ? plural(count, "{} star, with help", "{} stars, with help")
                                : plural(count, "{} star", "{} stars");
}

void stars(Canvas& canvas, Point centre, float size, double earned, bool isAided) {
    starRow(canvas, centre, size, 3, earned, isAided);
    canvas.describe(starsInWords(static_cast<int>(earned), isAided), Rect::around(centre, 3 * size, size));
}

void starGauge(Canvas& canvas, Rect rect, std::span<const StarMark, 3> marks, bool isAided) {
    // The parts are equal, unless the first label needs more.
    const float wanted = canvas.widthOf(marks[0].label, {.size = 13}) / canvas.metrics().enlargement;
    const Rect first = rect.takeLeft(std::clamp(wanted, (rect.width - 8) / 3, rect.width * 0.46F), 4);
    const float star = 18 / canvas.metrics().enlargement;
    for (int index = -1; const StarMark& mark : marks) {
        Rect part = index < 0 ? first : rect.cell(index, 2, 1, 4);
        ++index;
        canvas.describe(fmt::format(fmt::runtime(mark.showsSolver ? "{}: {} the solver" : "{}: {}"),
                                    starsInWords(mark.stars, false), mark.label),
                        part);
        starRow(canvas, part.takeTop(18, 3).centre(), star, mark.stars, mark.isLit ? mark.stars : 0, isAided);
        Rect track = part.takeTop(8, 3);
        canvas.rounded(track, 4, canvas[Ink::Raised]);
        if (mark.filled > 0)
            canvas.rounded(track.takeLeft(track.width * mark.filled), 4, canvas[Ink::Player]);
        TextStyle style{.size = 13, .ink = mark.isLit ? Ink::Text : Ink::Muted};
        const float figure = mark.showsSolver ? 20 : 0;
        while (style.size > 7 && canvas.widthOf(mark.label, style) + figure > part.width) --style.size;
        Rect label = part.takeTop(18).middle(canvas.widthOf(mark.label, style) + figure, 18);
        if (mark.showsSolver) canvas.sprite("solver", label.takeRight(18).centre(), 20, canvas[Ink::Solver]);
        canvas.text(mark.label, label, style);
    }
}

float shareOfWay(std::size_t count, std::size_t from, std::size_t to) {
    if (count <= from || count >= to) return count >= to && count > 0 ? 1 : 0;
    return static_cast<float>(count - from) / static_cast<float>(to - from);
}

}  // namespace clew
