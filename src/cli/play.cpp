#include "cli/subcommands.hpp"
#include "cli/window.hpp"

namespace clew::cli {
namespace {

class PlaySubcommand : public Subcommand {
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
        const auto open = [this](Context& context) {
            if (!level_.file.empty()) openFolder(context, level_.file);
        };
        return openWindow(open, console);
    }

private:
    LevelInput level_;
};

}  // namespace

std::unique_ptr<Subcommand> playCommand() {
    return std::make_unique<PlaySubcommand>();
}

}  // namespace clew::cli
