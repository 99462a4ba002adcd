#pragma once

#include <filesystem>
#include <functional>

#include "game/level_source.hpp"
#include "game/puzzle.hpp"

namespace clew {

class Shell;

// The ways from any screen into a level.

enum class Purpose { Play, Watch, Edit };

/// Reads a level and opens it, or shows what is wrong with it.
void openLevel(Shell& shell, LevelSource source, Purpose purpose);
/// The same for a level that has been read. `strategy` overrides its own, for watching.
void openReading(Shell& shell, LevelSource source, Reading reading, Purpose purpose,
                 std::optional<Strategy> strategy = {});
/// Plays a file, or opens a folder as a pack.
void openPath(Shell& shell, const std::filesystem::path& path);
void openFolder(Shell& shell, const std::filesystem::path& folder, std::string name = {});
void openEndless(Shell& shell, const Recipe& recipe, Purpose purpose);
void openDaily(Shell& shell);

/// Works out a board's counts while the user waits, and hands them on.
void withPuzzle(Shell& shell, Board board, std::function<void(const PuzzlePtr&)> then);
/// Shows the warnings and notes of a level that can be played.
void showRemarks(Shell& shell, std::span<const Diagnostic> remarks);

/// Opens the editor on an empty level, which is saved to `file` if one is given.
void openBlankEditor(Shell& shell, const std::filesystem::path& file = {});

/// Reads as the editor wants it: Clew's own notation exactly as written, other dialects as they play.
Reading readForEditing(LevelSource& source);

/// Calls `show`, which gives a level's solution away. In mid-run it first asks, and charges a hint.
void afterChargingForSolution(Shell& shell, const std::string& levelId, std::string_view title,
                              const std::function<void()>& show);

}  // namespace clew
