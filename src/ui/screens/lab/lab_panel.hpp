#pragma once

#include <functional>
#include <string>

#include "game/lab/lab.hpp"
#include "ui/screens/lab/listing_view.hpp"
#include "ui/screens/lab/order_chart.hpp"

namespace clew {

/// The tabs beside the lab's maps: the program, what each search keeps in mind, and the chart of orders.
class LabPanel {
public:
    void compose(Ui& ui, Context& context, Rect rect, const Lab& lab,
                 const std::function<void(Strategy)>& choose);
    void tick(Context& context, const Lab& lab);
    Language language() const { return program_.language(); }

private:
    /// Where this tab is not there, the first is shown.
    std::string wanted_ = "program";
    ListingView program_;
    OrderChart chart_;
};

}  // namespace clew
