#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "game/view/shown_search.hpp"
#include "notation/digits.hpp"

namespace clew {

enum class Language { Python, Java, C };
inline constexpr std::size_t languageCount = 3;

/// How a maze is written in it.
const ClassicForm& formOf(Language language);

struct ProgramChoice {
    bool isRecursive = true;
    Language language = Language::Python;

    friend bool operator==(const ProgramChoice&, const ProgramChoice&) = default;
};

/// The backtracker as a whole program, which reads a maze of digits and prints the classic table.
///
/// Each is a file in assets/programs, where a comment that ends a line has its tags: `@begin` and `@end`
/// bound what the lab shows, `@order` is on the line that lists the moves, `@peeking` is on each that only a
/// peek needs, `@mark` is on the one that marks a dead end, and the names of `moments` say when a line runs.
class CodeListing {
public:
    struct Line {
        std::string code;
        /// A bit for each moment.
        unsigned moments = 0;
    };

    static tl::expected<CodeListing, std::string> load(const std::filesystem::path& assets,
                                                       ProgramChoice choice, Strategy strategy,
                                                       bool unmarks = false);

    const std::string& whole() const { return whole_; }
    const std::vector<Line>& shown() const { return shown_; }
    /// Whether the backtracker's next step runs a line.
    static bool runs(const Line& line, const ShownSearch& backtracker);

private:
    std::string whole_;
    std::vector<Line> shown_;
};

}  // namespace clew
