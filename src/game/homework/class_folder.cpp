#include "game/homework/class_folder.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "classroom/answer.hpp"
#include "game/library/folder.hpp"

namespace clew {
namespace {

tl::expected<std::string, std::string> bytesOf(const std::filesystem::path& file, std::size_t limit) {
    return readFile(file, limit).map_error([](const FileError& error) { return error.message; });
}

}  // namespace

HandIns handInsAt(const std::filesystem::path& path) {
    if (path == "-" || !isFolder(path)) {
        if (lowerCase(path.extension().string()) == ".zip")
            return bytesOf(path, maxFileSize).and_then([&](const std::string& zip) {
                return unpacked(zip, path.string());
            });
        return bytesOf(path, largestAnswer).map([&](std::string bytes) {
            return std::vector{handInOf(
                path.string(), (path.parent_path().filename() / path.filename()).string(), std::move(bytes))};
        });
    }
    std::vector<HandIn> handIns;
    for (const auto& [folder, files, failure] : findingLevels(path).finish()) {
        if (failure) return tl::unexpected(nameOfFile(folder.filename()) + ": " + failure->message);
        for (const std::filesystem::path& file : files.allFiles()) {
            // The folder itself may be one student's.
            const std::string inner = (path.filename() / file.lexically_relative(path)).string();
            if (mayBeAnswer(file.filename().string()))
                handIns.push_back({file.string(), inner, [file] { return bytesOf(file, largestAnswer); }});
        }
    }
    if (handIns.empty()) return tl::unexpected<std::string>("there are no answers in it");
    std::ranges::sort(handIns, naturalLess, &HandIn::path);
    return handIns;
}

tl::expected<ClassList, std::string> classAt(const std::filesystem::path& folder,
                                             std::span<const std::filesystem::path> mazes) {
    std::vector<std::string> names;
    for (const std::filesystem::path& maze : mazes) names.push_back(maze.stem().string());
    if (!isTaken(folder / rosterFile)) return classOfFolder({}, names);
    return bytesOf(folder / rosterFile, largestClassList)
        .and_then([](const std::string& bytes) {
            return readClassList(bytes).map_error([](const ListProblem& problem) { return problem.message; });
        })
        .map([&](ClassList roster) { return classOfFolder(std::move(roster), names); });
}

}  // namespace clew
