#include "ui/widgets/header_controls.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace clew {

void lightChooser(Ui& ui, Rect rect, std::optional<int> light, std::function<void(std::optional<int>)> set) {
    constexpr std::array offered{0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24};
    chooser(ui, rect, {"light", "Light"}, light ? plural(*light, "{} tile", "{} tiles") : "Fully lit",
            [=, set = std::move(set)](int step) {
                const auto index = std::ranges::upper_bound(offered, light.value_or(0)) - offered.begin() - 1;
                const int reach = offered[cycled(index, step, offered.size())];
                set(reach == 0 ? std::nullopt : std::optional(reach));
            });
}

void orderChooser(Ui& ui, Rect rect, Strategy strategy, std::function<void(Strategy)> set) {
    chooser(ui, rect, {"order", "Order", "The order in which the solver tries down, right, up and left"},
            spell(strategy.order), [strategy, set = std::move(set)](int step) {
                const std::vector<Order> orders = allOrders();
                const auto index = std::ranges::find(orders, strategy.order) - orders.begin();
                set({orders[cycled(index, step, orders.size())], strategy.peek});
            });
}

void peekToggle(Ui& ui, Rect rect, Strategy strategy, std::function<void(Strategy)> set) {
    toggle(ui, rect,
           {"peek", "Peek for exits", "The solver takes an exit one move away before anything else"},
           strategy.peek, [strategy, set = std::move(set)](bool on) {
               set({strategy.order, on});
           });
}

}  // namespace clew
