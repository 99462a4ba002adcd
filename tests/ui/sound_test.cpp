// The game's sounds, as samples.

#include "art/sound.hpp"

#include <cmath>
#include <complex>
#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "platform/desktop/cross_fade.hpp"
#include "ui/shell/search_sound.hpp"

namespace clew::test {
namespace {

constexpr int kindsOfSound = static_cast<int>(Sound::Click) + 1;

/// In semitones from the G below middle C.
int loudestPitchOf(std::span<const float> samples) {
    std::pair<double, int> loudest;
    for (int semitones = -15; semitones <= 40; ++semitones) {
        const std::complex turn = std::polar(
            1.0, 2 * std::numbers::pi * 196 * std::exp2(semitones / 12.0) / Speaker::samplesPerSecond);
        std::complex<double> sum;
        for (const float sample : samples) sum = sum * turn + static_cast<double>(sample);
        loudest = std::max(loudest, {std::abs(sum), semitones});
    }
    return loudest.second;
}

/// How sharply the wave bends at its worst. A click is a corner.
float sharpestBendOf(std::span<const float> samples) {
    float sharpest = 0;
    for (std::size_t at = 2; at < samples.size(); ++at)
        sharpest = std::max(sharpest, std::abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
    return sharpest;
}

TEST(Sounds, EachPushIsTheNextNoteOfAPentatonicScaleAtAnyDepth) {
    const auto pitchAt = [](int depth) { return loudestPitchOf(synthesise(Sound::Push, depth, 1)); };
    std::vector<int> shallow;
    for (int depth = 0; depth <= 11; ++depth) shallow.push_back(pitchAt(depth));
    EXPECT_THAT(shallow, testing::ElementsAre(0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26));
    for (int depth = 1'000'000; depth < 1'000'005; ++depth) {
        EXPECT_EQ(pitchAt(depth) % 12, shallow[depth % 5]);
        EXPECT_LE(pitchAt(depth), 36);
    }
}

TEST(Sounds, NeverClipClickOrPileUpHoweverFastTheyFollowEachOther) {
    constexpr float sharpestInASound = 0.03F;
    std::mt19937 random(1);
    std::vector<float> heard(2);
    std::vector<float> queued;
    for (int key = 0; key < 150; ++key) {
        const std::vector<float> next =
            synthesise(static_cast<Sound>(key % kindsOfSound), static_cast<int>(random() % 20), 1);
        queued = crossFaded(queued, next);
        EXPECT_EQ(queued.size(), next.size());
        // At first each is heard out, and then keys come up to a hundred times a second.
        const auto played = static_cast<std::ptrdiff_t>(
            key < kindsOfSound ? queued.size()
                               : std::min<std::size_t>(400 + random() % 2'000, queued.size()));
        heard.insert(heard.end(), queued.begin(), queued.begin() + played);
        queued.erase(queued.begin(), queued.begin() + played);
    }
    EXPECT_THAT(std::ranges::max(heard, {}, [](float sample) { return std::abs(sample); }),
                testing::FloatNear(0, 0.7F));
    EXPECT_LT(sharpestBendOf(heard), sharpestInASound);
}

TEST(SearchSound, RisesAndFallsWithTheStackAndLeavesRoomBetweenNotes) {
    SearchSound sound;
    Time now;
    const auto noteAfter = [&](int milliseconds, std::optional<std::size_t> depth) {
        const auto note = sound.follow(depth, now += Duration(milliseconds));
        return note ? (note->sound == Sound::Push ? note->depth : -note->depth) : 0;
    };
    EXPECT_EQ(noteAfter(0, 3), 0);
    EXPECT_EQ(noteAfter(70, 4), 4);
    EXPECT_EQ(noteAfter(70, 3), -3);
    EXPECT_EQ(noteAfter(10, 900), 0);
    EXPECT_EQ(noteAfter(60, 1'000), 5);
    EXPECT_EQ(noteAfter(70, std::nullopt), 0);
    EXPECT_EQ(noteAfter(70, 1), 0);
}

}  // namespace
}  // namespace clew::test
