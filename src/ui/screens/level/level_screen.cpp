#include "ui/screens/level/level_screen.hpp"

#include <fmt/format.h>

#include "game/kinds/level_kind.hpp"
#include "ui/screens/build/build_screen.hpp"
#include "ui/screens/import/import_screen.hpp"
#include "ui/screens/level/pause_screen.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/opening/links.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/play/play_screen.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/context.hpp"

namespace clew {

void LevelScreen::open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode) {
    // A run that is being played is saved first, in case it is this level's.
    context.shell.top().save();

    constexpr ByKind<decltype(&open)> openKind{PlayScreen::open, BuildScreen::open};
    openKind[puzzle->board.header()](context, source, puzzle, mode);
}

LevelScreen::LevelScreen(Context& context, Session& session)
    : Screen(context, Role::Activity), session_(&session) {
    session_->onNews([this](Session::News news) { tell(news); });
    if (!keeper().isTest() || keeper().isWatched())
        address_ = addressOf(context, session_->source(), puzzle()->board.level());
    if (const LevelSource& source = session_->source(); source.pack)
        context.keepPlace(*source.pack, source.file);
}

void LevelScreen::tick() {
    if (std::exchange(mayBeStale_, false)) session_->catchUp();
    session_->tick();
    if (context().waiting.isOn() || &context().shell.top() != this) return;
    context().playSearch(session_->searchDepth());
    liveReload_.tick(context(), session_->source(), [this](const PuzzlePtr& version) {
        const bool isSameKind = &kindOf(version->board.header()) == &kindOf(puzzle()->board.header());
        isSameKind ? onReloaded(version) : LevelScreen::onReloaded(version);
    });
}

void LevelScreen::onReloaded(const PuzzlePtr& puzzle) {
    open(context(), session_->source(), puzzle, PlayMode::Recorded);
}

void LevelScreen::tell(Session::News news) {
    using News = Session::News;
    Context& game = context();
    const auto depth = static_cast<int>(session_->depth());
    switch (news) {
        case News::Advanced: return game.play(Sound::Push, depth);
        case News::Slid: return game.play(Sound::Slide, depth);
        case News::PassedDoor: return game.play(Sound::Door);
        case News::Retreated: return game.play(Sound::Pop, depth);
        case News::NoPlaceForWall:
            game.toast("A wall can stand only on plain floor or ice.");
            [[fallthrough]];
        case News::Refused: return isRepeat_ ? void() : game.play(Sound::Bump);
        case News::Caught: return isRepeat_ ? void() : game.play(Sound::Caught);
        case News::StuckMinotaur: return game.play(Sound::Snort);
        case News::TookKey: return game.play(Sound::Key);
        case News::TookPortal: return game.play(Sound::Portal);
        case News::Helped: return session_->searchDepth() ? void() : game.play(Sound::Hint);
        case News::NoWallToReveal: return game.toast("No wall slows the solver here.");
        case News::SetAside: {
            const std::string key = game.keyFor(Command::BringBack);
            return game.toast(key.empty() ? "Restarted. The menu can bring your run back."
                                          : fmt::format("Restarted. {} brings your run back.", key));
        }
        case News::BroughtBack: return game.toast("Your run is back.");
        case News::PlayedElsewhere: return game.toast("This run was played on elsewhere.");
        case News::Finished: game.noteProgress(); return onFinished();
    }
}

void LevelScreen::drawOpening(Canvas& canvas, Rect& page) const {
    const LevelSource& source = keeper().source();
    const Chapter* chapter = source.chapter();
    if (chapter == nullptr || chapter->notes.opening.empty() || chapter->levels.front() != source.file ||
        stage() == Stage::FirstLevel)
        return;
    canvas.centredParagraph(chapter->notes.opening, page.takeTop(canvas.metrics().level.opening, 4),
                            {.size = canvas.metrics().level.openingText, .ink = Ink::Player});
}

bool LevelScreen::takesTurn() {
    if (keeper().isWatched()) takeTurn(context(), keeper().source());
    return keeper().isWatched();
}

std::string_view LevelScreen::menuLabel() const {
    return !keeper().isTest() ? "" : keeper().isWatched() ? "Leave" : "Editor";
}

void LevelScreen::offerCommonCommands(Ui& ui, Camera& camera) {
    ui.offer(Command::Lab, [this] { openLab(); });
    ui.offer(Command::Edit, [this] { openEditor(); });
    ui.offer(Command::Share, [this] { share(context(), keeper().source(), puzzle()->board.level()); });
    ui.offer(Command::Reread, rereading());
    ui.offer(Command::Menu, [this] { goBack(); });
    if (keeper().isTest()) ui.offer(Command::PlayTest, [this] { goBack(); });
    ui.offer(Command::PadZoomIn, [&camera] { camera.zoomBy(1); });
    ui.offer(Command::PadZoomOut, [&camera] { camera.zoomBy(-1); });
    offerZoom(ui, camera);
}

LevelScreen::Stage LevelScreen::stage() const {
    const LevelSource& source = keeper().source();
    if (!source.pack || source.pack->folder != context().campaign()->folder) return Stage::Elsewhere;
    const Chapter& first = source.pack->chapters.front();
    return source.chapter() != &first            ? Stage::Later
           : source.file == first.levels.front() ? Stage::FirstLevel
                                                 : Stage::FirstChapter;
}

void LevelScreen::openEditor() {
    if (keeper().isTest() && !keeper().isWatched()) return context().shell.closeActivities();
    LevelSource source = keeper().source();
    source.isInPlay = true;
    openLevel(context(), std::move(source), Purpose::Edit);
}

Callback LevelScreen::rereading() {
    if (!keeper().source().isInterpreted) return {};
    return [this] { ImportScreen::open(context(), keeper().source(), Purpose::Play); };
}

void LevelScreen::goBack() {
    if (keeper().isTest()) return context().shell.close();
    context().shell.open<PauseScreen>(*this);
}

}  // namespace clew
