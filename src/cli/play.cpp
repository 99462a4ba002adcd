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
        if (level_.file.empty()) return openWindow({}, console);
        std::error_code ignored;
        if (std::filesystem::is_directory(level_.file, ignored))
            return openWindow(OpenFolder{level_.file}, console);
        return openWindowOn(level_, Purpose::Play, console);
    }

private:
    LevelInput level_;
};

}  // namespace

std::unique_ptr<Command> playCommand() {
    return std::make_unique<PlayCommand>();
}

}  // namespace clew::cli
