#include "ui/shell/waiting_box.hpp"

#include <cmath>

#include "ui/widgets/command_bar.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

bool WaitingBox::intercept(const Event& event, const Keymap& keys) {
    // The browser has moved on already.
    if (std::holds_alternative<Travelled>(event) || std::holds_alternative<Visited>(event)) cancel();
    if (!waiting_->isOn()) return false;
    const auto* press = std::get_if<Press>(&event);
    const auto* pointer = std::get_if<Pointer>(&event);
    const auto means = [&](Command command) {
        return press != nullptr && keys.fit(command, *press) != Keymap::Fit::None;
    };
    const bool clicksCancel =
        pointer != nullptr && pointer->kind == Pointer::Kind::Down && cancelButton_.contains(pointer->at);
    if (clicksCancel || means(Command::Back) || means(Command::Quit)) {
        cancel();
    } else if (pointer == nullptr || pointer->kind == Pointer::Kind::Up) {
        events_.push_back(event);
    }
    return !means(Command::Quit);
}

std::optional<Event> WaitingBox::takeWaiting() {
    if (events_.empty() || waiting_->isOn()) return std::nullopt;
    Event event = std::move(events_.front());
    events_.pop_front();
    return event;
}

void WaitingBox::cancel() {
    waiting_->cancel();
    events_.clear();
}

void WaitingBox::draw(Canvas& canvas, const Keymap& keys) {
    cancelButton_ = {};
    const double seconds = waiting_->elapsed().count();
    if (!waiting_->isOn() || seconds < 0.1) return;
    canvas.fill(canvas.bounds(), canvas[Ink::Page].faded(0.6));
    Rect box = canvas.bounds().middle(canvas.metrics().waiting.width, canvas.metrics().waiting.height);
    panel(canvas, box);
    box = box.inset(24, 18);
    canvas.text(waiting_->label(), box.takeTop(28, 10), {.size = 17, .face = Face::Bold, .isNews = true});

    Rect bar = box.takeTop(8, 20);
    canvas.rounded(bar, 4, canvas[Ink::Raised]);
    // Work that cannot tell how far it is shows a piece going to and fro.
    const float fraction = waiting_->fraction();
    if (fraction == 0) bar.x += bar.width * 0.4F * static_cast<float>(1 - std::cos(3 * seconds));
    bar.width *= fraction == 0 ? 0.2F : fraction;
    canvas.rounded(bar, 4, canvas[Ink::Player]);

    cancelButton_ = box;
    if (canvas.metrics().namesKeys) keyCap(canvas, box, keys.nameOf(Command::Back));
    canvas.text("Cancel", box, {.ink = Ink::Muted});
}

}  // namespace clew
