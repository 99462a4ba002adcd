#include "maze/queue_search.hpp"

#include <algorithm>
#include <utility>

namespace clew {

QueueSearch::QueueSearch(const Board& board, Order order, std::optional<Estimate> estimate)
    : board_(&board), order_(order), estimate_(std::move(estimate)), successors_(board) {
    successors_.set(board.start(), 1);
    queue_[rankOf(board.start())].push_back(board.start());
}

Task<Solution> QueueSearch::solving(QueueSearch search) {
    for (Pacer pacer; !search.isOver(); search.forward()) {
        if (pacer.isDue()) co_yield Progress{};
    }
    Solution solution{.solved = search.board_->isExit(search.head()), .steps = search.turns_.size()};
    if (solution.solved) solution.route = search.route();
    co_return solution;
}

Order QueueSearch::queueing() const {
    return estimate_ ? Order{order_[3], order_[2], order_[1], order_[0]} : order_;
}

QueueSearch::Turn QueueSearch::next() const {
    Turn turn{head()};
    if (board_->isExit(turn.taken)) return turn;
    const std::uint32_t successor = successors_[turn.taken] + 1;
    // Two moves never end on the same position, so each can be judged alone.
    for (const Direction way : allDirections) {
        const std::uint32_t known = successors_[board_->after(turn.taken, way)];
        if (known == 0 || known > successor) turn.queued |= bitOf(way);
        if (known > successor) turn.shortened |= bitOf(way);
    }
    return turn;
}

QueueSearch::Turn QueueSearch::forward() {
    const Turn turn = turns_.emplace_back(next());
    queue_.begin()->second.pop_front();
    --waiting_;
    for (const Direction way : queueing()) {
        if ((turn.queued & bitOf(way)) == 0) continue;
        const Position to = board_->retrace(turn.taken, way);
        if ((turn.shortened & bitOf(way)) != 0) {
            longerWays_.push_back(successors_[to]);
        } else {
            ++waiting_;
        }
        successors_.set(to, successors_[turn.taken] + 1);
        std::deque<Position>& equals = queue_[rankOf(to)];
        estimate_ ? equals.push_front(to) : equals.push_back(to);
    }
    skipOutdated();
    return turn;
}

void QueueSearch::skipOutdated() {
    while (!queue_.empty()) {
        auto& [rank, equals] = *queue_.begin();
        if (equals.empty()) {
            queue_.erase(queue_.begin());
        } else if (rankOf(equals.front()) != rank) {
            skipped_.push_back({equals.front(), rank, turns_.size()});
            equals.pop_front();
        } else {
            return;
        }
    }
}

QueueSearch::Turn QueueSearch::backward() {
    for (; !skipped_.empty() && skipped_.back().step == turns_.size(); skipped_.pop_back())
        queue_[skipped_.back().rank].push_front(skipped_.back().position);
    const Turn turn = turns_.back();
    turns_.pop_back();
    Order moves = queueing();
    std::ranges::reverse(moves);
    const std::uint32_t ownRank = rankOf(turn.taken);
    for (const Direction way : moves) {
        if ((turn.queued & bitOf(way)) == 0) continue;
        const Position to = board_->retrace(turn.taken, way);
        const auto equals = queue_.find(rankOf(to));
        estimate_ ? equals->second.pop_front() : equals->second.pop_back();
        if (equals->second.empty() && equals->first != ownRank) queue_.erase(equals);
        if ((turn.shortened & bitOf(way)) != 0) {
            successors_.set(to, longerWays_.back());
            longerWays_.pop_back();
        } else {
            successors_.set(to, 0);
            --waiting_;
        }
    }
    queue_[ownRank].push_front(turn.taken);
    ++waiting_;
    return turn;
}

std::vector<Position> QueueSearch::front(std::size_t count) const {
    std::vector<Position> first;
    for (const auto& [rank, equals] : queue_) {
        for (const Position position : equals) {
            if (first.size() == std::min(count, waiting_)) return first;
            if (rankOf(position) == rank) first.push_back(position);
        }
    }
    return first;
}

/// Goes back through the steps, since the last to queue a position had the shortest way to it.
std::vector<Direction> QueueSearch::route() const {
    Position target = head();
    std::vector<Direction> moves(movesTo(target));
    for (std::size_t step = turns_.size(); step-- > 0;) {
        const Turn& turn = turns_[step];
        for (const Direction way : allDirections) {
            if ((turn.queued & bitOf(way)) == 0 || board_->retrace(turn.taken, way) != target) continue;
            moves[movesTo(target = turn.taken)] = way;
            break;
        }
    }
    return moves;
}

QueueCursor::QueueCursor(QueueSearch search, Solution solution)
    : search_(std::move(search)), solution_(std::move(solution)), distances_(search_.board().grid()) {
    distances_.write(search_.board().tile(search_.board().start()), 0);
}

SearchCursor::Event QueueCursor::forward() {
    ++played_;
    const QueueSearch::Turn turn = search_.forward();
    const Event event{.kind = Event::Kind::Take, .position = turn.taken, .queued = turn.queued};
    event.forEachQueued(search_.board(), true, [this](Position to) {
        distances_.write(search_.board().tile(to), search_.movesTo(to));
    });
    return event;
}

SearchCursor::Event QueueCursor::backward() {
    --played_;
    const QueueSearch::Turn turn = search_.backward();
    const Event event{.kind = Event::Kind::Take, .position = turn.taken, .queued = turn.queued};
    event.forEachQueued(search_.board(), false,
                        [this](Position to) { distances_.rubOut(search_.board().tile(to)); });
    return event;
}

std::vector<SearchCursor::Event> QueueCursor::ending() const {
    if (!solution_.solved) return {{Event::Kind::GiveUp, search_.board().start()}};
    std::vector<Event> pushes;
    for (Position at = search_.board().start(); const Direction move : solution_.route) {
        const Position from = std::exchange(at, search_.board().retrace(at, move));
        pushes.push_back({Event::Kind::Push, at, {from, move}});
    }
    return pushes;
}

}  // namespace clew
