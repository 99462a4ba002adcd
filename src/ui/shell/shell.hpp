#pragma once

#include <memory>
#include <vector>

#include "ui/shell/screen.hpp"

namespace clew {

/// The stack of screens.
class Shell {
public:
    /// `onChange` is called just before another screen comes on top.
    Shell(Context& context, Callback onChange) : context_(&context), onChange_(std::move(onChange)) {}

    template <class NewScreen, class... Arguments>
    NewScreen& open(Arguments&&... arguments) {
        leaveTop();
        return static_cast<NewScreen&>(*screens_.emplace_back(
            std::make_unique<NewScreen>(*context_, std::forward<Arguments>(arguments)...)));
    }
    /// Closes the top screen, unless it is the only one. It lives until `dropClosed`.
    void close();
    /// Closes popups and activities down to the next menu or workplace.
    void closeActivities();
    void dropClosed() { closed_.clear(); }

    Screen& top() const { return *screens_.back(); }
    /// The top screen that is no popup.
    Screen& backdrop() const;
    bool isEmpty() const { return screens_.empty(); }
    /// The addresses of the screens above the first.
    std::vector<std::string_view> trail() const;
    /// Counts the changes of screen.
    unsigned changes() const { return changes_; }

    /// Calls `then` once the user has agreed to lose any unsaved work on the screens.
    void askToCloseAll(const Callback& then);
    void quit() { hasQuit_ = true; }
    bool hasQuit() const { return hasQuit_; }

private:
    void leaveTop();

    Context* context_;
    Callback onChange_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
    unsigned changes_ = 0;
    bool hasQuit_ = false;
};

}  // namespace clew
