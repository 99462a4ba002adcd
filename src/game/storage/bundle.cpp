#include "game/storage/bundle.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include <fmt/format.h>
#include <utf8.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "game/editor/level_file.hpp"
#include "game/library/folder.hpp"
#include "game/library/my_levels.hpp"
#include "game/session/puzzle.hpp"
#include "game/storage/diary.hpp"
#include "game/storage/fields.hpp"
#include "generators/generate.hpp"
#include "notation/level_text.hpp"
#include "platform/machine.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr const char* bundleTag = "clew_progress";

struct Bundle {
    std::map<std::string, Record> records;
    Diary diary;
    NamedFiles files;
    std::optional<Recipe> recipe;
    std::optional<Recent> recent;
};

bool isRecordId(std::string_view name) {
    return name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

fs::path nameIn(const nlohmann::json& file) {
    fs::path name = bytesIn(file, "name");
    const bool staysInside =
        name.has_filename() && name.is_relative() && std::ranges::none_of(name, isHidden);
    return staysInside ? name : throw std::invalid_argument("name");
}

void addUnderFreeName(NamedFiles& files, fs::path name, std::string bytes) {
    while (files.contains(name))
        name.replace_filename(name.stem().string() + "-2" + name.extension().string());
    files[name] = std::move(bytes);
}

/// Throws if it makes no sense.
Bundle decodeBundle(const nlohmann::json& fields) {
    Bundle bundle{.diary = decodeDiary(fields)};
    for (const auto& [id, record] : fields.at("records").items())
        bundle.records[isRecordId(id) ? id : throw std::invalid_argument(id)] = Record::decode(record);
    for (const nlohmann::json& level : fields.at("levels"))
        addUnderFreeName(bundle.files, nameIn(level), bytesIn(level, "text"));
    for (const nlohmann::json& file : fields.value("files", nlohmann::json::array()))
        addUnderFreeName(bundle.files, nameIn(file), hexIn(file, "hex"));
    if (fields.contains("new_maze")) {
        bundle.recipe = decodeRecipe(fields.at("new_maze"));
        // The New maze screen offers nothing larger.
        if (std::max(bundle.recipe->rows, bundle.recipe->cols) > Page::largestSide) bundle.recipe.reset();
    }
    if (fields.contains("recent")) {
        bundle.recent = decodeRecent(fields.at("recent"));
        bundle.recent->text = fields.at("recent").at("text");
        bundle.recent->file = bundle.recent->pack = "";
    }
    return bundle;
}

tl::expected<Bundle, std::string> readBundle(std::string_view bytes) {
    try {
        const nlohmann::json fields = parseSave(DecodedText(bytes).text());
        if (wholeIn<int>(fields, bundleTag) > 1)
            return tl::unexpected<std::string>("It is from a newer Clew.");
        return decodeBundle(fields);
    } catch (const std::exception&) {
        return tl::unexpected<std::string>("It is not a whole progress file of Clew's.");
    }
}

void putFile(nlohmann::json& fields, const fs::path& name, const std::string& bytes) {
    const bool isText = utf8::is_valid(bytes.begin(), bytes.end()) && !contains(bytes, '\0');
    nlohmann::json& file = fields[isText ? "levels" : "files"].emplace_back();
    putBytes(file, "name", name.string());
    isText ? void(file["text"] = bytes) : putHex(file, "hex", bytes);
}

/// Where in My levels a level goes that has no file of its own.
fs::path looseName(const std::string& title) {
    return fs::path("in-progress") / (fileNameFor(title) + ".maze");
}

Task<std::optional<Level>> mazeInProgress(const SavesSnapshot& saves, std::optional<Recipe> recipe) {
    if (!recipe) co_return std::nullopt;
    auto level = co_await generating(*recipe);
    Notices ignored;
    if (!level || !saves.record(levelId(*level), ignored).isInProgress()) co_return std::nullopt;
    co_return std::move(*level);
}

/// New maze and Continue each hold one level that has no file. A brought one that is in progress takes that
/// place, or goes into My levels if one is in progress here too.
Task<> placingLooseLevels(Bundle& bundle, const SavesSnapshot& saves, MergedBundle& merged) {
    const auto shelve = [&](const std::string& title, std::string text) {
        addUnderFreeName(bundle.files, looseName(title), std::move(text));
    };
    if (bundle.recipe != saves.recipe) {
        const std::optional<Level> brought = co_await mazeInProgress(saves, bundle.recipe);
        const std::optional<Level> own = co_await mazeInProgress(saves, saves.recipe);
        if (brought && own) shelve(brought->header.title, writeLevel(*brought));
        if (!saves.recipe || (brought && !own)) merged.recipe = bundle.recipe;
    }

    const auto isInProgress = [&](const std::optional<Recent>& level) {
        Notices ignored;
        return level && saves.record(level->id, ignored).isInProgress();
    };
    const std::optional<Recent>& recent = bundle.recent;
    if (!recent || !isInProgress(recent) || (saves.recent && saves.recent->id == recent->id)) co_return;
    if (!isInProgress(saves.recent)) merged.recent = recent;
    if (!merged.recent && !recent->day && !recent->recipe) shelve(recent->title, recent->text);
}

}  // namespace

bool isBundle(std::string_view beginning) {
    constexpr std::size_t farthest = 2'000;
    const DecodedText decoded(beginning.substr(0, farthest));
    return trim(decoded.text(), " \t\r\n").starts_with('{') &&
           hasAnyOf(decoded.text(), {fmt::format("\"{}\"", bundleTag)});
}

Task<WrittenBundle> writingBundle(SavesSnapshot saves, fs::path myLevels) {
    WrittenBundle written;
    nlohmann::json fields;
    fields[bundleTag] = 1;
    fields["records"] = nlohmann::json::object();
    fields["levels"] = nlohmann::json::array();
    for (const std::string& id : saves.recordIds(written.leftOut)) {
        if (isRecordId(id))
            saves.record(id, written.leftOut).encode(fields["records"][id] = nlohmann::json::object());
        co_yield Progress{};
    }
    encodeDiary(fields, saves.diary);
    if (saves.recipe) fields["new_maze"] = encodeRecipe(*saves.recipe);
    if (saves.recent && saves.recent->file.empty())
        (fields["recent"] = encodeRecent(*saves.recent))["text"] = saves.recent->text;

    std::vector<LevelFolder> folders;
    if (!myLevels.empty()) folders = co_await findingLevels(myLevels);
    for (const LevelFolder& folder : folders) {
        if (folder.failure) written.leftOut.push_back(sentenceAbout(folder.path, *folder.failure));
        for (const fs::path& file : folder.files.allFiles()) {
            const auto bytes = readFile(file);
            bytes ? putFile(fields, file.lexically_relative(myLevels), *bytes)
                  : written.leftOut.push_back(sentenceAbout(file, bytes.error()));
            co_yield Progress{};
        }
    }
    for (const auto& [name, level] : saves.drafts)
        putFile(fields, looseName(level->header.title), writeLevel(*level));
    written.text = fields.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    co_return written;
}

Task<tl::expected<MergedBundle, std::string>> mergingBundle(std::string bytes, SavesSnapshot saves,
                                                            fs::path myLevels) {
    auto bundle = readBundle(bytes);
    if (!bundle) co_return tl::unexpected(bundle.error());
    const auto stopped = [](const std::string& why) {
        return tl::unexpected(fmt::format("{} Once that is mended, import it again to add the rest.", why));
    };

    MergedBundle merged;
    const auto days = saves.merge(bundle->diary);
    if (!days) co_return stopped(days.error());
    merged.days = *days;
    std::size_t done = 0;
    for (const auto& brought : bundle->records) {
        const auto record = saves.merge(brought.first, brought.second);
        if (!record) co_return stopped(record.error());
        merged.records += record->isNew ? 1 : 0;
        merged.runsLeftOut += record->runsLeftOut;
        co_yield Progress{++done, bundle->records.size()};
    }
    co_await placingLooseLevels(*bundle, saves, merged);
    const auto added = co_await addingFiles(myLevels, std::move(bundle->files));
    if (!added) co_return stopped(added.error());
    merged.files = added->newOnes;
    co_return merged;
}

}  // namespace clew
