#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace clew {

/// Problems, in words for the player.
using Notices = std::vector<std::string>;

enum class SaveOutcome {
    Saved,
    /// It is worth trying again.
    Refused,
    Impossible
};

/// The user's data folder as versioned JSON files. Nothing that it cannot read is ever written over: a
/// damaged file is set aside, and one from a newer version is left alone. Any thread may use a copy.
class SaveFolder {
public:
    using Json = nlohmann::json;
    /// Takes in a file's fields, and throws if they make no sense.
    using Decode = std::function<void(const Json&)>;

    static constexpr int version = 1;

    /// With an empty path, nothing is saved.
    explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }

    /// Calls `decode` if there is such a file.
    void read(const std::filesystem::path& name, const Decode& decode, Notices& notices) const;
    /// What `decode` makes of the file, if there is one.
    template <class Decoder>
    auto decoded(const std::filesystem::path& name, Decoder decode, Notices& notices) const {
        std::optional<std::invoke_result_t<Decoder, const Json&>> value;
        read(
            name, [&](const Json& fields) { value = decode(fields); }, notices);
        return value;
    }

    /// Reads, changes and replaces a file under a lock, so that another copy's changes are kept. If it is not
    /// saved, the last notice says why.
    SaveOutcome update(const std::filesystem::path& name, const Decode& check,
                       const std::function<void(Json&)>& change, Notices& notices) const;

private:
    std::filesystem::path path_;
};

}  // namespace clew
