#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <tl/expected.hpp>

#include "maze/level.hpp"

namespace clew {

enum class PictureFormat { Png, Svg };

/// By the file name's extension.
std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& file);

struct PictureOptions {
    PictureFormat format = PictureFormat::Png;
    /// Show the solver's route and dead ends, if the level can be played.
    bool solution = false;
    /// Black on white.
    bool print = false;
    /// A tile's side in pixels. Without it, the largest that keeps the picture a handy size.
    std::optional<int> tileSide;
};

inline constexpr int largestTileSide = 256;

/// A picture of a whole level as a file's bytes. It needs no display.
tl::expected<std::string, std::string> makePicture(const std::filesystem::path& assets, const Level& level,
                                                   const PictureOptions& options);

}  // namespace clew
