#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "game/storage/saves.hpp"

namespace clew {

// A player's progress as one file: records, daily results, their own levels and the mazes that they are in
// the middle of. See docs/saves.md.

/// By its first few bytes.
bool isBundle(std::string_view beginning);

struct WrittenBundle {
    std::string text;
    /// What could not be read, and so is not in it.
    Notices leftOut;
};

Task<WrittenBundle> writingBundle(SavesSnapshot saves, std::filesystem::path myLevels);

/// What a bundle had that was new.
struct MergedBundle {
    std::size_t records = 0;
    std::size_t days = 0;
    std::size_t files = 0;
    /// Unfinished runs of levels that already have two here.
    std::size_t runsLeftOut = 0;
    // For the caller to keep.
    std::optional<Recipe> recipe;
    std::optional<Recent> recent;
};

/// Adds a bundle to what is on the disk, and takes nothing away. One that makes no sense changes nothing.
/// After any other error, which is a sentence, merging it again adds the rest.
Task<tl::expected<MergedBundle, std::string>> mergingBundle(std::string bytes, SavesSnapshot saves,
                                                            std::filesystem::path myLevels);

}  // namespace clew
