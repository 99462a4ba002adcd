#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/widgets/ui.hpp"

namespace clew {

class Context;
struct LevelSource;

/// One screen of the game. Screens lie in a stack, and the one on top gets the input.
class Screen {
public:
    enum class Role {
        Menu,
        /// Playing or watching a level. Opening another level closes these.
        Activity,
        /// Shown over the screen below it.
        Popup,
        /// Holds work of the user's, so only the user closes it.
        Workplace
    };

    Screen(Context& context, Role role) : context_(context), role_(role) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    Role role() const { return role_; }
    Focus& focus() { return focus_; }

    /// For the window's title bar.
    virtual std::string title() const = 0;
    /// Draws the screen, and declares its widgets and what the commands do.
    virtual void compose(Ui& ui) = 0;

    /// The palette and walls of the chapter that it shows, if any.
    virtual std::string scenery() const { return {}; }
    /// For Esc.
    virtual void goBack();
    /// For a browser's Back, which always goes up.
    virtual void leave() { goBack(); }
    /// Its entry in a browser's history: a link from its `#` on, or anything else that `History` can open
    /// again. It may be empty. Without one, it shares the entry of the screen below.
    virtual std::optional<std::string_view> address() const { return ""; }
    /// Returns whether the screen takes a dropped file or a pasted level itself.
    virtual bool onDrop(const LevelSource& /*file*/) { return false; }
    /// In a page too, it can be given a folder or several files.
    virtual bool takesFolders() const { return false; }
    /// Called on the top screen whenever the game wakes.
    virtual void tick() {}
    virtual void onShown() {}
    /// What it shows may have changed behind its back: by another copy of the game, an import or a new date.
    virtual void onOutdated() {}
    /// The user has come back from another window.
    virtual void onFocusGained() { onOutdated(); }
    /// It is told when the date changes.
    virtual bool showsDate() const { return false; }
    /// Saves what is not saved yet. Called when it is covered or closed, and before the game ends.
    virtual void save() {}
    /// A screen with unsaved work asks the user, and calls `proceed` if they agree. Others return false.
    virtual bool asksBeforeClosing(const std::function<void()>& /*proceed*/) { return false; }
    /// On a tablet it keeps its wide layout.
    virtual bool needsWidth() const { return false; }
    /// Held keys repeat at a walking pace instead of a typing pace.
    virtual bool walks() const { return false; }

protected:
    Context& context() const { return context_; }

private:
    Context& context_;
    Role role_;
    Focus focus_;
};

}  // namespace clew
