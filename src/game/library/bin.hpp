#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <tl/expected.hpp>

namespace clew {

/// Keeps what is deleted from My levels: a level, a pack's file, or a folder with nothing but its notes. Each
/// lies in a numbered folder of its own, under the path that it had. Moving it there and back takes no room.
class Bin {
public:
    Bin(std::filesystem::path folder, std::filesystem::path myLevels)
        : folder_(std::move(folder)), myLevels_(std::move(myLevels)) {}

    /// Where the thing is now, or a sentence that says why it was not moved.
    using Outcome = tl::expected<std::filesystem::path, std::string>;
    Outcome put(const std::filesystem::path& path) const;
    /// If its name has been taken since, it gets another.
    Outcome restore(const std::filesystem::path& item) const;
    void erase(const std::filesystem::path& item) const;

    /// The last to be deleted comes first.
    std::vector<std::filesystem::path> items() const;

private:
    /// The numbered folders, in rising order.
    std::vector<std::filesystem::path> slots() const;
    void removeEmptyFoldersAbove(std::filesystem::path item) const;

    std::filesystem::path folder_;
    std::filesystem::path myLevels_;
};

}  // namespace clew
