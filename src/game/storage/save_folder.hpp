#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

namespace clew {

/// The user's data folder as versioned JSON files. Nothing that it cannot read is ever written over: a
/// damaged file is set aside, and one from a newer version is left alone. Any thread may use it.
class SaveFolder {
public:
    using Json = nlohmann::json;
    /// Whether a file's fields make sense. It may also throw a JSON error to say no.
    using Check = bool (*)(const Json&);

    static constexpr int version = 1;

    /// With an empty path, nothing is saved. `report` is told of each problem in words for the player.
    SaveFolder(std::filesystem::path path, std::function<void(std::string)> report)
        : path_(std::move(path)), report_(std::move(report)) {}

    /// An empty object where there is no usable file.
    Json read(const std::filesystem::path& name, Check check) const;
    /// Reads, changes and replaces a file under a lock, so that another copy's changes are kept.
    /// Returns false if the disk refused, so that it is worth trying again.
    bool update(const std::filesystem::path& name, Check check,
                const std::function<void(Json&)>& change) const;

private:
    enum class State { Usable, Damaged, Untouchable };

    State load(const std::filesystem::path& file, Check check, Json& fields) const;
    /// Loads with the lock held, and sets a damaged file aside. Returns whether the file may be written.
    bool loadOrSetAside(const std::filesystem::path& file, Check check, Json& fields) const;

    std::filesystem::path path_;
    std::function<void(std::string)> report_;
};

/// Where this user's saves belong; empty if the user has no home folder.
std::filesystem::path userDataFolder();

}  // namespace clew
