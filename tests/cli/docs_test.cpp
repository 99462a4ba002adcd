#include <gmock/gmock.h>

#include "base/text.hpp"
#include "cli/shell.hpp"
#include "game/editor/lint.hpp"
#include "import/reader.hpp"

namespace clew::test {
namespace {

/// The contents of a page's fenced blocks of one kind.
std::vector<std::string> blocksOf(const std::string& page, std::string_view kind) {
    const std::string text = contentsOf(CLEW_SOURCE_DIR "/docs/" + page);
    const std::string opening = "```" + std::string(kind) + "\n";
    std::vector<std::string> blocks;
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        at += opening.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    return blocks;
}

/// Plays the `console` blocks in turn. What follows `$ cat FILE` is written to that file.
void expectTranscriptsHold(const std::string& page) {
    const Shell shell;
    const auto transcripts = blocksOf(page, "console");
    EXPECT_FALSE(transcripts.empty());
    for (std::string_view transcript : transcripts) {
        while (!transcript.empty()) {
            const std::string command(takeLine(transcript).substr(2));
            std::string shown;
            while (!transcript.empty() && !transcript.starts_with("$ "))
                shown.append(takeLine(transcript)).append("\n");
            if (command.starts_with("cat ")) shell.write(command.substr(4), shown);
            EXPECT_EQ(shell.run("exec 2>&1; " + command).out, shown) << command;
        }
    }
}

TEST(Docs, EveryCommandPrintsWhatIsShown) {
    expectTranscriptsHold("command-line.md");
    expectTranscriptsHold("homework.md");
    expectTranscriptsHold("level-format.md");
}

TEST(Docs, EveryLevelPassesTheCheck) {
    const auto levels = blocksOf("level-format.md", "maze");
    EXPECT_FALSE(levels.empty());
    for (const std::string& level : levels) {
        Lint lint;
        EXPECT_EQ(render(readLevelText(level, "example", withLint({}, lint)).diagnostics), "") << level;
    }
}

TEST(Docs, TheDialectExamplesAreOneLevel) {
    const auto examples = blocksOf("level-format.md", "dialect");
    ASSERT_GT(examples.size(), 1U);
    for (const std::string& example : examples) {
        EXPECT_EQ(readLevelText(example, "").takeBoard().value().grid(),
                  readLevelText(examples[0], "").takeBoard().value().grid())
            << example;
    }
}

}  // namespace
}  // namespace clew::test
