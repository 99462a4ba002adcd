#include "ui/widgets/toasts.hpp"

#include <algorithm>

namespace clew {

namespace {

constexpr TextStyle toastStyle{.ink = Ink::Page, .align = Align::Centre, .isUsers = true, .isNews = true};
constexpr float toastGap = 6;

Point sizeOfToast(Canvas& canvas, std::string_view text) {
    const float width = std::min({canvas.widthOf(text, toastStyle) + 4, 860.0F, canvas.bounds().width - 48});
    const auto lines = std::min<std::size_t>(canvas.wrap(text, width, toastStyle).size(), 4);
    return {width + 32, static_cast<float>(lines) * canvas.lineHeight(toastStyle) + 14};
}

}  // namespace

void Toasts::add(std::string text, Kind kind, Time now) {
    constexpr std::size_t mostAtOnce = 3;
    dropNews();
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
    if (toasts_.size() == mostAtOnce) toasts_.erase(toasts_.begin());
    const Duration readingTime(1500 + 45 * std::min<std::size_t>(text.size(), 160));
    toasts_.push_back({std::move(text), kind, now + readingTime});
}

void Toasts::dropNews() {
    std::erase_if(toasts_, [](const Toast& toast) { return toast.kind == Kind::News; });
}

bool Toasts::expire(Time now) {
    return std::erase_if(toasts_, [&](const Toast& toast) { return toast.until <= now; }) > 0;
}

Time Toasts::nextExpiry() const {
    return toasts_.empty() ? Time::max() : std::ranges::min_element(toasts_, {}, &Toast::until)->until;
}

Point Toasts::size(Canvas& canvas) const {
    Point all{0, -toastGap};
    for (const Toast& toast : toasts_) {
        const Point one = sizeOfToast(canvas, toast.text);
        all = {std::max(all.x, one.x), all.y + one.y + toastGap};
    }
    return all;
}

std::optional<Rect> Toasts::placeAmong(Canvas& canvas, std::span<const Widget> widgets) const {
    const auto [width, height] = size(canvas);
    const Rect room = canvas.bounds().inset(0, 4);
    Rect place{room.centre().x - width / 2, room.bottom() - height, width, height};
    while (place.y >= room.y) {
        const auto covered = std::ranges::find_if(
            widgets, [&](const Widget& widget) { return widget.id != "map" && widget.rect.overlaps(place); });
        if (covered == widgets.end()) return place;
        place.y = covered->rect.y - height - 4;
    }
    return std::nullopt;
}

void Toasts::draw(Canvas& canvas, Rect place) const {
    for (const Toast& toast : toasts_) {
        const auto [width, height] = sizeOfToast(canvas, toast.text);
        const Rect box = place.takeBottom(height, toastGap).middle(width, height);
        canvas.rounded(box, 10, canvas[toast.kind == Kind::Problem ? Ink::Warning : Ink::Text]);
        canvas.paragraph(toast.text, box.inset(16, 7), toastStyle);
    }
}

}  // namespace clew
