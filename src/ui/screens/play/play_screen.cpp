#include "ui/screens/play/play_screen.hpp"

#include <fmt/format.h>

#include "game/play/shortcuts.hpp"
#include "game/play/verdict.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/play/finish_screen.hpp"
#include "ui/screens/play/legend.hpp"
#include "ui/screens/play/pause_screen.hpp"
#include "ui/screens/play/score_bar.hpp"
#include "ui/widgets/command_bar.hpp"

namespace clew {

void PlayScreen::open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle,
                      Midend::Mode mode) {
    // A run that is being played is saved first, in case it is this level's.
    context.shell.top().save();
    Midend::open({context.saves, context.waiting, context.schedule}, source, puzzle, mode,
                 [&context](std::unique_ptr<Midend> midend) {
                     context.shell.closeActivities();
                     context.shell.open<PlayScreen>(std::move(midend));
                 });
}

PlayScreen::PlayScreen(Context& context, std::unique_ptr<Midend> midend)
    : Screen(context, Role::Activity), midend_(std::move(midend)) {
    midend_->onNews([this](Midend::News news) { tell(news); });
    if (!play().run().moves().empty()) context.toast("Your run is where you left it.");
}

void PlayScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    offerCommands(ui);
    Rect page = drawScoreBar(canvas, *midend_);
    composeFooter(ui, page.takeBottom(40, 6).inset(8, 0));

    if (!play().puzzle()->par.shortest) {
        canvas.text("This level has no way out.", page.takeBottom(24, 4),
                    {15, Ink::Error, Face::Bold, Align::Centre});
    } else if (const std::string& note = play().board().header().note; !note.empty()) {
        canvas.text(note, page.takeBottom(24, 4), {.size = 15, .align = Align::Centre});
    }

    const auto onPointer = [this, &ui](const Pointer& pointer) {
        if (pointer.kind == Pointer::Kind::Wheel && pointer.wheel != 0) map_.camera().zoomBy(pointer.wheel);
        if (pointer.kind == Pointer::Kind::Down && pointer.button == Pointer::Button::Left) click(pointer.at);
        if (pointer.kind == Pointer::Kind::Down && pointer.button == Pointer::Button::Right)
            walk(ui, Action::WindBack);
        return false;
    };
    ui.add({.id = "map", .rect = page, .onPointer = onPointer, .focusable = false});
    if (std::exchange(shownPlay_, midend_->playNumber()) != midend_->playNumber()) map_.invalidate();
    map_.draw(canvas, page, play(), context().settings().rival);
    liveReload_.drawProblem(canvas, page);
}

void PlayScreen::offerCommands(Ui& ui) {
    for (const Direction way : allDirections)
        ui.offer(towards(Command::WalkUp, way), [this, &ui, way] { walk(ui, actionOf(way)); });
    ui.offer(Command::WindBack, [this, &ui] { walk(ui, Action::WindBack); });
    ui.offer(Command::Hint, [this] { midend_->ask(Action::Hint); });
    ui.offer(Command::Nudge, [this] { midend_->ask(Action::Nudge); });
    ui.offer(Command::Restart, [this] { midend_->restart(); });
    ui.offer(Command::BringBack, [this] { midend_->bringBack(); });
    ui.offer(Command::Lab, [this] { openLab(); });
    ui.offer(Command::Edit, [this] { openEditor(); });
    ui.offer(Command::Menu, [this] { goBack(); });
    if (midend_->mode() == Midend::Mode::Test) ui.offer(Command::PlayTest, [this] { goBack(); });
    ui.offer(Command::PadZoomIn, [this] { map_.camera().zoomBy(1); });
    ui.offer(Command::PadZoomOut, [this] { map_.camera().zoomBy(-1); });
    offerZoom(ui, map_.camera());
}

void PlayScreen::composeFooter(Ui& ui, Rect row) const {
    const auto& hint = play().hint();
    if (hint) drawLegend(ui.canvas(), row, legendOf(*hint));
    const std::array changes{
        BarChange{Command::WindBack, "", hint && hint->windBacksLeft() == 0},
        BarChange{Command::Hint, hint && hint->kind() == Action::Hint ? "Hide hint" : ""},
        BarChange{Command::Menu, midend_->mode() == Midend::Mode::Test ? "Editor" : ""}};
    commandBar(ui, row, PlayBar, changes);
}

void PlayScreen::walk(const Ui& ui, Action action) {
    isRepeat_ = ui.isRepeat();
    const auto direction = directionOf(action);
    if (!direction || !ui.isHeld(Command::Run)) return midend_->walk(std::array{action});
    // A held run would shoot past the fork that it stopped at.
    if (!ui.isRepeat()) midend_->walk(runToFork(play().board(), play().run().position(), *direction));
}

void PlayScreen::click(Point point) {
    const Cell target = map_.camera().cellAt(point);
    if (map_.isCovered(point) || target == play().board().cell(play().run().position())) return;
    const std::vector<Action> actions = walkTo(play(), target);
    if (!actions.empty()) return midend_->walk(actions);
    if (play().scene().dark || play().board().grid().at(target) != Tile::Wall) {
        context().toast("Click along a passage from the ball, or on ground you know.");
    }
}

void PlayScreen::tell(Midend::News news) {
    using News = Midend::News;
    const std::string bringBack = context().keys().nameOf(Command::BringBack);
    switch (news) {
        case News::Bumped: return isRepeat_ ? void() : context().play(Sound::Bump);
        case News::Stepped: return context().play(Sound::Step);
        case News::WoundBack: return context().play(Sound::WindBack);
        case News::TookKey: return context().play(Sound::Key);
        case News::TookPortal: return context().play(Sound::Portal);
        case News::Hinted: return context().play(Sound::Hint);
        case News::SetAside:
            return context().toast(bringBack.empty()
                                       ? "Restarted. The menu can bring your run back."
                                       : fmt::format("Restarted. {} brings your run back.", bringBack));
        case News::BroughtBack: return context().toast("Your run is back.");
        case News::PlayedElsewhere: return context().toast("This run was played on elsewhere.");
        case News::Finished: break;
    }
    const Par& par = play().puzzle()->par;
    context().host.announce(finishedLine(play().run(), par));
    context().play(play().run().stars(par) > 1 ? Sound::Triumph : Sound::Finish);
    context().shell.open<FinishScreen>(*this);
}

void PlayScreen::afterPaying(const Callback& show) {
    const auto pay = [this, show] { midend_->payForSolution(show); };
    midend_->owesForSolution() ? askToPayForSolution(context(), title(), pay) : pay();
}

void PlayScreen::openLab() {
    afterPaying([this] { LabScreen::open(context(), midend_->source(), play().puzzle(), std::nullopt); });
}

void PlayScreen::openEditor() {
    if (midend_->mode() == Midend::Mode::Test) return context().shell.closeActivities();
    afterPaying([this] {
        save();
        openLevel(context(), midend_->source(), Purpose::Edit);
    });
}

void PlayScreen::goBack() {
    if (midend_->mode() == Midend::Mode::Test) return context().shell.close();
    context().shell.open<PauseScreen>(*this);
}

void PlayScreen::tick() {
    midend_->tick();
    if (std::exchange(mayBeStale_, false)) midend_->catchUp();
    if (context().waiting.isOn()) return;
    liveReload_.tick(context(), midend_->source(),
                     [this](const PuzzlePtr& puzzle) { midend_->switchTo(puzzle); });
}

}  // namespace clew
