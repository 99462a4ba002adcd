#pragma once

#include <memory>
#include <optional>

#include "formats/reader.hpp"
#include "game/pack.hpp"
#include "game/storage/file_stamp.hpp"
#include "game/storage/saves.hpp"
#include "generators/recipe.hpp"

namespace clew {

/// Where a level comes from: a file, or else text that was pasted, piped or generated.
struct LevelSource {
    std::filesystem::path file;
    std::string text;
    /// What to call a level that has no title and no file.
    std::string name;
    ReadOptions options;
    std::shared_ptr<const Pack> pack;
    std::optional<Recipe> recipe;
    /// The file as it was when last read.
    std::optional<FileStamp> stamp;

    static LevelSource of(const Recent& recent, const std::shared_ptr<const Pack>& campaign);

    Reading read();
    std::string title(const Header& header) const;
    /// The small line above the title.
    std::string caption(const Header& header) const;
    /// What Continue needs to open this level again.
    Recent asRecent(const Level& level) const;
};

}  // namespace clew
