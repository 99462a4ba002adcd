#include "game/library/bin.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/library/folder.hpp"
#include "notation/chapter_notes.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

Bin::Outcome moveWithFolders(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (!error) error = renameFile(from, to);
    if (!error) return to;
    return tl::unexpected(
        fmt::format("{} cannot be moved: {}.", nameOfFile(from.filename()), error.message()));
}

/// The path down a slot ends at a file, or at a folder that holds nothing but its notes.
fs::path itemIn(fs::path path) {
    std::error_code ignored;
    while (fs::is_directory(fs::symlink_status(path, ignored))) {
        const fs::directory_iterator inner(path, ignored);
        if (inner == fs::directory_iterator() || inner->path().filename() == ChapterNotes::fileName) break;
        path = inner->path();
    }
    return path;
}

}  // namespace

std::vector<fs::path> Bin::slots() const {
    std::vector<fs::path> slots = listFolder(folder_).value_or(FolderContents()).folders;
    std::erase_if(slots, [](const fs::path& slot) { return !parseCount(slot.filename().string()); });
    return slots;
}

std::vector<fs::path> Bin::items() const {
    std::vector<fs::path> items;
    for (const fs::path& slot : slots()) {
        if (fs::path item = itemIn(slot); item != slot) items.push_back(std::move(item));
    }
    std::ranges::reverse(items);
    return items;
}

Bin::Outcome Bin::put(const fs::path& path) const {
    const std::vector<fs::path> taken = slots();
    const std::size_t last = taken.empty() ? 0 : parseCount(taken.back().filename().string()).value_or(0);
    const fs::path item = folder_ / std::to_string(last + 1) / path.lexically_relative(myLevels_);
    Outcome moved = moveWithFolders(path, item);
    if (!moved) removeEmptyFoldersAbove(item);
    return moved;
}

Bin::Outcome Bin::restore(const fs::path& item) const {
    const fs::path slot = folder_ / *item.lexically_relative(folder_).begin();
    Outcome moved =
        moveWithFolders(item, freePath(throughRenumbered(myLevels_, item.lexically_relative(slot))));
    if (moved) removeEmptyFoldersAbove(item);
    return moved;
}

void Bin::erase(const fs::path& item) const {
    removeFile(item / ChapterNotes::fileName);
    removeFile(item);
    removeEmptyFoldersAbove(item);
}

void Bin::removeEmptyFoldersAbove(fs::path item) const {
    while ((item = item.parent_path()) != folder_) removeFile(item);
}

}  // namespace clew
