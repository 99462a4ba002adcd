#include "ui/screens/lab/order_chart.hpp"

#include <fmt/format.h>

#include "base/words.hpp"

namespace clew {

void OrderChart::tick(Context& context, const PuzzlePtr& puzzle, bool peek) {
    if (puzzle != puzzle_ || peek != peek_) {
        puzzle_ = puzzle;
        peek_ = peek;
        results_.clear();
        counting_ = context.workers.start(
            holding(puzzle, rankingOrders(puzzle->board, peek)),
            [this](std::vector<OrderResult> results) { results_ = std::move(results); });
        counting_.waitUpTo(Duration(15));
    }
    if (!counting_.isPending()) return;
    context.schedule.redraw();
    context.schedule.wakeAt(context.schedule.now() + Duration(100));
}

void OrderChart::compose(Ui& ui, Rect rect, Strategy current,
                         const std::function<void(Strategy)>& choose) const {
    Canvas& canvas = ui.canvas();
    const TextStyle remark{.size = 13, .ink = Ink::Muted, .align = Align::Centre};
    if (results_.empty()) {
        canvas.text(fmt::format("Searching… {:.0f}%", counting_.isPending() ? 100 * counting_.fraction() : 0),
                    rect, remark);
        return;
    }
    const auto worst = static_cast<float>(std::max<std::size_t>(results_.back().steps, 1));
    const auto best = static_cast<float>(std::max<std::size_t>(results_.front().steps, 1));
    if (!canvas.metrics().isLow && canvas.metrics().enlargement == 1)
        canvas.text(worst == best ? "Every order takes the same steps"
                                  : fmt::format("The worst takes {:.1f}× the best", worst / best),
                    rect.takeBottom(20, 4), remark);

    const int columns = canvas.metrics().lab.chartColumns;
    const int rows = static_cast<int>(results_.size()) / columns;
    for (int rank = 0; rank < std::ssize(results_); ++rank) {
        const OrderResult& result = results_[rank];
        const Rect cell = rect.cell(rank % rows * columns + rank / rows, columns, rows, 3);
        const std::string name = spell(result.order);
        const Ui::State state =
            ui.add({.id = "order-" + name,
                    .rect = cell,
                    .activate = [choose, chosen = Strategy{result.order, current.peek}] { choose(chosen); },
                    .isOn = result.order == current.order});
        const bool isCurrent = result.order == current.order;
        canvas.rounded(cell, 4, canvas[Ink::Page]);
        canvas.rounded({cell.x, cell.y, std::max(cell.width * static_cast<float>(result.steps) / worst, 2.0F),
                        cell.height},
                       4, mix(canvas[isCurrent ? Ink::Player : Ink::Solver], canvas[Ink::Page], 0.68));
        if (isCurrent || state.focused || state.hovered) {
            canvas.outline(cell, 4, state.focused ? 2 : 1,
                           canvas[isCurrent && !state.focused ? Ink::Player : Ink::Text]);
        }
        const Face face = isCurrent ? Face::Bold : Face::Regular;
        canvas.text(name, cell.inset(6, 0), {.size = 12, .face = face});
        canvas.text(grouped(result.steps), cell.inset(6, 0),
                    {.size = 12, .face = face, .align = Align::Right});
    }
}

}  // namespace clew
