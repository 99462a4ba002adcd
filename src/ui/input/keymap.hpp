#pragma once

#include <map>
#include <string>

#include "game/storage/settings.hpp"
#include "ui/input/commands.hpp"

namespace clew {

/// The commands' keys, for the user's bindings on the layout that is in use now. Matching a press and naming
/// a key both go by it, so a key does what the screen says.
class Keymap {
public:
    Keymap() = default;
    Keymap(KeyNames names, bool controller);

    enum class Fit { None, Loose, Exact };
    /// `nth` counts on from the command's key.
    Fit fit(Command command, const Press& press, int nth = 0) const;
    /// For a command that is a modifier.
    static bool isHeld(Command command, const Press& press);

    bool usesController() const { return controller_; }
    /// On the device that is in use. Empty if that has no way to give the command.
    std::string nameOf(Command command) const;
    std::string keyNameOf(Command command, int nth = 0) const;

    /// Whether the player has given it a key that works menus, such as Space.
    bool hasMenuKey(Command command) const;

    /// The arrows, Enter, Esc and the like keep their meaning.
    bool isBindable(const Press& press) const;
    /// The bindings with this key for the command. A command that had it gets this one's old key.
    KeyNames rebound(Command command, const Press& press) const;

    /// The press of a command's first key, for a button that stands in for it.
    static Press pressOf(Command command) {
        const Chord chord = infoOf(command).keys[0];
        return {.key = chord.key, .held = chord.held};
    }

private:
    KeyNames names_;
    bool controller_ = false;
    /// For each command that users can bind, unless another has its key.
    std::map<Command, KeyPlace> places_;
};

}  // namespace clew
