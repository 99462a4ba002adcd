#include "maze/run.hpp"

#include <algorithm>
#include <utility>

#include "maze/breadth_first.hpp"

namespace clew {
namespace {

/// The solver walked in and out again.
constexpr std::size_t priceOfDeadEnd = 2;

}  // namespace

Par parOf(const Board& board) {
    return parOf(board, solve(board, board.header().strategy));
}

Par parOf(const Board& board, const Solution& solution) {
    return {solution.steps, solution.solved ? shortestLength(board) : std::nullopt};
}

Run::Run(const Board& board) : board_(&board), thread_{board.start()}, marks_(board.positionCount()) {
    marks(position()) = OnThread | StoodOnOrPaidFor;
}

bool Run::apply(Action action) {
    if (finished()) return false;
    if (action == Action::Hint || action == Action::Nudge) {
        if (guide_) {
            payFor(action);
        } else {
            accept(action, std::make_shared<Hint>(*board_, thread_));
        }
        return true;
    }

    if (const auto direction = directionOf(action)) {
        if (!walk(*direction)) return false;
    } else {
        if (thread_.size() == 1) return false;
        shorten();
    }
    follow(action);
    ++steps_;
    moves_ += static_cast<char>(action);
    return true;
}

std::size_t Run::accept(Action kind, std::shared_ptr<const Hint> hint) {
    Cursor cursor(*board_, hint->trace());
    guide_ = Guide{std::move(hint), std::move(cursor)};
    return payFor(kind);
}

int Run::stars(const Par& par) const {
    if (!finished()) return 0;
    if (prices_.empty() && steps_ == par.shortest) return 3;
    return score() < par.solverSteps ? 2 : 1;
}

bool Run::walk(Direction direction) {
    const Position target = board_->move(position(), direction);
    if (target == position()) return false;
    if ((marks(target) & OnThread) != 0) {
        while (position() != target) shorten();
    } else {
        thread_.push_back(target);
        threadMoves_.push_back(direction);
        marks(target) = OnThread | StoodOnOrPaidFor;
    }
    return true;
}

void Run::shorten() {
    marks(position()) = StoodOnOrPaidFor;
    thread_.pop_back();
    threadMoves_.pop_back();
}

void Run::follow(Action action) {
    if (guide_ && guide_->followed < guide_->shown && guide_->hint->move(guide_->followed) == action) {
        ++guide_->followed;
    } else {
        guide_.reset();
    }
}

std::size_t Run::payFor(Action kind) {
    Guide& guide = *guide_;
    guide.shown = std::max(guide.shown, guide.hint->movesShown(kind, guide.followed));
    std::size_t price = 0;
    for (const std::size_t end = guide.hint->stepsToShow(guide.shown); guide.paidUpTo.played() < end;) {
        const auto [step, shown] = guide.paidUpTo.forward();
        if (onShown_ && step.kind() == Step::Kind::Push) onShown_(shown);
        if (step.kind() != Step::Kind::Pop || marks(shown) != 0) continue;
        marks(shown) = StoodOnOrPaidFor;
        price += priceOfDeadEnd;
    }
    hintCost_ += price;
    prices_.push_back(price);
    moves_ += static_cast<char>(kind);
    return price;
}

}  // namespace clew
