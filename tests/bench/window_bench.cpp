// Frames, launch and idleness, with the default settings under Xvfb.

#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "bench/compare.hpp"
#include "drivers/desktop.hpp"
#include "drivers/game.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew::bench {
namespace {

using test::Desktop;
using test::Game;

enum class View { Lit, Dark, Hint };

/// Walks a level along its route, five frames a step as a held key does.
class Walk {
public:
    Walk(Game& game, std::string name, int rows, int cols, View view)
        : game_(game), name_(std::move(name)), view_(view) {
        const Level level = generated({.rows = rows,
                                       .cols = cols,
                                       .seed = 3,
                                       .light = view == View::Dark ? std::optional(4) : std::nullopt});
        route_ = spell(solve(Board::make(level).value(), level.header.strategy).route);
        route_.resize(std::min<std::size_t>(route_.size() - 1, 80));
        text_ = writeLevel(level);
    }

    /// The mean time of a frame, with the step's own work. `notches` zoom in or out from the usual view.
    double frame(int notches) const {
        game_.open(name_, text_);
        game_.press(SDLK_r);
        for (int notch = 0; notch < std::abs(notches); ++notch)
            game_.press(notches > 0 ? SDLK_EQUALS : SDLK_MINUS);
        if (view_ == View::Hint) game_.play("H");
        game_.wait(Duration(4000));

        int frames = 0;
        const double total = millisecondsOf([&] {
            for (const char move : route_) {
                game_.play({&move, 1});
                for (int part = 0; part < 5; ++part) frames += game_.wait(Duration(16));
            }
        });
        return total / frames;
    }

private:
    Game& game_;
    std::string name_;
    View view_;
    std::string route_;
    std::string text_;
};

void largeAgainstSmall(benchmark::State& state, View view, int notches) {
    const Desktop desktop;
    Game game(Game::Video::AsSet);
    const Walk large(game, "large.maze", 4001, 4001, view);
    const Walk small(game, "small.maze", 17, 37, view);
    compare(
        state, [&] { return large.frame(notches); }, [&] { return small.frame(notches); });
}

void frameAgainstSprites(benchmark::State& state) {
    const Desktop desktop;
    Game game(Game::Video::AsSet);
    const Walk walk(game, "small.maze", 17, 37, View::Hint);
    SDL_Renderer* renderer = game.host().window().renderer();
    const Handle<SDL_Texture, SDL_DestroyTexture> sprite(
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC, 32, 32));
    constexpr int frames = 200;
    const auto coverWindow = [&] {
        for (int frame = 0; frame < frames; ++frame) {
            SDL_RenderClear(renderer);
            for (SDL_Rect place{0, 0, 32, 32}; place.y < Desktop::height; place.y += place.h) {
                for (place.x = 0; place.x < Desktop::width; place.x += place.w)
                    SDL_RenderCopy(renderer, sprite.get(), nullptr, &place);
            }
            SDL_RenderPresent(renderer);
        }
    };
    compare(
        state, [&] { return walk.frame(0); }, [&] { return millisecondsOf(coverWindow) / frames; });
}

/// A scrolling map, and a menu over it, on a 4K display: the default against OpenGL.
void frameOn4k(benchmark::State& state, bool inMenu) {
    const Desktop desktop(3840, 2160);
    const auto frameWith = [&](const char* renderer) {
        if (renderer != nullptr) setenv("SDL_RENDER_DRIVER", renderer, 1);
        Game game(Game::Video::AsSet);
        unsetenv("SDL_RENDER_DRIVER");
        game.resize(3840, 2160);
        const double walking = Walk(game, "large.maze", 301, 301, View::Lit).frame(0);
        if (!inMenu) return walking;
        game.press(SDLK_ESCAPE);
        constexpr int frames = 20;
        return millisecondsOf([&] {
                   for (int frame = 0; frame < frames; ++frame) {
                       game.press(SDLK_TAB);
                       game.wait(Duration(16));
                   }
               }) /
               frames;
    };
    compare(
        state, [&] { return frameWith(nullptr); }, [&] { return frameWith("opengl"); });
}

/// From starting a program until it has drawn on the black screen, where any window lies.
double launch(const Desktop& desktop, const std::vector<std::string>& command, double& residentMegabytes) {
    const auto isBlank = [&] { return desktop.pixel(200, 200) == 0; };
    test::eventually(isBlank);
    std::optional<test::Process> program;
    const double time = millisecondsOf([&] {
        program.emplace(command, desktop.folder() / "out");
        for (int look = 0; look < 50'000 && isBlank(); ++look)
            std::this_thread::sleep_for(std::chrono::microseconds(200));
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    residentMegabytes = static_cast<double>(program->status("VmRSS")) * 1024 / 1e6;
    program->stop(SIGTERM);
    return time;
}

void launchAgainstBareWindow(benchmark::State& state, const std::vector<std::string>& command) {
    const Desktop desktop;
    test::Process({"fc-match", "--format=%{file}", "Inter"}, desktop.folder() / "font").wait();
    const std::string font = test::contentsOf(desktop.folder() / "font");
    compare(
        state, [&] { return launch(desktop, command, state.counters["a_MB"].value); },
        [&] {
            return launch(desktop, {CLEW_BARE_WINDOW, font}, state.counters["b_MB"].value);
        });
}

void launchAgainstCuteMaze(benchmark::State& state, const std::vector<std::string>& command) {
    const Desktop desktop;
    setenv("XDG_CONFIG_HOME", desktop.folder().path().c_str(), 1);
    compare(
        state, [&] { return launch(desktop, command, state.counters["a_MB"].value); },
        [&] { return launch(desktop, {"/usr/games/cutemaze"}, state.counters["b_MB"].value); });
}

void standingStill(benchmark::State& state) {
    Game game;
    game.press(SDLK_RETURN);
    game.play("RH");
    game.wait(Duration(3000));
    while (state.KeepRunning()) state.counters["frames_in_a_minute"] = game.wait(Duration(60'000));
}

const bool framesRegistered = [] {
    const std::array<std::pair<const char*, View>, 3> views{
        {{"lit", View::Lit}, {"dark", View::Dark}, {"hint", View::Hint}}};
    for (const auto& view : views) {
        for (const int notches : {5, 0, -5, -10, -25}) {
            add(fmt::format("Frame_4001_vs_37x17/{}/zoom{:+}", view.first, notches), 3,
                [=](auto& state) { largeAgainstSmall(state, view.second, notches); });
        }
    }
    add("Frame_vs_bare_sprites", 5, frameAgainstSprites);
    add("Frame_4K_vs_OpenGL/walking", 1, [](auto& state) { frameOn4k(state, false); });
    add("Frame_4K_vs_OpenGL/menu", 1, [](auto& state) { frameOn4k(state, true); });
    const std::array<std::pair<std::string, std::vector<std::string>>, 2> launches{
        {{"title", {CLEW_PROGRAM}},
         {"level", {CLEW_PROGRAM, CLEW_SOURCE_DIR "/levels/extras/42-the-long-gallery.maze"}}}};
    for (const auto& [name, command] : launches) {
        add("Launch_vs_bare_window/" + name, 21,
            [command = command](auto& state) { launchAgainstBareWindow(state, command); });
        add("Launch_vs_CuteMaze/" + name, 21,
            [command = command](auto& state) { launchAgainstCuteMaze(state, command); });
    }
    add("Standing_still", 1, standingStill);
    return true;
}();

}  // namespace
}  // namespace clew::bench
