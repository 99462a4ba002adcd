#include "ui/screens/lab/lab_screen.hpp"

#include <fmt/format.h>

#include "game/words.hpp"
#include "ui/screens/import_screen.hpp"
#include "ui/screens/lab/search_drawing.hpp"
#include "ui/screens/level_controls.hpp"
#include "ui/screens/sharing.hpp"

namespace clew {
namespace {

/// Steps a second. The last plays any search in a moment.
constexpr std::array<std::size_t, 10> labSpeeds{1, 2, 5, 12, 30, 100, 1'000, 10'000, 100'000, 0};

}  // namespace

void LabScreen::open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle,
                     std::optional<Strategy> strategy, OnPick onPick) {
    context.waiting.on("Recording the search…",
                       Lab::making(puzzle, strategy.value_or(puzzle->board.header().strategy), false),
                       [&context, source, onPick = std::move(onPick)](std::unique_ptr<Lab> lab) {
                           if (dynamic_cast<LabScreen*>(&context.shell.top()) != nullptr)
                               context.shell.close();
                           context.shell.open<LabScreen>(source, std::move(lab), onPick);
                       });
}

LabScreen::LabScreen(Context& context, LevelSource source, std::unique_ptr<Lab> lab, OnPick onPick)
    : Screen(context, Role::Activity),
      source_(std::move(source)),
      lab_(std::move(lab)),
      onPick_(std::move(onPick)) {
    focus() = {.widget = "timeline", .home = "timeline"};
}

void LabScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    offerZoom(ui, map_.camera());
    ui.offer(Command::Share, [this] { shareLab(); });
    if (canvas.isNarrow()) return composeNarrow(ui);
    Rect page = canvas.bounds().inset(24, 14);
    const Rect side = page.takeRight(270, 22);
    Rect header = page.takeTop(56, 8);
    button(ui, header.takeLeft(38, 14).middle(38, 38), backButton([this] { goBack(); }));
    composeCounters(canvas, header.takeRight(std::max(header.width * 0.5F, 350.0F), 10).inset(0, 3));
    drawHeading(canvas, header, "Solver lab", source_.title(lab_->board().header()));

    const Rect transport = page.takeBottom(38, 8);
    composeTimeline(ui, page.takeBottom(24, 4));
    composeTransport(ui, transport);
    canvas.text(lab_->thought().sentence, page.takeBottom(34, 4),
                {.size = page.width < 800 ? 15.0F : 18.0F, .align = Align::Centre});
    composeMaps(ui, page);
    composeSide(ui, side);
    liveReload_.drawProblem(canvas, page);
}

void LabScreen::composeNarrow(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect page = menuFrame(ui, *this, source_.title(lab_->board().header()),
                          std::array{keyedButton(ui, Command::Share, ui.offered(Command::Share))});
    const auto tab = [this](std::string id, std::string label, Tab which, bool chart) {
        const bool isOpen = tab_ == which && (which != Tab::Side || showsChart_ == chart);
        return tabButton(std::move(id), std::move(label), isOpen, [this, which, chart] {
            tab_ = which;
            showsChart_ = chart;
        });
    };
    buttonGrid(
        ui, page.takeTop(44, 6),
        std::array{tab("map-tab", "Map", Tab::Map, false), tab("options", "Options", Tab::Options, false),
                   tab("stack", "Stack", Tab::Side, false), tab("chart", "Orders", Tab::Side, true)},
        4);
    const Rect transport = page.takeBottom(44);
    composeTimeline(ui, page.takeBottom(44));
    composeTransport(ui, transport);
    if (tab_ == Tab::Options) {
        composeOptions(ui, page);
        return composeSpeed(ui, page.takeTop(44));
    }
    if (showsChart_)
        return chart_.compose(ui, page, lab_->strategy(), [this](Strategy chosen) { setStrategy(chosen); });
    statusLine(canvas, statusRow(canvas, page), lab_->thought().sentence, Ink::Text);
    composeCounters(canvas, page.takeTop(52));
    tab_ == Tab::Map ? composeMaps(ui, page) : drawStack(canvas, page, *lab_);
}

void LabScreen::shareLab() {
    Level level = lab_->board().level();
    level.header.strategy = lab_->strategy();
    share(context(), level, Link::Kind::Lab);
}

void LabScreen::composeCounters(Canvas& canvas, Rect rect) const {
    counter(canvas, rect.takeLeft(rect.width * canvas.pick(0.5F, 0.42F)), "Step",
            fmt::format("{} of {}", grouped(lab_->cursor().played()), grouped(lab_->cursor().length())),
            Ink::Solver);
    counter(canvas, rect.takeLeft(rect.width / 2), "Depth", grouped(lab_->cursor().stack().size()),
            Ink::Player);
    counter(canvas, rect, lab_->board().hasMinotaur() ? "Dead ends" : "Dead-end tiles",
            grouped(lab_->playback().deadEnds()), Ink::DeadEnd);
}

void LabScreen::composeMaps(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    Rect other;
    if (lab_->breadthFirst()) {
        // Side by side or one above the other, whichever shows the level larger.
        const Grid& grid = lab_->board().grid();
        const bool sideBySide =
            rect.width * static_cast<float>(grid.rows()) > rect.height * static_cast<float>(grid.cols());
        other = sideBySide ? rect.takeRight(rect.width / 2 - 8, 16) : rect.takeBottom(rect.height / 2 - 2, 4);
        drawComparison(canvas, *lab_, rect.takeTop(24), other.takeTop(24));
    }
    const auto onPointer = [this](const Pointer& pointer) {
        return drag_.handle(map_.camera(), pointer, true);
    };
    ui.add({.id = "map", .rect = rect, .onPointer = onPointer, .focusable = false});

    Scene scene = lab_->scene();
    scene.digits = digits_;
    if (std::exchange(followed_, lab_->step()) != lab_->step()) {
        map_.camera().reveal(spotOf(lab_->board().cell(lab_->cursor().stack().back())));
    }
    map_.draw(canvas, rect, scene);
    drawSearchHead(canvas, map_.camera(), rect, *lab_, digits_);
    if (!lab_->breadthFirst()) return;
    floodMap_.camera() = map_.camera();
    floodMap_.draw(canvas, other, {.grid = scene.grid, .overlay = &lab_->breadthFirst()->overlay});
}

void LabScreen::composeOptions(Ui& ui, Rect& column) {
    const auto next = [&] { return column.takeTop(ui.canvas().pick(32, 44), 6); };
    const Strategy strategy = lab_->strategy();
    const auto set = [this](Strategy chosen) { setStrategy(chosen); };
    Rect presets = next();
    const auto preset = [&](std::string id, std::string label, Strategy program, std::string tooltip) {
        return Button{.id = std::move(id),
                      .label = std::move(label),
                      .action = [set, program] { set(program); },
                      .selected = strategy == program,
                      .tooltip = std::move(tooltip)};
    };
    button(ui, presets.cell(0, 2, 1, 6),
           preset("recursive", "Recursive", recursiveProgram, "The classic recursive program: DRUL"));
    button(ui, presets.cell(1, 2, 1, 6),
           preset("explicit-stack", "Explicit stack", stackProgram,
                  "The classic stack program: RDLU, with peek"));
    orderChooser(ui, next(), strategy, set);
    peekToggle(ui, next(), strategy, set);
    const auto keyedToggle = [&](Rect place, Command command, bool on,
                                 const std::function<void(bool)>& change) {
        const Button keyed = keyedButton(ui, command, [on, change] { change(!on); });
        toggle(ui, place, {keyed.id, keyed.label}, on, change);
    };
    if (source_.isInterpreted)
        button(ui, next(), keyedButton(ui, Command::Reread, [this] {
                   ImportScreen::open(context(), source_, Purpose::Watch);
               }));
    keyedToggle(next(), Command::Digits, digits_, [this](bool on) { digits_ = on; });
    keyedToggle(next(), Command::Compare, lab_->breadthFirst().has_value(),
                [this](bool on) { rebuild(lab_->puzzle(), lab_->strategy(), on); });
}

void LabScreen::composeSide(Ui& ui, Rect rect) {
    composeOptions(ui, rect);
    rect.takeTop(8);
    ui.offer(Command::Chart, [this] { showsChart_ = !showsChart_; });

    panel(ui.canvas(), rect);
    rect = rect.inset(10);
    const Rect tabs = rect.takeTop(28, 8);
    button(ui, tabs.cell(0, 2, 1, 6),
           tabButton("stack", "Stack", !showsChart_, [this] { showsChart_ = false; }));
    button(ui, tabs.cell(1, 2, 1, 6),
           tabButton("chart", std::string(infoOf(Command::Chart).label), showsChart_,
                     [this] { showsChart_ = true; }));
    if (showsChart_)
        return chart_.compose(ui, rect, lab_->strategy(), [this](Strategy chosen) { setStrategy(chosen); });
    drawStack(ui.canvas(), rect, *lab_);
}

void LabScreen::composeTransport(Ui& ui, Rect row) {
    Button play = keyedButton(ui, Command::PlayOrPause, [this] { togglePlaying(); });
    play.kind = Button::Kind::Primary;
    if (lab_->isPlaying()) play.label = "Pause";
    button(ui, row.takeLeft(ui.canvas().pick(128, 68), ui.canvas().pick(8, 5)), play);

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
                            ui, Command::ToEnd, [this] { lab_->seek(lab_->length()); }, "end"),
                        keyedButton(ui, Command::NextBacktrack, [this] { lab_->seekBacktrack(); })};
    // The timeline reaches the end too.
    if (ui.canvas().isNarrow()) buttons.erase(buttons.end() - 2);
    buttonRow(ui, row, buttons, Align::Left);
    ui.offer(Command::Slower, [this] { changeSpeed(-1); });
    ui.offer(Command::Faster, [this] { changeSpeed(1); });
    if (!ui.canvas().isNarrow()) composeSpeed(ui, row.takeRight(std::min(row.width, 240.0F)));
}

void LabScreen::composeSpeed(Ui& ui, Rect rect) {
    const std::size_t speed = labSpeeds[speed_];
    chooser(ui, rect, {"speed", "Speed"}, speed == 0 ? "All at once" : fmt::format("{} / s", grouped(speed)),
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
                .onPointer = onPointer});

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

void LabScreen::rebuild(PuzzlePtr puzzle, Strategy strategy, bool compare) {
    context().waiting.on("Recording the search…", Lab::making(std::move(puzzle), strategy, compare),
                         [this](std::unique_ptr<Lab> lab) {
                             // A finished search stays finished, so that orders can be compared click by
                             // click.
                             const bool wasFinished = lab_->step() > 0 && lab_->cursor().atEnd();
                             lab->seek(wasFinished ? lab->length() : lab_->step());
                             lab_ = std::move(lab);
                             map_.invalidate();
                             floodMap_.invalidate();
                         });
}

void LabScreen::tick() {
    const std::size_t before = lab_->step();
    const std::size_t speed = labSpeeds[speed_];
    lab_->advance(context().schedule.now(), static_cast<double>(speed == 0 ? 3 * lab_->length() : speed));
    if (lab_->step() != before) context().schedule.redraw();
    if (lab_->isPlaying() || lab_->isSeeking()) context().schedule.wakeNextFrame();
    if (showsChart_) chart_.tick(context(), lab_->puzzle(), lab_->strategy().peek);

    liveReload_.tick(context(), source_, [this](const PuzzlePtr& puzzle) {
        if (!isBuilding(puzzle->board.header())) context().saves.change(puzzle->id, {.showsAnswer = true});
        const Strategy own = puzzle->board.header().strategy;
        const bool headerChanged = own != lab_->board().header().strategy;
        rebuild(puzzle, headerChanged ? own : lab_->strategy(), lab_->breadthFirst().has_value());
    });
}

}  // namespace clew
