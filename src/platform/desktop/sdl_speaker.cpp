#include "platform/desktop/sdl_speaker.hpp"

#include "platform/desktop/cross_fade.hpp"

namespace clew {
namespace {

constexpr Duration quietSpell{8'000};
/// Looking for a device that is not there can be slow.
constexpr Duration timeBetweenTries{5'000};

}  // namespace

void SdlSpeaker::play(std::span<const float> samples) {
    if (!isOpen() && now_ >= nextTry_) open();
    if (!isOpen()) return;
    closeAt_ = now_ + quietSpell;
    // The device must not take more of the old sound between these.
    SDL_LockAudioDevice(device_);
    const std::size_t left = std::min(SDL_GetQueuedAudioSize(device_) / sizeof(float), queued_.size());
    queued_ = crossFaded(std::span(queued_).last(left), samples);
    SDL_ClearQueuedAudio(device_);
    SDL_QueueAudio(device_, queued_.data(), static_cast<Uint32>(queued_.size() * sizeof(float)));
    SDL_UnlockAudioDevice(device_);
}

Time SdlSpeaker::tick(Time now) {
    now_ = now;
    if (now >= closeAt_) close();
    return device_ != 0 ? closeAt_ : Time::max();
}

void SdlSpeaker::open() {
    close();
    nextTry_ = now_ + timeBetweenTries;
    if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    const SDL_AudioSpec wanted{
        .freq = samplesPerSecond, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    // The next try may then find another driver, such as a sound server that has started since.
    if (device_ == 0) return SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_PauseAudioDevice(device_, 0);
}

void SdlSpeaker::close() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    device_ = 0;
}

}  // namespace clew
