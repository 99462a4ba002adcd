#pragma once

#include <filesystem>
#include <string>

#include <tl/expected.hpp>

namespace clew {

/// The files that come with the game.
struct Installation {
    std::filesystem::path assets;
    std::filesystem::path levels;

    /// Looks beside the running program, so a build folder and any install prefix both work.
    static tl::expected<Installation, std::string> find();
};

/// Both are empty if the user has no home folder.
std::filesystem::path homeFolder();
std::filesystem::path userDataFolder();

/// An absolute path with its links followed as far as they exist.
std::filesystem::path resolved(const std::filesystem::path& path);

}  // namespace clew
