#include "maze/run.hpp"

#include <algorithm>
#include <utility>

#include "maze/breadth_first.hpp"

namespace clew {
namespace {

/// The solver walked in and out again.
constexpr std::size_t priceOfDeadEnd = 2;

}  // namespace

Task<Par> measuringPar(const Board& board) {
    const Solution solution = co_await solving(board, board.header().strategy);
    co_return co_await measuringPar(board, solution);
}

Task<Par> measuringPar(const Board& board, const Solution& solution) {
    Par par{solution.steps};
    if (solution.solved) par.shortest = co_await measuringShortest(board);
    co_return par;
}

Run::Run(const Board& board) : board_(&board), thread_{board.start()}, marks_(board.positionCount()) {
    marks(position()) = OnThread | StoodOnOrPaidFor;
}

std::optional<Stride> Run::step(Action action) {
    const auto direction = directionOf(action);
    if (finished() || (!direction && threadMoves_.empty())) return std::nullopt;

    Stride stride{Stride::Kind::WindsBack};
    if (direction) {
        stride.move = board_->move(position(), *direction);
        if (!stride.move.works()) return std::nullopt;
        stride.kind = walk(stride.move);
    } else {
        stride.move = board_->move(thread_[thread_.size() - 2], threadMoves_.back());
        shorten();
    }
    follow(action);
    moves_ += static_cast<char>(action);
    return stride;
}

void Run::apply(Action action) {
    if (isHelp(action)) return asking(action).finish();
    step(action);
}

Task<> Run::asking(Action kind) {
    if (finished()) co_return;
    if (guide_) {
        payFor(kind);
        co_return;
    }
    Task<Hint> search = Hint::searching(*board_, thread_);
    Hint hint = co_await search;
    accept(kind, std::make_shared<const Hint>(std::move(hint)));
}

void Run::accept(Action kind, std::shared_ptr<const Hint> hint) {
    Cursor cursor(*board_, hint->trace());
    guide_ = Guide{std::move(hint), std::move(cursor)};
    payFor(kind);
}

int Run::stars(const Par& par) const {
    if (!finished()) return 0;
    if (prices_.empty() && steps() == par.shortest) return 3;
    return score() < par.solverSteps ? 2 : 1;
}

Stride::Kind Run::walk(const Move& move) {
    if ((marks(move.to) & OnThread) == 0) {
        thread_.push_back(move.to);
        threadMoves_.push_back(move.direction);
        marks(move.to) = OnThread | StoodOnOrPaidFor;
        return Stride::Kind::Unrolls;
    }
    const bool retraces =
        move.to == thread_[thread_.size() - 2] && threadMoves_.back() == opposite(move.direction);
    while (position() != move.to) shorten();
    return retraces ? Stride::Kind::RollsUp : Stride::Kind::Cuts;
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

void Run::payFor(Action kind) {
    Guide& guide = *guide_;
    guide.shown = std::max(guide.shown, guide.hint->movesShown(kind, guide.followed));
    std::size_t price = 0;
    for (const std::size_t end = guide.hint->stepsToShow(guide.shown); guide.paidUpTo.played() < end;) {
        using Kind = Cursor::Event::Kind;
        const auto [step, shown, stretch] = guide.paidUpTo.forward();
        if (onShown_ && step == Kind::Push) onShown_(shown);
        if (step != Kind::Pop || marks(shown) != 0) continue;
        marks(shown) = StoodOnOrPaidFor;
        price += priceOfDeadEnd;
    }
    hintCost_ += price;
    prices_.push_back(price);
    moves_ += static_cast<char>(kind);
}

}  // namespace clew
