#include "ui/screens/opening/history.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "ui/screens/level/level_screen.hpp"
#include "ui/screens/opening/links.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/shell/context.hpp"

namespace clew {
namespace {

void reopen(Context& context, const std::string& address) {
    auto* level = dynamic_cast<LevelScreen*>(&context.shell.top());
    if (level != nullptr && address == History::pause) return level->goBack();
    if (level != nullptr && address == "#editor") return level->openEditor();
    if (address.starts_with('#')) return openLink(context, address);
    if (address != History::lastLevel) return;
    if (const auto recent = context.saves.recentWithText()) openRecent(context, *recent);
}

}  // namespace

void History::travel(Context& context, const std::vector<std::string>& trail) {
    forget();
    Shell& shell = context.shell;
    const auto present = shell.trail();
    const auto missing = std::ranges::mismatch(trail, present, std::equal_to<std::string_view>()).in1;
    toOpen_.assign(missing, trail.end());
    while (std::ssize(shell.trail()) > missing - trail.begin()) {
        const std::size_t depth = shell.trail().size();
        shell.top().leave();
        // It has unsaved work to ask about.
        if (shell.trail().size() >= depth) return toOpen_.clear();
    }
}

void History::tick(Context& context) {
    while (!toOpen_.empty() && !context.waiting.isOn()) {
        reopen(context, toOpen_.front());
        toOpen_.pop_front();
    }
    if (context.waiting.isOn()) return;
    const auto trail = context.shell.trail();
    if (std::exchange(isShown_, true) && std::ranges::equal(trail, shown_, std::equal_to<std::string_view>()))
        return;
    shown_ = std::vector<std::string>(trail.begin(), trail.end());
    context.machine.page->showTrail(shown_);
}

}  // namespace clew
