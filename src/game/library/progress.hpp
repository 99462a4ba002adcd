#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/library/pack.hpp"
#include "game/storage/saves.hpp"

namespace clew {

/// For each chapter, those of its levels that can be played.
using PackIndex = std::vector<std::vector<Recent>>;

/// Reads every level, for the id that its record is filed under.
Task<PackIndex> indexing(std::shared_ptr<const Pack> pack);

struct Stars {
    std::size_t earned = 0;
    std::size_t possible = 0;

    bool arePerfect() const { return possible > 0 && earned == possible; }
};

/// How far the player is in a pack.
struct Standing {
    Standing(const Pack& pack, const PackIndex& index, const Saves& saves);

    std::vector<Stars> chapters;
    /// Extras aside.
    Stars whole;
    /// The same for the pack's earlier edition, whose endings stay earned.
    Stars earlier;
    /// Of either edition.
    bool hasFinishedFinale = false;
};

/// What Continue could open, best first: the level that was played last, the rest of its pack from there,
/// and then the campaign from the player's `place` in it.
Task<std::vector<Recent>> listingWaysOn(std::optional<Recent> recent, std::shared_ptr<const Pack> campaign,
                                        std::filesystem::path place, std::filesystem::path myLevels);
/// The first that has no star, or has a run in progress.

std::optional<Recent> firstUnfinished(const std::vector<Recent>& levels, const Saves& saves);

}  // namespace clew
