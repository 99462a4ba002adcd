#include "cli/commands.hpp"
#include "cli/window.hpp"

namespace clew::cli {
namespace {

class PlayCommand : public Command {
public:
    Usage usage() override {
        return {
            .summary = "Clew: a maze game that races you against a backtracking solver.",
            .examples = {"clew", "clew level.maze", "clew my-levels/"},
            .parameters = withOptionalFile(level_, "PATH", "A level to play, or a folder to open as a pack")};
    }

    Status run(Console& console) override {
        std::error_code ignored;
        if (!level_.file.empty() && !std::filesystem::is_directory(level_.file, ignored))
            return openWindowOn(level_, Purpose::Play, console);
        if (!level_.checkNoOptions(console, "is a folder")) return Status::Trouble;
        return openWindow(level_.file.empty() ? Opening() : OpenFolder{level_.file}, console);
    }

private:
    LevelInput level_;
};

}  // namespace

std::unique_ptr<Command> playCommand() {
    return std::make_unique<PlayCommand>();
}

}  // namespace clew::cli
