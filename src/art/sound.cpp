#include "art/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "platform/machine.hpp"

namespace clew {
namespace {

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
        case Sound::Caught: return {{147, 110, 98}, 0.07, 0.22, 0.22};
        case Sound::Key: return {{988, 1319}, 0.06, 0.22, 0.16};
        case Sound::Portal: return {{330, 494, 740, 1109}, 0.025, 0.10, 0.11};
        case Sound::Hint: return {{659, 587, 784}, 0.07, 0.20, 0.13};
        case Sound::Finish: return {{392, 523}, 0.11, 0.40, 0.20};
        case Sound::Triumph: return {{392, 523, 659, 784}, 0.09, 0.50, 0.20};
        case Sound::Click: break;
    }
    return {{660}, 0, 0.03, 0.08};
}

}  // namespace

bool isTick(Sound sound) {
    return tuneOf(sound).pitches.size() == 1;
}

std::vector<float> synthesise(Sound sound, double volume) {
    const Tune tune = tuneOf(sound);
    const auto samplesIn = [](double seconds) {
        return static_cast<std::size_t>(seconds * Speaker::samplesPerSecond);
    };
    const std::size_t gap = samplesIn(tune.gap);
    const std::size_t ring = samplesIn(tune.ring);
    std::vector<float> samples(gap * (tune.pitches.size() - 1) + ring);
    for (std::size_t note = 0; note < tune.pitches.size(); ++note) {
        for (std::size_t i = 0; i < ring; ++i) {
            const double time = static_cast<double>(i) / Speaker::samplesPerSecond;
            const double phase = 2 * std::numbers::pi * tune.pitches[note] * time;
            // A short rise and a fall to nothing, so that neither end clicks.
            const double envelope = std::min(time / 0.004, 1.0) * std::pow(1 - time / tune.ring, 3);
            const double wave = std::sin(phase) + 0.2 * std::sin(2 * phase);
            samples[note * gap + i] += static_cast<float>(wave * envelope * tune.loudness * volume);
        }
    }
    return samples;
}

}  // namespace clew
