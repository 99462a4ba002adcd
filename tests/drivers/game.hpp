#pragma once

#include <memory>
#include <string>
#include <vector>

#include "drivers/stand_in_page.hpp"
#include "platform/desktop/desktop.hpp"
#include "support/at_once.hpp"
#include "support/scratch.hpp"
#include "ui/app.hpp"
#include "ui/screens/opening/navigation.hpp"

namespace clew::test {

/// The whole game in this process, on its own clock, with a scratch folder for its saves. It needs no
/// display. Each input returns once the work that it started is done.
class Game {
public:
    enum class Video { Dummy, AsSet };

    /// `runner` replaces the desktop's threads.
    explicit Game(Video video = Video::Dummy, std::unique_ptr<Runner> runner = nullptr);

    /// Ends the game as a signal would, and starts it again.
    void relaunch();

    /// The same, as the game in a browser.
    StandInPage& relaunchInPage();

    /// What the game is told of the date: at first 10:00 on 1 March 2027, at Greenwich.
    Moment wallClock{Date(std::chrono::year(2027) / 3 / 1) + std::chrono::hours(10)};

    App& app() { return *app_; }
    Context& context() { return app_->context(); }
    Shell& shell() { return context().shell; }
    DesktopHost& host() { return *host_; }
    /// From now on an input returns after one turn of the loop, whatever work is going on.
    void stopWaitingForWork() { waitsForWork_ = false; }
    const Scratch& folder() const { return folder_; }
    std::filesystem::path dataFolder() const { return folder_ / "data"; }
    /// The lines printed for finished runs.
    const std::vector<std::string>& announced() const { return announced_; }
    std::string title() { return shell().top().title(); }
    /// The toasts that are showing, as one text.
    std::string toasts();

    template <class Wanted>
    Wanted& screen() {
        return dynamic_cast<Wanted&>(shell().top());
    }

    /// Writes a level into the scratch folder, and opens it.
    std::filesystem::path open(std::string_view name, std::string_view text, Purpose purpose = Purpose::Play);

    void send(const SDL_Event& event);
    void keyEvent(SDL_EventType type, SDL_Keycode key, Uint16 modifiers = 0);
    void press(SDL_Keycode key, Uint16 modifiers = 0);
    /// Presses the default key for each of `UDLRBHN`. It sits out a hint's search, and skips the race at the
    /// end.
    void play(std::string_view moves);
    void type(std::string_view text);
    void mouse(SDL_EventType type, Point at, Uint8 button = SDL_BUTTON_LEFT);
    void click(Point at, Uint8 button = SDL_BUTTON_LEFT);
    /// It looks behind More too.
    void click(std::string_view widgetId);
    /// Puts a finger down at one place, and lifts it at another.
    void stroke(Point from, Point to);
    /// Two fingers land, of which the first is at `from`, and move together.
    void dragWithTwoFingers(Point from, Point to);
    void drop(const std::filesystem::path& path);
    /// As a page is handed a file.
    void drop(const std::string& name, const std::string& bytes);
    void signal(const Event& event);
    /// Copies the text, and presses Ctrl+V.
    void paste(std::string_view text);
    void resize(int width, int height);
    void closeWindow();
    Rect rectOf(std::string_view widgetId);
    bool has(std::string_view widgetId);
    /// All that the screen on top says, or only the lines in which the game's own words are cut short.
    std::vector<std::string> linesOfText(bool onlyCut = false);
    void skipRace();

    /// Lets time pass, and returns how many frames were drawn.
    int wait(Duration time);
    /// A whole frame, as a host asks for one. Returns whether the game wants the next at once.
    bool frameAfter(Duration time);
    /// Handles what SDL has queued, and waits for all background work.
    void settle();
    /// The window's pixels as 0xAARRGGBB.
    std::vector<std::uint32_t> pixels();
    /// The same, without drawing first.
    std::vector<std::uint32_t> pixelsOnShow();
    int count(Ink ink);

private:
    void touch(Pointer::Kind kind, Point at, Pointer::Button button);
    Scratch folder_;
    std::vector<std::string> announced_;
    std::unique_ptr<Runner> runner_;
    std::optional<StandInPage> page_;
    std::unique_ptr<DesktopHost> host_;
    std::unique_ptr<App> app_;
    bool waitsForWork_ = true;
    unsigned seeds_ = 0;
    Time now_ = Time::clock::now();
};

}  // namespace clew::test
