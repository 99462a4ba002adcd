#include "notation/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// In the order of `Link::Kind`.
constexpr std::array<std::string_view, 3> linkOpenings{"level=", "lab=", "daily="};

std::string_view trimmedLink(std::string_view text) {
    return trim(text, " \t\r\n<>");
}

/// It comes before the level, whose text may hold anything.
constexpr std::string_view runOpening = "#run=";

tl::expected<std::string, std::string> decoded(std::string_view rest) {
    std::string text;
    for (; !rest.empty(); rest.remove_prefix(rest[0] == '%' ? 3 : 1)) {
        auto byte = static_cast<unsigned char>(rest[0]);
        if (rest[0] == '%' &&
            (rest.size() < 3 || std::from_chars(&rest[1], rest.data() + 3, byte, 16).ptr != rest.data() + 3))
            return tl::unexpected(
                fmt::format("it was cut short or changed at {}. A percent sign is written %25",
                            inQuotes(rest.substr(0, 3))));
        text += static_cast<char>(byte);
    }
    return text;
}

std::string encoded(std::string_view text) {
    std::string safe;
    for (const char letter : text.substr(0, longestLink)) {
        const bool isSafe = isLetter(letter) || isDigit(letter) || contains("-.~", letter);
        safe += isSafe ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return safe;
}

/// A level in a link that Clew writes begins with its length. To any reader of levels that is a comment.
std::string withLength(std::string_view level) {
    return fmt::format("; {} bytes\n{}", level.size(), level);
}

tl::expected<std::string, std::string> withoutLength(std::string_view text) {
    std::string_view level = text;
    const std::string_view comment = takeLine(level);
    const auto length = comment.starts_with("; ") && comment.ends_with(" bytes")
                            ? parseCount(trim(comment, "; bytes"))
                            : std::nullopt;
    if (!length) return std::string(text);
    if (level.size() < *length)
        return tl::unexpected<std::string>(
            "it was cut short. Ask for the whole link, or for the level as a file");
    // Chat programs take a sentence's punctuation for part of a link.
    return std::string(trim(level.substr(*length), ".,;:!?)").empty() ? level.substr(0, *length) : level);
}

const std::string_view* openingOf(std::string_view fragment) {
    return std::ranges::find_if(linkOpenings, [&](std::string_view opening) {
        return fragment.substr(std::min<std::size_t>(fragment.size(), 1)).starts_with(opening);
    });
}

}  // namespace

bool isLink(std::string_view text) {
    text = trimmedLink(text);
    const bool isAddress = (text.starts_with("http://") || text.starts_with("https://")) &&
                           contains(text, '#') && !contains(text, '\n');
    return isAddress || text.starts_with(runOpening) ||
           (text.starts_with('#') && openingOf(text) != linkOpenings.end());
}

tl::expected<Link, std::string> readLink(std::string_view address) {
    if (address.size() > longestLink)
        return tl::unexpected(
            fmt::format("it is past the limit of {} characters. Send the level as a file", longestLink));
    address = trimmedLink(address);
    std::string_view rest = address.substr(std::min(address.find('#'), address.size()));
    std::string_view run;
    if (rest.starts_with(runOpening)) {
        run = rest.substr(runOpening.size(), rest.find('&') - runOpening.size());
        rest.remove_prefix(runOpening.size() + run.size());
    }
    const std::string_view* opening = openingOf(rest);
    if (opening == linkOpenings.end())
        return tl::unexpected<std::string>("it does not go on with #level=, #lab= or #daily=");

    const auto kind = static_cast<Link::Kind>(opening - linkOpenings.data());
    return decoded(rest.substr(1 + opening->size()))
        .and_then(withoutLength)
        .and_then([&](const std::string& text) {
            return decoded(run).map([&](const std::string& moves) { return Link{kind, text, moves}; });
        });
}

std::optional<std::string> writeLink(std::string_view site, const Link& link) {
    const std::string before = link.run.empty() ? "#" : fmt::format("{}{}&", runOpening, encoded(link.run));
    const std::string address =
        fmt::format("{}{}{}{}", site, before, linkOpenings[static_cast<std::size_t>(link.kind)],
                    encoded(link.kind == Link::Kind::Daily ? link.text : withLength(link.text)));
    return address.size() <= longestLink ? std::optional(address) : std::nullopt;
}

}  // namespace clew
