#include <fmt/format.h>

#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "formats/text.hpp"
#include "platform/folders.hpp"
#include "ui/draw/picture.hpp"

namespace clew::cli {
namespace {

class Render : public Subcommand {
public:
    Usage usage() override {
        const auto takeOutput = [this](const std::string& value) {
            const auto format = pictureFormatOf(value);
            output_ = value;
            picture_.format = format.value_or(PictureFormat::Png);
            return format ? Complaint() : Complaint("takes a name that ends in .png or .svg");
        };
        const auto takeTile = [this](const std::string& value) {
            const std::size_t side = parseCount(value).value_or(0);
            if (side < 1 || side > largestTileSide)
                return Complaint(fmt::format("takes 1 to {} pixels", largestTileSide));
            picture_.tileSide = static_cast<int>(side);
            return Complaint();
        };
        return Usage{"render",
                     "Draw a level as a PNG or SVG picture",
                     {"clew render level.maze -o level.png --solution",
                      "clew render level.maze -o worksheet.svg --print"}}
            .add(level_.parameters())
            .add({{.name = "-o,--output",
                   .valueName = "OUT",
                   .help = "The picture's file, .png or .svg",
                   .take = takeOutput,
                   .required = true},
                  flag("--solution", solution_, "Show the solver's route and dead ends"),
                  flag("--shortest", shortest_, "Show the shortest route, and where others part from it",
                       {"--solution"}),
                  flag("--print", picture_.print, "Black on white, for worksheets"),
                  {"--tile", "PIXELS", "A tile's side (default 32, or less for a large level)", takeTile}})
            .add(needing("--solution", strategy_.parameters()));
    }

    Status run(Console& console) override {
        const auto board = level_.load(console);
        if (!board) return Status::Trouble;
        Level level = board->level();
        level.header.strategy = strategy_.over(level.header.strategy);

        if (solution_) picture_.answer = PictureOptions::Answer::Search;
        if (shortest_) picture_.answer = PictureOptions::Answer::Shortest;

        const auto picture = Installation::find().and_then([&](const Installation& installation) {
            return Picture::plan(installation.assets, level, picture_).and_then([](Picture&& planned) {
                return withProgress("Drawing", Picture::drawing(std::move(planned)));
            });
        });
        if (!picture) console.error(printable(output_), printable(picture.error()));
        if (!picture || !console.deliver(output_, picture->bytes)) return Status::Trouble;
        if (!picture->hasNoWayOut) return Status::Yes;
        console.error(printable(level_.file), solution_
                                                  ? "there is no way out, so the picture shows only dead ends"
                                                  : "there is no way out, so the picture shows no route");
        return Status::No;
    }

private:
    LevelInput level_;
    StrategyOptions strategy_;
    PictureOptions picture_;
    std::string output_;
    bool solution_ = false;
    bool shortest_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> renderCommand() {
    return std::make_unique<Render>();
}

}  // namespace clew::cli
