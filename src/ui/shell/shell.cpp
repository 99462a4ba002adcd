#include "ui/shell/shell.hpp"

#include <new>

#include "ui/platform/window.hpp"

namespace clew {
namespace {

constexpr Duration unnoticedWait{30};

}  // namespace

void Screen::goBack() {
    shell_.close();
}

Shell::Shell(Host host, const Input& input)
    : host_(std::move(host)),
      input_(&input),
      saves_(host_.dataFolder, wakeEventLoop),
      workers_(wakeEventLoop) {}

Shell::~Shell() {
    if (!screens_.empty()) top().save();
    saves_.writes().drain();
    for (const std::string& notice : saves_.takeNotices()) host_.warn(notice);
}

const std::shared_ptr<const Pack>& Shell::campaign() {
    if (!campaign_) campaign_ = Pack::open(host_.installation.levels, "Levels");
    return campaign_;
}

std::filesystem::path Shell::myLevels() const {
    return host_.dataFolder.empty() ? host_.dataFolder : host_.dataFolder / "levels";
}

void Shell::toast(std::string text, Toasts::Kind kind) {
    toasts_.add(std::move(text), kind, now_);
    redraw();
}

Screen& Shell::push(std::unique_ptr<Screen> screen) {
    if (!screens_.empty()) top().save();
    Screen& pushed = *screens_.emplace_back(std::move(screen));
    ++screenChanges_;
    redraw();
    return pushed;
}

void Shell::close() {
    if (screens_.size() == 1) return;
    top().save();
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    toasts_.dropNews();
    ++screenChanges_;
    redraw();
    top().onShown();
}

void Shell::closeActivities() {
    while (top().role() == Screen::Role::Activity || top().role() == Screen::Role::Popup) close();
}

void Shell::askToQuit() {
    cancelBusy();
    // From the top down, as each screen that asked is closed on agreement.
    for (std::size_t index = screens_.size(); index-- > 0;) {
        const auto proceed = [this, index] {
            while (screens_.size() > index) close();
            askToQuit();
        };
        if (screens_[index]->asksBeforeClosing(proceed)) return;
    }
    quit();
}

void Shell::collectWork() {
    try {
        // One piece of work often starts the next.
        do {
            if (std::exchange(busy_.isNew, false)) busy_.ticket.waitUpTo(unnoticedWait);
            if (!workers_.collect()) continue;
            redraw();
            wakeNextFrame();
        } while (busy_.isNew);
    } catch (const std::bad_alloc&) {
        toast("There is not enough memory for that.", Toasts::Kind::Problem);
    }
}

void Shell::catchUp() {
    collectWork();
    if (busyWith() == nullptr) top().tick();
    collectWork();
}

Time Shell::tick() {
    wakeAt_ = Time::max();
    catchUp();
    if (busyWith() != nullptr) {
        redraw();
        wakeNextFrame();
    }
    closed_.clear();

    for (std::string& notice : saves_.takeNotices()) {
        host_.warn(notice);
        toast(std::move(notice), Toasts::Kind::Problem);
    }
    if (toasts_.expire(now_)) redraw();
    wakeAt(toasts_.nextExpiry());
    wakeAt(audio_.rest(now_).value_or(Time::max()));
    return wakeAt_;
}

}  // namespace clew
