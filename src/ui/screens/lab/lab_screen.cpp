#include "ui/screens/lab/lab_screen.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/lab/narration.hpp"
#include "game/lab/pasted_answer.hpp"
#include "game/library/folder.hpp"
#include "maze/queue_search.hpp"
#include "maze/wall_follower.hpp"
#include "notation/digits.hpp"
#include "ui/screens/import/import_screen.hpp"
#include "ui/screens/lab/answer_view.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/screens/opening/links.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/header_controls.hpp"

namespace clew {
namespace {

/// Steps a second. The last plays any search in a moment.
constexpr std::array<std::size_t, 10> labSpeeds{1, 2, 5, 12, 30, 100, 1'000, 10'000, 100'000, 0};

}  // namespace

void LabScreen::open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle,
                     std::optional<SearchPlan> plan, OnPick onPick, std::optional<Marking> answer) {
    const auto [algorithm, strategy] = plan.value_or(SearchPlan{.strategy = puzzle->board.header().strategy});
    context.waiting.on(
        "Recording the search…",
        Lab::making(puzzle, {strategy, source.searches.empty() ? std::vector{algorithm} : source.searches}),
        [&context, source, onPick = std::move(onPick), answer = std::move(answer)](std::unique_ptr<Lab> lab) {
            if (dynamic_cast<LabScreen*>(&context.shell.top()) != nullptr) context.shell.close();
            context.shell.open<LabScreen>(source, std::move(lab), onPick, answer);
        });
}

LabScreen::LabScreen(Context& context, LevelSource source, std::unique_ptr<Lab> lab, OnPick onPick,
                     std::optional<Marking> answer)
    : Screen(context, Role::Activity),
      source_(std::move(source)),
      lab_(std::move(lab)),
      onPick_(std::move(onPick)),
      answer_(std::move(answer)) {
    if (answer_) lab_->seek(answer_->step.value_or(lab_->length()));
    focus() = {.widget = "timeline", .home = "timeline"};
    updateAddress();
}

void LabScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    offerZoom(ui, maps_.camera());
    ui.offer(Command::Share, [this] { shareLab(); });
    if (canvas.metrics().tabsPanels) return composeNarrow(ui);
    Rect page = canvas.bounds().inset(24, 14);
    Rect side = page.takeRight(372, 20);
    Rect header = page.takeTop(56, 8);
    button(ui, header.takeLeft(38, 14).middle(38, 38), backButton([this] { goBack(); }));
    composeCounters(
        canvas, header.takeRight(lab_->searches().size() == 1 ? header.width * 0.52F : 170, 10).inset(0, 3));
    drawHeading(canvas, header, "Solver lab", source_.title(lab_->board().header()));

    const Rect transport = page.takeBottom(38, 8);
    composeTimeline(ui, page.takeBottom(24, 4));
    composeTransport(ui, transport);
    composeMaps(ui, page);
    composeOptions(ui, side);
    side.takeTop(4);
    composePanel(ui, side);
    liveReload_.drawProblem(canvas, page);
}

void LabScreen::composeNarrow(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const bool isLow = canvas.metrics().isLow;
    if (tab_ == Tab::Panel && !isLow) canvas.needHeight(550);
    if (tab_ == Tab::Map && answer_ && answer_->tables) canvas.needHeight(isLow ? 440 : 780);
    const auto tab = [this](std::string id, std::string label, Tab which) {
        return tabButton(std::move(id), std::move(label), tab_ == which, [this, which] { tab_ = which; });
    };
    const std::array buttons{tab("map-tab", "Map", Tab::Map), tab("options", "Options", Tab::Options),
                             tab("details", "Details", Tab::Panel),
                             keyedButton(ui, Command::Share, ui.offered(Command::Share))};
    Rect page =
        menuFrame(ui, *this, source_.title(lab_->board().header()), std::span(buttons).last(isLow ? 4 : 1));
    if (!isLow) buttonGrid(ui, page.takeTop(canvas.control(), 6), std::span(buttons).first(3), 3);
    Rect transport = page.takeBottom(canvas.control(), isLow ? 4 : 0);
    composeTimeline(ui,
                    isLow ? transport.takeRight(transport.width - 348) : page.takeBottom(canvas.control()));
    composeTransport(ui, transport);
    if (tab_ == Tab::Options) {
        composeOptions(ui, page, isLow ? page.takeRight(page.width * 0.48F, 8) : Rect());
        return composeSpeed(ui, page.takeTop(canvas.control()));
    }
    if (tab_ == Tab::Panel) return composePanel(ui, page);
    if (lab_->searches().size() == 1)
        composeCounters(canvas, isLow ? page.takeRight(130, 8) : page.takeTop(52));
    composeMaps(ui, page);
}

std::pair<Level, Link> LabScreen::asLink() const {
    Level level = lab_->board().level();
    level.header.strategy = lab_->strategy();
    const std::vector<Algorithm>& shown = lab_->setup().algorithms;
    return {level,
            {.kind = Link::Kind::Lab,
             .searches = shown == LabSetup().algorithms ? std::vector<Algorithm>() : shown}};
}

void LabScreen::shareLab() {
    const auto [level, link] = asLink();
    share(context(), level, link);
}

void LabScreen::updateAddress() {
    if (context().machine.page == nullptr) return;
    address_.clear();
    if (lab_->board().grid().tiles().size() > longestLink) return;
    const auto [level, link] = asLink();
    address_ = addressWith(context(), level, link);
}

void LabScreen::copyMaze() {
    Level level = asLink().first;
    level.header.comments.clear();
    const ClassicForm& form = formOf(panel_.language());
    context().copy(writeClassic(level, form), fmt::format("Copied the maze as a {} array.", form.label));
}

void LabScreen::askForAnswer() {
    const auto paste = [this] {
        awaitsAnswer_ = true;
        context().askToPaste();
    };
    const auto pick = [this] {
        awaitsAnswer_ = true;
        FilePicker::pickToDrop(context(), *this, "Check an answer");
    };
    context().shell.open<Dialog>(
        Dialog::Spec{.title = "Check an answer",
                     .body = "Give the lab what your program printed for this maze, and it holds that "
                             "against the search that is showing.",
                     .choices = {{"paste", "Paste", paste}, {"file", "Open a file…", pick}}});
}

void LabScreen::composeCounters(Canvas& canvas, Rect rect) const {
    const bool isAlone = lab_->searches().size() == 1;
    const auto next = [&](float share) {
        return canvas.metrics().isLow ? rect.takeTop(58) : rect.takeLeft(rect.width * share);
    };
    counter(canvas, isAlone ? next(0.44F) : rect, "Step",
            fmt::format("{} of {}", grouped(lab_->step()), grouped(lab_->length())), Ink::Solver);
    if (!isAlone) return;
    const ShownSearch& search = *lab_->searches().front();
    search.visit(
        [&](const WallCursor& follower) {
            counter(canvas, rect, "Facing", compassNameOf(follower.heading()), Ink::Player);
        },
        [&](const QueueCursor& queue) {
            counter(canvas, next(0.45F), "Moves out", grouped(queue.search().movesTo(queue.head())),
                    Ink::Player);
            counter(canvas, rect, "In the queue", grouped(queue.search().waiting()), Ink::Solver);
        },
        [&](const Cursor& cursor) {
            counter(canvas, next(0.45F), "Depth", grouped(cursor.stack().size()), Ink::Player);
            counter(canvas, rect, lab_->board().isIntricate() ? "Dead ends" : "Dead-end tiles",
                    grouped(search.playback().deadEnds()), Ink::DeadEnd);
        });
}

void LabScreen::composeMaps(Ui& ui, Rect rect) {
    if (answer_) {
        drawAnswer(ui.canvas(), rect, *answer_, lab_->board().grid());
    } else if (const std::string lesson = lessonOf(*lab_->searches().front()); !lesson.empty()) {
        statusLine(ui.canvas(), rect.takeTop(ui.canvas().metrics().lab.verdict, 4), lesson, Ink::Muted);
    }
    maps_.compose(ui, rect, *lab_, {digits_, answer_ ? answer_->place : std::nullopt});
}

void LabScreen::composeSearchChoosers(Ui& ui, Rect first, Rect second) {
    const std::vector<Algorithm> shown = lab_->setup().algorithms;
    const auto show = [this](Algorithm one, Algorithm other) {
        rebuild(lab_->puzzle(),
                {lab_->strategy(), one == other ? std::vector{one} : std::vector{one, other}});
    };
    const auto stepped = [](Algorithm from, int step) {
        return static_cast<Algorithm>(cycled(static_cast<std::size_t>(from), step, algorithms.size()));
    };
    const auto stepFirst = [=](int step) {
        const Algorithm next = stepped(shown.front(), step);
        // Onto the second, the two change places.
        show(next, shown.size() == 1 ? next : shown.back() == next ? shown.front() : shown.back());
    };
    // Onto the first, it is none.
    const auto stepSecond = [=](int step) { show(shown.front(), stepped(shown.back(), step)); };
    const auto keyedChooser = [&](Rect rect, Command command, std::string_view value,
                                  const std::function<void(int)>& step) {
        ui.offer(command, [step] { step(1); });
        const CommandInfo& info = infoOf(command);
        chooser(ui, rect, {std::string(info.name), std::string(info.label), tooltipOf(ui, command)}, value,
                step);
    };
    keyedChooser(first, Command::NextSearch, infoOf(shown.front()).label, stepFirst);
    keyedChooser(second, Command::Compare, shown.size() == 1 ? "Nothing" : infoOf(shown.back()).label,
                 stepSecond);
}

void LabScreen::composeOptions(Ui& ui, Rect& column, Rect second) {
    const float height = ui.canvas().metrics().lab.option;
    const auto next = [&] {
        const Rect row = column.takeTop(height, 5);
        if (column.height < height && second.width > 0) column = std::exchange(second, {});
        return row;
    };
    const Rect first = next();
    composeSearchChoosers(ui, first, next());
    const auto set = [this](Strategy chosen) { setStrategy(chosen); };
    const bool backtracks = lab_->search(Algorithm::Backtracker) != nullptr;
    // Two share a row, where there is only one column.
    const auto pair = [&](float share) {
        Rect row = next();
        const Rect left =
            ui.canvas().metrics().isLow ? std::exchange(row, next()) : row.takeLeft(row.width * share, 5);
        return std::pair(left, row);
    };
    if (backtracks) {
        const auto [order, peek] = pair(ui.canvas().metrics().lab.orderShare);
        orderChooser(ui, order, lab_->strategy(), set);
        peekToggle(ui, peek, lab_->strategy(), set);
    } else {
        orderChooser(ui, next(), lab_->strategy(), set);
    }
    Rect row = next();
    if (backtracks) {
        const Button keyed = keyedButton(ui, Command::Digits, [this] { digits_ = !digits_; });
        const bool hasOwnRow = ui.canvas().metrics().tabsPanels;
        toggle(ui, hasOwnRow ? std::exchange(row, next()) : row.takeLeft(124, 5),
               {keyed.id, hasOwnRow ? keyed.label : "0 1 2 3", tooltipOf(ui, Command::Digits)}, digits_,
               [this](bool on) { digits_ = on; });
    }
    buttonStrip(ui, row,
                std::array{Button{"copy-maze", "Copy maze",
                                  lab_->board().isPlain() ? [this] { copyMaze(); } : Callback()},
                           Button{"check", "Check answer…", [this] { askForAnswer(); }}});
    if (source_.isInterpreted)
        button(ui, next(), keyedButton(ui, Command::Reread, [this] {
                   ImportScreen::open(context(), source_, Purpose::Watch);
               }));
}

void LabScreen::composePanel(Ui& ui, Rect rect) {
    panel_.compose(ui, context(), rect, *lab_, [this](Strategy chosen) { setStrategy(chosen); });
}

void LabScreen::composeTransport(Ui& ui, Rect row) {
    Button play = keyedButton(ui, Command::PlayOrPause, [this] { togglePlaying(); });
    play.kind = Button::Kind::Primary;
    if (lab_->isPlaying()) play.label = "Pause";
    button(ui, row.takeLeft(ui.canvas().metrics().lab.playWidth, ui.canvas().metrics().control.gap), play);

    // The timeline offers these two, as elsewhere the arrows move the focus.
    const auto stepButton = [&](Command command, int direction) {
        return Button{.id = std::string(infoOf(command).name),
                      .action = stepping(ui, direction),
                      .icon = "step",
                      .iconAngle = direction < 0 ? 180 : 0,
                      .tooltip = tooltipOf(ui, command)};
    };
    std::vector buttons{toolButton(
                            ui, Command::ToStart, [this] { lab_->seek(0); }, "end", 180),
                        stepButton(Command::StepBack, -1), stepButton(Command::Step, 1),
                        toolButton(
                            ui, Command::ToEnd, [this] { lab_->seek(lab_->length()); }, "end")};
    if (lab_->canBacktrack()) {
        // The timeline reaches the end too.
        if (ui.canvas().metrics().packsButtons) buttons.pop_back();
        buttons.push_back(keyedButton(ui, Command::NextBacktrack, [this] { lab_->seekBacktrack(); }));
        if (ui.canvas().metrics().enlargement > 1) buttons.back().icon = "undo";
    }
    buttonRow(ui, row, buttons, Align::Left);
    ui.offer(Command::Slower, [this] { changeSpeed(-1); });
    ui.offer(Command::Faster, [this] { changeSpeed(1); });
    if (!ui.canvas().metrics().tabsPanels) composeSpeed(ui, row.takeRight(std::min(row.width, 240.0F)));
}

void LabScreen::composeSpeed(Ui& ui, Rect rect) {
    const std::size_t speed = labSpeeds[speed_];
    chooser(ui, rect, {.id = "speed", .label = "Speed", .hidesLabel = rect.width < 200},
            speed == 0 ? "All at once" : fmt::format("{} / s", grouped(speed)),
            [this](int step) { changeSpeed(step); });
}

void LabScreen::composeTimeline(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const Rect track = rect.middle(rect.width - 18, 6);

    const auto onPointer = [this, track](const Pointer& pointer) {
        if (pointer.button != Pointer::Button::Left) return false;
        const double share = std::clamp((pointer.at.x - track.x) / track.width, 0.0F, 1.0F);
        lab_->seek(static_cast<std::size_t>(std::llround(share * static_cast<double>(lab_->length()))));
        return true;
    };
    const Ui::State state =
        ui.add({.id = "timeline",
                .rect = rect,
                .activate = [this] { togglePlaying(); },
                .offers = {{Command::StepBack, stepping(ui, -1)}, {Command::Step, stepping(ui, 1)}},
                .onPointer = onPointer,
                .purport = Purport::Chooser,
                .label = "Step",
                .value = fmt::format("{} of {}", grouped(lab_->step()), grouped(lab_->length()))});

    const float share =
        static_cast<float>(lab_->step()) / static_cast<float>(std::max<std::size_t>(lab_->length(), 1));
    const Point knob{track.x + track.width * share, track.centre().y};
    canvas.rounded(track, 3, canvas[Ink::Raised]);
    canvas.rounded({track.x, track.y, track.width * share, track.height}, 3, canvas[Ink::Solver]);
    if (state.focused) canvas.rounded(Rect::around(knob, 20, 20), 10, canvas[Ink::Text]);
    canvas.rounded(Rect::around(knob, 15, 15), 8, canvas[Ink::Solver]);
}

Callback LabScreen::stepping(const Ui& ui, int direction) {
    return [this, &ui, direction] { lab_->stepBy(direction * (ui.isHeld(Command::ByTens) ? 10 : 1)); };
}

void LabScreen::togglePlaying() {
    if (lab_->isPlaying()) return lab_->pause();
    lab_->play(context().schedule.now());
}

void LabScreen::changeSpeed(int step) {
    speed_ = std::clamp<int>(static_cast<int>(speed_) + step, 0, labSpeeds.size() - 1);
}

void LabScreen::rebuild(PuzzlePtr puzzle, LabSetup setup, std::optional<Marking> answer) {
    const auto take = [this, answer = std::move(answer)](std::unique_ptr<Lab> lab) {
        // A finished search stays finished, so that orders can be compared click by click.
        const bool wasFinished = lab_->step() > 0 && lab_->step() == lab_->length();
        lab->seek(answer ? answer->step.value_or(lab->length()) : wasFinished ? lab->length() : lab_->step());
        lab_ = std::move(lab);
        answer_ = answer;
        updateAddress();
        maps_.invalidate();
    };
    context().waiting.on("Recording the search…", Lab::making(std::move(puzzle), std::move(setup)), take);
}

void LabScreen::setStrategy(Strategy strategy) {
    if (onPick_) onPick_(strategy);
    rebuild(lab_->puzzle(), {strategy, lab_->setup().algorithms});
}

bool LabScreen::onDrop(const LevelSource& file) {
    if (isFolder(file.file)) return false;
    const auto take = [this, file](const PastedText& pasted) {
        const auto open = [this, file] { openLevel(context(), file, Purpose::Watch); };
        const auto check = [this, answer = pasted.asAnswer] {
            tab_ = Tab::Map;
            rebuild(lab_->puzzle(), lab_->setup(), answer);
        };
        if (!pasted.asAnswer || !pasted.mayBeLevel) return pasted.asAnswer ? check() : open();
        context().shell.open<Dialog>(
            Dialog::Spec{.title = "An answer, or another maze?",
                         .body = "It can be checked as an answer to this maze, or opened in its place.",
                         .choices = {{"answer", "Check it", check}, {"maze", "Open it", open}}});
    };
    context().waiting.on(
        "Reading…", judgingPasted(lab_->puzzle(), lab_->setup(), file, std::exchange(awaitsAnswer_, false)),
        take);
    return true;
}

void LabScreen::tick() {
    const std::size_t before = lab_->step();
    const std::size_t speed = labSpeeds[speed_];
    lab_->advance(context().schedule.now(), static_cast<double>(speed == 0 ? 3 * lab_->length() : speed));
    if (lab_->step() != before) context().schedule.redraw();
    if (lab_->isPlaying() || lab_->isSeeking()) context().schedule.wakeNextFrame();
    const Cursor* heard = lab_->searches().front()->stackCursor();
    context().playSearch(heard != nullptr ? std::optional(heard->stack().size()) : std::nullopt);
    panel_.tick(context(), *lab_);
    const std::string& id = lab_->puzzle()->id;
    if (lab_->showsRoute() && kindOf(lab_->board().header()).searchIsAnswer &&
        std::exchange(answered_, id) != id)
        noteAnswerShown(context(), id);

    liveReload_.tick(context(), source_, [this](const PuzzlePtr& puzzle) {
        const Strategy own = puzzle->board.header().strategy;
        const bool headerChanged = own != lab_->board().header().strategy;
        rebuild(puzzle, {headerChanged ? own : lab_->strategy(), lab_->setup().algorithms});
    });
}

}  // namespace clew
