#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "maze/action.hpp"
#include "maze/breadth_first.hpp"

namespace clew {

/// The best way out from the end of a thread: wind back so far, then take the shortest route. See
/// docs/rules.md. The board and the distances must outlive it.
class BestWay {
public:
    BestWay(const Board& board, const Distances& distances, std::span<const Position> thread);

    /// Takes in the thread after one more step, in constant time.
    void follow(std::span<const Position> thread);

    /// Empty where there is no way out.
    std::optional<std::size_t> length() const;
    std::vector<Action> whole() const { return movesUntil(false); }
    /// What a nudge shows: as far as the next real choice.
    std::vector<Action> beginning() const { return movesUntil(true); }

private:
    struct Knot {
        Position position;
        /// Of the best way from there.
        std::uint32_t length;
    };

    std::vector<Action> movesUntil(bool stopsAtChoice) const;

    const Board* board_;
    const Distances* distances_;
    std::vector<Knot> thread_;
};

/// A step after which the best way is no shorter than before.
struct Slip {
    /// Counted from 1.
    std::size_t step;
    /// How many steps it adds to the best finish.
    std::size_t cost;
};

/// `moves` are a run's, so each does something.
Task<std::vector<Slip>> findingSlips(const Board& board, const Distances& distances, std::string_view moves);

}  // namespace clew
