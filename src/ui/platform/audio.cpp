#include "ui/platform/audio.hpp"

#include <cmath>
#include <numbers>
#include <vector>

namespace clew {
namespace {

constexpr int samplesPerSecond = 44'100;
constexpr Duration quietSpell{8'000};

/// Soft bell-like notes, one after another.
struct Tune {
    std::vector<double> pitches;
    double gap;
    double ring;
    double loudness;
};

Tune tuneOf(Sound sound) {
    switch (sound) {
        case Sound::Step: return {{392}, 0, 0.045, 0.10};
        case Sound::WindBack: return {{294}, 0, 0.045, 0.10};
        case Sound::Bump: return {{123}, 0, 0.07, 0.20};
        case Sound::Key: return {{988, 1319}, 0.06, 0.22, 0.16};
        case Sound::Portal: return {{330, 494, 740, 1109}, 0.025, 0.10, 0.11};
        case Sound::Hint: return {{659, 587, 784}, 0.07, 0.20, 0.13};
        case Sound::Finish: return {{392, 523}, 0.11, 0.40, 0.20};
        case Sound::Triumph: return {{392, 523, 659, 784}, 0.09, 0.50, 0.20};
        case Sound::Click: break;
    }
    return {{660}, 0, 0.03, 0.08};
}

std::vector<float> synthesise(const Tune& tune, double volume) {
    const auto samplesIn = [](double seconds) {
        return static_cast<std::size_t>(seconds * samplesPerSecond);
    };
    const std::size_t gap = samplesIn(tune.gap);
    const std::size_t ring = samplesIn(tune.ring);
    std::vector<float> samples(gap * (tune.pitches.size() - 1) + ring);
    for (std::size_t note = 0; note < tune.pitches.size(); ++note) {
        for (std::size_t i = 0; i < ring; ++i) {
            const double time = static_cast<double>(i) / samplesPerSecond;
            const double phase = 2 * std::numbers::pi * tune.pitches[note] * time;
            // A short rise and a fall to nothing, so that neither end clicks.
            const double envelope = std::min(time / 0.004, 1.0) * std::pow(1 - time / tune.ring, 3);
            const double wave = std::sin(phase) + 0.2 * std::sin(2 * phase);
            samples[note * gap + i] += static_cast<float>(wave * envelope * tune.loudness * volume);
        }
    }
    return samples;
}

}  // namespace

void Audio::play(Sound sound, int volume, Time now) {
    if (volume == 0 || !open()) return;
    restAt_ = now + quietSpell;
    const Tune tune = tuneOf(sound);
    // Sounds never pile up behind quick play: a tick gives way to anything, and a tune takes over.
    if (tune.pitches.size() == 1 && SDL_GetQueuedAudioSize(device_) > 0) return;
    SDL_ClearQueuedAudio(device_);
    const std::vector<float> samples = synthesise(tune, volume / 100.0);
    SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
}

std::optional<Time> Audio::rest(Time now) {
    if (now >= restAt_) close();
    return device_ != 0 ? std::optional(restAt_) : std::nullopt;
}

bool Audio::open() {
    if (device_ != 0 || unavailable_) return device_ != 0;
    const SDL_AudioSpec wanted{
        .freq = samplesPerSecond, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
    unavailable_ = device_ == 0;
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
    return device_ != 0;
}

void Audio::close() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    device_ = 0;
}

}  // namespace clew
