#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <tl/expected.hpp>

#include "art/map_painter.hpp"
#include "art/svg_rendering.hpp"
#include "base/task.hpp"
#include "game/view/shown_search.hpp"
#include "maze/level.hpp"
#include "platform/image.hpp"

namespace clew {

/// A GIF is a film of the search.
enum class RenderFormat { Png, Svg, Gif };

/// By the file name's extension.
std::optional<RenderFormat> renderFormatOf(const std::filesystem::path& file);

struct RenderOptions {
    RenderFormat format = RenderFormat::Png;
    /// What is drawn on a level that can be played.
    enum class Answer { Nothing, Search, Shortest } answer = Answer::Nothing;
    Algorithm algorithm = Algorithm::Backtracker;
    /// Shows the search after so many steps, as the lab does.
    std::optional<std::size_t> step;
    /// Black on white.
    bool print = false;
    /// A tile's side in pixels. Without it, the largest that keeps the picture a handy size.
    std::optional<int> tileSide;
};

inline constexpr int largestTileSide = 256;

/// A picture of a whole level. It needs no display.
class Rendering {
public:
    /// Does the quick part, and all that needs fonts, which only one thread may open.
    static tl::expected<Rendering, std::string> plan(const std::filesystem::path& assets, Level level,
                                                     const RenderOptions& options);

    struct Drawn {
        std::string bytes;
        /// An answer was asked for, and there is none.
        bool hasNoWayOut = false;
        /// Of the search, if it is shown as in the lab.
        std::size_t steps = 0;
    };
    /// Does the rest, on any thread.
    static Task<tl::expected<Drawn, std::string>> drawing(Rendering rendering);

    /// Instead of `drawing`, for a level that can be played. Returns whether the search finds a way out.
    static Task<bool> filming(Rendering rendering, std::function<void(const Image&, bool isLast)> onFrame);

private:
    /// What is kept from one frame to the next.
    struct Target {
        MapPainter painter;
        Image image;
        std::unordered_map<std::string, Image> tops;
    };

    Rendering(Art art, Level level, const RenderOptions& options);
    Target titledTarget() const;
    Task<> painting(Target& target, Scene scene, const OnTop& onTop) const;
    Task<std::unique_ptr<ShownSearch>> showingSearch(const Board& board) const;
    OnTop topsOf(const ShownSearch& search) const;

    Art art_;
    Level level_;
    RenderOptions options_;
    RenderLayout layout_;
    std::vector<Image> titleLines_;
};

}  // namespace clew
