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

}  // namespace clew
