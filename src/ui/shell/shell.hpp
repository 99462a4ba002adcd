#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/pack.hpp"
#include "game/storage/saves.hpp"
#include "game/workers.hpp"
#include "ui/platform/audio.hpp"
#include "ui/platform/installation.hpp"
#include "ui/shell/screen.hpp"
#include "ui/shell/toasts.hpp"

namespace clew {

/// What the game needs from the program around it.
struct Host {
    Installation installation;
    /// Empty where there is nowhere to save.
    std::filesystem::path dataFolder;
    /// A line for standard output, and one for standard error.
    std::function<void(const std::string&)> announce;
    std::function<void(const std::string&)> warn;
};

/// What screens share: the stack they lie in, the time, saves, sound and background work.
class Shell {
public:
    Shell(Host host, const Input& input);
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    const Host& host() const { return host_; }
    Saves& saves() { return saves_; }
    const Settings& settings() const { return saves_.settings(); }
    const std::shared_ptr<const Pack>& campaign();
    /// The author's own levels; empty where there is nowhere to save.
    std::filesystem::path myLevels() const;
    bool usesController() const { return input_->usesController(); }
    void play(Sound sound) { audio_.play(sound, settings().volume, now_); }
    void toast(std::string text, Toasts::Kind kind = Toasts::Kind::News);
    const Toasts& toasts() const { return toasts_; }

    template <class NewScreen, class... Arguments>
    NewScreen& open(Arguments&&... arguments) {
        toasts_.dropNews();
        return static_cast<NewScreen&>(
            push(std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...)));
    }
    /// Closes the top screen, unless it is the only one. It lives until the event is over.
    void close();
    /// Closes popups and activities down to the next menu or workplace.
    void closeActivities();
    Screen& top() const { return *screens_.back(); }
    const std::vector<std::unique_ptr<Screen>>& screens() const { return screens_; }
    /// Counts the changes of screen.
    unsigned screenChanges() const { return screenChanges_; }

    /// Ends the game, once the user has agreed to lose any unsaved work.
    void askToQuit();
    void quit() { hasQuit_ = true; }
    bool hasQuit() const { return hasQuit_; }

    Workers& workers() { return workers_; }
    /// Does work that the user must wait for. If it takes long, the window shows `label` and a progress
    /// bar, and Esc calls it off. No screen changes meanwhile, and key presses wait their turn.
    template <class Work, class Then>
    void busy(std::string label, Work work, Then then) {
        busy_ = {std::move(label), now_, workers_.start(std::move(work), std::move(then)), true};
    }
    struct Busy {
        std::string label;
        Time since;
        Workers::Ticket ticket;
        bool isNew = false;
    };
    const Busy* busyWith() const { return busy_.ticket.isPending() ? &busy_ : nullptr; }
    void cancelBusy() { busy_ = {}; }
    /// Takes in finished work, and lets the top screen react to it and to the last event.
    void catchUp();

    Time now() const { return now_; }
    void setNow(Time now) { now_ = now; }
    void redraw() { wantsRedraw_ = true; }
    /// Asks for a tick by then. A screen asks anew in each tick.
    void wakeAt(Time time) { wakeAt_ = std::min(wakeAt_, time); }
    /// Asks for a tick before the next frame.
    void wakeNextFrame() { wakeAt(now_); }

    /// Ticks everything. Returns when the next tick is due; `Time::max()` if none is.
    Time tick();
    bool takeRedraw() { return std::exchange(wantsRedraw_, false); }

private:
    Screen& push(std::unique_ptr<Screen> screen);
    /// Work that the user waits for gets a moment to finish unseen.
    void collectWork();

    Host host_;
    const Input* input_;
    Time now_;
    Saves saves_;
    Workers workers_;
    Audio audio_;
    Toasts toasts_;
    std::shared_ptr<const Pack> campaign_;
    Busy busy_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
    unsigned screenChanges_ = 0;
    Time wakeAt_ = Time::max();
    bool wantsRedraw_ = true;
    bool hasQuit_ = false;
};

}  // namespace clew
