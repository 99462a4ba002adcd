#pragma once

#include <memory>
#include <optional>

#include "game/storage/saves.hpp"
#include "maze/level.hpp"
#include "platform/files.hpp"

namespace clew {

/// Where an editor keeps a recovery copy of unsaved work. The slot is locked while its editor lives, so a
/// draft that can be locked was left behind by a crash.
class DraftSlot {
public:
    /// A new, empty slot.
    explicit DraftSlot(Saves& saves);

    struct Abandoned;
    /// Reads drafts in the background, as one can be huge. `then` gets the first, if there is any. A file
    /// that
    /// has moved within `myLevels` is followed.
    [[nodiscard]] static Workers::Ticket findAbandoned(Saves& saves, Workers& workers,
                                                       const std::filesystem::path& myLevels,
                                                       std::function<void(Abandoned)> then);

    /// `file` is the level's file, if it has one, and `stamp` how that was when it was read or saved.
    void keep(Level level, std::filesystem::path file, std::optional<FileStamp> stamp);
    void discard();

private:
    DraftSlot(Saves* saves, SaveFolder folder, std::string name)
        : saves_(saves), folder_(std::move(folder)), name_(std::move(name)) {}

    static Task<std::pair<std::optional<Abandoned>, Notices>> finding(Saves* saves, SaveFolder folder,
                                                                      std::filesystem::path myLevels);
    std::filesystem::path inFolder(std::string_view extension) const;
    bool lock();

    /// Not for use in the background.
    Saves* saves_;
    SaveFolder folder_;
    std::string name_;
    /// Shared with waiting writes. Null while the slot is empty.
    std::shared_ptr<FileLock> lock_;
};

struct DraftSlot::Abandoned {
    DraftSlot slot;
    Level level;
    std::filesystem::path file;
    /// The file's own if it is as the editor left it, another if it has changed, and empty if that is not
    /// known.
    std::optional<FileStamp> stamp;
};

}  // namespace clew
