#pragma once

#include "game/play/race.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/play/play_screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// The stars and the verdict, under both walks replayed together.
class FinishScreen : public Screen {
public:
    FinishScreen(Shell& shell, PlayScreen& finished, bool isNewBest);

    std::string title() const override { return "Finished " + finished_.title(); }
    void compose(Ui& ui) override;
    bool onPress(const Press& press) override;
    void goBack() override { shell().closeActivities(); }
    void tick() override;

private:
    Button next();
    void retry();
    void replay();

    PlayScreen& finished_;
    bool isNewBest_;
    std::optional<std::filesystem::path> nextFile_;
    std::optional<Race> race_;
    MapView map_;
    MapDrag drag_;
};

}  // namespace clew
