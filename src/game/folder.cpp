#include "game/folder.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "formats/text.hpp"
#include "platform/folders.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr std::array paperwork{"authors", "changelog", "cmakelists", "copying", "licence",
                               "license", "makefile",  "notice",     "readme"};
constexpr std::array pictureExtensions{".bmp", ".gif", ".jpeg", ".jpg", ".png"};
constexpr std::array otherExtensions{".bak", ".db",  ".doc",  ".docx", ".exe",  ".gz",  ".html",
                                     ".ico", ".ini", ".md",   ".o",    ".pdf",  ".svg", ".swp",
                                     ".tar", ".tmp", ".webp", ".xls",  ".xlsx", ".zip"};

bool mayBeLevel(const fs::path& file) {
    if (isNamedAsLevel(file)) return true;
    const std::string extension = lowerCase(file.extension().string());
    return !file.string().ends_with('~') &&
           std::ranges::find(otherExtensions, extension) == otherExtensions.end() &&
           std::ranges::find(paperwork, lowerCase(file.stem().string())) == paperwork.end();
}

/// Puts each number's length before it, so that comparing text compares numbers.
std::string sortKey(std::string_view name) {
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::ranges::find_if_not(name, isDigit) - name.begin();
        if (digits == 0) {
            key += name[0];
        } else {
            const std::string_view number = name.substr(0, digits);
            const std::string_view value = number.substr(std::min(number.find_first_not_of('0'), digits));
            key.append(value.size() + 1, '1').append("0").append(value);
        }
        name.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return lowerCase(key);
}

}  // namespace

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isNamedAsLevel(const fs::path& file) {
    return lowerCase(file.extension().string()) == ".maze";
}

bool naturalLess(std::string_view left, std::string_view right) {
    return std::pair(sortKey(left), left) < std::pair(sortKey(right), right);
}

tl::expected<Listing, FileError> listFolder(const fs::path& folder) {
    Listing listing;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.')) continue;
        std::error_code broken;
        if (entry->is_directory(broken)) listing.folders.push_back(path);
        if (!entry->is_regular_file(broken)) continue;
        if (std::ranges::count(pictureExtensions, lowerCase(path.extension().string())) > 0) {
            listing.pictures.push_back(path);
        } else if (mayBeLevel(path)) {
            listing.levels.push_back(path);
        }
    }
    if (error) return tl::unexpected(FileError{error, "cannot list: " + error.message()});

    const auto name = [](const fs::path& path) { return path.filename().string(); };
    std::ranges::sort(listing.levels, naturalLess, name);
    std::ranges::sort(listing.pictures, naturalLess, name);
    std::ranges::sort(listing.folders, naturalLess, name);
    return listing;
}

Task<std::vector<LevelFolder>> findingLevels(fs::path folder) {
    std::vector<LevelFolder> found;
    std::set<fs::path> entered;
    for (std::vector<fs::path> pending(1, folder); !pending.empty();) {
        const fs::path path = std::move(pending.back());
        pending.pop_back();
        if (!entered.insert(resolved(path)).second) continue;
        auto listing = listFolder(path);
        found.push_back(listing ? LevelFolder{path, std::move(listing->levels)}
                                : LevelFolder{path, {}, listing.error()});
        if (listing) pending.insert(pending.end(), listing->folders.rbegin(), listing->folders.rend());
        co_yield Progress{};
    }
    co_return found;
}

}  // namespace clew
