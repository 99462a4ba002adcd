#include "ui/screens/play/play_screen.hpp"

#include "game/play/shortcuts.hpp"
#include "game/play/verdict.hpp"
#include "ui/platform/bindings.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/play/finish_screen.hpp"
#include "ui/screens/play/legend.hpp"
#include "ui/screens/play/pause_screen.hpp"
#include "ui/screens/play/score_bar.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

/// Steps made within this time share one write to the disk.
constexpr Duration saveDelay{250};
constexpr std::size_t stepsWorthKeeping = 10;

auto resuming(PuzzlePtr puzzle, std::string moves) {
    return [puzzle = std::move(puzzle), moves = std::move(moves)](Progress& progress) {
        auto play = std::make_unique<Play>(puzzle, moves, progress);
        // No run that the game saves as unfinished reaches an exit, but a save can be edited.
        return play->run().finished() ? std::make_unique<Play>(puzzle, "", progress) : std::move(play);
    };
}

}  // namespace

void PlayScreen::open(Shell& shell, const LevelSource& source, const PuzzlePtr& puzzle, Mode mode) {
    // A run that is being played is saved first, in case it is this level's.
    shell.top().save();
    const std::string moves = mode == Mode::Recorded ? shell.saves().record(puzzle->id).unfinished : "";
    shell.busy("Picking up your thread", resuming(puzzle, moves),
               [&shell, source, mode](std::unique_ptr<Play> play) {
                   shell.closeActivities();
                   shell.open<PlayScreen>(source, std::move(play), mode);
               });
}

PlayScreen::PlayScreen(Shell& shell, LevelSource source, std::unique_ptr<Play> play, Mode mode)
    : Screen(shell, Role::Activity), source_(std::move(source)), play_(std::move(play)), mode_(mode) {
    if (mode_ == Mode::Test) return;
    best_ = shell.saves().record(play_->puzzle()->id).best;
    shell.saves().keep(source_.asRecent(play_->board().level()));
    if (!play_->run().moves().empty()) shell.toast("Your run is where you left it.");
}

void PlayScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect page = drawScoreBar(canvas, source_, *play_, best_);
    composeFooter(ui, page.takeBottom(40, 6).inset(8, 0));

    const TextStyle noteStyle{.size = 15, .align = Align::Centre};
    if (!play_->puzzle()->par.shortest) {
        canvas.text("This level has no way out.", page.takeBottom(24, 4),
                    {15, Ink::Error, Face::Bold, Align::Centre});
    } else if (const std::string& note = play_->board().header().note; !note.empty()) {
        canvas.text(note, page.takeBottom(24, 4), noteStyle);
    }

    const auto onPointer = [this](const Pointer& pointer) {
        if (pointer.kind == Pointer::Kind::Wheel && pointer.wheel != 0) map_.camera().zoomBy(pointer.wheel);
        if (pointer.kind == Pointer::Kind::Down && pointer.button == Pointer::Button::Left) click(pointer.at);
        if (pointer.kind == Pointer::Kind::Down && pointer.button == Pointer::Button::Right)
            use(Control::WindBack, {});
        return false;
    };
    ui.add({.id = "Map", .rect = page, .onPointer = onPointer, .focusable = false});
    map_.draw(canvas, page, *play_, shell().settings().rival);
    liveReload_.drawProblem(canvas, page);
}

void PlayScreen::composeFooter(Ui& ui, Rect row) {
    const auto& hint = play_->hint();
    if (hint) drawLegend(ui.canvas(), row, legendOf(*hint));
    const bool pad = shell().usesController();
    const auto bound = [&](Control control, std::string label, bool optional) {
        return KeyHint{labelOf(control, shell().settings().keys, pad), std::move(label),
                       [this, control] { use(control, {}); }, optional,
                       control == Control::Hint || control == Control::Nudge
                           ? "Each new dead end shown costs 2, and the third star is lost"
                           : ""};
    };
    const std::array hints{
        KeyHint{pad ? "Pad" : "Arrows", "Walk", {}, true},
        KeyHint{pad ? "Hold A" : "Shift", "Run", {}, true},
        bound(Control::WindBack, "Wind back", hint && hint->windBacksLeft() == 0),
        bound(Control::Nudge, "Nudge", true),
        bound(Control::Hint, hint && hint->kind() == Action::Hint ? "Hide hint" : "Hint", false),
        bound(Control::Restart, "Restart", true),
        KeyHint{pad ? "Start" : "Esc", mode_ == Mode::Test ? "Editor" : "Menu", [this] { goBack(); }}};
    keyHints(ui, row, hints);
}

bool PlayScreen::onPress(const Press& press) {
    if (const auto control = controlFor(press, shell().settings().keys)) {
        if (!press.repeat || *control <= Control::WindBack) use(*control, press);
    } else if (press.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER ||
               press.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        map_.camera().zoomBy(press.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER ? -1 : 1);
    } else if (restarted_ && press.isCtrl(SDLK_z)) {
        switchTo(std::move(restarted_));
    } else if (mode_ == Mode::Test && (press.is(SDLK_t) || press.is(SDLK_F5))) {
        goBack();
    } else {
        return zoomByKey(map_.camera(), press);
    }
    return true;
}

void PlayScreen::use(Control control, const Press& press) {
    switch (control) {
        case Control::WindBack: return walk(std::array{Action::WindBack}, press.repeat);
        case Control::Hint: return ask(Action::Hint);
        case Control::Nudge: return ask(Action::Nudge);
        case Control::Restart: return restart();
        case Control::Lab: return openLab();
        case Control::Edit: return openEditor();
        default: break;
    }
    const auto direction = static_cast<Direction>(control);
    if (!press.shift) return walk(std::array{actionOf(direction)}, press.repeat);
    // A held run would shoot past the fork that it stopped at.
    if (!press.repeat) walk(runToFork(play_->board(), play_->run().position(), direction));
}

void PlayScreen::walk(std::span<const Action> actions, bool quietIfBlocked) {
    const Keys keys = play_->run().position().keys();
    if (!play_->walk(actions, shell().now())) {
        if (!quietIfBlocked) shell().play(Sound::Bump);
        return;
    }
    changed();
    const Position at = play_->run().position();
    if (play_->run().finished()) return finish();
    if (actions.back() == Action::WindBack) return shell().play(Sound::WindBack);
    shell().play(at.keys() != keys                            ? Sound::Key
                 : isPortal(play_->board().grid()[at.tile()]) ? Sound::Portal
                                                              : Sound::Step);
}

void PlayScreen::click(Point point) {
    const Cell target = map_.camera().cellAt(point);
    if (map_.isCovered(point) || target == play_->board().cell(play_->run().position())) return;
    const std::vector<Action> actions = walkTo(*play_, target);
    if (!actions.empty()) return walk(actions);
    if (play_->scene().dark || play_->board().grid().at(target) != Tile::Wall) {
        shell().toast("Click along a passage from the ball, or on ground you know.");
    }
}

void PlayScreen::ask(Action kind) {
    if (const auto& shown = play_->hint(); shown && shown->kind() == Action::Hint) {
        // A nudge would show only a part of what is on the map already.
        if (kind == Action::Hint) play_->hideHint();
        return;
    }
    const auto thread = play_->run().thread();
    shell().busy(
        "Searching",
        [puzzle = play_->puzzle(), thread = std::vector(thread.begin(), thread.end())](Progress&) {
            return std::make_shared<const Hint>(puzzle->board, thread);
        },
        [this, kind](std::shared_ptr<const Hint> hint) {
            play_->showHint(kind, std::move(hint), shell().now());
            shell().play(Sound::Hint);
            changed();
        });
}

void PlayScreen::finish() {
    const Run& run = play_->run();
    const Puzzle& puzzle = *play_->puzzle();
    const int stars = run.stars(puzzle.par);
    saveAt_.reset();
    bool isNewBest = false;
    if (mode_ == Mode::Recorded) {
        isNewBest = shell().saves().keepFinished(puzzle.id, {run.moves(), run.score(), stars}) && best_;
        best_ = shell().saves().record(puzzle.id).best;
    }
    shell().host().announce(finishedLine(run, puzzle.par));
    shell().play(stars > 1 ? Sound::Triumph : Sound::Finish);
    shell().open<FinishScreen>(*this, isNewBest);
}

void PlayScreen::restart() {
    if (play_->run().moves().empty()) return;
    Progress unwatched;
    auto ended = std::move(play_);
    switchTo(std::make_unique<Play>(ended->puzzle(), "", unwatched));
    if (ended->run().finished()) return;
    if (ended->run().steps() >= stepsWorthKeeping && !shell().usesController())
        shell().toast("Restarted. Ctrl+Z brings your run back.");
    restarted_ = std::move(ended);
}

void PlayScreen::switchTo(std::unique_ptr<Play> play) {
    play_ = std::move(play);
    map_.invalidate();
    changed();
}

void PlayScreen::onShown() {
    mayBeStale_ = mode_ == Mode::Recorded;
    // Or a restart, a look at the lab and an undo would be a free hint.
    restarted_.reset();
}

void PlayScreen::openLab() {
    const auto open = [this] { LabScreen::open(shell(), source_, play_->puzzle(), std::nullopt); };
    if (mode_ == Mode::Test) return open();
    save();
    afterChargingForSolution(shell(), play_->puzzle()->id, title(), open);
}

void PlayScreen::openEditor() {
    if (mode_ == Mode::Test) return shell().closeActivities();
    save();
    openLevel(shell(), source_, Purpose::Edit);
}

void PlayScreen::goBack() {
    if (mode_ == Mode::Test) return shell().close();
    shell().open<PauseScreen>(*this);
}

void PlayScreen::tick() {
    if (mayBeStale_) return catchUpWithRecord();
    if (play_->isAnimating()) {
        play_->advance(shell().now());
        shell().redraw();
        shell().wakeNextFrame();
    }
    if (saveAt_ && shell().now() >= *saveAt_) save();
    if (saveAt_) shell().wakeAt(*saveAt_);
    liveReload_.tick(shell(), source_, [this](const PuzzlePtr& puzzle) { reload(puzzle); });
}

void PlayScreen::catchUpWithRecord() {
    const std::string saved = shell().saves().record(play_->puzzle()->id).unfinished;
    if (saved == play_->run().moves() || play_->run().finished()) {
        mayBeStale_ = false;
        shell().wakeNextFrame();
    } else if (saved == play_->run().moves() + static_cast<char>(Action::Hint)) {
        play_->hideHint();
        ask(Action::Hint);
    } else {
        reload(play_->puzzle());
    }
}

void PlayScreen::reload(const PuzzlePtr& puzzle) {
    save();
    const Record record = shell().saves().record(puzzle->id);
    shell().busy("Reloading the level", resuming(puzzle, record.unfinished),
                 [this, record](std::unique_ptr<Play> play) {
                     switchTo(std::move(play));
                     best_ = record.best;
                 });
}

void PlayScreen::changed() {
    mayBeStale_ = false;
    restarted_.reset();
    if (shell().settings().reducedMotion) play_->finishAnimations();
    if (mode_ == Mode::Recorded && !saveAt_) saveAt_ = shell().now() + saveDelay;
}

void PlayScreen::save() {
    if (std::exchange(saveAt_, std::nullopt))
        shell().saves().keepUnfinished(play_->puzzle()->id, play_->run().moves());
}

}  // namespace clew
