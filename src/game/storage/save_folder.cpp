#include "game/storage/save_folder.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/files.hpp"
#include "game/storage/file_lock.hpp"

namespace clew {

namespace fs = std::filesystem;

SaveFolder::Json SaveFolder::read(const fs::path& name, Check check) const {
    Json fields = Json::object();
    if (!path_.empty() && load(path_ / name, check, fields) == State::Damaged) {
        const FileLock lock(path_ / "lock", FileLock::IfTaken::Wait);
        loadOrSetAside(path_ / name, check, fields);
    }
    return fields;
}

bool SaveFolder::update(const fs::path& name, Check check, const std::function<void(Json&)>& change) const {
    if (path_.empty()) {
        report_("Nothing will be saved: there is no home folder. Set HOME or XDG_DATA_HOME.");
        return true;
    }
    const fs::path file = path_ / name;
    const FileLock lock(path_ / "lock", FileLock::IfTaken::Wait);
    Json fields = Json::object();
    if (!loadOrSetAside(file, check, fields)) return true;
    change(fields);
    fields["version"] = version;

    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (!error) {
        const auto written =
            writeFile(file, fields.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
        if (!written) error = written.error().code;
    }
    if (error)
        report_(fmt::format("Cannot save in {}: {}. You can play on.", path_.string(), error.message()));
    return !error;
}

SaveFolder::State SaveFolder::load(const fs::path& file, Check check, Json& fields) const {
    const auto text = readFile(file);
    if (!text) {
        const std::error_code why = text.error().code;
        if (why == std::errc::no_such_file_or_directory || why == std::errc::not_a_directory)
            return State::Usable;
        report_(fmt::format("{} is left as it is: {}.", file.string(), text.error().message));
        return State::Untouchable;
    }
    try {
        // No save nests deeper than this, and copying a deep one would overflow the stack.
        constexpr int deepest = 8;
        Json found =
            Json::parse(*text, [](int depth, Json::parse_event_t, Json&) { return depth < deepest; });
        if (found.at("version").get<double>() > version) {
            report_(
                fmt::format("{} is from a newer Clew, so it is left as it is and not used.", file.string()));
            return State::Untouchable;
        }
        if (found.at("version") != version || !check(found)) return State::Damaged;
        fields = std::move(found);
        return State::Usable;
    } catch (const Json::exception&) {
        return State::Damaged;
    }
}

bool SaveFolder::loadOrSetAside(const fs::path& file, Check check, Json& fields) const {
    const State state = load(file, check, fields);
    if (state != State::Damaged) return state == State::Usable;

    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = fmt::format("{}.damaged-{}", file.string(), number);
    }
    fs::rename(file, aside, error);
    report_(error ? fmt::format("{} is damaged, and is left as it is: {}.", file.string(), error.message())
                  : fmt::format("A save was damaged. It is set aside as {}.", aside.string()));
    return !error;
}

fs::path userDataFolder() {
    const auto folderIn = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
    };
    if (const fs::path data = folderIn("XDG_DATA_HOME"); !data.empty()) return data / "clew";
    const fs::path home = folderIn("HOME");
    return home.empty() ? home : home / ".local" / "share" / "clew";
}

}  // namespace clew
