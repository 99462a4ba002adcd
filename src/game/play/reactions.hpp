#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/loop/cue.hpp"
#include "game/view/poses.hpp"
#include "maze/run.hpp"

namespace clew {

/// How the ball, its thread and the board answer what the player does. None of it changes the run.
class Reactions {
public:
    /// A key on its way from its tile to the bar.
    struct FlyingKey {
        int kind;
        Cell from;
        Cue flight;
    };

    explicit Reactions(const Board& board) : board_(&board) {}

    /// Takes in a step, whose end the ball will reach at `arrival`.
    void follow(const RunStep& runStep, Time now, Time arrival);
    /// The last step was taken out of the run.
    void undo(Time now);
    /// A move that way did nothing.
    void refuse(Direction way, Time now);
    void advance(Time now);
    void finish();
    bool isMoving() const;

    /// The ball at a spot, where it has so much of its size left.
    BallPose ball(Spot spot, double size) const;
    TileMotion tiles() const;
    const std::vector<FlyingKey>& flyingKeys() const { return keys_; }
    /// The way of the move that was last tried, if it did nothing.
    std::optional<Direction> refused() const { return refused_; }
    /// The ball is on its way through the arch, and the thread pulls taut.
    const Cue& win() const { return cues_[Win]; }

private:
    enum Kind : std::uint8_t { Squash, Emerge, DrawIn, OpenDoors, Win, Kinds };

    const Board* board_;
    std::array<Cue, Kinds> cues_;
    Direction against_ = Direction::Down;
    std::optional<Direction> refused_;
    std::vector<FlyingKey> keys_;
    Keys opening_ = 0;
    bool hasWon_ = false;
};

}  // namespace clew
