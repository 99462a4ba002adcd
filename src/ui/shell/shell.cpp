#include "ui/shell/shell.hpp"

#include <algorithm>
#include <span>

namespace clew {

void Shell::leaveTop() {
    if (!screens_.empty()) top().save();
    ++changes_;
    onChange_();
}

Screen& Shell::backdrop() const {
    return **std::find_if(screens_.rbegin(), screens_.rend(),
                          [](const auto& screen) { return screen->role() != Screen::Role::Popup; });
}

std::vector<std::string_view> Shell::trail() const {
    std::vector<std::string_view> addresses;
    for (const auto& screen : std::span(screens_).subspan(1)) {
        if (const auto address = screen->address()) addresses.push_back(*address);
    }
    return addresses;
}

void Shell::close() {
    if (screens_.size() == 1) return;
    leaveTop();
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    top().onShown();
}

void Shell::closeActivities() {
    while (top().role() == Screen::Role::Activity || top().role() == Screen::Role::Popup) close();
}

void Shell::askToCloseAll(const Callback& then) {
    // From the top down, as each screen that asked is closed on agreement.
    for (std::size_t index = screens_.size(); index-- > 0;) {
        const auto proceed = [this, index, then] {
            while (screens_.size() > index) close();
            askToCloseAll(then);
        };
        if (screens_[index]->asksBeforeClosing(proceed)) return;
    }
    then();
}

}  // namespace clew
