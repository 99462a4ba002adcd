#include "game/storage/bundle.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/chapter_notes.hpp"
#include "game/folder.hpp"
#include "game/storage/diary.hpp"
#include "game/storage/fields.hpp"
#include "platform/files.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

struct Bundle {
    std::map<std::string, Record> records;
    Diary diary;
    std::map<fs::path, std::string> levels;
};

bool isRecordId(std::string_view name) {
    return name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool staysInside(const fs::path& name) {
    return name.has_filename() && name.is_relative() &&
           std::ranges::none_of(name, [](const fs::path& part) { return part.string().starts_with('.'); });
}

/// Throws if it makes no sense.
Bundle decodeBundle(const nlohmann::json& fields) {
    Bundle bundle{.diary = decodeDiary(fields)};
    for (const auto& [id, record] : fields.at("records").items())
        bundle.records[isRecordId(id) ? id : throw std::invalid_argument(id)] = Record::decode(record);
    for (const nlohmann::json& level : fields.at("levels")) {
        const fs::path name = bytesIn(level, "name");
        bundle.levels[staysInside(name) ? name : throw std::invalid_argument("name")] =
            bytesIn(level, "text");
    }
    return bundle;
}

void mergeRecord(Saves& saves, const std::string& id, const Record& brought) {
    RecordChange change{.finished = brought.best,
                        .showsAnswer = brought.answerShown,
                        .seen = brought.seen,
                        .blind = brought.blind};
    const Record own = saves.record(id);
    if (own.unfinished.empty()) change.unfinished = brought.unfinished;
    // A run in progress here stays, and the other can be brought back.
    const std::string& other =
        change.unfinished || brought.unfinished == own.unfinished ? brought.setAside : brought.unfinished;
    if (own.setAside.empty()) change.setAside = other;
    saves.change(id, std::move(change));
}

/// A file that differs from the one of its name gets another. Returns whether it was new.
tl::expected<bool, std::string> mergeFile(const fs::path& wanted, const std::string& text) {
    fs::path file = wanted;
    for (int copy = 2; FileStamp::of(file); ++copy) {
        if (readFile(file) == text) return false;
        file.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), copy, wanted.extension().string()));
    }
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    const Written written = writeFile(file, text);
    if (!written) return tl::unexpected(fmt::format("{}: {}", nameOfFile(file), written.error().message));
    return true;
}

}  // namespace

tl::expected<std::string, std::string> writeBundle(Saves& saves, const fs::path& myLevels) {
    nlohmann::json fields{
        {"clew_progress", 1}, {"records", nlohmann::json::object()}, {"levels", nlohmann::json::array()}};
    for (const std::string& id : saves.recordIds()) {
        if (isRecordId(id)) saves.record(id).encode(fields["records"][id] = nlohmann::json::object());
    }
    for (const auto& [date, result] : saves.diary()) encodeDay(fields, date, result);
    for (LevelFolder& folder : findingLevels(myLevels).finish()) {
        if (const fs::path notes = folder.path / ChapterNotes::fileName; FileStamp::of(notes))
            folder.levels.push_back(notes);
        for (const fs::path& file : folder.levels) {
            const auto text = readFile(file);
            if (!text) return tl::unexpected(fmt::format("{}: {}", nameOfFile(file), text.error().message));
            nlohmann::json& level = fields["levels"].emplace_back();
            putBytes(level, "name", file.lexically_relative(myLevels).string());
            putBytes(level, "text", *text);
        }
    }
    return fields.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

tl::expected<BundleCounts, std::string> mergeBundle(std::string_view text, Saves& saves,
                                                    const fs::path& myLevels) {
    Bundle bundle;
    try {
        const nlohmann::json fields = parseSave(text);
        if (wholeIn<int>(fields, "clew_progress") > 1)
            return tl::unexpected<std::string>("it is from a newer Clew");
        bundle = decodeBundle(fields);
    } catch (const std::exception&) {
        return tl::unexpected<std::string>("it is not a whole progress file of Clew's");
    }
    if (myLevels.empty()) return tl::unexpected<std::string>("there is no home folder to keep it in");

    for (const auto& [id, record] : bundle.records) mergeRecord(saves, id, record);
    for (const auto& [date, result] : bundle.diary) saves.keep(date, result);
    BundleCounts counts{bundle.records.size()};
    for (const auto& [name, level] : bundle.levels) {
        const auto isNew = mergeFile(myLevels / name, level);
        if (!isNew) return tl::unexpected(isNew.error());
        counts.levels += *isNew ? 1 : 0;
    }
    return counts;
}

}  // namespace clew
