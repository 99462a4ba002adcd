#include "ui/screens/editor/editor_map.hpp"

#include "game/play/spoken.hpp"
#include "ui/screens/build/build_map.hpp"

namespace clew {
namespace {

/// What a frame can spare, so that a small level's insight comes with its stroke.
constexpr Duration insightWait{10};

}  // namespace

EditorMap::EditorMap(Workbench& bench) : bench_(&bench) {
    matchSize();
    bench.document().onTileChange(
        [this](Cell cell) { analysis_.overlay->touch(bench_->document().grid().index(cell)); });
}

void EditorMap::compose(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    matchSize();
    const Ui::State state =
        ui.add({.id = id,
                .rect = rect,
                .offers = offers(ui),
                .onPointer = [this](const Pointer& pointer) { return onPointer(pointer); },
                .purport = Purport::Board,
                .label = "The level. The arrows move the cursor, and Space draws."});
    const Grid& grid = bench_->document().grid();
    if (state.focused) canvas.tell(placeInWords(grid, bench_->cursor()));
    if (analysis_.lantern && analysis_.board->grid().at(bench_->cursor()) != Tile::Wall)
        analysis_.lantern->shineFrom(bench_->cursor());
    map_.draw(canvas, rect, analysis_.scene(grid));
    if (!canvas.isPainting()) return;

    const Canvas::Clip clip(canvas, rect.inset(-3));
    drawGridLines(canvas, rect);
    drawAxes(canvas);
    if (insight() == Insight::Best && lint().best) {
        for (const Cell wall : lint().best->walls) drawBuiltWall(canvas, camera(), wall, canvas[Ink::Player]);
    }
    drawFindings(canvas);
    const auto frame = [&](Cell first, Cell last, Ink ink) {
        const Rect around = camera().rectOf(first, last).inset(-2);
        canvas.outline(around.inset(-1), 5, 4, canvas[Ink::Page]);
        canvas.outline(around, 4, 2, canvas[ink]);
    };
    if (const auto& selection = bench_->selection()) frame(selection->first, selection->last, Ink::Player);
    if (state.focused || state.hovered) frame(bench_->cursor(), bench_->cursor(), Ink::Text);
}

void EditorMap::drawGridLines(Canvas& canvas, Rect rect) {
    if (camera().tileSide() < 10) return;
    const Rect whole = camera().rectOf({0, 0}, {size_.rows - 1, size_.cols - 1});
    const Colour colour = canvas[Ink::Muted].faded(0.14);
    const float hair = 1 / canvas.scale();
    const Cell first = camera().cellAt({rect.x, rect.y});
    const Cell last = camera().cellAt({rect.right(), rect.bottom()});
    for (int row = std::max(first.row, 0); row <= std::min(last.row, size_.rows); ++row) {
        canvas.fill({whole.x, camera().rectOf({row, 0}, {row, 0}).y, whole.width, hair}, colour);
    }
    for (int col = std::max(first.col, 0); col <= std::min(last.col, size_.cols); ++col) {
        canvas.fill({camera().rectOf({0, col}, {0, col}).x, whole.y, hair, whole.height}, colour);
    }
}

void EditorMap::drawAxes(Canvas& canvas) {
    const Rect whole = camera().rectOf({0, 0}, {size_.rows - 1, size_.cols - 1});
    const Colour colour = canvas[Ink::Text].faded(0.55);
    if (mirrors(bench_->symmetry(), Symmetry::LeftRight)) canvas.fill(whole.middle(2, whole.height), colour);
    if (mirrors(bench_->symmetry(), Symmetry::TopBottom)) canvas.fill(whole.middle(whole.width, 2), colour);
}

void EditorMap::drawFindings(Canvas& canvas) {
    constexpr std::size_t mostMarked = 100;
    for (const Finding& finding : lint().findings) {
        const Colour colour = canvas[finding.severity == Severity::Error ? Ink::Error : Ink::Warning];
        for (const Cell cell : std::span(finding.cells).first(std::min(finding.cells.size(), mostMarked))) {
            const Rect tile = camera().rectOf(cell, cell);
            canvas.outline(tile, 4, 1.5F, colour);
            canvas.sprite("alert", {tile.right(), tile.y}, 15, colour);
        }
    }
}

std::vector<Offer> EditorMap::offers(const Ui& ui) {
    const auto draw = [this] {
        if (bench_->isInStroke()) return bench_->release();
        bench_->press(Workbench::Nib::Chosen);
        if (!bench_->needsSecondPoint()) bench_->release();
    };
    std::vector<Offer> all{{Command::Draw, draw}, {Command::Erase, [this] { bench_->erase(); }}};
    for (const Direction way : allDirections)
        all.push_back({towards(Command::Up, way), [this, &ui, way] { moveCursor(ui, way); }});
    return all;
}

void EditorMap::moveCursor(const Ui& ui, Direction direction) {
    const bool draws = ui.isHeld(Command::DrawOn) && !bench_->isInStroke();
    Cell target = bench_->cursor();
    for (int stride = ui.isHeld(Command::Stride) ? 10 : 1; stride > 0; --stride)
        target = neighbour(target, direction);
    if (draws) bench_->press(Workbench::Nib::Chosen);
    goTo(target);
    if (draws && bench_->tool() == Tool::Pencil) bench_->release();
}

bool EditorMap::onPointer(const Pointer& pointer) {
    // What the first finger of a pinch began was no stroke.
    if (pointer.isTouch && pointer.button == Pointer::Button::Middle && bench_->isInStroke())
        bench_->cancel();
    if (drag_.handle(camera(), pointer, false)) return true;
    const Cell cell = camera().cellAt(pointer.at);
    const Cell before = bench_->cursor();
    bench_->moveTo(cell);
    if (pointer.kind == Pointer::Kind::Down && bench_->document().grid().contains(cell)) {
        bench_->press(pointer.button == Pointer::Button::Right ? Workbench::Nib::Eraser
                                                               : Workbench::Nib::Chosen);
    }
    if (pointer.kind == Pointer::Kind::Up) bench_->release();
    return bench_->cursor() != before;
}

void EditorMap::goTo(Cell cell) {
    bench_->moveTo(cell);
    camera().reveal(spotOf(bench_->cursor()));
}

Insight EditorMap::insight() const {
    return insight_ == Insight::Light && !bench_->document().level().header.light ? Insight::Best : insight_;
}

void EditorMap::show(Insight insight) {
    insight_ = insight;
    analysed_.reset();
}

void EditorMap::tick(Context& context) {
    const Document& document = bench_->document();
    matchSize();
    if (analysed_ == document.revision() || analysing_.isPending()) return;
    analysed_ = document.revision();
    completing_ = {};
    analysing_ =
        context.workers.start(analysing(document.level(), insight()),
                              [this, &context](Analysis analysis) { take(context, std::move(analysis)); });
    if (!bench_->isInStroke()) analysing_.waitUpTo(insightWait);
}

void EditorMap::take(Context& context, Analysis analysis) {
    analysis_ = std::move(analysis);
    map_.invalidate();
    if (analysed_ != bench_->document().revision() || !analysis_.lacksBest()) return;
    completing_ =
        context.workers.start(completing(lint(), analysis_.board, insight()),
                              [this, &context](Analysis whole) { take(context, std::move(whole)); });
}

/// An answer for another size would mark the wrong tiles, so it goes at once.
void EditorMap::matchSize() {
    if (size_ == bench_->document().size()) return;
    size_ = bench_->document().size();
    analysis_ = {.overlay = std::make_unique<Overlay>(bench_->document().grid())};
    analysing_ = {};
    completing_ = {};
    analysed_.reset();
    map_.invalidate();
}

}  // namespace clew
