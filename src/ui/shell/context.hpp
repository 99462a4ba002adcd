#pragma once

#include <memory>
#include <random>
#include <string>

#include "art/sound.hpp"
#include "game/library/daily.hpp"
#include "game/library/organiser.hpp"
#include "game/library/pack.hpp"
#include "game/session/session.hpp"
#include "game/storage/saves.hpp"
#include "platform/folders.hpp"
#include "platform/machine.hpp"
#include "ui/input/input.hpp"
#include "ui/shell/search_sound.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/toasts.hpp"

namespace clew {

Moment readWallClock();

/// What the game needs from the program around it.
struct Host {
    Installation installation;
    /// Empty where there is nowhere to save.
    std::filesystem::path dataFolder;
    /// A line for standard output, and one for standard error.
    std::function<void(const std::string&)> announce;
    std::function<void(const std::string&)> warn;
    std::function<Moment()> now = readWallClock;
    /// For a new maze's seed.
    std::function<unsigned()> random = [] { return std::random_device()(); };
};

/// The parts that all screens share, each with a job of its own.
class Context {
public:
    Context(Host given, Machine lent);
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    const Settings& settings() const { return saves.settings(); }
    Keymap keys() const { return {settings().keys, input.usesController()}; }
    /// The key or button to name in a message. Empty for a player who has only fingers.
    std::string keyFor(Command command) const;
    const std::shared_ptr<const Pack>& campaign();
    /// The author's own levels; empty where there is nowhere to save.
    std::filesystem::path myLevels() const;
    int largestSide() const { return machine.page != nullptr ? Page::largestSide : maxSide; }
    /// A page is closed by its browser.
    bool canQuit() const { return machine.page == nullptr; }

    Session::Services services() { return {saves, workers, waiting, schedule}; }

    void play(Sound sound, int depth = 0) const;
    /// Sounds a running search by its stack's depth. It is told of none when there is no search.
    void playSearch(std::optional<std::size_t> depth);
    void toast(std::string text, Toasts::Kind kind = Toasts::Kind::News);
    /// Puts text on the clipboard, and once it is there tells the user the `news`. Returns false if it was
    /// refused at once.
    bool copy(const std::string& text, std::string news);
    /// Does as the key for pasting would, once the clipboard is to be had.
    void askToPaste();
    bool takePaste() { return std::exchange(wantsPaste_, false); }
    /// The player has made something that a browser must not lose.
    void noteProgress();
    void setFullScreen(bool on);
    /// Has the level list open on this level next time, if it is the campaign's.
    void keepPlace(const Pack& pack, const std::filesystem::path& level);

    const Host host;
    const Machine machine;
    Schedule schedule;
    Input input;
    Saves saves;
    Workers workers;
    Waiting waiting;
    Toasts toasts;
    SearchSound searchSound;
    /// Here, so that changes can be undone until the game ends.
    Organiser organiser;
    // After all that its screens use.
    Shell shell;

private:
    std::shared_ptr<const Pack> campaign_;
    bool wantsPaste_ = false;
};

}  // namespace clew
