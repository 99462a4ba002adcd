#include "generators/generate.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/classic_mazes.hpp"
#include "cli/output_file.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "notation/digits.hpp"
#include "notation/level_text.hpp"

namespace clew::cli {
namespace {

/// Whether `text` is a whole number that fits. The recipe's own check judges its range.
template <class Number>
bool readNumber(std::string_view text, Number& number) {
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    return result.ec == std::errc() && result.ptr == end;
}

Complaint unless(bool fine, std::string complaint) {
    return fine ? Complaint() : Complaint(std::move(complaint));
}

std::string styleNames() {
    std::string names;
    for (const MazeStyleInfo& info : mazeStyles)
        names += fmt::format("{}{}", names.empty() ? "" : ", ", info.name);
    return names;
}

constexpr std::string_view commandOpening = "clew generate ";

std::string commandFor(const Recipe& recipe) {
    std::string command = fmt::format("{}--size {}x{} --style {} --seed {}", commandOpening, recipe.cols,
                                      recipe.rows, infoOf(recipe.style).name, recipe.seed);
    if (isPuzzle(recipe.style)) command += fmt::format(" --difficulty {}", nameOf(recipe.difficulty));
    if (recipe.loopPercent > 0) command += fmt::format(" --loops {}", recipe.loopPercent);
    if (recipe.keys > 0) command += fmt::format(" --keys {}", recipe.keys);
    if (recipe.light) command += fmt::format(" --light {}", *recipe.light);
    return command;
}

class Generate : public Subcommand {
public:
    Usage usage() override {
        const auto size = [this](const std::string& value) {
            hasSize_ = true;
            const std::size_t cross = value.find_first_of("xX");
            return unless(cross != std::string::npos && readNumber(value.substr(0, cross), recipe_.cols) &&
                              readNumber(value.substr(cross + 1), recipe_.rows),
                          fmt::format("takes WxH, such as 41x21, up to {} tiles a side", maxSide));
        };
        const auto style = [this](const std::string& value) {
            const auto* info = std::ranges::find(mazeStyles, lowerCase(value), &MazeStyleInfo::name);
            hasStyle_ = info != mazeStyles.end();
            if (hasStyle_) recipe_.style = info->style;
            return unless(hasStyle_, "takes one of " + styleNames());
        };
        const auto difficulty = [this](const std::string& value) {
            const auto* name = std::ranges::find(difficultyNames, lowerCase(value));
            difficulty_ = static_cast<Difficulty>(name - difficultyNames.begin());
            return unless(name != difficultyNames.end(), "takes easy, medium or hard");
        };
        const auto seed = [this](const std::string& value) {
            return unless(readNumber(value, seed_.emplace()),
                          "takes a whole number from 0, of up to 19 digits");
        };
        const auto loops = [this](const std::string& value) {
            return unless(readNumber(trimEnd(value, "%"), recipe_.loopPercent),
                          "takes a whole percentage, such as 30");
        };
        const auto keys = [this](const std::string& value) {
            return unless(readNumber(value, recipe_.keys), "takes a number of keys, such as 2");
        };
        const auto light = [this](const std::string& value) {
            return unless(readNumber(value, recipe_.light.emplace()), "takes a number of tiles, such as 4");
        };
        return Usage{"generate",
                     "Write a new maze, or one for each student",
                     {"clew generate --size 41x21 -o new.maze",
                      "clew generate --size 41x21 --style caves --seed 7 --loops 30 --keys 2 --light 4",
                      "clew generate --style minotaur --difficulty hard",
                      "clew generate --size 15x15 --format java --names class.txt -o mazes"},
                     {{"--size", "WxH", "Width and height in tiles (optional for a puzzle)", size},
                      {"--style", "NAME", styleNames(), style},
                      {"--difficulty", "LEVEL", "Of a puzzle: easy, medium (default) or hard", difficulty},
                      {"--seed", "N", "The same seed gives the same maze (default: a random one)", seed},
                      {"--loops", "PERCENT", "Open this share of the dead ends into loops", loops},
                      {"--keys", "N", fmt::format("Add up to {} keys and their doors", keyKinds), keys},
                      {"--light", "N", "Make it dark, with sight of N tiles", light},
                      option("-o,--output", "OUT", output_, "Write to this file instead of standard output")}}
            .add(classic_.parameters());
    }

    Status run(Console& console) override {
        if (!isPuzzle(recipe_.style) && (!hasSize_ || difficulty_)) {
            console.error("clew",
                          difficulty_
                              ? "--difficulty is only for the ice, minotaur, building and thread styles"
                              : "--size is required",
                          "see 'clew generate --help'");
            return Status::Trouble;
        }
        recipe_.difficulty = difficulty_.value_or(recipe_.difficulty);
        if (!hasSize_) {
            const Recipe usual = puzzleRecipe(recipe_.style, recipe_.difficulty, 0);
            recipe_.rows = usual.rows;
            recipe_.cols = usual.cols;
        }
        // Six digits are easy to pass on.
        recipe_.seed = seed_ ? *seed_ : std::random_device()() % 1'000'000;
        // Its many forks are where mistakes show.
        if (classic_.isAsked() && !hasStyle_) recipe_.style = MazeStyle::Kruskal;
        if (classic_.isAsked() && !classic_.check(recipe_, output_, console)) return Status::Trouble;
        if (classic_.isForClass()) return classic_.writeClass(recipe_, output_, console);

        const auto text = classic_.isAsked()
                              ? classic_.textOf(classic_.make(recipe_, commandFor(recipe_)), console)
                              : usualText();
        if (!text) console.error("clew", text.error());
        return text && deliverSafely(output_, *text, isAsGenerated, console) ? Status::Yes : Status::Trouble;
    }

private:
    tl::expected<std::string, std::string> usualText() const {
        return withProgress("Generating", generating(recipe_)).map([this](Level&& level) {
            level.header.comments.push_back(" " + commandFor(recipe_));
            return writeLevel(level);
        });
    }

    /// Takes the options that `commandFor` spells.
    bool takeOptions(std::string_view words) {
        const std::vector<Parameter> parameters = usage().parameters;
        const auto takeWord = [&words] {
            std::string word(words.substr(0, words.find(' ')));
            words.remove_prefix(std::min(word.size() + 1, words.size()));
            return word;
        };
        while (!words.empty()) {
            const auto parameter = std::ranges::find(parameters, takeWord(), &Parameter::name);
            if (parameter == parameters.end() ||
                parameter->take(parameter->valueName.empty() ? "" : takeWord()))
                return false;
        }
        recipe_.seed = seed_.value_or(0);
        recipe_.difficulty = difficulty_.value_or(recipe_.difficulty);
        return true;
    }

    /// A maze names the command that made it, so making it again shows whether anything has been changed.
    static bool isAsGenerated(std::string_view text) {
        const std::size_t at = text.find(commandOpening);
        if (at == std::string_view::npos) return isOwnDigits(text);
        std::string_view rest = text.substr(at + commandOpening.size());
        Generate again;
        if (!again.takeOptions(takeLine(rest))) return false;
        if (!again.classic_.isAsked()) return again.usualText() == text;
        if (faultOfExercise(again.recipe_)) return false;
        const Level level = again.classic_.make(again.recipe_, commandFor(again.recipe_)).level;
        return writeLevel(level) == text || std::ranges::any_of(classicForms, [&](const ClassicForm& form) {
                   return writeClassic(level, form) == text;
               });
    }
    Recipe recipe_;
    ClassicMazes classic_;
    bool hasSize_ = false;
    bool hasStyle_ = false;
    std::optional<Difficulty> difficulty_;
    std::optional<std::uint64_t> seed_;
    std::string output_;
};

}  // namespace

std::unique_ptr<Subcommand> generateCommand() {
    return std::make_unique<Generate>();
}

}  // namespace clew::cli
