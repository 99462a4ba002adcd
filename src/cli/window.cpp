// The commands that open the window.

#include "base/text.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "game/library/folder.hpp"
#include "platform/files.hpp"
#include "ui/app.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/transfer/progress_file.hpp"

namespace clew::cli {
namespace {

/// Runs the game until the user quits. `opening` opens what it starts on, over the title screen.
Status openWindow(const std::function<void(Context&)>& opening, Console& console) {
    const auto announce = [&console](const std::string& line) {
        console.print(line + '\n');
        console.flush();
    };
    const auto warn = [&console](const std::string& message) {
        console.report(std::array{aboutFile(Severity::Warning, "clew", printable(message))});
    };
    const auto ended = Installation::find().and_then([&](const Installation& installation) {
        const auto start = [&](Machine machine) {
            auto app =
                App::open({installation, userDataFolder(), announce, warn}, machine, Time::clock::now());
            if (app) opening((*app)->context());
            return tl::expected<std::unique_ptr<Application>, std::string>(std::move(app));
        };
        return runInWindow(readFile(installation.assets / "clew.svg").value_or(""), start);
    });
    if (!ended) console.error("clew", printable(ended.error()));
    return ended ? Status::Yes : Status::Trouble;
}

/// Reads the level first, so that one which no question could mend is refused on the terminal and no
/// window opens.
Status openWindowOn(const LevelInput& input, Purpose purpose, Console& console,
                    const SearchOptions& search = {}) {
    LevelSource source{.file = input.file, .options = input.options};
    // A pipe can be read only once, and the game may need the level again.
    std::error_code ignored;
    if (input.file == "-" || std::filesystem::is_fifo(input.file, ignored)) {
        auto text = readFile(input.file);
        if (!text) console.error(printable(input.file), text.error().message);
        if (!text) return Status::Trouble;
        source = {.text = std::move(*text), .name = "<stdin>", .options = input.options};
    }
    if (isProgressFile(source))
        return openWindow([&](Context& context) { importProgress(context, source); }, console);
    Reading reading =
        withProgress("Reading", purpose == Purpose::Edit ? source.readingForEditor() : source.reading());

    if (reading.pack && purpose == Purpose::Play) {
        if (!input.checkNoOptions(console, "is a pack")) return Status::Trouble;
        return openWindow(
            [&](Context& context) { openReading(context, std::move(source), std::move(reading), purpose); },
            console);
    }
    // A pack of one level is that level.
    reading.pack.reset();

    const bool opensInEditor = purpose == Purpose::Edit && reading.level() != nullptr;
    if (!opensInEditor) console.report(reading.diagnostics);
    if (reading.board() == nullptr && !opensInEditor && !reading.needsAsking()) return Status::Trouble;

    const SearchPlan chosen =
        search.over(reading.board() != nullptr ? reading.board()->header().strategy : Strategy());
    return openWindow(
        [&](Context& context) {
            openReading(context, std::move(source), std::move(reading), purpose, chosen);
        },
        console);
}

class PlaySubcommand : public Subcommand {
public:
    Usage usage() override {
        return {
            .summary = "Clew: a maze game that races you against a backtracking solver.",
            .examples = {"clew", "clew level.maze", "clew my-levels/"},
            .parameters = level_.parameters("PATH", "A level to play, or a pack's folder or file", false)};
    }

    Status run(Console& console) override {
        if (!level_.file.empty() && !isFolder(level_.file))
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

class Edit : public Subcommand {
public:
    Usage usage() override {
        return {"edit",
                "Open the level editor",
                {"clew edit level.maze", "clew edit"},
                level_.parameters("FILE", "The level; one that does not exist starts blank", false)};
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

class Watch : public Subcommand {
public:
    Usage usage() override {
        return Usage{
            "watch",
            "Step through the search in the solver lab",
            {"clew watch level.maze --order RDLU --peek", "clew watch level.maze --algorithm a-star"}}
            .add(level_.parameters())
            .add(search_.parameters());
    }

    Status run(Console& console) override {
        return search_.check(console) ? openWindowOn(level_, Purpose::Watch, console, search_)
                                      : Status::Trouble;
    }

private:
    LevelInput level_;
    SearchOptions search_;
};

}  // namespace

std::unique_ptr<Subcommand> playCommand() {
    return std::make_unique<PlaySubcommand>();
}

std::unique_ptr<Subcommand> editCommand() {
    return std::make_unique<Edit>();
}

std::unique_ptr<Subcommand> watchCommand() {
    return std::make_unique<Watch>();
}

}  // namespace clew::cli
