#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "formats/files.hpp"

namespace clew {

/// Orders names as people do: 2 before 10, and without regard to case.
bool naturalLess(std::string_view left, std::string_view right);

/// What a folder holds, each list in natural order and without hidden entries.
struct Listing {
    /// The files that may be levels: all but the likes of README.md, LICENSE, pictures and backups.
    std::vector<std::filesystem::path> levels;
    std::vector<std::filesystem::path> folders;
};

tl::expected<Listing, FileError> listFolder(const std::filesystem::path& folder);

}  // namespace clew
