#include "ui/screens/play/review_view.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/play/verdict.hpp"
#include "ui/screens/map/minotaur_drawing.hpp"
#include "ui/screens/play/legend.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

/// More numbers than this would hide the map. The rest are reached by stepping.
constexpr std::size_t mostMarkers = 40;
constexpr float markerSide = 22;

}  // namespace

ReviewView::ReviewView(Context& context, const Play& finished, std::function<void(std::size_t)> retry)
    : puzzle_(finished.puzzle()),
      retry_(std::move(retry)),
      making_(context.workers.start(Review::making(puzzle_, finished.run().moves(), finished.seen()),
                                    [this](std::unique_ptr<Review> made) { review_ = std::move(made); })) {
    making_.waitUpTo(Duration(15));
}

void ReviewView::compose(Ui& ui, LevelLayout& layout) {
    Rect& rect = layout.page;
    Canvas& canvas = ui.canvas();
    Rect row = layout.buttons().takeBottom(canvas.metrics().control.slim, canvas.metrics().finish.reviewGap);
    row = row.middle(std::min(row.width, canvas.metrics().finish.width), row.height);
    composeControls(ui, row);
    drawCaption(canvas, canvas.metrics().packsButtons ? rect.takeBottom(28) : row);
    composeMap(ui, rect);
}

void ReviewView::composeControls(Ui& ui, Rect& row) {
    ui.offer(Command::PreviousSlip, [this] { stepThroughDetours(-1); });
    std::vector buttons{keyedButton(ui, Command::NextSlip, [this] { stepThroughDetours(1); })};
    if (!detour_) buttons.back().label = "First slip";
    if (retry_) {
        const std::size_t index = detour_.value_or(0);
        buttons.push_back(keyedButton(ui, Command::TakeBack,
                                      [this, prefix = review_->detours()[index].prefix] { retry_(prefix); }));
        buttons.back().label = fmt::format("Retry from slip {}", index + 1);
        if (!ui.keys().hasMenuKey(Command::TakeBackAlso) && !ui.keys().usesController())
            ui.offer(Command::TakeBackAlso, buttons.back().action);
    }
    ui.canvas().metrics().packsButtons ? buttonStrip(ui, row, buttons)
                                       : buttonRow(ui, row, buttons, Align::Right);
}

void ReviewView::drawCaption(Canvas& canvas, Rect row) const {
    using Symbol = LegendEntry::Symbol;
    const auto& detours = review_->detours();
    const auto steps = [](std::size_t count) { return plural(count, "{} step", "{} steps"); };
    std::vector<LegendEntry> entries;
    if (detour_) {
        const Detour& detour = detours[*detour_];
        const char* sentence = detour.segment.windsBack ? "Slip {0} of {1}: winding back at step {2} cost {4}"
                                                        : "Slip {0} of {1}: going {3} at step {2} cost {4}";
        entries = {{Symbol::Slip,
                    fmt::format(fmt::runtime(sentence), *detour_ + 1, detours.size(), grouped(detour.first),
                                nameOf(detour.segment.heading), steps(detour.cost))}};
    } else {
        entries = {{Symbol::Slip, fmt::format("{} cost {}", plural(detours.size(), "{} slip", "{} slips"),
                                              steps(review_->stepsLost()))}};
    }
    drawLegend(canvas, row, entries);
}

void ReviewView::composeMap(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    Camera& camera = map_.camera();
    offerZoom(ui, camera);
    ui.add(
        {.id = "map",
         .rect = rect,
         .onPointer = [this](const Pointer& pointer) { return drag_.handle(map_.camera(), pointer, true); },
         .focusable = false,
         .purport = Purport::Board,
         .label = "The map of your run"});
    map_.draw(canvas, rect, review_->scene());
    const Canvas::Clip clip(canvas, rect);

    drawBall(canvas, camera, puzzle_->board, review_->position());
    if (puzzle_->board.hasMinotaur())
        drawMinotaur(canvas, camera, poseAt(puzzle_->board, review_->position()));
    drawSegments(canvas, camera, review_->segments(), canvas[Ink::Error]);
    if (detour_) return;

    // The first goes on top, where several share a place.
    for (std::size_t index = std::min(review_->detours().size(), mostMarkers); index-- > 0;) {
        const Detour& detour = review_->detours()[index];
        const Rect marker = Rect::around(markerOf(detour), markerSide, markerSide);
        if (!rect.contains(marker.centre())) continue;
        Rect target = marker.inset(canvas.metrics().finish.slipInset);
        target.x = std::max(target.x, 0.0F);
        target.y = std::max(target.y, canvas.bounds().y);
        target.x = std::min(target.x, canvas.bounds().right() - target.width);
        ui.add({.id = fmt::format("slip-{}", index + 1),
                .rect = target,
                .activate = [this, index] { showRun(index); },
                .tooltip = plural(detour.cost, "This slip cost {} step", "This slip cost {} steps"),
                .focusable = false,
                .label = fmt::format("Slip {}", index + 1)});
        canvas.rounded(marker.inset(-2), markerSide, canvas[Ink::Page]);
        canvas.rounded(marker, markerSide, canvas[Ink::Error]);
        canvas.text(std::to_string(index + 1), marker, {13, Ink::Page, Face::Bold, Align::Centre});
    }
}

Point ReviewView::markerOf(const Detour& detour) const {
    const Segment& segment = detour.segment;
    return map_.camera().pointOf(
        between(spotOf(segment.from), spotOf(neighbour(segment.from, segment.heading)), 0.5));
}

void ReviewView::showRun(std::optional<std::size_t> detour) {
    detour_ = detour;
    if (!detour) return review_->showWalk();
    review_->showDetour(*detour);
    map_.camera().reveal(spotOf(review_->detours()[*detour].segment.from));
}

/// The whole walk comes between the last and the first.
void ReviewView::stepThroughDetours(int step) {
    const std::size_t count = review_->detours().size();
    const std::size_t next = cycled(detour_.value_or(count), step, count + 1);
    showRun(next < count ? std::optional(next) : std::nullopt);
}

}  // namespace clew
