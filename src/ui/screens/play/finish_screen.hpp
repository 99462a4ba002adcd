#pragma once

#include "ui/screens/level/finish_card.hpp"
#include "ui/screens/play/play_screen.hpp"
#include "ui/screens/play/race_view.hpp"
#include "ui/screens/play/review_view.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// The ball goes through the arch. Then come the race between the run and the solver, and the stars and the
/// verdict.
class FinishScreen : public Screen {
public:
    FinishScreen(Context& context, PlayScreen& finished);

    std::string title() const override;
    std::string scenery() const override { return finished_.scenery(); }
    void compose(Ui& ui) override;
    void goBack() override { context().shell.closeActivities(); }
    std::optional<std::string_view> address() const override { return std::nullopt; }
    void tick() override;
    bool isRacing() const { return !race_.isOver(); }

private:
    enum class Act { Leaving, Race, Result };

    Act act() const;
    std::function<void(std::size_t)> retrying();
    void composeResult(Ui& ui, LevelLayout layout);

    PlayScreen& finished_;
    RaceView race_;
    ReviewView review_;
    Act act_ = Act::Leaving;
    StarLanding landing_;
};

}  // namespace clew
