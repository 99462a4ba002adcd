#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "art/sound.hpp"
#include "platform/time.hpp"

namespace clew {

/// Turns a search that is being watched into notes: up for a push, and down for a pop.
class SearchSound {
public:
    struct Note {
        Sound sound;
        int depth;
    };

    /// Takes the stack's depth, or none while no search is running, and gives any note that is due.
    std::optional<Note> follow(std::optional<std::size_t> stack, Time now) {
        if (!stack) {
            depth_.reset();
            return std::nullopt;
        }
        const auto depth = static_cast<int>(*stack);
        if (!depth_) depth_ = note_ = depth;
        if (depth == depth_ || now < next_) return std::nullopt;
        // A wider leap could be heard going either way.
        const int leap = std::clamp(depth - *depth_, -2, 2);
        depth_ = depth;
        note_ = std::max(note_ + leap, 0);
        next_ = now + shortestNote;
        return Note{leap > 0 ? Sound::Push : Sound::Pop, note_};
    }

private:
    static constexpr Duration shortestNote{55};

    std::optional<int> depth_;
    int note_ = 0;
    Time next_;
};

}  // namespace clew
