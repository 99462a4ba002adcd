#include "game/storage/draft.hpp"

#include <random>

#include <fmt/format.h>

#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "game/storage/fields.hpp"

namespace clew {
namespace {

constexpr std::string_view draftsFolder = "drafts";

Level decodeDraft(const SaveFolder::Json& fields) {
    const Reading reading =
        readLevelText(fields.at("level").get_ref<const std::string&>(), "draft", {.assumeMarks = false});
    return reading.level() != nullptr ? *reading.level() : throw std::invalid_argument("level");
}

std::string randomName() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace

DraftSlot::DraftSlot(Saves& saves) : DraftSlot(&saves, saves.folder(), randomName()) {}

Workers::Ticket DraftSlot::findAbandoned(Saves& saves, Workers& workers,
                                         std::function<void(Abandoned)> then) {
    return workers.start(finding(&saves, saves.folder()), [&saves, then = std::move(then)](auto found) {
        saves.addNotices(found.second);
        if (found.first) then(std::move(*found.first));
    });
}

Task<std::pair<std::optional<DraftSlot::Abandoned>, Notices>> DraftSlot::finding(Saves* saves,
                                                                                 SaveFolder folder) {
    std::optional<Abandoned> found;
    Notices notices;
    std::error_code error;
    std::filesystem::directory_iterator entry;
    if (!folder.path().empty()) entry = {folder.path() / draftsFolder, error};
    for (; !found && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        DraftSlot slot(saves, folder, entry->path().stem().string());
        if (entry->path().extension() != ".json" || !slot.lock()) continue;
        const auto decode = [&](const SaveFolder::Json& fields) {
            found = Abandoned{slot, decodeDraft(fields), bytesIn(fields, "file")};
        };
        folder.read(slot.inFolder(".json"), decode, notices);
    }
    co_return std::pair(std::move(found), std::move(notices));
}

void DraftSlot::keep(Level level, std::filesystem::path file) {
    if ((!lock_ || !lock_->isHeld()) && !folder_.path().empty()) lock();
    saves_->writes().add(name_, [slot = *this, level = std::make_shared<const Level>(std::move(level)),
                                 file = std::move(file)](Notices& notices) {
        const auto encode = [&](SaveFolder::Json& fields) {
            fields = {{"level", writeLevel(*level)}};
            putBytes(fields, "file", file.string());
        };
        // This editor wrote whatever is there, so it needs no checking.
        return slot.folder_.update(
            slot.inFolder(".json"), [](const SaveFolder::Json&) {}, encode, notices);
    });
}

void DraftSlot::discard() {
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
