#pragma once

#include <functional>
#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>

#include "maze/run.hpp"
#include "support/at_once.hpp"

namespace clew {

/// How RapidCheck prints a level that fails.
void showValue(const Level& level, std::ostream& out);

}  // namespace clew

namespace clew::test {

/// The two classic teaching programs.
inline constexpr Strategy recursiveProgram{};
inline constexpr Strategy stackProgram{{Direction::Right, Direction::Down, Direction::Left, Direction::Up},
                                       true};

/// A grid from rows in Clew's notation.
Grid gridOf(std::initializer_list<std::string_view> rows);
Board boardOf(std::initializer_list<std::string_view> rows, Header header = {});

/// The same board, with floor in place of the tiles that match.
Board withFloorFor(const Board& board, const std::function<bool(Tile)>& matches);

/// The 8 by 7 map of the classic teaching programs.
Board classicBoard();

/// A run of these `actionLetters`.
Run played(const Board& board, std::string_view moves);

enum class Tiles { Plain, Any };

/// A small playable level, which may have no way out, and which shrinks on failure. Call inside a RapidCheck
/// property.
Level randomLevel(Tiles tiles = Tiles::Any);
Board randomBoard(Tiles tiles = Tiles::Any);
Board randomBuildingBoard(int mostWalls, Tiles tiles = Tiles::Any);
/// A string over `letters`. Call inside a RapidCheck property.
std::string randomMoves(std::string_view letters);

}  // namespace clew::test
