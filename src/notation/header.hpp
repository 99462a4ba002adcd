#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/reporter.hpp"
#include "maze/level.hpp"

namespace clew {

/// Says that the grid is in Clew's notation, whatever else it may look like.
inline constexpr std::string_view ownNotationLine = "notation: clew\n";

/// In bytes: for each of the title, the author and the note, and for all comments and unknown fields
/// together.
inline constexpr std::size_t maxFieldLength = 4'000;
inline constexpr std::size_t maxRemarksLength = 100'000;

/// The first piece of a header that goes past a limit.
struct Excess {
    std::string_view at;
    std::string message;
    std::string advice = "shorten it";
};

/// A `name: value` line, as two pieces of it.
struct FieldText {
    std::string_view name;
    std::string_view value;
};

std::optional<FieldText> splitField(std::string_view line);

bool isKnownField(std::string_view name);

/// Builds a header a field at a time.
struct HeaderReader {
    Header header;
    bool ownNotation = false;
    std::vector<std::string> given;
    /// Text past a limit is kept all the same, so that the editor can open the level.
    std::optional<Excess> excess;
    /// A text has given way to a later one of its name.
    bool droppedText = false;

    void read(FieldText field, Reporter& reporter);
    void readText(FieldText field, std::string& text);
    void readComment(std::string_view comment);

private:
    void readWalls(FieldText field);
    void readThread(FieldText field);
    void refuse(FieldText field, std::string_view wanted);
    void countRemark(std::string_view at, std::size_t length);

    std::size_t remarksLength_ = 0;
};

/// The warning for a field that Clew does not know, and the advice, which names the nearest one.
std::string unknownFieldMessage(std::string_view name);
std::string unknownFieldAdvice(std::string_view name);

/// `name: value`, on one line.
std::string fieldLine(std::string_view name, std::string_view value);
/// The comments and every field that differs from its default, a line each.
std::string writeHeader(const Header& header);

}  // namespace clew
