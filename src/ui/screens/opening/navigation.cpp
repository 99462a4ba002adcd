#include "ui/screens/opening/navigation.hpp"

#include <tuple>

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/editor/level_file.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/library/folder.hpp"
#include "game/library/my_levels.hpp"
#include "generators/generate.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/import/import_screen.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/level/level_screen.hpp"
#include "ui/screens/opening/links.hpp"
#include "ui/screens/packs/pack_screen.hpp"
#include "ui/screens/transfer/progress_file.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

constexpr const char* tooLargeForPage = "This level is too large";

void showPack(Context& context, std::shared_ptr<const Pack> pack, Purpose purpose) {
    const auto& skipped = pack->skipped;
    for (const auto& [path, why] : pack->unread)
        context.toast(sentenceAbout(path, why), Toasts::Kind::Problem);
    const std::string note =
        skipped.empty() ? ""
        : skipped.size() == 1
            ? fmt::format("Skipped {}, which holds no grid.", nameOfFile(skipped[0].filename()))
            : fmt::format("Skipped {} files that hold no grid, such as {}.", skipped.size(),
                          nameOfFile(skipped[0].filename()));
    context.shell.closeActivities();
    context.shell.open<PackScreen>(std::move(pack), purpose);
    if (!note.empty()) context.toast(note);
}

/// A pack that was pasted or dropped is kept in My levels, to be found again. If it cannot be, it still
/// plays.
void openPackText(Context& context, const LevelSource& source, PackText text, Purpose purpose) {
    if (!source.file.empty() && !source.wasDropped)
        return showPack(context, Pack::unpacked(resolved(source.file), std::move(text)), purpose);
    const std::string& title = text.parts.front().notes.title;
    const std::filesystem::path given =
        source.file.empty() ? std::filesystem::path(source.name) : source.file;
    const std::filesystem::path name = fileNameFor(title.empty() ? given.stem().string() : title) + ".pack";
    NamedFiles files{
        {name, source.file.empty() ? source.text : readFile(source.file).value_or(writePackText(text))}};
    context.waiting.on(
        "Keeping the pack…", addingFiles(context.myLevels(), std::move(files)),
        [&context, name, text = std::move(text),
         purpose](const tl::expected<AddedFiles, std::string>& added) {
            showPack(context, Pack::unpacked(resolved(added ? added->places.at(name) : name), text), purpose);
            if (!added)
                return context.toast(fmt::format("This pack is not kept. {}", added.error()),
                                     Toasts::Kind::Problem);
            if (added->newOnes > 0) context.toast("This pack is now under Workshop, in My levels.");
        });
}

Task<tl::expected<std::string, std::string>> generatingText(Recipe recipe, std::string title) {
    auto level = co_await generating(recipe);
    if (level && !title.empty()) level->header.title = title;
    co_return level.map(writeLevel);
}

void edit(Context& context, LevelSource source, const Level& level) {
    if (source.isPacked()) source = {.isInPlay = source.isInPlay};
    // An editor that is already open takes the level, after asking about its unsaved work.
    if (auto* editor = dynamic_cast<EditorScreen*>(&context.shell.top()))
        return editor->replace(source, level);
    context.shell.open<EditorScreen>(source, level);
}

void showProblems(Context& context, const LevelSource& source, const Reading& reading) {
    Dialog::Spec spec{.title = "This level cannot be played",
                      .body = renderForWindow(reading.diagnostics),
                      .monospace = true};
    if (reading.needsAsking()) {
        spec.choices.push_back(
            {"reread", std::string(infoOf(Command::Reread).label),
             [&context, file = source.file] { ImportScreen::open(context, {.file = file}, Purpose::Play); }});
    }
    if (reading.level() != nullptr) {
        spec.choices.push_back({"edit", "Open in the editor", [&context, source, level = *reading.level()] {
                                    edit(context, source, level);
                                }});
    }
    spec.cancel = "Close";
    context.shell.open<Dialog>(std::move(spec));
}

/// A picture or a program is always shown as it was read, before anything is done with it.
bool isForImportScreen(const LevelSource& source, const Reading& reading, Purpose purpose) {
    if (source.pack) return false;
    const bool isTraced =
        reading.origin == Reading::Origin::Picture || reading.origin == Reading::Origin::Program;
    if (isTraced && !source.isConfirmed && reading.level() != nullptr) return true;
    return reading.needsAsking() && (purpose != Purpose::Edit || reading.level() == nullptr);
}

/// Says what was assumed, and notes whether the user may want it read differently.
void announceReading(Context& context, LevelSource& source, const Reading& reading) {
    const bool hasAssumed = std::get<Playable>(reading.outcome).hasAssumedEndpoints;
    source.isInterpreted = !source.pack && (hasAssumed || !reading.isOwnNotation() || source.imported);
    if (source.isConfirmed && source.isInterpreted) return;
    if (hasAssumed && source.isInterpreted)
        context.toast(fmt::format("To move the start or the exit, choose {} in the menu.",
                                  infoOf(Command::Reread).label),
                      Toasts::Kind::Problem);
    showRemarks(context, reading.diagnostics);
}

/// A campaign's level that is opened by its path leads on to the next.
LevelSource inItsPack(Context& context, LevelSource source) {
    if (source.pack || source.file.empty() || context.campaign()->caption(resolved(source.file)).empty())
        return source;
    source.file = resolved(source.file);
    // A pack of its own, unlike the menus' campaign, is watched for changes.
    source.pack = std::make_shared<const Pack>(*context.campaign());
    return source;
}

void openPuzzle(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, Purpose purpose,
                std::optional<SearchPlan> plan) {
    const bool isWatched = !source.runToWatch.empty();
    if (isWatched) noteAnswerShown(context, puzzle->id);
    if (!isWatched && purpose != Purpose::Play) return LabScreen::open(context, source, puzzle, plan);
    LevelScreen::open(context, source, puzzle, isWatched ? PlayMode::Test : PlayMode::Recorded);
}

/// `title`, if given, replaces the generator's.
void openGenerated(Context& context, const Recipe& recipe, LevelSource source, Purpose purpose,
                   const std::string& title = {}) {
    context.waiting.on(
        "Building the maze…", generatingText(recipe, title),
        [&context, source = std::move(source), purpose](tl::expected<std::string, std::string> text) mutable {
            if (!text) return context.toast(capitalised(text.error()), Toasts::Kind::Problem);
            source.text = std::move(*text);
            openLevel(context, std::move(source), purpose);
        });
}

}  // namespace

Task<std::pair<LevelSource, Reading>> readingFor(Purpose purpose, LevelSource source) {
    auto task = purpose == Purpose::Edit ? source.readingForEditor() : source.reading();
    Reading reading = co_await task;
    co_return std::pair(std::move(source), std::move(reading));
}

void openLevel(Context& context, LevelSource source, Purpose purpose, std::optional<SearchPlan> plan) {
    if (isProgressFile(source)) return importProgress(context, source);
    if (context.machine.page != nullptr && source.text.size() > Page::largestLevelFile)
        return showProblem(
            context, tooLargeForPage,
            fmt::format(
                "In a browser, a level's file is limited to {} MB. The desktop game opens larger ones.",
                Page::largestLevelFile >> 20U));
    context.waiting.on("Reading the level…", readingFor(purpose, std::move(source)),
                       [&context, purpose, plan](std::pair<LevelSource, Reading> read) {
                           openReading(context, std::move(read.first), std::move(read.second), purpose, plan);
                       });
}

void openReading(Context& context, LevelSource source, Reading reading, Purpose purpose,
                 std::optional<SearchPlan> plan) {
    if (reading.pack) return openPackText(context, source, std::move(*reading.pack), purpose);
    const Level* level = reading.level();
    if (level != nullptr && !fitsThisMachine(context, level->grid.rows(), level->grid.cols())) return;
    if (isForImportScreen(source, reading, purpose))
        return ImportScreen::open(context, std::move(source), purpose, plan);
    if (level != nullptr && purpose == Purpose::Edit) return edit(context, source, *level);
    if (reading.board() == nullptr) return showProblems(context, source, reading);
    announceReading(context, source, reading);
    withPuzzle(context, *reading.takeBoard(),
               [&context, source = inItsPack(context, std::move(source)), purpose,
                plan](const PuzzlePtr& puzzle) { openPuzzle(context, source, puzzle, purpose, plan); });
}

bool openDropped(Context& context, const LevelSource& source, Purpose purpose) {
    if (isFolder(source.file)) return false;
    openLevel(context, source, purpose);
    return true;
}

bool fitsThisMachine(Context& context, int rows, int cols) {
    if (std::max(rows, cols) <= context.largestSide()) return true;
    showProblem(
        context, tooLargeForPage,
        fmt::format(
            "In a browser, a level is limited to {} tiles a side. The desktop game opens larger ones.",
            grouped(context.largestSide())));
    return false;
}

void showRemarks(Context& context, std::span<const Diagnostic> remarks) {
    for (const Diagnostic& remark : remarks) context.toast(asSentence(remark.message), Toasts::Kind::Problem);
}

void withPuzzle(Context& context, Board board, std::function<void(const PuzzlePtr&)> then) {
    context.waiting.on("Solving the level…", makingPuzzle(std::move(board)), std::move(then));
}

void openPath(Context& context, const std::filesystem::path& path) {
    if (isFolder(path)) return openFolder(context, path);
    openLevel(context, {.file = path}, Purpose::Play);
}

void openFolder(Context& context, const std::filesystem::path& folder, std::string name) {
    context.waiting.on(
        "Looking for levels…", Pack::opening(folder, std::move(name)),
        [&context](std::shared_ptr<const Pack> pack) { showPack(context, std::move(pack), Purpose::Play); });
}

void openEndless(Context& context, const Recipe& recipe, Purpose purpose) {
    if (purpose == Purpose::Play) context.saves.keep(recipe);
    openGenerated(context, recipe, {.name = "Endless", .recipe = recipe}, purpose);
}

void openPasted(Context& context, std::string text) {
    if (text.empty()) return context.toast("The clipboard holds no text.");
    if (isLink(text)) return openLink(context, text);
    const LevelSource source{.text = std::move(text), .name = "Pasted level"};
    if (isProgressFile(source) || !context.shell.top().onDrop(source))
        openLevel(context, source, Purpose::Play);
}

void openRecent(Context& context, Recent recent) {
    if (recent.day) return openDaily(context, *recent.day);
    context.waiting.on(
        "Looking for levels…", LevelSource::recalling(std::move(recent), context.campaign()),
        [&context](LevelSource source) { openLevel(context, std::move(source), Purpose::Play); });
}

void openDaily(Context& context, Date day) {
    LevelSource source{
        .name = fmt::format("Daily puzzle · {}", kindOfDaily(day)), .day = day, .opened = context.host.now()};
    // One in progress is opened as it was, whatever its date's puzzle has become.
    if (const auto last = context.saves.recentWithText();
        last && last->day == day && !last->text.empty() && context.saves.record(last->id).isInProgress()) {
        source.text = last->text;
        return openLevel(context, std::move(source), Purpose::Play);
    }
    openGenerated(context, dailyRecipe(day), source, Purpose::Play, dateInWords(day));
}

void takeTurn(Context& context, const LevelSource& watched) {
    openLevel(context, {.text = watched.text, .name = watched.name}, Purpose::Play);
}

void openBlankEditor(Context& context, const std::filesystem::path& file) {
    context.shell.open<EditorScreen>(LevelSource{.file = file, .stamp = FileStamp::of(file)}, std::nullopt);
}

void noteAnswerShown(Context& context, const std::string& levelId) {
    if (!context.saves.record(levelId).answerShown) context.saves.change(levelId, {.showsAnswer = true});
}

}  // namespace clew
