#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/play/segments.hpp"
#include "game/session/puzzle.hpp"
#include "game/view/lantern.hpp"
#include "game/view/playback.hpp"
#include "game/view/scene.hpp"
#include "maze/best_way.hpp"

namespace clew {

/// Slips in a row, which are one mistake to a player.
struct Detour {
    /// Its first and last step, counted from 1.
    std::size_t first;
    std::size_t last;
    std::size_t cost;
    /// Its first step.
    Segment segment;
    /// How much of the run's string comes before it.
    std::size_t prefix;
};

/// A finished run, to be looked over one thing at a time: the whole walk, or a detour.
/// It never shows the best way. A dark level shows only as far as the player has seen it.
class Review {
public:
    static Task<std::unique_ptr<Review>> making(PuzzlePtr puzzle, std::string moves, std::string seen);
    Review(PuzzlePtr puzzle, std::string_view moves, std::string_view seen);
    Review(const Review&) = delete;
    Review& operator=(const Review&) = delete;

    const std::vector<Detour>& detours() const { return detours_; }

    /// How many more steps it took than the shortest way. Where walking before winding back pays, this is
    /// less than the sum of the detours' costs.
    std::size_t stepsLost() const { return steps_.size() - puzzle_->par.shortest.value(); }

    void showWalk();
    /// The thread as it was just before.
    void showDetour(std::size_t index);

    Scene scene() const;
    /// Where the ball stands.
    Position position() const { return run_.position(); }
    /// The steps of the detour that is shown.
    const std::vector<Segment>& segments() const { return segments_; }

private:
    void addDetours(std::span<const Slip> slips, std::string_view moves);
    void seek(std::size_t step);
    void clear();

    PuzzlePtr puzzle_;
    /// The run without its hints and nudges, and each step's line.
    std::string steps_;
    std::vector<Edge> walk_;
    Run run_;
    Overlay overlay_;
    Trail trail_;

    std::vector<Detour> detours_;
    std::vector<Segment> segments_;
};

}  // namespace clew
