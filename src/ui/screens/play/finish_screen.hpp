#pragma once

#include "ui/screens/play/play_screen.hpp"
#include "ui/screens/play/review_view.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// The stars and the verdict, under a review of the run.
class FinishScreen : public Screen {
public:
    FinishScreen(Context& context, PlayScreen& finished);

    std::string title() const override;
    std::string scenery() const override { return finished_.scenery(); }
    void compose(Ui& ui) override;
    void goBack() override { context().shell.closeActivities(); }
    void tick() override { review_.tick(); }

private:
    std::function<void(std::size_t)> retrying();
    void addRetries(Ui& ui, std::vector<Button>& buttons);

    PlayScreen& finished_;
    ReviewView review_;
};

}  // namespace clew
