#include "ui/screens/editor/suggest_screen.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/screens/build/build_map.hpp"
#include "ui/screens/editor/palette.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

constexpr const char* changeList = "changes";

Task<Analysis> analysingWhole(Level level) {
    Task<Analysis> quick = analysing(std::move(level), Insight::Best);
    Analysis analysis = co_await quick;
    if (!analysis.lacksBest()) co_return analysis;
    Task<Analysis> rest = completing(analysis.lint, analysis.board, Insight::Best);
    co_return co_await rest;
}

std::string gainsOf(const Depth& before, const Depth& after, const LevelKind::Words& words) {
    if (before.steps == 0) return "Opens a way out";
    std::string gains;
    const auto add = [&](std::string_view what, std::size_t from, std::size_t to) {
        if (from != to)
            gains +=
                fmt::format("{}{} {} → {}", gains.empty() ? "" : " · ", what, grouped(from), grouped(to));
    };
    add(words.best, before.steps, after.steps);
    add(words.ties, before.ties, after.ties);
    add("Unused doors and portals", before.unused, after.unused);
    add("Difficulty", before.difficulty, after.difficulty);
    return !gains.empty() ? gains : std::string(words.otherGain);
}

}  // namespace

void SuggestScreen::open(Context& context, Board board, Apply apply) {
    if (board.grid().rows() * board.grid().cols() > mostTilesToSuggestOn) {
        return context.toast(
            fmt::format("Suggest works on levels of up to {} tiles.", grouped(mostTilesToSuggestOn)),
            Toasts::Kind::Problem);
    }
    Level level = board.level();
    context.waiting.on("Trying every tile…", suggesting(std::move(board)),
                       [&context, level = std::move(level), apply = std::move(apply)](Suggestions found) {
                           if (found.changes.empty())
                               return context.toast("No change of one tile deepens this level.");
                           context.shell.open<SuggestScreen>(level, std::move(found), apply);
                       });
}

SuggestScreen::SuggestScreen(Context& context, Level level, Suggestions suggestions, Apply apply)
    : Screen(context, Role::Popup),
      level_(std::move(level)),
      suggestions_(std::move(suggestions)),
      apply_(std::move(apply)) {
    focus().widget = changeList;
}

void SuggestScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect inside = popupFrame(canvas, title(), 960, 500, canvas.metrics().stacks ? 460 : 220);
    Rect column = canvas.metrics().stacks ? inside.takeBottom(320, 8) : inside.takeLeft(290, 20);
    Rect row = column.takeBottom(canvas.control(), 12);
    const auto apply = [this] {
        context().shell.close();
        apply_(chosen().cell, chosen().tile);
    };
    if (focus().widget == changeList) ui.offer(Command::Go, apply);
    listBox(ui, column, list_,
            {.id = changeList,
             .label = "Changes",
             .count = static_cast<int>(suggestions_.changes.size()),
             .rowHeight = canvas.metrics().list.suggestionRow,
             .drawRow = [&](int index, Rect line) { drawRow(canvas, line, suggestions_.changes[index]); }});
    closingButtons(ui, row, *this, Button{"apply", "Apply", apply});
    drawPreview(canvas, inside);
}

void SuggestScreen::drawRow(Canvas& canvas, Rect row, const Suggestion& suggestion) const {
    const auto& [cell, tile, depth] = suggestion;
    row = row.inset(0, 6);
    canvas.text(fmt::format("{} at row {}, column {}", nameOf(tile), cell.row, cell.col), row.takeTop(24),
                {.size = 15, .face = Face::Bold});
    canvas.paragraph(gainsOf(suggestions_.present, depth, kindOf(level_.header).words), row,
                     {.size = 13, .ink = Ink::Muted});
}

void SuggestScreen::drawPreview(Canvas& canvas, Rect rect) {
    if (!preview_.board) return;
    map_.draw(canvas, rect, preview_.scene(preview_.board->grid()));
    for (const Cell wall : preview_.lint.best.value_or(BestBuild()).walls)
        drawBuiltWall(canvas, map_.camera(), wall, canvas[Ink::Player]);
    const Rect tile = map_.camera().rectOf(chosen().cell, chosen().cell);
    canvas.outline(tile.inset(-5), 7, 7, canvas[Ink::Page]);
    canvas.outline(tile.inset(-3), 5, 3, canvas[Ink::Text]);
}

void SuggestScreen::tick() {
    if (std::exchange(previewed_, list_.selected) == list_.selected) return;
    Level changed = level_;
    changed.grid.set(chosen().cell, chosen().tile);
    context().waiting.on("Solving the level…", analysingWhole(std::move(changed)), [this](Analysis analysis) {
        preview_ = std::move(analysis);
        map_.invalidate();
    });
}

}  // namespace clew
