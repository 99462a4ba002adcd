#pragma once

#include <optional>
#include <string>

#include "game/play/spoken.hpp"
#include "ui/draw/camera.hpp"
#include "ui/widgets/ui.hpp"

namespace clew {

/// What a screen reader hears of a run, and the cursor that explores the map without moving.
class PlayVoice {
public:
    /// While the cursor is out, these take the walking keys, so they must be offered first.
    void offerCommands(Ui& ui, const Play& play, Camera& camera);
    /// Fills in what the map is, once every command is offered.
    static Widget describing(Widget map, const Ui& ui);
    /// Tells of the run, and draws the cursor.
    void compose(Ui& ui, const Play& play, const Camera& camera);

    void hear(Session::News news);
    /// For the line under the map. Empty unless the cursor is out.
    std::string status(const Ui& ui) const;

private:
    std::optional<Cell> cursor_;
    std::optional<Session::News> news_;
    /// The level has been introduced, and the player has done something since.
    bool isUnderWay_ = false;
    /// It flips whenever the same words are to be said again.
    bool isAgain_ = false;
};

}  // namespace clew
