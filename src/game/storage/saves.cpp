#include "game/storage/saves.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "maze/action.hpp"

namespace clew {
namespace {

using Json = SaveFolder::Json;

constexpr std::string_view settingsFile = "settings.json";
constexpr std::string_view recentFile = "recent.json";
/// Apart, because it can be huge and every launch reads the other.
constexpr std::string_view recentLevelFile = "recent-level.json";

constexpr std::string_view recipeFile = "new-maze.json";

std::string recordFile(const std::string& levelId) {
    return "records/" + levelId + ".json";
}

Json encode(const Settings& settings) {
    Json fields{{"theme", settings.theme},   {"scale", settings.scale},
                {"volume", settings.volume}, {"reduced_motion", settings.reducedMotion},
                {"rival", settings.rival},   {"full_screen", settings.fullScreen}};
    for (std::size_t i = 0; i < controls.size(); ++i)
        fields["keys"][std::string(controls[i].name)] = settings.keys[i];
    return fields;
}

Settings decodeSettings(const Json& saved) {
    Json fields = encode({});
    fields.merge_patch(saved);
    Settings settings{.theme = fields.at("theme"),
                      .scale = fields.at("scale"),
                      .volume = fields.at("volume"),
                      .reducedMotion = fields.at("reduced_motion"),
                      .rival = fields.at("rival"),
                      .fullScreen = fields.at("full_screen")};
    for (std::size_t i = 0; i < controls.size(); ++i)
        settings.keys[i] = fields.at("keys").at(std::string(controls[i].name));
    return settings;
}

bool isSettings(const Json& fields) {
    const Settings settings = decodeSettings(fields);
    return std::ranges::count(themeNames, settings.theme) == 1 && settings.volume >= 0 &&
           settings.volume <= 100 && settings.scale >= interfaceScales.front() &&
           settings.scale <= interfaceScales.back();
}

Record decodeRecord(const Json& fields) {
    Record record{.unfinished = fields.value("unfinished", "")};
    if (const auto best = fields.find("best"); best != fields.end()) {
        record.best = BestRun{best->at("moves"), best->at("score"), best->at("stars")};
    }
    return record;
}

bool isRecord(const Json& fields) {
    const auto isRun = [](const std::string& moves) {
        return moves.find_first_not_of(actionLetters) == std::string::npos;
    };
    const auto [best, unfinished] = decodeRecord(fields);
    return isRun(unfinished) && (!best || (isRun(best->moves) && best->stars >= 1 && best->stars <= 3));
}

void merge(const Record& record, Json& fields) {
    fields["unfinished"] = record.unfinished;
    if (const auto saved = decodeRecord(fields).best; record.best && (!saved || record.best->beats(*saved))) {
        fields["best"] = {
            {"moves", record.best->moves}, {"score", record.best->score}, {"stars", record.best->stars}};
    }
}

std::optional<Recipe> decodeRecipe(const Json& fields) {
    const auto* style = std::ranges::find(mazeStyles, fields.value("style", ""), &MazeStyleInfo::name);
    if (style == mazeStyles.end()) return std::nullopt;
    Recipe recipe{fields.at("rows"), fields.at("cols"),  style->style,
                  fields.at("seed"), fields.at("loops"), fields.at("keys")};
    if (const int light = fields.at("light"); light != 0) recipe.light = light;
    return faultOf(recipe) ? std::nullopt : std::optional(recipe);
}

bool isRecipe(const Json& fields) {
    return decodeRecipe(fields).has_value();
}

bool isRecentLevel(const Json& fields) {
    return fields.at("text").is_string();
}

std::optional<Recent> decodeRecent(const Json& fields) {
    if (!fields.contains("title")) return std::nullopt;
    return Recent{fields.at("title"), fields.value("file", ""), fields.value("pack", "")};
}

bool isRecent(const Json& fields) {
    return decodeRecent(fields).has_value();
}

}  // namespace

Saves::Saves(const std::filesystem::path& folder, std::function<void()> wake)
    : path_(folder),
      wake_(std::move(wake)),
      folder_(folder, [this](std::string text) { notice(std::move(text)); }),
      settings_(decodeSettings(folder_.read(settingsFile, isSettings))),
      recent_(decodeRecent(folder_.read(recentFile, isRecent))) {}

Saves::~Saves() {
    writes_.drain();
    const std::scoped_lock lock(mutex_);
    writeRecords();
}

void Saves::keep(const Settings& settings) {
    // Only what changed is written, so that another copy's settings are kept.
    const Json now = encode(settings).flatten();
    const Json before = encode(std::exchange(settings_, settings)).flatten();
    for (const auto& field : now.items()) {
        if (field.value() == before.at(field.key())) continue;
        writes_.add(field.key(), [this, place = Json::json_pointer(field.key()), value = field.value()] {
            folder_.update(settingsFile, isSettings, [&](Json& fields) { fields[place] = value; });
        });
    }
}

Record Saves::record(const std::string& levelId) const {
    Record record = decodeRecord(folder_.read(recordFile(levelId), isRecord));
    const std::scoped_lock lock(mutex_);
    if (const auto own = unfinished_.find(levelId); own != unfinished_.end()) record.unfinished = own->second;
    if (const auto own = bests_.find(levelId);
        own != bests_.end() && (!record.best || own->second.beats(*record.best))) {
        record.best = own->second;
    }
    return record;
}

void Saves::keepUnfinished(const std::string& levelId, std::string moves) {
    const std::scoped_lock lock(mutex_);
    unfinished_[levelId] = std::move(moves);
    unwritten_.insert(levelId);
    writeRecords();
}

void Saves::writeRecords() {
    for (const std::string& levelId : std::exchange(unwritten_, {})) {
        Record own{.unfinished = unfinished_.at(levelId)};
        if (const auto best = bests_.find(levelId); best != bests_.end()) own.best = best->second;
        writes_.add(levelId, [this, levelId, own = std::move(own)] {
            if (folder_.update(recordFile(levelId), isRecord, [&](Json& fields) { merge(own, fields); }))
                return;
            const std::scoped_lock lock(mutex_);
            unwritten_.insert(levelId);
        });
    }
}

bool Saves::keepFinished(const std::string& levelId, BestRun run) {
    const auto before = record(levelId).best;
    const bool isBest = !before || run.beats(*before);
    if (isBest) {
        const std::scoped_lock lock(mutex_);
        bests_[levelId] = std::move(run);
    }
    keepUnfinished(levelId, "");
    return isBest;
}

void Saves::keep(Recent recent) {
    recent_ = recent;
    writes_.add(std::string(recentFile), [this, recent = std::move(recent)] {
        if (recent.file.empty())
            folder_.update(recentLevelFile, isRecentLevel,
                           [&](Json& fields) { fields["text"] = recent.text; });
        folder_.update(recentFile, isRecent, [&](Json& fields) {
            fields = {
                {"title", recent.title}, {"file", recent.file.string()}, {"pack", recent.pack.string()}};
        });
    });
}

std::optional<Recent> Saves::recentWithText() const {
    std::optional<Recent> whole = recent_;
    if (whole && whole->file.empty() && whole->text.empty())
        whole->text = folder_.read(recentLevelFile, isRecentLevel).value("text", "");
    return whole;
}

std::optional<Recipe> Saves::recipe() const {
    return recipe_ ? recipe_ : decodeRecipe(folder_.read(recipeFile, isRecipe));
}

void Saves::keep(const Recipe& recipe) {
    recipe_ = recipe;
    writes_.add(std::string(recipeFile), [this, recipe] {
        folder_.update(recipeFile, isRecipe, [&](Json& fields) {
            fields = {{"rows", recipe.rows},
                      {"cols", recipe.cols},
                      {"style", infoOf(recipe.style).name},
                      {"seed", recipe.seed},
                      {"loops", recipe.loopPercent},
                      {"keys", recipe.keys},
                      {"light", recipe.light.value_or(0)}};
        });
    });
}

std::vector<std::string> Saves::takeNotices() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notices_, {});
}

void Saves::notice(std::string text) {
    const std::scoped_lock lock(mutex_);
    if (!noticed_.insert(text).second) return;
    notices_.push_back(std::move(text));
    wake_();
}

}  // namespace clew
