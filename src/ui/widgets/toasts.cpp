#include "ui/widgets/toasts.hpp"

#include <algorithm>

namespace clew {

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

void Toasts::draw(Canvas& canvas) const {
    const TextStyle style{.ink = Ink::Page, .align = Align::Centre};
    const float widest = std::min(860.0F, canvas.bounds().width - 48);
    Rect column = canvas.bounds().inset(0, 16);
    for (const Toast& toast : toasts_) {
        const float width = std::min(canvas.widthOf(toast.text, style) + 4, widest);
        const auto lines = std::min<std::size_t>(canvas.wrap(toast.text, width, style).size(), 4);
        const float height = static_cast<float>(lines) * Canvas::lineHeight(style) + 14;
        // In a narrow window the foot is all buttons.
        const Rect box = (canvas.metrics().stacks ? column.takeTop(height, 6) : column.takeBottom(height, 6))
                             .middle(width + 32, height);
        canvas.rounded(box, 10, canvas[toast.kind == Kind::Problem ? Ink::Warning : Ink::Text]);
        canvas.paragraph(toast.text, box.inset(16, 7), style);
    }
}

}  // namespace clew
