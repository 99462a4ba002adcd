#include "ui/screens/level_screen.hpp"

#include "ui/screens/build/build_screen.hpp"
#include "ui/screens/import_screen.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/pause_screen.hpp"
#include "ui/screens/play/play_screen.hpp"
#include "ui/screens/sharing.hpp"
#include "ui/shell/context.hpp"

namespace clew {

void LevelScreen::open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode) {
    // A run that is being played is saved first, in case it is this level's.
    context.shell.top().save();

    if (isBuilding(puzzle->board.header())) {
        context.shell.closeActivities();
        context.shell.open<BuildScreen>(source, puzzle, mode);
        return;
    }
    Midend::open({context.saves, context.waiting, context.schedule}, source, puzzle, mode,
                 [&context](std::unique_ptr<Midend> midend) {
                     context.shell.closeActivities();
                     context.shell.open<PlayScreen>(std::move(midend));
                 });
}

LevelScreen::LevelScreen(Context& context, const LevelSource& source) : Screen(context, Role::Activity) {
    if (source.pack) context.keepPlace(*source.pack, source.file);
}

void LevelScreen::drawOpening(Canvas& canvas, Rect& page) const {
    const LevelSource& source = logbook().source();
    const Chapter* chapter = source.chapter();
    if (chapter == nullptr || chapter->notes.opening.empty() || chapter->levels.front() != source.file)
        return;
    canvas.centredParagraph(chapter->notes.opening, page.takeTop(canvas.pick(34, 40), 4),
                            {.size = canvas.pick(18, 13), .ink = Ink::Player});
}

bool LevelScreen::takesTurn() {
    if (logbook().isWatched()) takeTurn(context(), logbook().source());
    return logbook().isWatched();
}

std::string_view LevelScreen::menuLabel() const {
    return !logbook().isTest() ? "" : logbook().isWatched() ? "Leave" : "Editor";
}

void LevelScreen::offerCommonCommands(Ui& ui, Camera& camera) {
    ui.offer(Command::Lab, [this] { openLab(); });
    ui.offer(Command::Edit, [this] { openEditor(); });
    ui.offer(Command::Share, [this] { share(context(), logbook().source(), puzzle()->board.level()); });
    ui.offer(Command::Reread, rereading());
    ui.offer(Command::Menu, [this] { goBack(); });
    if (logbook().isTest()) ui.offer(Command::PlayTest, [this] { goBack(); });
    ui.offer(Command::PadZoomIn, [&camera] { camera.zoomBy(1); });
    ui.offer(Command::PadZoomOut, [&camera] { camera.zoomBy(-1); });
    offerZoom(ui, camera);
}

void LevelScreen::afterAsking(const Callback& show) {
    logbook().isTest() ? show() : showAnswer(context(), puzzle()->id, true, show);
}

void LevelScreen::openEditor() {
    if (logbook().isTest() && !logbook().isWatched()) return context().shell.closeActivities();
    afterAsking([this] { openLevel(context(), logbook().source(), Purpose::Edit); });
}

Callback LevelScreen::rereading() {
    if (!logbook().source().isInterpreted) return {};
    return
        [this] { afterAsking([this] { ImportScreen::open(context(), logbook().source(), Purpose::Play); }); };
}

void LevelScreen::goBack() {
    if (logbook().isTest()) return context().shell.close();
    context().shell.open<PauseScreen>(*this);
}

}  // namespace clew
