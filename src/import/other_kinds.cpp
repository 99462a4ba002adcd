#include "import/other_kinds.hpp"

#include <algorithm>
#include <set>
#include <string>

#include <fmt/format.h>

#include "base/text.hpp"
#include "import/code/tokens.hpp"

namespace clew {
namespace {

constexpr std::size_t bytesLookedAt = 2'000;
Remark unread(std::string_view what,
              std::string advice = "write the maze as a grid of wall and floor, or draw it as a picture") {
    return {Severity::Error, fmt::format("this seems to be {}, which Clew does not read", what),
            std::move(advice)};
}

constexpr std::string_view cellWalls = "a list of each cell's walls";

bool namesFourSides(std::string_view text) {
    std::set<std::string> words;
    for (CodeToken token; (token = takeCodeToken(text)).kind != TokenKind::End;)
        words.insert(lowerCase(token.text));
    const auto hasAll = [&](std::initializer_list<const char*> sides) {
        return std::ranges::all_of(sides, [&](const char* side) { return words.contains(side); });
    };
    return hasAll({"n", "e", "s", "w"}) || hasAll({"north", "east", "south", "west"}) ||
           hasAll({"top", "right", "bottom", "left"});
}

}  // namespace

std::optional<Remark> asJsonObject(std::string_view text) {
    text = text.substr(0, bytesLookedAt);
    std::string_view ahead = text;
    CodeToken token = takeCodeToken(ahead);
    while (token.text == "[") token = takeCodeToken(ahead);
    if (token.text != "{" || takeCodeToken(ahead).kind != TokenKind::String ||
        takeCodeToken(ahead).text != ":")
        return std::nullopt;
    if (namesFourSides(text)) return unread(cellWalls);
    return unread("a JSON object with more than a grid in it",
                  "copy the grid alone into a file, and mark the start and the exit there");
}

std::optional<Remark> otherKindOf(std::string_view text) {
    const auto has = [&](std::string_view piece) { return text.find(piece) != std::string_view::npos; };
    std::string_view ahead = trim(text.substr(0, bytesLookedAt), " \t\r\n");
    const std::string_view firstLine = takeLine(ahead);
    const bool isMarkup =
        firstLine.starts_with("<?xml") || firstLine.starts_with("<map ") || firstLine.starts_with("<svg");
    if ((isMarkup || firstLine.starts_with('{')) && has("tilewidth")) return unread("a Tiled map");
    if (isMarkup && has("<svg")) return unread("an SVG drawing", "export it as a PNG picture");
    // A table's heading has nothing but its columns' names.
    if (std::ranges::count(firstLine, ',') >= 4 && !contains(firstLine, '(') && hasWord(firstLine) &&
        namesFourSides(firstLine) && !contains(firstLine, ':'))
        return unread(cellWalls);
    return std::nullopt;
}

}  // namespace clew
