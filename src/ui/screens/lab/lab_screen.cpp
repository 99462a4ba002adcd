#include "ui/screens/lab/lab_screen.hpp"

#include <fmt/format.h>

#include "game/words.hpp"
#include "ui/screens/lab/search_drawing.hpp"
#include "ui/screens/level_controls.hpp"

namespace clew {
namespace {

/// Steps a second. The last plays any search in a moment.
constexpr std::array<std::size_t, 10> labSpeeds{1, 2, 5, 12, 30, 100, 1'000, 10'000, 100'000, 0};

auto building(PuzzlePtr puzzle, Strategy strategy, bool compare) {
    return [puzzle = std::move(puzzle), strategy, compare](Progress&) {
        return std::make_unique<Lab>(puzzle, strategy, compare);
    };
}

}  // namespace

void LabScreen::open(Shell& shell, const LevelSource& source, const PuzzlePtr& puzzle,
                     std::optional<Strategy> strategy) {
    shell.busy("Recording the search",
               building(puzzle, strategy.value_or(puzzle->board.header().strategy), false),
               [&shell, source](std::unique_ptr<Lab> lab) { shell.open<LabScreen>(source, std::move(lab)); });
}

LabScreen::LabScreen(Shell& shell, LevelSource source, std::unique_ptr<Lab> lab)
    : Screen(shell, Role::Activity), source_(std::move(source)), lab_(std::move(lab)) {
    focus() = {.widget = "Timeline", .home = "Timeline"};
}

void LabScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect page = canvas.bounds().inset(24, 14);
    const Rect side = page.takeRight(270, 22);
    Rect header = page.takeTop(56, 8);
    button(ui, header.takeLeft(38, 14).middle(38, 38),
           {.label = "Back", .action = [this] { goBack(); }, .icon = "chevron", .iconAngle = 180});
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

void LabScreen::composeCounters(Canvas& canvas, Rect rect) const {
    const Playback& playback = lab_->playback();
    counter(canvas, rect.takeLeft(rect.width * 0.5F), "Step",
            grouped(playback.cursor().played()) + " of " + grouped(lab_->trace().steps.size()), Ink::Solver);
    counter(canvas, rect.takeLeft(rect.width / 2), "Depth", grouped(playback.cursor().stack().size()),
            Ink::Player);
    counter(canvas, rect, "Dead ends", grouped(playback.deadEnds()), Ink::DeadEnd);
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
    ui.add({.id = "Map", .rect = rect, .onPointer = onPointer, .focusable = false});

    Scene scene = lab_->scene();
    scene.digits = digits_;
    if (std::exchange(followed_, lab_->step()) != lab_->step()) {
        map_.camera().reveal(spotOf(lab_->board().cell(lab_->playback().cursor().stack().back())));
    }
    map_.draw(canvas, rect, scene);
    drawSearchHead(canvas, map_.camera(), rect, *lab_, digits_);
    if (!lab_->breadthFirst()) return;
    floodMap_.camera() = map_.camera();
    floodMap_.draw(canvas, other, lab_->breadthFirst()->scene());
}

void LabScreen::composeSide(Ui& ui, Rect rect) {
    const Strategy strategy = lab_->strategy();
    const auto set = [this](Strategy chosen) { setStrategy(chosen); };
    Rect presets = rect.takeTop(32, 6);
    const auto preset = [&](std::string label, Strategy program, std::string tooltip) {
        return Button{.label = std::move(label),
                      .action = [set, program] { set(program); },
                      .selected = strategy == program,
                      .tooltip = std::move(tooltip)};
    };
    button(ui, presets.cell(0, 2, 1, 6),
           preset("Recursive", recursiveProgram, "The classic recursive program: DRUL"));
    button(ui, presets.cell(1, 2, 1, 6),
           preset("Explicit stack", stackProgram, "The classic stack program: RDLU, with peek"));
    orderChooser(ui, rect.takeTop(32, 6), strategy, set);
    peekToggle(ui, rect.takeTop(32, 6), strategy, set);
    toggle(ui, rect.takeTop(32, 6), "Classic 0 1 2 3 view", digits_, [this](bool on) { digits_ = on; });
    toggle(ui, rect.takeTop(32, 14), "Beside breadth-first", lab_->breadthFirst().has_value(),
           [this](bool on) { rebuild(lab_->puzzle(), lab_->strategy(), on); });

    panel(ui.canvas(), rect);
    rect = rect.inset(10);
    const Rect tabs = rect.takeTop(28, 8);
    const auto tab = [&](std::string label, bool chart) {
        return Button{.label = std::move(label),
                      .action = [this, chart] { showsChart_ = chart; },
                      .kind = showsChart_ == chart ? Button::Kind::Plain : Button::Kind::Quiet};
    };
    button(ui, tabs.cell(0, 2, 1, 6), tab("Stack", false));
    button(ui, tabs.cell(1, 2, 1, 6), tab("All 24 orders", true));
    if (showsChart_) return chart_.compose(ui, rect, strategy, set);
    drawStack(ui.canvas(), rect, *lab_);
}

void LabScreen::composeTransport(Ui& ui, Rect row) {
    const auto icon = [](std::string label, std::string key, std::string sprite, int angle, Callback action) {
        std::string tooltip = fmt::format("{} ({})", label, key);
        return Button{.label = std::move(label),
                      .action = std::move(action),
                      .icon = std::move(sprite),
                      .iconAngle = angle,
                      .tooltip = std::move(tooltip)};
    };
    const std::array buttons{
        Button{.label = lab_->isPlaying() ? "Pause" : "Play",
               .action = [this] { togglePlaying(); },
               .kind = Button::Kind::Primary,
               .detail = "Space",
               .id = "Play"},
        icon("To the start", "Home", "end", 180, [this] { lab_->seek(0); }),
        icon("Step back", "Left", "step", 180, [this] { lab_->stepBy(-1); }),
        icon("Step", "Right", "step", 0, [this] { lab_->stepBy(1); }),
        icon("To the end", "End", "end", 0, [this] { lab_->seek(lab_->length()); }),
        Button{.label = "Next backtrack", .action = [this] { lab_->seekBacktrack(); }, .detail = "B"}};
    button(ui, row.takeLeft(128, 8), buttons[0]);
    buttonRow(ui, row, std::span(buttons).subspan(1), Align::Left);
    const std::size_t speed = labSpeeds[speed_];
    chooser(ui, row.takeRight(std::min(row.width, 240.0F)), "Speed",
            speed == 0 ? "All at once" : grouped(speed) + " / s", [this](int step) { changeSpeed(step); });
}

void LabScreen::composeTimeline(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const Rect track = rect.middle(rect.width - 18, 6);
    const auto onPress = [this](const Press& press) {
        const auto direction = press.direction();
        if (direction != Direction::Left && direction != Direction::Right) return false;
        lab_->stepBy((direction == Direction::Left ? -1 : 1) * (press.shift ? 10 : 1));
        return true;
    };
    const auto onPointer = [this, track](const Pointer& pointer) {
        if (pointer.button != Pointer::Button::Left) return false;
        const double share = std::clamp((pointer.at.x - track.x) / track.width, 0.0F, 1.0F);
        lab_->seek(static_cast<std::size_t>(std::llround(share * static_cast<double>(lab_->length()))));
        return true;
    };
    const Ui::State state = ui.add({.id = "Timeline",
                                    .rect = rect,
                                    .activate = [this] { togglePlaying(); },
                                    .onPress = onPress,
                                    .onPointer = onPointer});

    const float share =
        static_cast<float>(lab_->step()) / static_cast<float>(std::max<std::size_t>(lab_->length(), 1));
    const Point knob{track.x + track.width * share, track.centre().y};
    canvas.rounded(track, 3, canvas[Ink::Raised]);
    canvas.rounded({track.x, track.y, track.width * share, track.height}, 3, canvas[Ink::Solver]);
    if (state.focused) canvas.rounded(Rect::around(knob, 20, 20), 10, canvas[Ink::Text]);
    canvas.rounded(Rect::around(knob, 15, 15), 8, canvas[Ink::Solver]);
}

bool LabScreen::onPress(const Press& press) {
    if (press.ctrl || (press.repeat && press.key != SDLK_b)) return zoomByKey(map_.camera(), press);
    switch (press.key) {
        case SDLK_SPACE: togglePlaying(); break;
        case SDLK_HOME: lab_->seek(0); break;
        case SDLK_END: lab_->seek(lab_->length()); break;
        case SDLK_b: lab_->seekBacktrack(); break;
        case SDLK_LEFTBRACKET: changeSpeed(-1); break;
        case SDLK_RIGHTBRACKET: changeSpeed(1); break;
        case SDLK_c: digits_ = !digits_; break;
        case SDLK_o: showsChart_ = !showsChart_; break;
        case SDLK_v: rebuild(lab_->puzzle(), lab_->strategy(), !lab_->breadthFirst()); break;
        default: return zoomByKey(map_.camera(), press);
    }
    return true;
}

void LabScreen::togglePlaying() {
    if (lab_->isPlaying()) return lab_->pause();
    lab_->play(shell().now());
}

void LabScreen::changeSpeed(int step) {
    speed_ = std::clamp<int>(static_cast<int>(speed_) + step, 0, labSpeeds.size() - 1);
}

void LabScreen::rebuild(PuzzlePtr puzzle, Strategy strategy, bool compare) {
    shell().busy("Recording the search", building(std::move(puzzle), strategy, compare),
                 [this](std::unique_ptr<Lab> lab) {
                     // A finished search stays finished, so that orders can be compared click by click.
                     const bool wasFinished = lab_->step() > 0 && lab_->playback().cursor().atEnd();
                     lab->seek(wasFinished ? lab->length() : lab_->step());
                     lab_ = std::move(lab);
                     map_.invalidate();
                     floodMap_.invalidate();
                 });
}

void LabScreen::tick() {
    const std::size_t before = lab_->step();
    const std::size_t speed = labSpeeds[speed_];
    lab_->advance(shell().now(), static_cast<double>(speed == 0 ? 3 * lab_->length() : speed));
    if (lab_->step() != before) shell().redraw();
    if (lab_->isPlaying() || lab_->isSeeking()) shell().wakeNextFrame();
    if (showsChart_) chart_.tick(shell(), lab_->puzzle(), lab_->strategy().peek);

    liveReload_.tick(shell(), source_, [this](const PuzzlePtr& puzzle) {
        const Strategy own = puzzle->board.header().strategy;
        const bool headerChanged = own != lab_->board().header().strategy;
        rebuild(puzzle, headerChanged ? own : lab_->strategy(), lab_->breadthFirst().has_value());
    });
}

}  // namespace clew
