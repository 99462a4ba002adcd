#pragma once

#include <filesystem>
#include <functional>

#include "game/library/level_source.hpp"
#include "game/session/puzzle.hpp"
#include "maze/search_plan.hpp"

namespace clew {

class Context;

// The ways from any screen into a level.

enum class Purpose { Play, Watch, Edit };

/// Hands the source back with its stamp.
Task<std::pair<LevelSource, Reading>> readingFor(Purpose purpose, LevelSource source);

/// Reads a level or a pack's text and opens it, or shows what is wrong with it. `plan` overrides its own
/// strategy, for watching.
void openLevel(Context& context, LevelSource source, Purpose purpose, std::optional<SearchPlan> plan = {});
/// The same for a level that has been read.
void openReading(Context& context, LevelSource source, Reading reading, Purpose purpose,
                 std::optional<SearchPlan> plan = {});
/// Opens a dropped or pasted level for a screen's own purpose. Returns false for a folder.
bool openDropped(Context& context, const LevelSource& source, Purpose purpose);
/// Refuses a level that is past a browser's limit, if this is one.
bool fitsThisMachine(Context& context, int rows, int cols);
/// Plays a file, or opens a folder as a pack.
void openPath(Context& context, const std::filesystem::path& path);
void openFolder(Context& context, const std::filesystem::path& folder, std::string name = {});
void openEndless(Context& context, const Recipe& recipe, Purpose purpose);
void openPasted(Context& context, std::string text);
void openRecent(Context& context, Recent recent);
void openDaily(Context& context, Date day);
/// Opens the level of a run that was watched, for the viewer to play.
void takeTurn(Context& context, const LevelSource& watched);

/// Works out a board's counts while the user waits, and hands them on.
void withPuzzle(Context& context, Board board, std::function<void(const PuzzlePtr&)> then);
/// Shows the warnings and notes of a level that can be played.
void showRemarks(Context& context, std::span<const Diagnostic> remarks);

/// Opens the editor on an empty level, which is saved to `file` if one is given.
void openBlankEditor(Context& context, const std::filesystem::path& file = {});

/// The player has been shown a level's answer, so stars that they win on it from now on are aided.
void noteAnswerShown(Context& context, const std::string& levelId);

}  // namespace clew
