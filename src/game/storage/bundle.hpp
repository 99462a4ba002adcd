#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "game/storage/saves.hpp"

namespace clew {

// A player's progress as one file: records, daily results and their own levels. See docs/saves.md.

tl::expected<std::string, std::string> writeBundle(Saves& saves, const std::filesystem::path& myLevels);

struct BundleCounts {
    std::size_t records = 0;
    std::size_t levels = 0;
};

/// Adds a bundle to what is there, and takes nothing away. One that makes no sense changes nothing.
tl::expected<BundleCounts, std::string> mergeBundle(std::string_view text, Saves& saves,
                                                    const std::filesystem::path& myLevels);

}  // namespace clew
