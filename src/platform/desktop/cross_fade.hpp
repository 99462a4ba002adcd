#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "platform/machine.hpp"

namespace clew {

/// A new sound, under which the rest of the old one fades out. Cutting that off would click.
inline std::vector<float> crossFaded(std::span<const float> rest, std::span<const float> next) {
    constexpr std::size_t length = Speaker::samplesPerSecond / 100;
    std::vector<float> both(next.begin(), next.end());
    both.resize(std::max(both.size(), length));
    for (std::size_t at = 0; at < std::min(rest.size(), length); ++at)
        both[at] += rest[at] * static_cast<float>(length - at) / length;
    return both;
}

}  // namespace clew
