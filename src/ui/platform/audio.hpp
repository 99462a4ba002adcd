#pragma once

#include <optional>

#include "game/time.hpp"
#include "ui/platform/sdl.hpp"

namespace clew {

enum class Sound { Step, WindBack, Bump, Key, Portal, Hint, Finish, Triumph, Click };

/// Makes the game's sounds. The device opens for the first one and closes after a quiet spell, because an
/// open device keeps a thread busy. Without a device the game is silent.
class Audio {
public:
    Audio() = default;
    ~Audio() { close(); }
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// `volume` runs from 0 to 100.
    void play(Sound sound, int volume, Time now);
    /// Closes the device if it has been quiet long enough. Returns when to call again.
    std::optional<Time> rest(Time now);

private:
    bool open();
    void close();

    SDL_AudioDeviceID device_ = 0;
    bool unavailable_ = false;
    Time restAt_;
};

}  // namespace clew
