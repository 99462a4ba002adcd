#include "game/storage/saves.hpp"

#include <algorithm>

#include "game/folder.hpp"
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
            {"reduced_motion", settings.reducedMotion},
            {"rival", settings.rival},
            {"foresee", settings.foresee},
            {"full_screen", settings.fullScreen},
            {"keys", settings.keys},
            {"met_rival", settings.metRival},
            {"place", settings.place}};
}

Settings decodeSettings(const Json& saved) {
    Json fields = encode(Settings{});
    fields.merge_patch(saved);
    Settings settings{.theme = fields.at("theme"),
                      .scale = wholeIn<int>(fields, "scale"),
                      .volume = wholeIn<int>(fields, "volume"),
                      .reducedMotion = fields.at("reduced_motion"),
                      .rival = fields.at("rival"),
                      .foresee = fields.at("foresee"),
                      .fullScreen = fields.at("full_screen"),
                      .keys = fields.at("keys").get<KeyNames>(),
                      .metRival = fields.at("met_rival"),
                      .place = fields.at("place")};
    const bool inRange = std::ranges::count(themeNames, settings.theme) == 1 && settings.volume <= 100 &&
                         settings.scale >= interfaceScales.front() &&
                         settings.scale <= interfaceScales.back();
    if (!inRange) throw std::invalid_argument("settings");
    return settings;
}

Json encode(const Recipe& recipe) {
    return {{"rows", recipe.rows},
            {"cols", recipe.cols},
            {"style", infoOf(recipe.style).name},
            {"seed", recipe.seed},
            {"loops", recipe.loopPercent},
            {"keys", recipe.keys},
            {"light", recipe.light.value_or(0)},
            {"difficulty", nameOf(recipe.difficulty)}};
}

Recipe decodeRecipe(const Json& fields) {
    const auto* style = std::ranges::find(mazeStyles, fields.value("style", ""), &MazeStyleInfo::name);
    if (style == mazeStyles.end()) throw std::invalid_argument("style");
    Recipe recipe{
        wholeIn<int>(fields, "rows"),           wholeIn<int>(fields, "cols"),  style->style,
        wholeIn<std::uint64_t>(fields, "seed"), wholeIn<int>(fields, "loops"), wholeIn<int>(fields, "keys")};
    if (const int light = wholeIn<int>(fields, "light"); light != 0) recipe.light = light;
    const auto* difficulty = std::ranges::find(difficultyNames, fields.value("difficulty", "medium"));
    recipe.difficulty = static_cast<Difficulty>(difficulty - difficultyNames.begin());
    if (difficulty == difficultyNames.end() || faultOf(recipe)) throw std::invalid_argument("recipe");
    return recipe;
}

std::string decodeRecentLevel(const Json& fields) {
    return fields.at("text");
}

Recent decodeRecent(const Json& fields) {
    Recent recent{fields.at("title"), bytesIn(fields, "file"), bytesIn(fields, "pack")};
    if (fields.contains("recipe")) recent.recipe = decodeRecipe(fields.at("recipe"));
    recent.day = readIsoDate(fields.value("day", ""));
    recent.id = fields.value("id", "");
    if (recent.id.find_first_not_of("0123456789abcdef") != std::string::npos)
        throw std::invalid_argument("id");
    return recent;
}

}  // namespace

bool Recent::isStillThere() const {
    return file.empty() || FileStamp::of(file);
}

Saves::Saves(const std::filesystem::path& folder, Runner& runner)
    : folder_(folder),
      settings_(read(settingsFile, decodeSettings).value_or(Settings())),
      recent_(read(recentFile, decodeRecent)),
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

std::set<std::string> Saves::recordIds() const {
    std::set<std::string> ids;
    for (const auto& [id, changes] : unwritten_) ids.insert(id);
    if (folder_.path().empty()) return ids;
    for (const auto& file : listFolder(folder_.path() / "records").value_or(Listing()).levels)
        ids.insert(file.stem().string());
    return ids;
}

void Saves::keep(Recent recent) {
    if (recent.file.empty())
        update(recentLevelFile, decodeRecentLevel,
               [text = recent.text](Json& fields) { fields["text"] = text; });
    Json summary{{"title", recent.title}, {"id", recent.id}};
    if (recent.day) summary["day"] = isoDate(*recent.day);
    putBytes(summary, "file", recent.file.string());
    putBytes(summary, "pack", recent.pack.string());
    if (recent.recipe) summary["recipe"] = encode(*recent.recipe);
    update(recentFile, decodeRecent, [summary](Json& fields) { fields = summary; });
    recent_ = std::move(recent);
}

std::optional<Recent> Saves::recentWithText() const {
    std::optional<Recent> whole = recent_;
    if (whole && whole->file.empty() && whole->text.empty())
        whole->text = read(recentLevelFile, decodeRecentLevel).value_or("");
    return whole;
}

std::optional<Recipe> Saves::recipe() const {
    return recipe_ ? recipe_ : read(recipeFile, decodeRecipe);
}

void Saves::keep(const Recipe& recipe) {
    recipe_ = recipe;
    update(recipeFile, decodeRecipe, [recipe](Json& fields) { fields = encode(recipe); });
}

Diary Saves::diary() const {
    Diary diary = read(diaryFile, decodeDiary).value_or(Diary());
    for (const auto& [date, result] : diary_) enter(diary, date, result);
    return diary;
}

void Saves::keep(Date date, const DayResult& result) {
    const auto change = [date, sum = enter(diary_, date, result)](Json& fields) {
        Diary saved = decodeDiary(fields);
        encodeDay(fields, date, enter(saved, date, sum));
    };
    update(diaryFile, decodeDiary, change, isoDate(date));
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
