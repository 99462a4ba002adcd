#include "maze/run.hpp"

#include <utility>

#include "maze/breadth_first.hpp"
#include "maze/cursor.hpp"

namespace clew {
Task<Par> measuringPar(const Board& board, const Solution* known) {
    Solution own;
    if (known == nullptr) known = &(own = co_await solving(board, board.header().strategy));
    Par par{known->steps};
    if (known->solved) par.shortest = co_await measuringShortest(board);
    co_return par;
}

Run::Run(const Board& board) : board_(&board), thread_{board.start()}, marks_(board) {
    marks_.set(position(), OnThread | StoodOnOrPaidFor);
}

std::optional<RunStep> Run::step(Action action) {
    const auto direction = directionOf(action);
    if (finished() || (!direction && threadMoves_.empty())) return std::nullopt;

    RunStep runStep{RunStep::Kind::WindsBack};
    const std::size_t droppedBefore = dropped_.size();
    bool isNewGround = false;
    if (direction) {
        runStep.move = board_->move(position(), *direction);
        if (!runStep.move.works()) return std::nullopt;
        isNewGround = marks_[runStep.move.to] == 0;
        runStep.kind = walk(runStep.move);
    } else {
        runStep.move = board_->move(thread_[thread_.size() - 2], threadMoves_.back());
        shorten();
    }
    footnotes_.push_back({static_cast<std::uint32_t>(dropped_.size() - droppedBefore),
                          static_cast<std::uint32_t>(runStep.kind), isNewGround ? 1U : 0U});
    follow(action);
    moves_ += static_cast<char>(action);
    return runStep;
}

std::optional<RunStep> Run::undo() {
    if (isHelp(static_cast<Action>(moves_.back()))) {
        refund();
        return std::nullopt;
    }
    const Footnote note = footnotes_.back();
    const auto direction = directionOf(moves_.back());
    footnotes_.pop_back();
    moves_.pop_back();
    if (guide_) --(strayed_ > 0 ? strayed_ : guide_->followed);

    const auto kind = static_cast<RunStep::Kind>(note.kind);
    if (kind == RunStep::Kind::Unrolls) {
        marks_.set(position(), note.reachedNewGround != 0 ? 0 : StoodOnOrPaidFor);
        thread_.pop_back();
        threadMoves_.pop_back();
    }
    for (std::uint32_t left = note.dropped; left > 0; --left, dropped_.pop_back()) {
        lengthen(dropped_.back(), board_->retrace(position(), dropped_.back()));
    }
    return RunStep{kind, direction ? board_->move(position(), *direction)
                                   : board_->move(thread_[thread_.size() - 2], threadMoves_.back())};
}

void Run::apply(Action action) {
    if (action == Action::Hint) return askingForHint().finish();
    if (action == Action::Nudge) return nudge();
    step(action);
}

Task<> Run::askingForHint() {
    if (finished()) co_return;
    if (guide() != nullptr) co_return pay(Action::Hint, {0, 0});
    Task<Trace> search = recording(*board_, board_->header().strategy, thread_);
    accept(std::make_shared<const Trace>(co_await search));
}

void Run::accept(std::shared_ptr<const Trace> hint) {
    const std::size_t before = paidFor_.size();
    for (Cursor cursor(*board_, *hint); !cursor.atEnd();) {
        const Cursor::Event event = cursor.forward();
        if (event.kind != Cursor::Event::Kind::Pop || marks_[event.position] != 0) continue;
        marks_.set(event.position, StoodOnOrPaidFor);
        paidFor_.push_back(event.position);
    }
    guide_ = Guide{std::move(hint), threadMoves_};
    strayed_ = 0;
    pay(Action::Hint, {priceOfDeadEnd * (paidFor_.size() - before), paidFor_.size() - before});
}

void Run::nudge() {
    if (finished()) return;
    const std::size_t last = moves_.find_last_not_of(static_cast<char>(Action::Hint));
    const bool isRepeat = last != std::string::npos && moves_[last] == static_cast<char>(Action::Nudge);
    pay(Action::Nudge, {isRepeat ? 0 : priceOfNudge, 0});
}

void Run::pay(Action kind, Receipt receipt) {
    hintCost_ += receipt.price;
    receipts_.push_back(receipt);
    moves_ += static_cast<char>(kind);
}

void Run::refund() {
    for (const Position deadEnd : lastPaidFor()) marks_.set(deadEnd, 0);
    paidFor_.erase(paidFor_.end() - std::ssize(lastPaidFor()), paidFor_.end());
    hintCost_ -= receipts_.back().price;
    receipts_.pop_back();
    if (moves_.back() == static_cast<char>(Action::Hint)) guide_.reset();
    moves_.pop_back();
}

int Run::stars(const Par& par) const {
    if (!finished()) return 0;
    if (helps() == 0 && steps() == par.shortest) return 3;
    return score() < par.solverSteps ? 2 : 1;
}

RunStep::Kind Run::walk(const Move& move) {
    if ((marks_[move.to] & OnThread) == 0) {
        lengthen(move.direction, move.to);
        return RunStep::Kind::Unrolls;
    }
    const bool retraces =
        move.to == thread_[thread_.size() - 2] && threadMoves_.back() == opposite(move.direction);
    while (position() != move.to) shorten();
    return retraces ? RunStep::Kind::RollsUp : RunStep::Kind::Cuts;
}

void Run::lengthen(Direction move, Position to) {
    thread_.push_back(to);
    threadMoves_.push_back(move);
    marks_.set(to, OnThread | StoodOnOrPaidFor);
}

void Run::shorten() {
    dropped_.push_back(threadMoves_.back());
    marks_.set(position(), StoodOnOrPaidFor);
    thread_.pop_back();
    threadMoves_.pop_back();
}

void Run::follow(Action action) {
    if (!guide_) return;
    const bool keepsToIt = strayed_ == 0 && guide_->followed < guide_->hint->routeLength() &&
                           guide_->hint->routeMove(guide_->followed) == action;
    ++(keepsToIt ? guide_->followed : strayed_);
}

}  // namespace clew
