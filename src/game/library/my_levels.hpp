#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include <tl/expected.hpp>

#include "base/task.hpp"

namespace clew {

/// Files' bytes, by their paths within a folder.
using NamedFiles = std::map<std::filesystem::path, std::string>;

struct AddedFiles {
    /// Where each is now, whether it was new or not.
    std::map<std::filesystem::path, std::filesystem::path> places;
    std::size_t newOnes = 0;
};

/// Puts files into My levels, and replaces none. One that is there already, under any name, is not added
/// again. The error is a sentence.
Task<tl::expected<AddedFiles, std::string>> addingFiles(std::filesystem::path myLevels, NamedFiles files);

/// Where a level that has been renamed or moved is now within a pack's folder or file, going by its id.
Task<std::optional<std::filesystem::path>> findingMoved(std::filesystem::path gone, std::string id,
                                                        std::filesystem::path within);

}  // namespace clew
