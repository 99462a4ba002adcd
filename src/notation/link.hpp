#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "maze/search_plan.hpp"

namespace clew {

/// What the part of an address after its `#` asks for. See docs/browser.md.
struct Link {
    enum class Kind {
        Level,
        Lab,
        Daily,
        Play,
        Editor,
        Levels,
        Calendar,
        NewMaze,
        Workshop,
        MyLevels,
        Arrange,
        Help,
        Settings,
        Homework
    };

    Kind kind;
    /// A level's text, a date, the name of a bundled level, a file of My levels, or a homework's seed. Empty
    /// for a menu.
    std::string text;
    /// A run on that level, to watch.
    std::string run;
    /// What the lab shows, if not the backtracker alone.
    std::vector<Algorithm> searches;
};

/// In characters. Chat programs and some browsers cut far shorter ones.
inline constexpr std::size_t longestLink = 200'000;

/// Whether the text is one web address with a `#` in it, or that part alone.
bool isLink(std::string_view text);
tl::expected<Link, std::string> readLink(std::string_view address);
/// Empty where it would be too long.
std::optional<std::string> writeLink(std::string_view site, const Link& link);

}  // namespace clew
