#include "ui/screens/menus/new_maze_screen.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/editor/document.hpp"
#include "game/kinds/level_kind.hpp"
#include "generators/generate.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/header_controls.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {
namespace {

constexpr auto offeredSizes = std::to_array<GridSize>(
    {{15, 21}, {17, 37}, {23, 49}, {31, 67}, {51, 101}, {101, 201}, {301, 501}, {1001, 1001}});

std::uint64_t freshSeed(const Host& host) {
    return host.random() % 1'000'000;
}

}  // namespace

NewMazeScreen::NewMazeScreen(Context& context, Purpose purpose)
    : Screen(context, Role::Menu),
      purpose_(purpose),
      showsAll_(purpose == Purpose::Edit),
      recipe_(context.saves.recipe().value_or(
          showsAll_ ? Recipe{.seed = freshSeed(context.host), .loopPercent = 20}
                    : puzzleRecipe(MazeStyle::Ice, Difficulty::Easy, freshSeed(context.host)))) {
    if (!isPuzzle(recipe_.style)) maze_ = recipe_;
    focus().widget = "start";
}

void NewMazeScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const bool isLow = canvas.metrics().isLow;
    canvas.needHeight(!isLow ? 560 : showsAll_ && !isPuzzle(recipe_.style) ? 416 : 0);
    Rect page = menuFrame(ui, *this, title());
    Rect column = canvas.metrics().stacks ? page : page.takeLeft(310, isLow ? 12 : 28);
    composeRecipe(ui, column);
    std::vector buttons{Button{"start", purpose_ == Purpose::Edit ? "Edit this maze" : "Play",
                               [this] { start(purpose_); }, Button::Kind::Primary}};
    if (!showsAll_) {
        buttons.push_back({"shuffle", "Another", [this] { recipe_.seed = freshSeed(context().host); }});
        buttons.push_back({"more", "More…", [this] { showsAll_ = true; }, Button::Kind::Quiet});
    } else if (purpose_ != Purpose::Edit)
        buttons.push_back({"edit", "Open in the editor", [this] { start(Purpose::Edit); }});
    canvas.metrics().packsButtons ? buttonStrip(ui, column.takeTop(46, 8), buttons)
                                  : buttonColumn(ui, column, buttons, 46);
    if (canvas.metrics().stacks) page = column;

    Rect facts = page.takeBottom(24, canvas.metrics().newMaze.factsGap);
    if (preview_.thumbnail) {
        preview_.thumbnail->draw(canvas, page);
        const std::string counts = building_.isPending() ? "Searching…" : preview_.counts;
        facts.takeRight(canvas.text(counts, facts, {.face = Face::Bold, .align = Align::Right}), 16);
    }
    if (canvas.metrics().showsAsides)
        canvas.text(infoOf(recipe_.style).description, facts, {.ink = Ink::Muted});
}

void NewMazeScreen::changeStyle(int step) {
    if (!isPuzzle(recipe_.style)) maze_ = recipe_;
    MazeStyle style = recipe_.style;
    // Out of sight, one style stands for all the plain mazes.
    do {
        style = mazeStyles[cycled(static_cast<std::size_t>(style), step, mazeStyles.size())].style;
    } while (!showsAll_ && !isPuzzle(style) && style != maze_.style);
    if (!isPuzzle(style)) maze_.style = style;
    maze_.seed = recipe_.seed;
    maze_.difficulty = recipe_.difficulty;
    recipe_ = isPuzzle(style) ? puzzleRecipe(style, recipe_.difficulty, recipe_.seed) : maze_;
}

void NewMazeScreen::composeSize(Ui& ui, Rect row) {
    chooser(ui, row, {"size", "Size"}, fmt::format("{} × {}", recipe_.cols, recipe_.rows), [this](int step) {
        const auto index =
            std::ranges::find(offeredSizes, GridSize{recipe_.rows, recipe_.cols}) - offeredSizes.begin();
        const GridSize size = offeredSizes[cycled(index, step, offeredSizes.size())];
        recipe_.rows = size.rows;
        recipe_.cols = size.cols;
    });
}

void NewMazeScreen::composeMazeOptions(Ui& ui, Rect& column) {
    const auto next = [&] { return column.takeTop(44, ui.canvas().metrics().newMaze.rowGap); };
    composeSize(ui, next());
    if (!showsAll_) return;
    chooser(ui, next(), {"loops", "Loops"}, fmt::format("{}%", recipe_.loopPercent), [this](int step) {
        recipe_.loopPercent = 10 * static_cast<int>(cycled(recipe_.loopPercent / 10, step, 11));
    });
    chooser(ui, next(), {"keys", "Keys"}, recipe_.keys == 0 ? "None" : std::to_string(recipe_.keys),
            [this](int step) { recipe_.keys = static_cast<int>(cycled(recipe_.keys, step, keyKinds + 1)); });
    lightChooser(ui, next(), recipe_.light, [this](std::optional<int> light) { recipe_.light = light; });
}

void NewMazeScreen::composeRecipe(Ui& ui, Rect& column) {
    const auto& sizes = ui.canvas().metrics().newMaze;
    chooser(ui, column.takeTop(44, sizes.rowGap), {"style", showsAll_ ? "Style" : "Puzzle"},
            !showsAll_ && !isPuzzle(recipe_.style) ? "Maze"
                                                   : capitalised(std::string(infoOf(recipe_.style).name)),
            [this](int step) { changeStyle(step); });
    if (isPuzzle(recipe_.style)) {
        chooser(ui, column.takeTop(44, sizes.rowGap), {"difficulty", "Difficulty"},
                capitalised(std::string(nameOf(recipe_.difficulty))), [this](int step) {
                    const std::size_t rank =
                        cycled(static_cast<std::size_t>(recipe_.difficulty), step, difficultyNames.size());
                    recipe_ = puzzleRecipe(recipe_.style, static_cast<Difficulty>(rank), recipe_.seed);
                });
    } else {
        composeMazeOptions(ui, column);
    }

    const Rect row = column.takeTop(showsAll_ ? 44 : 0, sizes.seedGap);
    if (showsAll_) composeSeed(ui, row);
}

void NewMazeScreen::composeSeed(Ui& ui, Rect row) {
    ui.canvas().text("Seed", row.takeLeft(64).inset(14, 0), {});
    const Rect shuffle = row.takeRight(ui.canvas().metrics().showsAsides ? 104 : 72, 9);
    const auto setSeed = [this, &ui](const std::string& typed) {
        const std::string_view digits = trim(typed);
        std::uint64_t seed = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
        if (digits.empty() || (error == std::errc() && end == digits.data() + digits.size()))
            return void(recipe_.seed = seed);
        ui.refuse(
            fmt::format("A seed is a whole number from 0 to {}.", std::numeric_limits<std::uint64_t>::max()));
    };
    textField(ui, row,
              {"seed", "Seed", std::to_string(recipe_.seed), setSeed, [this] { focus().moveTo("start"); }});
    button(ui, shuffle, {"shuffle", "Shuffle", [this] { recipe_.seed = freshSeed(context().host); }});
}

void NewMazeScreen::start(Purpose purpose) {
    // The editor that opened this screen takes the maze.
    if (purpose_ == Purpose::Edit) context().shell.close();
    hasPlayed_ = purpose == Purpose::Play;
    openEndless(context(), recipe_, purpose);
}

void NewMazeScreen::onShown() {
    if (std::exchange(hasPlayed_, false)) recipe_ = context().saves.recipe().value_or(recipe_);
}

Task<NewMazeScreen::Preview> NewMazeScreen::previewing(Recipe recipe) {
    Preview preview;
    auto level = co_await generating(recipe);
    if (!level) co_return preview;
    const Board board = Board::make(std::move(*level)).value();
    preview.counts = co_await kindOf(board.header()).counting(board);
    preview.thumbnail = std::make_unique<Thumbnail>(board);
    co_return preview;
}

void NewMazeScreen::tick() {
    if (std::exchange(previewed_, recipe_) == recipe_) return;
    building_ = context().workers.start(previewing(recipe_),
                                        [this](Preview preview) { preview_ = std::move(preview); });
    building_.waitUpTo(Duration(15));
}

}  // namespace clew
