#include "cli/subcommands.hpp"
#include "cli/window.hpp"

namespace clew::cli {
namespace {

class Edit : public Subcommand {
public:
    Usage usage() override {
        return {"edit",
                "Open the level editor",
                {"clew edit level.maze", "clew edit"},
                withOptionalFile(level_, "FILE", "The level; one that does not exist starts blank")};
    }

    Status run(Console& console) override {
        std::error_code ignored;
        const bool isNew = level_.file != "-" && (!std::filesystem::exists(level_.file, ignored) ||
                                                  std::filesystem::file_size(level_.file, ignored) == 0);
        if (!isNew) return openWindowOn(level_, Purpose::Edit, console);
        if (!level_.checkNoOptions(console, "is new")) return Status::Trouble;
        return openWindow([this](Context& context) { openBlankEditor(context, level_.file); }, console);
    }

private:
    LevelInput level_;
};

}  // namespace

std::unique_ptr<Subcommand> editCommand() {
    return std::make_unique<Edit>();
}

}  // namespace clew::cli
