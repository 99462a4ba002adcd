#include <filesystem>

#include <fmt/format.h>

#include "art/handout.hpp"
#include "cli/gif_writer.hpp"
#include "cli/level_options.hpp"
#include "cli/output_file.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "formats/bitmap.hpp"
#include "game/folder.hpp"
#include "game/level_source.hpp"
#include "game/words.hpp"
#include "platform/folders.hpp"
#include "ui/draw/picture.hpp"

namespace clew::cli {
namespace {

using Rendered = tl::expected<Picture::Drawn, std::string>;

Rendered film(Picture picture) {
    GifWriter gif;
    const auto addFrame = [&gif](const Image& frame, bool isLast) {
        gif.add(frame, Duration(isLast ? 3000 : 120));
    };
    const bool solved = withProgress("Drawing", Picture::filming(std::move(picture), addFrame));
    return std::move(gif).finish().map([&](std::string bytes) {
        return Picture::Drawn{std::move(bytes), !solved};
    });
}

class Render : public Subcommand {
public:
    Usage usage() override {
        const auto takeOutput = [this](const std::string& value) {
            const auto format = pictureFormatOf(value);
            output_ = value;
            picture_.format = format.value_or(PictureFormat::Png);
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
            picture_.tileSide = static_cast<int>(side);
            return Complaint();
        };
        const auto takeStep = [this](const std::string& value) {
            picture_.step = parseCount(value);
            return picture_.step ? Complaint() : Complaint("takes a number of steps, from 0");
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
                  flag("--print", picture_.print, "Black on white"),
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
    bool isFilm() const { return picture_.format == PictureFormat::Gif; }
    bool showsSearch() const { return solution_ || picture_.step || isFilm() || search_.algorithm; }

    bool sparesInput(const std::filesystem::path& input, Console& console) const {
        return !wouldBeReplaced(output_) || !isSameFile(input, output_) ||
               refuseToReplace(output_, "the maze that is being drawn", console);
    }

    bool deliver(std::string_view bytes, Console& console) const {
        return isHandout_ || picture_.format == PictureFormat::Svg
                   ? deliverSafely(output_, sealed(bytes), isSealed, console)
                   : deliverSafely(output_, bytes, isPicture, console);
    }

    std::optional<std::string> misfitOfOptions() const {
        if (isHandout_ && (picture_.step || shortest_ || picture_.tileSide))
            return "--step, --shortest and --tile are not for worksheets";
        if (isHandout_) return std::nullopt;
        if (isFilm() && (picture_.step || shortest_))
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
        picture_.algorithm = plan.algorithm;
        if (showsSearch()) picture_.answer = PictureOptions::Answer::Search;
        if (shortest_) picture_.answer = PictureOptions::Answer::Shortest;

        Rendered picture = Picture::plan(assets, level, picture_).and_then([this](Picture&& planned) {
            return isFilm() ? film(std::move(planned))
                            : withProgress("Drawing", Picture::drawing(std::move(planned)));
        });
        if (picture && picture_.step > picture->steps)
            picture = tl::unexpected(
                fmt::format("the search ends after {}", plural(picture->steps, "{} step", "{} steps")));
        if (!picture) console.error(printable(output_), printable(picture.error()));
        if (!picture || !deliver(picture->bytes, console)) return Status::Trouble;
        if (!picture->hasNoWayOut) return Status::Yes;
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
    PictureOptions picture_;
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
