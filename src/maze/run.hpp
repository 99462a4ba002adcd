#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maze/action.hpp"
#include "maze/position_table.hpp"
#include "maze/solver.hpp"

namespace clew {

/// The two counts that a run is measured against.
struct Par {
    std::size_t solverSteps = 0;
    /// Empty where there is no way out.
    std::optional<std::size_t> shortest;
};

/// A caller that has already run the solver gives its solution.
Task<Par> measuringPar(const Board& board, const Solution* known = nullptr);

/// A step of the player's, and what it did to the thread.
struct RunStep {
    enum class Kind {
        Unrolls,
        /// It walks back along the thread's last stretch.
        RollsUp,
        /// It reaches the thread by another way, which cuts it back to there.
        Cuts,
        /// `move` is the one that it takes back.
        WindsBack
    };

    Kind kind;
    Move move;
};

/// One attempt at a board: the player's thread and score. The board must outlive it.
class Run {
public:
    explicit Run(const Board& board);

    static constexpr std::size_t priceOfNudge = 3;
    /// The solver walked in and out again.
    static constexpr std::size_t priceOfDeadEnd = 2;

    /// The last hint, for as long as the player keeps to its route. Asking again from there would find the
    /// same route and no new dead end, so a replay need not search.
    struct Guide {
        std::shared_ptr<const Trace> hint;
        /// Those of the thread that it began from.
        std::vector<Direction> threadMoves;
        std::size_t followed = 0;
    };

    /// Walks or winds back. A step that does nothing is left out of `moves`.
    std::optional<RunStep> step(Action action);
    /// Any action, searching at once if it has to.
    void apply(Action action);
    /// Takes a hint, searching only if the guide cannot answer it.
    Task<> askingForHint();
    /// Pays for a hint that was searched from the present thread.
    void accept(std::shared_ptr<const Trace> hint);

    void nudge();

    /// Leaves the run as if its last step, hint or nudge had never been, and returns it if it was a step.
    /// There
    /// must be one.
    std::optional<RunStep> undo();

    Position position() const { return thread_.back(); }
    std::span<const Position> thread() const { return thread_; }
    /// The move from each position of the thread to the next.
    std::span<const Direction> threadMoves() const { return threadMoves_; }
    /// Everything done so far: the save, the replay and the proof of the score.
    const std::string& moves() const { return moves_; }

    bool finished() const { return board_->isExit(position()); }
    /// Null once the player has strayed, unless that is undone.
    const Guide* guide() const { return guide_ && strayed_ == 0 ? &*guide_ : nullptr; }
    /// The dead ends that the last hint or nudge paid for, in the order that the solver left them.
    std::span<const Position> lastPaidFor() const {
        return std::span(paidFor_).last(receipts_.back().deadEnds);
    }

    std::size_t steps() const { return moves_.size() - helps(); }
    std::size_t hintCost() const { return hintCost_; }
    /// How many hints and nudges were taken.
    std::size_t helps() const { return receipts_.size(); }
    std::size_t score() const { return steps() + hintCost_; }
    int stars(const Par& par) const;

private:
    enum Mark : std::uint8_t { OnThread = 1, StoodOnOrPaidFor = 2 };

    /// What it takes to undo a step.
    struct Footnote {
        /// How many moves it took off the thread. They are at the end of `dropped_`.
        std::uint32_t dropped : 29;
        std::uint32_t kind : 2;
        std::uint32_t reachedNewGround : 1;
    };

    /// What it takes to undo a hint or a nudge.
    struct Receipt {
        std::size_t price;
        /// They are at the end of `paidFor_`.
        std::size_t deadEnds;
    };

    void refund();
    RunStep::Kind walk(const Move& move);
    void lengthen(Direction move, Position to);
    void shorten();
    void follow(Action action);
    void pay(Action kind, Receipt receipt);

    const Board* board_;
    std::vector<Position> thread_;
    std::vector<Direction> threadMoves_;
    PositionTable<std::uint8_t> marks_;
    std::optional<Guide> guide_;
    std::string moves_;
    std::size_t hintCost_ = 0;
    /// Steps since the guide was left.
    std::size_t strayed_ = 0;
    std::vector<Receipt> receipts_;
    std::vector<Position> paidFor_;
    std::vector<Footnote> footnotes_;
    std::vector<Direction> dropped_;
};

}  // namespace clew
