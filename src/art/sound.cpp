#include "art/sound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

#include "platform/machine.hpp"

namespace clew {
namespace {

/// Notes of the scale, counted from the G below middle C, and played one after another.
struct Phrase {
    std::vector<int> notes;
    /// In seconds.
    double gap;
    double ring;
    double loudness;
    /// From 0, a string under a finger, to 1.
    double brightness = 1;
};

Phrase phraseOf(Sound sound, int depth) {
    switch (sound) {
        case Sound::Push: return {{depth}, 0, 0.32, 0.2};
        case Sound::Pop: return {{depth}, 0, 0.22, 0.2, 0.4};
        case Sound::Slide: return {{depth - 2, depth - 1, depth}, 0.035, 0.3, 0.13};
        case Sound::Bump: return {{-3}, 0, 0.08, 0.34, 0.3};
        case Sound::Caught: return {{-2, -4, -5}, 0.07, 0.35, 0.26};
        case Sound::Key: return {{10, 12}, 0.06, 0.45, 0.18};
        case Sound::Door: return {{-2, 3}, 0.08, 0.4, 0.22, 0.6};
        case Sound::Portal: return {{3, 10, 5, 12}, 0.03, 0.25, 0.13};
        case Sound::Hint: return {{9, 8, 10}, 0.07, 0.35, 0.16};
        case Sound::Snort: return {{-5, -5}, 0.2, 0.14, 0.3, 0.7};
        case Sound::Stars: {
            std::vector notes{5, 8, 10};
            notes.resize(std::clamp(depth, 1, 3));
            return {notes, Seconds(timeForAStar).count(), 0.8, 0.22};
        }
        case Sound::Triumph: return {{0, 3, 5, 7, 8, 10}, 0.07, 1, 0.17};
        case Sound::Click: break;
    }
    return {{8}, 0, 0.04, 0.12, 0.3};
}

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(seconds * Speaker::samplesPerSecond);
}

double octavesOf(int note) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int place = (note % 5 + 5) % 5;
    return (12.0 * (note - place) / 5 + semitones[place]) / 12;
}

/// Adds a sine that dies away, the sooner the higher it is.
void addOvertone(std::span<float> samples, double hertz, double strength, double ring) {
    const double turn = 2 * std::numbers::pi * hertz / Speaker::samplesPerSecond;
    const double fade = std::exp(-(2 + hertz / 250) / (ring * Speaker::samplesPerSecond));
    const double pull = 2 * fade * std::cos(turn);
    double before = 0;
    double now = strength * fade * std::sin(turn);
    for (float& sample : samples) {
        sample += static_cast<float>(before);
        before = std::exchange(now, pull * now - fade * fade * before);
    }
}

/// A stack has no limit, and a string does. So a note is also plucked in the octaves around it, and past the
/// top the lower ones take over: each step still sounds higher than the last, as in Shepard's endless scale.
std::vector<float> plucked(int note, const Phrase& phrase) {
    constexpr double lowestG = 196;
    constexpr int topNote = 12;
    const double loudest = octavesOf(std::min(note, topNote));
    const double nearest = loudest + std::remainder(octavesOf(note) - loudest, 1);
    std::vector<float> samples(samplesIn(phrase.ring));
    for (const double octaves : {nearest - 1, nearest, nearest + 1}) {
        const double strength = 0.6 * std::exp(-2.5 * (octaves - loudest) * (octaves - loudest));
        for (int overtone = 1; overtone <= 4; ++overtone)
            addOvertone(
                samples, overtone * lowestG * std::exp2(octaves),
                strength * std::pow(phrase.brightness, overtone - 1) / (overtone * std::sqrt(overtone)),
                phrase.ring);
    }
    // A short rise and a fall to nothing, so that neither end clicks.
    const auto rise = static_cast<float>(samplesIn(0.003));
    const auto fall = static_cast<float>(samples.size()) / 2;
    for (std::size_t at = 0; at < samples.size(); ++at)
        samples[at] *= std::min(
            {static_cast<float>(at) / rise, 1.0F, static_cast<float>(samples.size() - 1 - at) / fall});
    return samples;
}

}  // namespace

std::vector<float> synthesise(Sound sound, int depth, double volume) {
    const Phrase phrase = phraseOf(sound, depth);
    const std::size_t gap = samplesIn(phrase.gap);
    std::vector<float> samples(gap * (phrase.notes.size() - 1) + samplesIn(phrase.ring));
    for (std::size_t start = 0; const int note : phrase.notes) {
        for (std::size_t at = start; const float sample : plucked(note, phrase))
            samples[at++] += sample * static_cast<float>(phrase.loudness * volume);
        start += gap;
    }
    return samples;
}

}  // namespace clew
