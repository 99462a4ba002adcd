#include "game/storage/draft.hpp"

#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace clew {
namespace {

constexpr std::string_view draftsFolder = "drafts";

Reading readDraft(const SaveFolder::Json& fields) {
    return readLevelText(fields.value("level", ""), "draft", {.assumeMarks = false});
}

bool isDraft(const SaveFolder::Json& fields) {
    return fields.at("file").is_string() && readDraft(fields).level() != nullptr;
}

std::string randomName() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace

DraftSlot::DraftSlot(Saves& saves) : DraftSlot(saves, randomName()) {}

std::optional<DraftSlot::Abandoned> DraftSlot::findAbandoned(Saves& saves) {
    if (saves.path().empty()) return std::nullopt;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(saves.path() / draftsFolder, error), end; entry != end;
         entry.increment(error)) {
        DraftSlot slot(saves, entry->path().stem().string());
        if (entry->path().extension() != ".json" || !slot.lock()) continue;
        const auto fields = saves.folder().read(slot.inFolder(".json"), isDraft);
        if (const Reading reading = readDraft(fields); reading.level() != nullptr) {
            return Abandoned{std::move(slot), *reading.level(), fields.value("file", "")};
        }
    }
    return std::nullopt;
}

void DraftSlot::keep(Level level, std::filesystem::path file) {
    if (!lock_ && !saves_->path().empty()) lock();
    saves_->writes().add(name_, [slot = *this, level = std::move(level), file = std::move(file)] {
        // This editor wrote whatever is there, so it needs no checking.
        slot.saves_->folder().update(
            slot.inFolder(".json"), [](const SaveFolder::Json&) { return true; },
            [&](SaveFolder::Json& fields) {
                fields = {{"file", file.string()}, {"level", writeLevel(level)}};
            });
    });
}

void DraftSlot::discard() {
    if (!lock_) return;
    saves_->writes().add(name_, [slot = *this] {
        std::error_code ignored;
        for (const auto* extension : {".json", ".lock"}) {
            std::filesystem::remove(slot.saves_->path() / slot.inFolder(extension), ignored);
        }
    });
    *this = DraftSlot(*saves_);
}

std::filesystem::path DraftSlot::inFolder(std::string_view extension) const {
    return fmt::format("{}/{}{}", draftsFolder, name_, extension);
}

bool DraftSlot::lock() {
    lock_ = std::make_shared<FileLock>(saves_->path() / inFolder(".lock"), FileLock::IfTaken::GiveUp);
    return lock_->isHeld();
}

}  // namespace clew
