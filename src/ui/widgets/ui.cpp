#include "ui/widgets/ui.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace clew {

namespace {

constexpr float scrollStep = 60;

}  // namespace

void Ui::begin(Focus& focus, Keymap keys, bool isOnTop) {
    focus_ = &focus;
    canvas_->beginPage(focus.scrolled);
    keys_ = std::move(keys);
    isOnTop_ = isOnTop;
    widgets_.clear();
    offers_.clear();
    capture_ = nullptr;
    onSwipe_ = nullptr;
}

void Ui::offer(Command command, Callback action, int nth) {
    if (action) offers_.push_back({command, std::move(action), nth});
}

Callback Ui::offered(Command command) const {
    const auto found = std::ranges::find(offers_, command, &Offer::command);
    return found != offers_.end() ? found->action : nullptr;
}

Ui::State Ui::add(Widget widget) {
    const State state{isOnTop_ && pointerIsInUse_ && widget.id == hovered_,
                      isOnTop_ && widget.id == focus_->widget};
    widget.wordsBefore = canvas_->words().size();
    widgets_.push_back(std::move(widget));
    return state;
}

void Ui::end() {
    page_ = canvas_->bounds();
    focus_->scrolled = canvas_->view().y - page_.y;
    canvas_->endPage();
    if (focused() == nullptr || !focused()->focusable) {
        const auto first = std::ranges::find_if(widgets_, &Widget::focusable);
        focus_->moveTo(!focus_->home.empty() ? focus_->home : first != widgets_.end() ? first->id : "");
    }
    const Widget* pointedAt = pointerIsInUse_ ? find(hovered_) : focused();
    if (pointedAt != nullptr && !pointedAt->tooltip.empty()) drawTooltip(*pointedAt);
}

void Ui::press(const Press& press, std::span<const Offer> first, std::span<const Offer> last) {
    press_ = press;
    hasTabbedOut_ = false;
    if (act(first)) return;
    pointerIsInUse_ = false;
    if (capture_) return capture_(press);
    const Widget* widget = focused();
    // A key that types arrives again as text, and must not also be a shortcut.
    const bool types = widget != nullptr && widget->onText && isCharacter(press.key) && !press.held.ctrl;
    if (types || (widget != nullptr && act(widget->offers)) || act(offers_)) return;
    hasTabbedOut_ = widget == nullptr && keys_.fit(Command::Next, press) != Keymap::Fit::None;
    if (widget == nullptr || !act(navigation(*widget))) act(last);
    if (const Widget* next = focused(); next != nullptr && next != widget) reveal(*next);
}

void Ui::reveal(const Widget& widget) {
    const Rect view = canvas_->view().inset(8);
    scrollBy(std::max(widget.rect.bottom() - view.bottom(), 0.0F) + std::min(widget.rect.y - view.y, 0.0F));
}

void Ui::choose(const Chosen& chosen) {
    press_ = {};
    pointerIsInUse_ = false;
    for (const Widget& widget : widgets_) {
        const auto part = std::ranges::find(widget.parts, chosen.id, &WidgetPart::id);
        if (part != widget.parts.end() && chosen.isPressed) return part->activate();
        if (widget.id != chosen.id) continue;
        if (widget.focusable) focus_->moveTo(widget.id);
        reveal(widget);
        if (chosen.isPressed && !widget.onText) activate(widget);
        return;
    }
}

std::vector<WidgetPart> Ui::partsFor(std::initializer_list<Command> commands, Rect board) const {
    std::vector<WidgetPart> parts;
    Rect row = board.takeTop(44);
    for (const Command command : commands) {
        const CommandInfo& info = infoOf(command);
        if (Callback action = canvas_->keepsWords ? offered(command) : nullptr)
            parts.push_back({"map-" + std::string(info.name), row.takeLeft(44), std::move(action),
                             std::string(info.label)});
    }
    return parts;
}

void Ui::scrollBy(float distance) {
    focus_->scrolled = std::clamp(focus_->scrolled + distance, 0.0F, page_.height - canvas_->view().height);
}

void Ui::focusOn(const Widget& widget) {
    if (widget.focusable) focus_->moveTo(widget.onText || focus_->home.empty() ? widget.id : focus_->home);
}

void Ui::touch(const Pointer& finger, const Widget* held, const Widget* over) {
    const bool scrolls = page_.height > canvas_->view().height;
    if (const float from = std::exchange(fingerY_, finger.at.y);
        scrolls && finger.kind == Pointer::Kind::Move)
        scrollBy(from - finger.at.y);
    const auto gesture = finger_.follow(finger);
    if (!gesture) return;
    if (const auto way = gesture->swipe) {
        if (onSwipe_ && (!scrolls || way == Direction::Left || way == Direction::Right)) onSwipe_(*way);
        return;
    }
    if (held == nullptr || held != over) return;
    focusOn(*held);
    held->onPointer ? void(held->onPointer({Pointer::Kind::Down, finger.at, finger.button, 0, true}))
                    : activate(*held);
}

bool Ui::act(std::span<const Offer> offers) const {
    const auto fitOf = [this](const Offer& offer) { return keys_.fit(offer.command, press_, offer.nth); };
    const auto best = std::ranges::max_element(offers, {}, fitOf);
    if (best == offers.end() || fitOf(*best) == Keymap::Fit::None) return false;
    best->action();
    return true;
}

std::vector<Offer> Ui::navigation(const Widget& from) {
    std::vector<Offer> offers{{Command::Next, [this] { cycle(1); }},
                              {Command::Previous, [this] { cycle(-1); }},
                              {Command::Accept, [this, &from] { activate(from); }}};
    for (const Direction way : allDirections) {
        offers.push_back({towards(Command::Up, way), [this, &from, way] {
                              const Widget* next = nearest(from, way);
                              next != nullptr
                                  ? focus_->moveTo(next->id)
                                  : scrollBy(scrollStep * static_cast<float>(neighbour({}, way).row));
                          }});
    }
    return offers;
}

bool Ui::point(const Pointer& pointer) {
    press_ = {};
    const Widget* over = under(pointer.at);
    const std::string overId = over != nullptr ? over->id : "";
    bool changed = std::exchange(hovered_, overId) != overId;
    changed |= !std::exchange(pointerIsInUse_, true) && over != nullptr;

    const bool isSecondFinger =
        pointer.isTouch && pointer.button == Pointer::Button::Middle && !held_.empty();
    if (pointer.kind == Pointer::Kind::Down && !isSecondFinger) held_ = overId;
    const Widget* target = held_.empty() || pointer.kind == Pointer::Kind::Wheel ? over : find(held_);
    const bool isClick =
        pointer.kind == Pointer::Kind::Up && pointer.button == Pointer::Button::Left && held_ == overId;
    const Widget* held = find(held_);
    if (pointer.kind == Pointer::Kind::Up) held_.clear();
    // A finger that has lifted hovers nowhere.
    if (pointer.isTouch && pointer.kind == Pointer::Kind::Up) hovered_.clear();
    const auto follows = [](const Widget* widget) {
        return widget != nullptr && widget->onPointer && !widget->onlyPresses;
    };
    if (pointer.isTouch && !follows(held)) {
        touch(pointer, held, over);
        return true;
    }
    if (pointer.kind == Pointer::Kind::Wheel && !follows(target))
        scrollBy(-scrollStep * static_cast<float>(pointer.wheel));
    if (pointer.kind == Pointer::Kind::Down && over != nullptr) focusOn(*over);
    if (target != nullptr && target->onPointer) {
        changed |= target->onPointer(pointer);
    } else if (target != nullptr && isClick) {
        activate(*target);
    }
    return changed || pointer.kind != Pointer::Kind::Move;
}

void Ui::type(std::string_view text) const {
    if (const Widget* widget = focused(); widget != nullptr && widget->onText) widget->onText(text);
}

const Widget* Ui::find(std::string_view id) const {
    const auto found = std::ranges::find(widgets_, id, &Widget::id);
    return found != widgets_.end() ? &*found : nullptr;
}

const Widget* Ui::under(Point point) const {
    const auto found = std::find_if(widgets_.rbegin(), widgets_.rend(),
                                    [&](const Widget& widget) { return widget.rect.contains(point); });
    return found != widgets_.rend() ? &*found : nullptr;
}

const Widget* Ui::nearest(const Widget& from, Direction direction) const {
    // Turned so that the direction is to the right.
    const auto turned = [&](Rect rect) {
        if (direction == Direction::Up || direction == Direction::Down)
            rect = {rect.y, rect.x, rect.height, rect.width};
        if (direction == Direction::Up || direction == Direction::Left) rect.x = -rect.right();
        return rect;
    };
    const Rect here = turned(from.rect);
    const Widget* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Widget& widget : widgets_) {
        const Rect there = turned(widget.rect);
        if (!widget.focusable || there.x < here.right() - 1) continue;
        const float aside = std::max({there.y - here.bottom(), here.y - there.bottom(), -1.0F}) + 1;
        const float cost =
            there.x - here.right() + (aside > 0 ? 200 + 4 * aside : 0) + std::abs(there.y - here.y) / 100;
        if (cost < least) {
            least = cost;
            best = &widget;
        }
    }
    return best;
}

void Ui::cycle(int step) {
    const auto count = std::ssize(widgets_);
    auto index = focused() - widgets_.data();
    do {
        hasTabbedOut_ |= index + step < 0 || index + step == count;
        index = (index + step + count) % count;
    } while (!widgets_[index].focusable);
    focus_->moveTo(widgets_[index].id);
    focus_->allSelected = true;
}

void Ui::activate(const Widget& widget) {
    if (!widget.activate) return;
    activated_ = true;
    widget.activate();
}

void Ui::drawTooltip(const Widget& widget) {
    const TextStyle style{
        .size = 13, .ink = Ink::Page, .align = Align::Centre, .isUsers = !canvas_->metrics().namesKeys};
    // A screen reader has it from the widget.
    const bool keptWords = std::exchange(canvas_->keepsWords, false);
    const Rect bounds = canvas_->bounds().inset(6);
    Rect tip = Rect::around(widget.rect.centre(),
                            std::min(canvas_->widthOf(widget.tooltip, style) + 20, bounds.width), 26);
    tip.x = std::max(std::min(tip.x, bounds.right() - tip.width), bounds.x);
    tip.y = widget.rect.bottom() + 32 < bounds.bottom() ? widget.rect.bottom() + 6 : widget.rect.y - 32;
    canvas_->rounded(tip, 6, (*canvas_)[Ink::Text]);
    canvas_->text(widget.tooltip, tip, style);
    canvas_->keepsWords = keptWords;
}

}  // namespace clew
