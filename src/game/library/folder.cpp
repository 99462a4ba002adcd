#include "game/library/folder.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include <fmt/format.h>

#include "base/text.hpp"
#include "platform/folders.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr std::array paperwork{"authors", "changelog", "cmakelists", "copying", "licence",
                               "license", "makefile",  "notice",     "readme"};
constexpr std::array pictureExtensions{".bmp", ".gif", ".jpeg", ".jpg", ".png"};
constexpr std::array otherExtensions{".bak", ".db",  ".doc", ".docx", ".exe", ".gz",   ".html",
                                     ".ico", ".ids", ".ini", ".md",   ".o",   ".pdf",  ".svg",
                                     ".swp", ".tar", ".tmp", ".webp", ".xls", ".xlsx", ".zip"};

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

bool isTaken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool isHidden(const fs::path& name) {
    return name.filename().string().starts_with('.');
}

bool isNamedAsLevel(const fs::path& file) {
    return lowerCase(file.extension().string()) == ".maze";
}

bool naturalLess(std::string_view left, std::string_view right) {
    return std::pair(sortKey(left), left) < std::pair(sortKey(right), right);
}

std::string withoutNumber(const fs::path& path) {
    const std::string name = path.filename().string();
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    return digits > 0 && digits + 1 < name.size() && contains("-_ ", name[digits]) ? name.substr(digits + 1)
                                                                                   : name;
}

fs::path freePath(const fs::path& wanted) {
    fs::path path = wanted;
    for (int copy = 2; isTaken(path); ++copy)
        path.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), copy, wanted.extension().string()));
    return path;
}

fs::path throughRenumbered(const fs::path& top, const fs::path& inner) {
    fs::path folder = top;
    for (const fs::path& part : inner.parent_path()) {
        std::vector<fs::path> namesakes;
        if (!isFolder(folder / part)) namesakes = listFolder(folder).value_or(FolderContents()).folders;
        std::erase_if(namesakes,
                      [&](const fs::path& other) { return withoutNumber(other) != withoutNumber(part); });
        folder = namesakes.size() == 1 ? namesakes[0] : folder / part;
    }
    return folder / inner.filename();
}

std::string sentenceAbout(const fs::path& file, const FileError& error) {
    return fmt::format("{}: {}.", nameOfFile(file), error.message);
}

Written writeInFolder(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    return error ? tl::unexpected(FileError{error, "cannot write: " + error.message()})
                 : writeFile(file, bytes);
}

std::vector<fs::path> FolderContents::allFiles() const {
    std::vector<fs::path> all;
    for (const auto* files : {&levels, &pictures, &others})
        all.insert(all.end(), files->begin(), files->end());
    return all;
}

tl::expected<FolderContents, FileError> listFolder(const fs::path& folder) {
    FolderContents listing;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        if (isHidden(path)) continue;
        std::error_code unseen;
        // What cannot be looked at may be a chapter, and fails in its turn. A link to nowhere is nothing.
        if (entry->is_directory(unseen) || unseen == std::errc::permission_denied)
            listing.folders.push_back(path);
        if (!entry->is_regular_file(unseen)) continue;
        const bool isPicture =
            std::ranges::count(pictureExtensions, lowerCase(path.extension().string())) > 0;
        (isPicture ? listing.pictures : mayBeLevel(path) ? listing.levels : listing.others).push_back(path);
    }
    if (error) return tl::unexpected(FileError{error, "cannot list: " + error.message()});

    const auto name = [](const fs::path& path) { return path.filename().string(); };
    for (auto* paths : {&listing.levels, &listing.folders, &listing.pictures, &listing.others})
        std::ranges::sort(*paths, naturalLess, name);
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
        if (!listing && listing.error().code == std::errc::no_such_file_or_directory)
            listing = FolderContents();
        if (listing) pending.insert(pending.end(), listing->folders.rbegin(), listing->folders.rend());
        found.push_back(listing ? LevelFolder{path, std::move(*listing)}
                                : LevelFolder{path, {}, listing.error()});
        co_yield Progress{};
    }
    co_return found;
}

}  // namespace clew
