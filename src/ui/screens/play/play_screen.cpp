#include "ui/screens/play/play_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/words.hpp"
#include "game/play/shortcuts.hpp"
#include "game/play/verdict.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/play/finish_screen.hpp"
#include "ui/screens/play/legend.hpp"
#include "ui/screens/play/score_bar.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/command_bar.hpp"

namespace clew {

namespace {

bool isAstray(const Play& play) {
    const Run& run = play.run();
    return run.helps() > 0 || run.steps() > run.threadMoves().size() ||
           (run.score() >= play.puzzle()->par.shortest && !run.finished());
}

std::string_view howToWalk(const Ui& ui) {
    if (ui.keys().usesController()) return "Walk with the pad.";
    return ui.canvas().window().isTouched() ? "Swipe to walk." : "Walk with the arrows.";
}

std::string_view howToGetUnstuck(const Play& play) {
    if (play.windsBack()) return "No move is left. Wind back along your thread.";
    return play.pursuer() && !play.board().hasSolidThread()
               ? "He has you cornered. Undo takes your last move back, for free."
               : "No move is left. Undo takes your last one back, for free.";
}

}  // namespace

void PlayScreen::open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle, PlayMode mode) {
    WalkSession::open(context.services(), source, puzzle, mode,
                      [&context](std::unique_ptr<WalkSession> session) {
                          context.shell.closeActivities();
                          context.shell.open<PlayScreen>(std::move(session));
                      });
}

PlayScreen::PlayScreen(Context& context, std::unique_ptr<WalkSession> session)
    : LevelScreen(context, *session), session_(std::move(session)) {
    if (!play().run().moves().empty()) context.toast("Your run is where you left it.");
}

void PlayScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    offerCommands(ui);
    LevelLayout bar =
        drawScoreBar(canvas, *session_, {play().shownScore(), play().puzzle()->par.solverSteps});
    Rect& page = bar.page;
    hasStrayed_ |= isAstray(play()) || play().isStuck();
    drawOpening(canvas, page);
    composeFooter(ui, bar.buttons());

    composeStatus(ui, statusRow(canvas, page));

    if (std::exchange(shownPlay_, session_->playNumber()) != session_->playNumber()) {
        map_.invalidate();

        pointer_.forget();
    }
    const auto follow = [this, &ui](const Pointer& pointer) {
        if (map_.drag(pointer)) {
            finger_ = {};
            return true;
        }
        if (keeper().isWatched()) return pointer.kind == Pointer::Kind::Up && takesTurn();
        return pointer.isTouch ? onTouch(pointer) : onPointer(ui, pointer);
    };
    const bool isHovered =
        ui.add(
              PlayVoice::describing({.id = "map", .rect = page, .onPointer = follow, .focusable = false}, ui))
            .hovered;
    PlayMap::Extras extras{
        .rival = context().settings().rival, .forecast = context().settings().foresee, .barred = barredWay()};
    if (isHovered || pointer_.isDrawing()) {
        extras.plan = pointer_.plan();
        extras.planned = pointer_.lastMove();
    }
    mapRect_ = page;
    map_.draw(canvas, page, play(), extras);
    voice_.compose(ui, play(), map_.camera());
    drawFlyingKeys(canvas, map_.camera(), bar.keys, play());
    liveReload_.drawProblem(canvas, page);
}

void PlayScreen::drawWinningMap(Canvas& canvas, Rect page) {
    map_.draw(canvas, mapRect_.value_or(page), play(), {.rival = context().settings().rival});
}

std::optional<Direction> PlayScreen::barredWay() const {
    if (const auto slip = session_->slipAhead()) return directionOf(*slip);
    // The bar says what the ball's squash would.
    return context().schedule.reducesMotion() ? play().reactions().refused() : std::nullopt;
}

void PlayScreen::composeStatus(Ui& ui, Rect row) const {
    const auto say = [&](std::string_view text, Ink ink) { statusLine(ui.canvas(), row, text, ink); };
    const Par& par = play().puzzle()->par;
    const Run& run = play().run();
    const bool isBeaten = par.shortest && run.score() >= par.solverSteps && !run.finished();
    if (const std::string looking = voice_.status(ui); !looking.empty()) return say(looking, Ink::Text);
    if (keeper().isWatched())
        return say("This run came with the link. Make a move to take your turn.", Ink::Text);
    if (play().isStuck() && !run.threadMoves().empty() && !play().hint() && play().nudge().empty())
        return say(howToGetUnstuck(play()), Ink::Warning);
    if (const auto caught = play().caughtMove())
        return say(
            fmt::format("He would catch you if you went {}. That move costs nothing, and does nothing.",
                        nameOf(caught->direction)),
            Ink::Minotaur);
    if (const auto legend = legendOf(play()); !legend.empty()) return drawLegend(ui.canvas(), row, legend);
    if (!par.shortest) return say("This level has no way out.", Ink::Error);
    if (const auto slip = session_->slipAhead()) {
        const auto way = directionOf(*slip);
        return say(way ? fmt::format("Going {} from here was the slip. Try another way.", nameOf(*way))
                       : "Winding back from here was the slip. Try another way.",
                   Ink::Text);
    }
    if (isBeaten) {
        return say(
            plural(par.solverSteps, "The solver got out first, in {} step. Getting out still earns a star.",
                   "The solver got out first, in {} steps. Getting out still earns a star."),
            Ink::Solver);
    }
    const std::string& note = play().board().header().note;
    if (!note.empty()) return say(note, Ink::Text);
    if (play().board().hasSolidThread())
        return say("Your thread is solid here: it blocks the way like a wall.", Ink::Text);
    if (play().pursuer())
        return say(
            "The Minotaur takes two steps towards you for each of yours: across first, then up or down.",
            Ink::Text);
    if (run.moves().empty()) return say(howToWalk(ui), Ink::Text);
    if (stage() == Stage::FirstLevel && context().settings().rival)
        drawLegend(ui.canvas(), row,
                   std::array{LegendEntry{LegendEntry::Symbol::Solver, "The solver races you."}});
}

void PlayScreen::offerCommands(Ui& ui) {
    voice_.offerCommands(ui, play(), map_.camera());
    const auto offerMove = [&](Command command, const Callback& move) {
        ui.offer(command, [this, move] { takesTurn() ? void() : move(); });
    };
    for (const Direction way : allDirections)
        offerMove(towards(Command::WalkUp, way), [this, &ui, way] { walk(ui, actionOf(way)); });
    for (const Command command : {Command::TakeBack, Command::TakeBackAlso})
        offerMove(command, [this, &ui] { takeBack(ui); });
    offerMove(Command::Hint, [this] { session_->toggleHint(); });
    offerMove(Command::Nudge, [this] { session_->nudge(); });
    offerMove(Command::Restart, [this] { session_->restart(); });
    offerMove(Command::BringBack, [this] { session_->bringBack(); });
    if (play().pursuer()) ui.offer(Command::Foresee, [this] { toggleForecast(); });
    offerCommonCommands(ui, map_.camera());
}

void PlayScreen::takeBack(const Ui& ui) {
    isRepeat_ = ui.isRepeat();
    // A held key would undo the winding back that it has just done.
    if (isRepeat_ && windsBack_ != play().windsBack()) return;
    windsBack_ = play().windsBack();
    session_->goBack();
}

void PlayScreen::toggleForecast() {
    Settings settings = context().settings();
    settings.foresee = !settings.foresee;
    context().saves.keep(settings);
}

std::vector<Button> PlayScreen::restartButtons(Ui& ui, const Callback& before) {
    const auto then = [before](const Callback& action) {
        return [before, action] {
            before();
            action();
        };
    };
    std::vector buttons{keyedButton(ui, Command::Restart, then([this] { session_->restart(); }))};
    if (session_->isDark())
        buttons.push_back({"blind", "Start blind again", then([this] { askToStartBlind([] {}); })});
    if (session_->canBringBack())
        buttons.push_back(keyedButton(ui, Command::BringBack, then([this] { session_->bringBack(); })));
    return buttons;
}

void PlayScreen::composeFooter(Ui& ui, Rect& page) const {
    const std::string nudge = fmt::format("Nudge +{}", Run::priceOfNudge);
    constexpr std::size_t longWalk = 30;
    const bool offersAll = hasStrayed_ || stage() >= Stage::Later;
    const std::array changes{
        BarChange{Command::Walk, "", stage() != Stage::Elsewhere},
        BarChange{Command::Run, "", play().board().isIntricate() || play().puzzle()->par.shortest < longWalk},
        BarChange{Command::Foresee, context().settings().foresee ? "Hide his steps" : "", !play().pursuer()},
        play().windsBack()
            ? BarChange{Command::TakeBack, "Wind back +1", false,
                        "One step back along your thread, as the solver does it"}
            : BarChange{Command::TakeBack, "", !offersAll && stage() == Stage::FirstLevel, "", true},
        BarChange{Command::Nudge, nudge, !offersAll, "", true},
        BarChange{Command::Hint, play().hint() && !play().isSearching() ? "Hide hint" : "Hint +?"},
        BarChange{Command::Restart, "", !offersAll},
        BarChange{Command::Menu, menuLabel()}};
    levelBar(ui, page, PlayBar, changes);
}

void PlayScreen::walk(const Ui& ui, Action action) {
    isRepeat_ = ui.isRepeat();
    // Somebody who cannot see the search would not know why their move did nothing.
    if (play().isSearching()) voice_.hear(Session::News::Advanced);
    const auto direction = directionOf(action);
    if (direction && isRepeat_ && play().hasReachedChoice()) return;
    if (!direction || !ui.isHeld(Command::Run)) return session_->walk(std::array{action});
    // A held run would shoot past the fork that it stopped at.
    if (!ui.isRepeat()) session_->walk(runToFork(play().board(), play().run().position(), *direction));
}

bool PlayScreen::onPointer(const Ui& ui, const Pointer& pointer) {
    const Cell cell = map_.camera().cellAt(pointer.at);
    const bool isOnMap = !map_.isCovered(pointer.at);
    const bool planChanged = pointer_.moveTo(play(), isOnMap ? std::optional(cell) : std::nullopt);
    const bool isLeft = pointer.button == Pointer::Button::Left;
    if (pointer.kind == Pointer::Kind::Wheel && pointer.wheel != 0) map_.camera().zoomBy(pointer.wheel);
    if (pointer.kind == Pointer::Kind::Down && pointer.button == Pointer::Button::Right) takeBack(ui);
    if (pointer.kind == Pointer::Kind::Up) {
        if (const auto drawn = pointer_.release(); !drawn.empty()) session_->walk(drawn);
    } else if (pointer.kind == Pointer::Kind::Down && isLeft && isOnMap) {
        walkToPointer(cell);
    }
    return planChanged;
}

void PlayScreen::walkToPointer(Cell cell) {
    if (const auto actions = pointer_.press(play()); !actions.empty()) return session_->walk(actions);
    if (pointer_.isDrawing() || (!session_->isDark() && play().board().grid().at(cell) == Tile::Wall)) return;
    context().toast(play().board().isIntricate()
                        ? "On this level, go one move at a time."
                        : "Choose a tile along a passage, or on ground that you know.");
}

bool PlayScreen::onTouch(const Pointer& pointer) {
    const auto gesture = finger_.follow(pointer);
    if (!gesture) return false;
    isRepeat_ = false;
    if (gesture->swipe) {
        session_->walk(runToFork(play().board(), play().run().position(), *gesture->swipe));
    } else if (!map_.isCovered(pointer.at)) {
        const Cell cell = map_.camera().cellAt(pointer.at);
        pointer_.moveTo(play(), cell);
        walkToPointer(cell);
    }
    pointer_.forget();
    return true;
}

/// It stops at a move that does not fit the level.
void PlayScreen::playWatchedRun() {
    constexpr Duration pace{280};
    const std::string& watched = keeper().source().runToWatch;
    const std::string& made = play().run().moves();
    if (made.size() >= watched.size() || !watched.starts_with(made) ||
        !contains(actionLetters, watched[made.size()]))
        return;
    Schedule& schedule = context().schedule;
    const auto action = static_cast<Action>(watched[made.size()]);
    const auto way = directionOf(action);
    if (play().run().finished() || (way && !play().board().move(play().run().position(), *way).works()))
        return;
    if (play().isSearching()) return;
    if (nextWatched_ == Time()) nextWatched_ = schedule.now() + 2 * pace;
    if (schedule.now() >= nextWatched_) {
        nextWatched_ = schedule.now() + pace;

        action == Action::Hint    ? session_->hint()
        : action == Action::Nudge ? session_->nudge()
                                  : session_->walk(std::array{action});
        schedule.animate();
    }
    schedule.wakeAt(nextWatched_);
}

void PlayScreen::askToStartBlind(const Callback& before) {
    const auto start = [this, before] {
        before();
        session_->restartBlind();
    };
    context().shell.open<Dialog>(
        Dialog::Spec{.title = "Start blind again?",
                     .body = "The map goes dark, as if you had never been here. Your stars and records stay.",
                     .choices = {{"blind", "Start blind", start}}});
}

void PlayScreen::tell(Session::News news) {
    pointer_.forget();
    voice_.hear(news);
    LevelScreen::tell(news);
}

void PlayScreen::onFinished() {
    const Par& par = play().puzzle()->par;
    context().host.announce(finishedLine(play().run(), par));
    context().play(Sound::Triumph);
    context().shell.open<FinishScreen>(*this);
}

void PlayScreen::openLab() {
    LabScreen::open(context(), session_->source(), play().puzzle(), std::nullopt);
}

void PlayScreen::tick() {
    playWatchedRun();

    LevelScreen::tick();
}

}  // namespace clew
