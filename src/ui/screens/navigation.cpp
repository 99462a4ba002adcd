#include "ui/screens/navigation.hpp"

#include <ctime>

#include <fmt/chrono.h>

#include "formats/writer.hpp"
#include "game/words.hpp"
#include "generators/generate.hpp"
#include "ui/screens/dialog.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/pack_screen.hpp"
#include "ui/screens/play/play_screen.hpp"

namespace clew {
namespace {

void edit(Shell& shell, const LevelSource& source, const Level& level) {
    afterChargingForSolution(shell, levelId(level), source.title(level.header), [&shell, source, level] {
        // An editor that is already open takes the level, after asking about its unsaved work.
        if (auto* editor = dynamic_cast<EditorScreen*>(&shell.top())) return editor->replace(source, level);
        shell.open<EditorScreen>(source, level);
    });
}

void showProblems(Shell& shell, const LevelSource& source, const Reading& reading) {
    Dialog::Spec spec{
        .title = "This level cannot be played", .body = render(reading.diagnostics), .monospace = true};
    if (reading.draft) {
        spec.choices.push_back(
            {"Open in the editor", [&shell, source, level = *reading.draft] { edit(shell, source, level); }});
    }
    spec.cancel = "Close";
    shell.open<Dialog>(std::move(spec));
}

/// `title`, if given, replaces the generator's.
void openGenerated(Shell& shell, const Recipe& recipe, LevelSource source, Purpose purpose,
                   const std::string& title = {}) {
    const auto build = [recipe, title](Progress& progress) {
        auto level = generate(recipe, progress);
        if (level && !title.empty()) level->header.title = title;
        return level.map(writeLevel);
    };
    shell.busy(
        "Building the maze", build,
        [&shell, source = std::move(source), purpose](tl::expected<std::string, std::string> text) mutable {
            if (!text) return shell.toast(capitalised(text.error()), Toasts::Kind::Problem);
            source.text = std::move(*text);
            openLevel(shell, std::move(source), purpose);
        });
}

}  // namespace

Reading readForEditing(LevelSource& source) {
    LevelSource exact = source;
    exact.options.assumeMarks = false;
    Reading reading = exact.read();
    source.stamp = exact.stamp;
    return reading.ownNotation ? std::move(reading) : source.read();
}

void openLevel(Shell& shell, LevelSource source, Purpose purpose) {
    shell.busy(
        "Reading the level",
        [source = std::move(source), purpose](Progress&) mutable {
            Reading reading = purpose == Purpose::Edit ? readForEditing(source) : source.read();
            return std::pair(std::move(source), std::move(reading));
        },
        [&shell, purpose](std::pair<LevelSource, Reading> read) {
            openReading(shell, std::move(read.first), std::move(read.second), purpose);
        });
}

void openReading(Shell& shell, LevelSource source, Reading reading, Purpose purpose,
                 std::optional<Strategy> strategy) {
    if (reading.level() != nullptr && (purpose == Purpose::Edit || reading.lacksOnlyMarks)) {
        if (purpose != Purpose::Edit)
            shell.toast("This level lacks its start or exit. Click them in, then play-test or save.",
                        Toasts::Kind::Problem);
        return edit(shell, source, *reading.level());
    }
    if (!reading.board) return showProblems(shell, source, reading);
    if (!source.pack && !source.file.empty() && !shell.campaign()->caption(resolved(source.file)).empty()) {
        source.file = resolved(source.file);
        // A pack of its own, unlike the menus' campaign, is watched for changes.
        source.pack = std::make_shared<const Pack>(*shell.campaign());
    }
    showRemarks(shell, reading.diagnostics);
    withPuzzle(shell, std::move(*reading.board),
               [&shell, source = std::move(source), purpose, strategy](const PuzzlePtr& puzzle) {
                   if (purpose == Purpose::Play)
                       return PlayScreen::open(shell, source, puzzle, PlayScreen::Mode::Recorded);
                   afterChargingForSolution(shell, puzzle->id, source.title(puzzle->board.header()),
                                            [&shell, source, puzzle, strategy] {
                                                LabScreen::open(shell, source, puzzle, strategy);
                                            });
               });
}

void showRemarks(Shell& shell, std::span<const Diagnostic> remarks) {
    for (const Diagnostic& remark : remarks)
        shell.toast(capitalised(remark.message) + ".", Toasts::Kind::Problem);
}

void withPuzzle(Shell& shell, Board board, std::function<void(const PuzzlePtr&)> then) {
    shell.busy(
        "Solving the level",
        [board = std::move(board)](Progress&) mutable { return makePuzzle(std::move(board)); },
        std::move(then));
}

void openPath(Shell& shell, const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) return openFolder(shell, path);
    openLevel(shell, {.file = path}, Purpose::Play);
}

void openFolder(Shell& shell, const std::filesystem::path& folder, std::string name) {
    shell.busy(
        "Looking for levels",
        [folder, name = std::move(name)](Progress&) { return Pack::open(folder, name); },
        [&shell](std::shared_ptr<const Pack> pack) {
            shell.closeActivities();
            shell.open<PackScreen>(std::move(pack), Purpose::Play);
        });
}

void openEndless(Shell& shell, const Recipe& recipe, Purpose purpose) {
    if (purpose == Purpose::Play) shell.saves().keep(recipe);
    openGenerated(shell, recipe, {.name = "Endless", .recipe = recipe}, purpose);
}

void openDaily(Shell& shell) {
    const std::time_t now = std::time(nullptr);
    std::tm today{};
    ::localtime_r(&now, &today);
    const auto date = std::chrono::year(today.tm_year + 1900) / (today.tm_mon + 1) / today.tm_mday;
    openGenerated(shell, dailyRecipe(date), {.name = "Daily maze"}, Purpose::Play,
                  fmt::format("{} {:%B %Y}", today.tm_mday, today));
}

void openBlankEditor(Shell& shell, const std::filesystem::path& file) {
    shell.open<EditorScreen>(LevelSource{.file = file, .stamp = FileStamp::of(file)}, std::nullopt);
}

void afterChargingForSolution(Shell& shell, const std::string& levelId, std::string_view title,
                              const std::function<void()>& show) {
    const std::string moves = shell.saves().record(levelId).unfinished;
    const char hint = static_cast<char>(Action::Hint);
    if (moves.empty() || moves.back() == hint) return show();
    const auto charge = [&shell, levelId, charged = moves + hint, show] {
        shell.saves().keepUnfinished(levelId, charged);
        show();
    };
    shell.open<Dialog>(Dialog::Spec{
        .title = fmt::format("You are in the middle of {}", title),
        .body =
            "This shows the way out, so your run will be charged for a hint from where you stand, and can no "
            "longer earn three stars.",
        .choices = {{"Take it as a hint", charge}}});
}

}  // namespace clew
