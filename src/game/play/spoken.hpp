#pragma once

#include <span>
#include <string>

#include "game/play/play.hpp"
#include "game/session/session.hpp"

namespace clew {

// A level in words, for a player who does not see it. None of these tells of what the light has not shown.

/// "Row 3, column 4: ice." `more` goes after the tile's name.
std::string placeInWords(const Grid& grid, Cell cell, Keys held = 0, std::span<const std::string> more = {});
/// "down 3, right 2". It ends in "and more" where there are too many to keep in mind.
std::string movesInWords(std::span<const Action> moves);

/// Its size, and where the exits are. They glow, so they show in the dark too.
std::string levelInWords(const Play& play);
/// What is on a tile now.
std::string lookAt(const Play& play, Cell cell);
/// What has just happened, where the player stands, which ways are open, and what any advice says.
std::string standingInWords(const Play& play, std::optional<Session::News> news);

}  // namespace clew
