#pragma once

#include <memory>
#include <optional>

#include "game/storage/file_lock.hpp"
#include "game/storage/saves.hpp"
#include "maze/level.hpp"

namespace clew {

/// Where an editor keeps a recovery copy of unsaved work. The slot is locked while its editor lives, so a
/// draft that can be locked was left behind by a crash.
class DraftSlot {
public:
    /// A new, empty slot.
    explicit DraftSlot(Saves& saves);

    struct Abandoned;
    static std::optional<Abandoned> findAbandoned(Saves& saves);

    /// `file` is the level's file, if it has one.
    void keep(Level level, std::filesystem::path file);
    void discard();

private:
    DraftSlot(Saves& saves, std::string name) : saves_(&saves), name_(std::move(name)) {}
    std::filesystem::path inFolder(std::string_view extension) const;
    bool lock();

    Saves* saves_;
    std::string name_;
    /// Shared with waiting writes. Null while the slot is empty.
    std::shared_ptr<FileLock> lock_;
};

struct DraftSlot::Abandoned {
    DraftSlot slot;
    Level level;
    std::filesystem::path file;
};

}  // namespace clew
