// The longest that the window goes without taking input, during heavy work on a large level.

#include <thread>

#include "bench/compare.hpp"
#include "drivers/game.hpp"
#include "notation/level_text.hpp"

namespace clew::bench {
namespace {

struct Scenario {
    std::string name;
    int side;
    Purpose purpose;
    /// Each is pressed a few frames after the one before has been dealt with.
    std::vector<SDL_Keysym> keys;
};

/// Runs the game's loop on the real clock until it is not busy, and returns its longest turn.
double longestTurn(test::Game& game, SDL_Keysym key) {
    App& app = game.app();
    key.scancode = SDL_GetScancodeFromKey(key.sym);
    double longest = millisecondsOf([&] {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP})
            game.host().deliver({.key = {.type = type, .keysym = key}}, app, Time::clock::now());
    });
    for (int frames = 0; frames < 30; frames += app.context().waiting.isOn() ? 0 : 1) {
        longest = std::max(longest, millisecondsOf([&] {
                               app.update(Time::clock::now());
                               app.draw();
                               // Otherwise SDL saves up the drawing of many frames, and does it in one.
                               app.context().machine.window.present();
                           }));
        std::this_thread::sleep_for(Duration(5));
    }
    return longest;
}

void longestStall(benchmark::State& state, const Scenario& scenario) {
    test::Game game;
    game.open("level.maze", writeLevel(generated({.rows = scenario.side, .cols = scenario.side, .seed = 2})),
              scenario.purpose);
    double& longest = state.counters["stall_ms"].value;
    while (state.KeepRunning()) {
        for (const SDL_Keysym key : scenario.keys) longest = std::max(longest, longestTurn(game, key));
    }
}

const bool stallsRegistered = [] {
    const auto key = [](SDL_Keycode code, Uint16 modifiers = 0) {
        return SDL_Keysym{.sym = code, .mod = modifiers};
    };
    const std::array<Scenario, 7> scenarios{{
        {"hint_skip_and_restart_4001",
         4001,
         Purpose::Play,
         {key(SDLK_h), key(SDLK_DOWN), key(SDLK_RIGHT), key(SDLK_r)}},
        {"nudge_and_undo_4001",
         4001,
         Purpose::Play,
         {key(SDLK_n), key(SDLK_DOWN), key(SDLK_RIGHT), key(SDLK_z), key(SDLK_n)}},
        {"lab_seek_compare_and_chart_4001",
         4001,
         Purpose::Watch,
         {key(SDLK_END), key(SDLK_HOME), key(SDLK_v), key(SDLK_o), key(SDLK_END)}},
        {"lab_a_star_beside_wall_follower_4001",
         4001,
         Purpose::Watch,
         {key(SDLK_a), key(SDLK_a), key(SDLK_v), key(SDLK_END), key(SDLK_HOME)}},
        {"editor_draw_2001",
         2001,
         Purpose::Edit,
         {key(SDLK_LEFT, KMOD_LSHIFT), key(SDLK_LEFT, KMOD_LSHIFT), key(SDLK_DELETE)}},
        {"editor_fill_and_undo_2001",
         2001,
         Purpose::Edit,
         {key(SDLK_g), key(SDLK_i), key(SDLK_SPACE), key(SDLK_z, KMOD_LCTRL)}},
        {"editor_save_2001", 2001, Purpose::Edit, {key(SDLK_i), key(SDLK_SPACE), key(SDLK_s, KMOD_LCTRL)}},
    }};
    for (const Scenario& scenario : scenarios)
        add("Longest_stall/" + scenario.name, 1, [scenario](auto& state) { longestStall(state, scenario); });
    return true;
}();

}  // namespace
}  // namespace clew::bench
