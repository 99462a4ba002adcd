#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "art/svg_picture.hpp"
#include "maze/level.hpp"
#include "maze/task.hpp"
#include "platform/image.hpp"

namespace clew {

enum class PictureFormat { Png, Svg };

/// By the file name's extension.
std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& file);

struct PictureOptions {
    PictureFormat format = PictureFormat::Png;
    /// What is drawn on a level that can be played.
    enum class Answer { Nothing, Search, Shortest } answer = Answer::Nothing;
    /// Black on white.
    bool print = false;
    /// A tile's side in pixels. Without it, the largest that keeps the picture a handy size.
    std::optional<int> tileSide;
};

inline constexpr int largestTileSide = 256;

/// A picture of a whole level. It needs no display.
class Picture {
public:
    /// Does the quick part, and all that needs fonts, which only one thread may open.
    static tl::expected<Picture, std::string> plan(const std::filesystem::path& assets, Level level,
                                                   const PictureOptions& options);

    struct Drawn {
        std::string bytes;
        /// An answer was asked for, and there is none.
        bool hasNoWayOut = false;
    };
    /// Does the rest, on any thread.
    static Task<tl::expected<Drawn, std::string>> drawing(Picture picture);

private:
    Picture(Art art, Level level, const PictureOptions& options);
    Task<Image> painting(Scene scene) const;

    Art art_;
    Level level_;
    PictureOptions options_;
    PictureLayout layout_;
    std::vector<Image> titleLines_;
};

}  // namespace clew
