#pragma once

#include <fmt/format.h>

#include "game/play/race.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/play/play_screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// The stars and the verdict, under both walks replayed together.
class FinishScreen : public Screen {
public:
    FinishScreen(Context& context, PlayScreen& finished);

    std::string title() const override { return fmt::format("Finished {}", finished_.title()); }
    void compose(Ui& ui) override;
    void goBack() override { context().shell.closeActivities(); }
    void tick() override;

private:
    Button next();
    void retry();
    void replay();

    PlayScreen& finished_;
    std::optional<Race> race_;
    MapView map_;
    MapDrag drag_;
};

}  // namespace clew
