#pragma once

#include <vector>

#include "platform/desktop/sdl.hpp"
#include "platform/machine.hpp"

namespace clew {

/// The device opens for the first sound and closes after a quiet spell, because an open one keeps a thread
/// busy. One that is missing or goes away is looked for again.
class SdlSpeaker final : public Speaker {
public:
    SdlSpeaker() = default;
    ~SdlSpeaker() override { close(); }
    SdlSpeaker(const SdlSpeaker&) = delete;
    SdlSpeaker& operator=(const SdlSpeaker&) = delete;

    bool isPlaying() const override { return isOpen() && SDL_GetQueuedAudioSize(device_) > 0; }
    void play(std::span<const float> samples) override;
    /// Takes the time, and closes the device if it has been quiet long enough. Returns when to call again.
    Time tick(Time now);
    bool isOpen() const { return device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING; }

private:
    void open();
    void close();

    SDL_AudioDeviceID device_ = 0;
    std::vector<float> queued_;
    Time now_;
    Time closeAt_;
    Time nextTry_;
};

}  // namespace clew
