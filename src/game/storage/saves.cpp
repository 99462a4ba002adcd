#include "game/storage/saves.hpp"

#include <algorithm>

#include "game/library/folder.hpp"
#include "game/storage/diary.hpp"
#include "game/storage/fields.hpp"
#include "platform/files.hpp"

namespace clew {
namespace {

using Json = SaveFolder::Json;

constexpr std::string_view settingsFile = "settings.json";
constexpr std::string_view recentFile = "recent.json";
/// Apart, because it can be huge and every launch reads the other.
constexpr std::string_view recentLevelFile = "recent-level.json";
constexpr std::string_view recipeFile = "new-maze.json";
constexpr std::string_view diaryFile = "daily.json";

std::string recordFile(const std::string& levelId) {
    return "records/" + levelId + ".json";
}

Json encode(const Settings& settings) {
    return {{"theme", settings.theme},
            {"scale", static_cast<unsigned>(settings.scale)},
            {"volume", static_cast<unsigned>(settings.volume)},
            {"reduced_motion", settings.reducedMotion == true},
            {"full_motion", settings.reducedMotion == false},
            {"rival", settings.rival},
            {"foresee", settings.foresee},
            {"full_screen", settings.fullScreen},
            {"keys", settings.keys},

            {"place", settings.place},
            {"has_progress", settings.hasProgress},
            {"knows_of_storage", settings.knowsOfStorage}};
}

Settings decodeSettings(const Json& saved) {
    Json fields = encode(Settings{});
    fields.merge_patch(saved);
    const bool isReduced = fields.at("reduced_motion");
    Settings settings{
        .theme = fields.at("theme"),
        .scale = wholeIn<int>(fields, "scale"),
        .volume = wholeIn<int>(fields, "volume"),
        .reducedMotion = isReduced || fields.at("full_motion") ? std::optional(isReduced) : std::nullopt,
        .rival = fields.at("rival"),
        .foresee = fields.at("foresee"),
        .fullScreen = fields.at("full_screen"),
        .keys = fields.at("keys").get<KeyNames>(),

        .place = fields.at("place"),
        .hasProgress = fields.at("has_progress"),
        .knowsOfStorage = fields.at("knows_of_storage")};
    const bool inRange =
        (settings.theme == systemTheme || std::ranges::count(themeNames, settings.theme) == 1) &&
        settings.volume <= 100 && settings.scale >= interfaceScales.front() &&
        settings.scale <= interfaceScales.back();
    if (!inRange) throw std::invalid_argument("settings");
    return settings;
}

/// The level's text, and the id that it goes with.
std::pair<std::string, std::string> decodeRecentLevel(const Json& fields) {
    return {fields.at("text"), fields.value("id", "")};
}

}  // namespace

Saves::Saves(const std::filesystem::path& folder, Runner& runner)
    : folder_(folder),
      settings_(read(settingsFile, decodeSettings).value_or(Settings())),
      writes_(runner, notices_) {}

void Saves::keep(const Settings& settings) {
    // Only what changed is written, so that another copy's settings are kept.
    const Json now = encode(settings);
    for (const Json& difference : Json::diff(encode(std::exchange(settings_, settings)), now)) {
        const std::string place = difference.at("path");
        Json patch;
        patch[Json::json_pointer(place)] = difference.value("value", Json());
        update(
            settingsFile, decodeSettings, [patch](Json& fields) { fields.merge_patch(patch); }, place);
    }
}

Record Saves::record(const std::string& levelId) const {
    const std::string file = recordFile(levelId);
    const Record record = read(file, Record::decode).value_or(Record());
    return writes_.isUnwritten(file) ? unwritten_.at(levelId).appliedTo(record) : record;
}

void Saves::change(const std::string& levelId, RecordChange change) {
    const std::string file = recordFile(levelId);
    UnwrittenRecord& unwritten = unwritten_[levelId];
    if (!writes_.isUnwritten(file)) unwritten = {};
    unwritten.add(std::move(change));
    update(file, Record::decode,
           [unwritten](Json& fields) { unwritten.appliedTo(Record::decode(fields)).encode(fields); });
}

void Saves::keep(Recent recent) {
    recent_ = recent;
    // One write, so that the summary never names a level whose text was refused.
    writes_.add(std::string(recentFile), [folder = folder_, recent = std::move(recent)](Notices& notices) {
        const auto putText = [&](Json& fields) { fields = {{"text", recent.text}, {"id", recent.id}}; };
        const SaveOutcome text = recent.file.empty()
                                     ? folder.update(recentLevelFile, decodeRecentLevel, putText, notices)
                                     : SaveOutcome::Saved;
        if (text != SaveOutcome::Saved) return text;
        return folder.update(
            recentFile, decodeRecent, [&](Json& fields) { fields = encodeRecent(recent); }, notices);
    });
}

std::optional<Recent> Saves::recent() const {
    return writes_.isUnwritten(std::string(recentFile)) ? recent_ : read(recentFile, decodeRecent);
}

std::optional<Recent> Saves::recentWithText() const {
    std::optional<Recent> whole = recent();
    if (!whole || !whole->file.empty() || !whole->text.empty()) return whole;
    const auto level = read(recentLevelFile, decodeRecentLevel);
    // Another copy of the game may have written only one of the two files so far.
    if (!level || (!level->second.empty() && level->second != whole->id)) return std::nullopt;
    whole->text = level->first;
    return whole;
}

std::optional<Recipe> Saves::recipe() const {
    return writes_.isUnwritten(std::string(recipeFile)) ? recipe_ : read(recipeFile, decodeRecipe);
}

void Saves::keep(const Recipe& recipe) {
    recipe_ = recipe;
    update(recipeFile, decodeRecipe, [recipe](Json& fields) { fields = encodeRecipe(recipe); });
}

Diary Saves::diary() const {
    Diary diary = read(diaryFile, decodeDiary).value_or(Diary());
    addLater(diary, diary_);
    return diary;
}

void Saves::keep(Date date, const DayResult& result) {
    addLater(diary_, {{date, result}});
    update(diaryFile, decodeDiary, [added = diary_](Json& fields) {
        Diary saved = decodeDiary(fields);
        addLater(saved, added);
        encodeDiary(fields, saved);
    });
}

SavesSnapshot Saves::snapshot() const {
    SavesSnapshot now{folder_, unwritten_, diary(), recipe(), recentWithText(), drafts_};
    std::erase_if(now.unwritten,
                  [this](const auto& entry) { return !writes_.isUnwritten(recordFile(entry.first)); });
    return now;
}

Record SavesSnapshot::record(const std::string& levelId, Notices& notices) const {
    const Record saved = folder.decoded(recordFile(levelId), Record::decode, notices).value_or(Record());
    return unwritten.contains(levelId) ? unwritten.at(levelId).appliedTo(saved) : saved;
}

std::set<std::string> SavesSnapshot::recordIds(Notices& notices) const {
    std::set<std::string> ids;
    for (const auto& [id, changes] : unwritten) ids.insert(id);
    if (folder.path().empty()) return ids;
    const LevelFolder records = findingLevels(folder.path() / "records").finish().front();
    if (records.failure) notices.push_back(sentenceAbout(records.path, *records.failure));
    for (const auto& file : records.files.levels) ids.insert(file.stem().string());
    return ids;
}

tl::expected<Record::Merged, std::string> SavesSnapshot::merge(const std::string& levelId,
                                                               const Record& brought) const {
    Notices notices;
    const Record::Merged merged = record(levelId, notices).merge(brought);
    const auto add = [&](Json& fields) {
        Record saved = Record::decode(fields);
        saved.merge(brought);
        saved.encode(fields);
    };
    if (!merged.isNew ||
        folder.update(recordFile(levelId), Record::decode, add, notices) == SaveOutcome::Saved)
        return merged;
    return tl::unexpected(notices.back());
}

tl::expected<std::size_t, std::string> SavesSnapshot::merge(const Diary& brought) const {
    Diary sum = diary;
    addFromElsewhere(sum, brought);
    const auto changed = static_cast<std::size_t>(std::ranges::count_if(sum, [this](const auto& day) {
        return !diary.contains(day.first) || diary.at(day.first) != day.second;
    }));
    const auto add = [&](Json& fields) {
        Diary saved = decodeDiary(fields);
        addFromElsewhere(saved, brought);
        encodeDiary(fields, saved);
    };
    Notices notices;
    if (changed == 0 || folder.update(diaryFile, decodeDiary, add, notices) == SaveOutcome::Saved)
        return changed;
    return tl::unexpected(notices.back());
}

Notices Saves::takeNotices() {
    std::erase_if(notices_, [this](const std::string& notice) { return !noticed_.insert(notice).second; });
    return std::exchange(notices_, {});
}

void Saves::update(std::string_view file, SaveFolder::Decode check, std::function<void(Json&)> change,
                   const std::string& key) {
    writes_.add(
        key.empty() ? std::string(file) : key,
        [folder = folder_, name = std::string(file), check = std::move(check), change = std::move(change)](
            Notices& notices) { return folder.update(name, check, change, notices); });
}

}  // namespace clew
