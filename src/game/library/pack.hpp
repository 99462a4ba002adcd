#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "base/task.hpp"
#include "notation/pack_text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace clew {

struct Chapter {
    std::string name;
    std::vector<std::filesystem::path> levels;
    ChapterNotes notes;
};

/// A folder of levels, or a pack's file. A folder's own files are one chapter, and so are those of each
/// folder below it.
struct Pack {
    std::filesystem::path folder;
    std::string name;
    std::vector<Chapter> chapters;
    ChapterNotes notes;
    /// The levels that are in packs' files. Each has a path as if that file were a folder.
    std::map<std::filesystem::path, PackedLevel> packed;
    bool isOneFile = false;
    /// Files that hold no grid.
    std::vector<std::filesystem::path> skipped;
    /// Folders and their notes that could not be read, so the pack is not whole.
    std::vector<std::pair<std::filesystem::path, FileError>> unread;

    /// Only glances at the levels, so a large pack opens at once.
    static Task<std::shared_ptr<const Pack>> opening(std::filesystem::path folder, std::string name = {});
    static std::shared_ptr<const Pack> unpacked(const std::filesystem::path& file, PackText text);
    /// As one text, with every level in Clew's notation. The error is a sentence.
    static Task<tl::expected<std::string, std::string>> writing(std::shared_ptr<const Pack> pack);

    /// Null for a file that is not in the pack.
    const Chapter* chapterOf(const std::filesystem::path& level) const;
    /// The last level that is no extra. Empty if there is none.
    std::filesystem::path finale() const;
    /// Such as "First threads · 5 of 6"; empty for a file that is not in the pack.
    std::string caption(const std::filesystem::path& level) const;
    std::optional<std::filesystem::path> after(const std::filesystem::path& level) const;
};

/// A name to show for a file's or folder's: "2-the-dark" gives "The dark".
std::string displayName(const std::filesystem::path& name);

/// Whether a path is in a folder or below it, once links are followed.
bool isInside(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace clew
