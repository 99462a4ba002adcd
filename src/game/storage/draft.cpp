#include "game/storage/draft.hpp"

#include <random>

#include <fmt/format.h>

#include "base/fingerprint.hpp"
#include "game/library/my_levels.hpp"
#include "game/library/pack.hpp"
#include "game/session/puzzle.hpp"
#include "game/storage/fields.hpp"
#include "import/reader.hpp"
#include "notation/level_text.hpp"

namespace clew {
namespace {

constexpr std::string_view draftsFolder = "drafts";

Level decodeDraft(const SaveFolder::Json& fields) {
    const Reading reading =
        readLevelText(fields.at("level").get_ref<const std::string&>(), "draft", {.assumeEndpoints = false});
    return reading.level() != nullptr ? *reading.level() : throw std::invalid_argument("level");
}

/// What a draft's file held, by which it is known again. Stamps do not outlast a page.
struct Original {
    std::string fingerprint;
    std::string id;
};

Original originalOf(const std::filesystem::path& file, std::optional<FileStamp> stamp) {
    if (!stamp) return {};
    // No bytes have this fingerprint.
    if (stamp != FileStamp::of(file)) return {"changed"};
    const std::string bytes = readFile(file).value_or("");
    const Reading reading = readLevelText(bytes, {});
    return {fingerprintOf(bytes), reading.level() != nullptr ? levelId(*reading.level()) : ""};
}

Task<> findingFile(DraftSlot::Abandoned& draft, Original original, std::filesystem::path myLevels) {
    if (original.fingerprint.empty()) co_return;
    if (!FileStamp::of(draft.file) && isInside(draft.file, myLevels)) {
        const auto moved = co_await findingMoved(draft.file, original.id, myLevels);
        if (moved && FileStamp::of(*moved)) draft.file = *moved;
    }
    draft.stamp = FileStamp::of(draft.file);
    if (draft.stamp && fingerprintOf(readFile(draft.file).value_or("")) != original.fingerprint)
        draft.stamp = FileStamp();
}

std::string randomName() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace

DraftSlot::DraftSlot(Saves& saves) : DraftSlot(&saves, saves.folder(), randomName()) {}

Workers::Ticket DraftSlot::findAbandoned(Saves& saves, Workers& workers,
                                         const std::filesystem::path& myLevels,
                                         std::function<void(Abandoned)> then) {
    return workers.start(finding(&saves, saves.folder(), myLevels),
                         [&saves, then = std::move(then)](auto found) {
                             saves.addNotices(found.second);
                             if (found.first) then(std::move(*found.first));
                         });
}

Task<std::pair<std::optional<DraftSlot::Abandoned>, Notices>> DraftSlot::finding(
    Saves* saves, SaveFolder folder, std::filesystem::path myLevels) {
    std::optional<Abandoned> found;
    Original original;
    Notices notices;
    std::error_code error;
    std::filesystem::directory_iterator entry;
    if (!folder.path().empty()) entry = {folder.path() / draftsFolder, error};
    for (; !found && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        DraftSlot slot(saves, folder, entry->path().stem().string());
        if (entry->path().extension() != ".json" || !slot.lock()) continue;
        const auto decode = [&](const SaveFolder::Json& fields) {
            found = Abandoned{slot, decodeDraft(fields), bytesIn(fields, "file")};
            original = {fields.value("file_fingerprint", ""), fields.value("file_id", "")};
        };
        folder.read(slot.inFolder(".json"), decode, notices);
    }
    if (found) co_await findingFile(*found, original, myLevels);
    co_return std::pair(std::move(found), std::move(notices));
}

void DraftSlot::keep(Level level, std::filesystem::path file, std::optional<FileStamp> stamp) {
    if ((!lock_ || !lock_->isHeld()) && !folder_.path().empty()) lock();
    const auto kept = saves_->drafts()[name_] = std::make_shared<const Level>(std::move(level));
    saves_->writes().add(name_, [slot = *this, kept, file = std::move(file), stamp](Notices& notices) {
        const Original original = originalOf(file, stamp);
        const auto encode = [&](SaveFolder::Json& fields) {
            fields = {{"level", writeLevel(*kept)},
                      {"file_fingerprint", original.fingerprint},
                      {"file_id", original.id}};
            putBytes(fields, "file", file.string());
        };
        // This editor wrote whatever is there, so it needs no checking.
        return slot.folder_.update(
            slot.inFolder(".json"), [](const SaveFolder::Json&) {}, encode, notices);
    });
}

void DraftSlot::discard() {
    saves_->drafts().erase(name_);
    if (!lock_) return;
    saves_->writes().add(name_, [slot = *this](Notices&) {
        for (const auto* extension : {".json", ".lock"})
            removeFile(slot.folder_.path() / slot.inFolder(extension));
        return SaveOutcome::Saved;
    });
    *this = DraftSlot(*saves_);
}

std::filesystem::path DraftSlot::inFolder(std::string_view extension) const {
    return fmt::format("{}/{}{}", draftsFolder, name_, extension);
}

bool DraftSlot::lock() {
    lock_ = std::make_shared<FileLock>(folder_.path() / inFolder(".lock"), FileLock::IfTaken::GiveUp);
    return lock_->isHeld();
}

}  // namespace clew
