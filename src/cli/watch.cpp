#include "cli/subcommands.hpp"
#include "cli/window.hpp"

namespace clew::cli {
namespace {

class Watch : public Subcommand {
public:
    Usage usage() override {
        return Usage{"watch",
                     "Step through the search in the solver lab",
                     {"clew watch level.maze --order RDLU --peek"}}
            .add(level_.parameters())
            .add(strategy_.parameters());
    }

    Status run(Console& console) override { return openWindowOn(level_, Purpose::Watch, console, strategy_); }

private:
    LevelInput level_;
    StrategyOptions strategy_;
};

}  // namespace

std::unique_ptr<Subcommand> watchCommand() {
    return std::make_unique<Watch>();
}

}  // namespace clew::cli
