#include "game/storage/save_folder.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/library/folder.hpp"
#include "game/storage/fields.hpp"
#include "platform/files.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;
using Json = SaveFolder::Json;

enum class FileState { Usable, Damaged, Untouchable };

FileState load(const fs::path& file, const SaveFolder::Decode& decode, Json& fields, Notices& notices) {
    const auto text = readFile(file);
    if (!text) {
        const std::error_code why = text.error().code;
        if (why == std::errc::no_such_file_or_directory || why == std::errc::not_a_directory)
            return FileState::Usable;
        notices.push_back(fmt::format("{} is left as it is: {}.", nameOfFile(file), text.error().message));
        return FileState::Untouchable;
    }
    try {
        Json found = parseSave(*text);
        if (found.at("version").get<double>() > SaveFolder::version) {
            notices.push_back(fmt::format("{} is from a newer Clew, so it is left as it is and not used.",
                                          nameOfFile(file)));
            return FileState::Untouchable;
        }
        if (found.at("version") != SaveFolder::version) return FileState::Damaged;
        decode(found);
        fields = std::move(found);
        return FileState::Usable;
    } catch (const Json::exception&) {
        return FileState::Damaged;
    } catch (const std::invalid_argument&) {
        return FileState::Damaged;
    }
}

/// Loads with the lock held, and sets a damaged file aside. Returns whether the file may be written.
bool loadOrSetAside(const fs::path& file, const SaveFolder::Decode& decode, Json& fields, Notices& notices) {
    const FileState state = load(file, decode, fields, notices);
    if (state != FileState::Damaged) return state == FileState::Usable;

    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = fmt::format("{}.damaged-{}", file.string(), number);
    }
    error = renameFile(file, aside);
    notices.push_back(
        error ? fmt::format("{} is damaged, and is left as it is: {}.", nameOfFile(file), error.message())
              : fmt::format("A save was damaged. It is set aside as {}.", nameOfFile(aside)));
    return !error;
}

}  // namespace

void SaveFolder::read(const fs::path& name, const Decode& decode, Notices& notices) const {
    Json fields;
    if (path_.empty() || load(path_ / name, decode, fields, notices) != FileState::Damaged) return;
    const FileLock lock(path_ / "lock", FileLock::IfTaken::Wait);
    loadOrSetAside(path_ / name, decode, fields, notices);
}

SaveOutcome SaveFolder::update(const fs::path& name, const Decode& check,
                               const std::function<void(Json&)>& change, Notices& notices) const {
    if (path_.empty()) {
        notices.emplace_back("Nothing will be saved: there is no home folder. Set HOME or XDG_DATA_HOME.");
        return SaveOutcome::Impossible;
    }
    const fs::path file = path_ / name;
    const FileLock lock(path_ / "lock", FileLock::IfTaken::Wait);
    Json fields = Json::object();
    if (!loadOrSetAside(file, check, fields, notices)) return SaveOutcome::Impossible;
    change(fields);
    fields["version"] = version;

    const Written written =
        writeInFolder(file, fields.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    if (written) return SaveOutcome::Saved;
    notices.push_back(fmt::format("Cannot save in {}: {}.", nameOfFile(path_), written.error().reason()));
    return SaveOutcome::Refused;
}

}  // namespace clew
