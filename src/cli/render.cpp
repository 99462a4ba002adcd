#include <filesystem>

#include <fmt/format.h>

#include "art/handout.hpp"
#include "art/rendering.hpp"
#include "base/words.hpp"
#include "cli/gif_writer.hpp"
#include "cli/level_options.hpp"
#include "cli/output_file.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "import/picture/bitmap.hpp"
#include "platform/folders.hpp"

namespace clew::cli {
namespace {

using Rendered = tl::expected<Rendering::Drawn, std::string>;

Rendered film(Rendering rendering) {
    GifWriter gif;
    const auto addFrame = [&gif](const Image& frame, bool isLast) {
        gif.add(frame, Duration(isLast ? 3000 : 120));
    };
    const bool solved = withProgress("Drawing", Rendering::filming(std::move(rendering), addFrame));
    return std::move(gif).finish().map([&](std::string bytes) {
        return Rendering::Drawn{std::move(bytes), !solved};
    });
}

class Render : public Subcommand {
public:
    Usage usage() override {
        const auto takeOutput = [this](const std::string& value) {
            const auto format = renderFormatOf(value);
            output_ = value;
            options_.format = format.value_or(RenderFormat::Png);
            isHandout_ = lowerCase(value).ends_with(".html");
            return format || isHandout_ ? Complaint()
                                        : Complaint(
                                              "takes a name that ends in .png, .svg, .gif or, for pages that "
                                              "a browser prints or saves as a PDF, .html");
        };
        const auto takeTile = [this](const std::string& value) {
            const std::size_t side = parseCount(value).value_or(0);
            if (side < 1 || side > largestTileSide)
                return Complaint(fmt::format("takes 1 to {} pixels", largestTileSide));
            options_.tileSide = static_cast<int>(side);
            return Complaint();
        };
        const auto takeStep = [this](const std::string& value) {
            options_.step = parseCount(value);
            return options_.step ? Complaint() : Complaint("takes a number of steps, from 0");
        };
        return Usage{"render",
                     "Draw a level as a picture, a search as a film, or a folder as worksheets",
                     {"clew render level.maze -o level.png --solution",
                      "clew render level.maze -o moment.svg --step 20 --print",
                      "clew render level.maze -o search.gif --algorithm a-star",
                      "clew render mazes/ -o worksheets.html"}}
            .add(level_.parameters("PATH", "The level, or for worksheets also a pack's folder or file"))
            .add({{.name = "-o,--output",
                   .valueName = "OUT",
                   .help = "A picture (.png, .svg), a film (.gif) or worksheets (.html)",
                   .take = takeOutput,
                   .required = true},
                  flag("--solution", solution_, "Show the solver's route and dead ends"),
                  {.name = "--step",
                   .valueName = "N",
                   .help = "Show the search after N steps",
                   .take = takeStep,
                   .excludes = {"--solution"}},
                  flag("--shortest", shortest_, "Show the shortest route, and where others part from it",
                       {"--solution", "--step"}),
                  flag("--print", options_.print, "Black on white"),
                  {"--tile", "PIXELS", "A tile's side (default 32, or less for a large level)", takeTile}})
            .add(search_.parameters());
    }

    Status run(Console& console) override {
        if (const auto misfit = misfitOfOptions()) {
            console.error("clew", *misfit, "see 'clew render --help'");
            return Status::Trouble;
        }
        if (!search_.check(console) || !sparesInput(level_.file, console)) return Status::Trouble;
        const auto installation = Installation::find();
        if (!installation) {
            console.error(printable(output_), printable(installation.error()));
            return Status::Trouble;
        }
        return isHandout_ ? writeHandout(installation->assets, console)
                          : writePicture(installation->assets, console);
    }

private:
    bool isFilm() const { return options_.format == RenderFormat::Gif; }
    bool showsSearch() const { return solution_ || options_.step || isFilm() || search_.algorithm; }

    bool sparesInput(const std::filesystem::path& input, Console& console) const {
        return !wouldBeReplaced(output_) || !isSameFile(input, output_) ||
               refuseToReplace(output_, "the maze that is being drawn", console);
    }

    bool deliver(std::string_view bytes, Console& console) const {
        return isHandout_ || options_.format == RenderFormat::Svg
                   ? deliverSafely(output_, sealed(bytes), isSealed, console)
                   : deliverSafely(output_, bytes, isPicture, console);
    }

    std::optional<std::string> misfitOfOptions() const {
        if (isHandout_ && (options_.step || shortest_ || options_.tileSide))
            return "--step, --shortest and --tile are not for worksheets";
        if (isHandout_) return std::nullopt;
        if (isFilm() && (options_.step || shortest_))
            return "a film shows all of the search, so it takes no --step or --shortest";
        if (search_.isGiven() && shortest_)
            return "--shortest shows no search, so it takes no --algorithm, --order or --peek";
        if (search_.isGiven() && !showsSearch())
            return "--order and --peek need a search to show: give --solution or --step";
        if (isFolder(level_.file))
            return "a folder is drawn as worksheets, so the output's name must end in .html";
        return std::nullopt;
    }

    Status writePicture(const std::filesystem::path& assets, Console& console) {
        const auto board = level_.load(console);
        if (!board) return Status::Trouble;
        Level level = board->level();
        const SearchPlan plan = search_.over(level.header.strategy);
        level.header.strategy = plan.strategy;
        options_.algorithm = plan.algorithm;
        if (showsSearch()) options_.answer = RenderOptions::Answer::Search;
        if (shortest_) options_.answer = RenderOptions::Answer::Shortest;

        Rendered rendering = Rendering::plan(assets, level, options_).and_then([this](Rendering&& planned) {
            return isFilm() ? film(std::move(planned))
                            : withProgress("Drawing", Rendering::drawing(std::move(planned)));
        });
        if (rendering && options_.step > rendering->steps)
            rendering = tl::unexpected(
                fmt::format("the search ends after {}", plural(rendering->steps, "{} step", "{} steps")));
        if (!rendering) console.error(printable(output_), printable(rendering.error()));
        if (!rendering || !deliver(rendering->bytes, console)) return Status::Trouble;
        if (!rendering->hasNoWayOut) return Status::Yes;
        console.error(printable(level_.file), plan.algorithm == Algorithm::WallFollower
                                                  ? "the wall follower does not get out"
                                              : solution_ && !hasQueue(plan.algorithm)
                                                  ? "there is no way out, so the picture shows only dead ends"
                                                  : "there is no way out, so the picture shows no route");
        return Status::No;
    }

    Status writeHandout(const std::filesystem::path& assets, Console& console) const {
        const auto art = Art::load(assets, "print");
        if (!art) console.error(printable(output_), printable(art.error()));
        auto sources = level_.sources(console);
        if (!art || !sources) return Status::Trouble;
        Handout handout(*art);
        Status status = Status::Yes;
        ProgressLine progress("Drawing");
        for (LevelSource& source : *sources) {
            const auto board = loadQuietly(source, console);
            if (!board) return Status::Trouble;
            if (std::max(board->grid().rows(), board->grid().cols()) > largestHandoutSide) {
                console.error(nameOfFile(source.file),
                              fmt::format("a worksheet has room for {} tiles a side", largestHandoutSide),
                              "draw this level as a picture instead");
                return Status::Trouble;
            }
            const std::string title =
                board->header().title.empty() ? source.file.stem().string() : board->header().title;
            if (progress.run(handout.adding(*board, title, search_.over(board->header().strategy)))) continue;
            console.report(std::array{
                aboutFile(Severity::Warning, nameOfFile(source.file), "the search finds no way out")});
            status = Status::No;
        }
        return deliver(handout.html(std::filesystem::path(output_).stem().string()), console)
                   ? status
                   : Status::Trouble;
    }

    LevelInput level_;
    SearchOptions search_;
    RenderOptions options_;
    std::string output_;
    bool isHandout_ = false;
    bool solution_ = false;
    bool shortest_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> renderCommand() {
    return std::make_unique<Render>();
}

}  // namespace clew::cli
