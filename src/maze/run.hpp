#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maze/action.hpp"
#include "maze/buffer.hpp"
#include "maze/cursor.hpp"
#include "maze/hint.hpp"

namespace clew {

/// The two counts that a run is measured against.
struct Par {
    std::size_t solverSteps = 0;
    /// Empty where there is no way out.
    std::optional<std::size_t> shortest;
};

/// For a caller that has already run the solver.
Task<Par> measuringPar(const Board& board, const Solution& solution);
Task<Par> measuringPar(const Board& board);

/// A step of the player's, and what it did to the thread.
struct Stride {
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

    /// The last search, for as long as the player keeps to what it showed. Asking again from there would
    /// find the same route and no new dead end before it, so a replay reads on instead of searching.
    struct Guide {
        std::shared_ptr<const Hint> hint;
        Cursor paidUpTo;
        std::size_t shown = 0;
        std::size_t followed = 0;
    };

    /// Walks or winds back. A step that does nothing is left out of `moves`.
    std::optional<Stride> step(Action action);
    /// Any action, searching at once if it has to.
    void apply(Action action);
    /// A hint or nudge, searching only if the guide cannot answer it.
    Task<> asking(Action kind);

    /// Pays for a hint or nudge that was searched from the present thread.
    void accept(Action kind, std::shared_ptr<const Hint> hint);

    /// Has `listener` told of each position that a hint or nudge shows the solver walking to.
    void onShown(std::function<void(Position)> listener) { onShown_ = std::move(listener); }

    Position position() const { return thread_.back(); }
    std::span<const Position> thread() const { return thread_; }
    /// The move from each position of the thread to the next.
    std::span<const Direction> threadMoves() const { return threadMoves_; }
    /// Everything done so far: the save, the replay and the proof of the score.
    const std::string& moves() const { return moves_; }

    bool finished() const { return board_->isExit(position()); }
    const std::optional<Guide>& guide() const { return guide_; }

    std::size_t steps() const { return moves_.size() - prices_.size(); }
    std::size_t hintCost() const { return hintCost_; }
    /// What each hint and nudge in `moves` cost.
    std::span<const std::size_t> prices() const { return prices_; }
    std::size_t score() const { return steps() + hintCost_; }
    int stars(const Par& par) const;

private:
    enum Mark : std::uint8_t { OnThread = 1, StoodOnOrPaidFor = 2 };

    Stride::Kind walk(const Move& move);
    void shorten();
    void follow(Action action);
    void payFor(Action kind);
    std::uint8_t& marks(Position position) { return marks_.data()[board_->number(position)]; }

    const Board* board_;
    std::vector<Position> thread_;
    std::vector<Direction> threadMoves_;
    Buffer<std::uint8_t> marks_;
    std::optional<Guide> guide_;
    std::string moves_;
    std::size_t hintCost_ = 0;
    std::vector<std::size_t> prices_;
    std::function<void(Position)> onShown_;
};

}  // namespace clew
