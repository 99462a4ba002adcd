#include "notation/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// In the order of `Link::Kind`.
constexpr auto linkNames = std::to_array<std::string_view>(
    {"level", "lab", "daily", "play", "editor", "levels", "calendar", "new-maze", "workshop", "my-levels",
     "arrange", "help", "settings", "homework"});

/// Chat programs take a sentence's punctuation for part of a link.
constexpr std::string_view strayPunctuation = ".,;:!?)";

bool carriesLevel(Link::Kind kind) {
    return kind == Link::Kind::Level || kind == Link::Kind::Lab;
}

std::string_view trimmedLink(std::string_view text) {
    return trim(text, " \t\r\n<>");
}

/// Takes such as "run=RRD&" from the front. Options come before the level, whose text may hold anything.
std::string_view takeOption(std::string_view& rest, std::string_view opening) {
    if (!rest.starts_with(opening)) return {};
    const std::string_view option = rest.substr(0, rest.find('&'));
    rest.remove_prefix(std::min(option.size() + 1, rest.size()));
    return option.substr(opening.size());
}

tl::expected<std::vector<Algorithm>, std::string> searchesNamed(std::string_view names) {
    std::vector<Algorithm> searches;
    for (std::string_view rest = names; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find(','));
        rest.remove_prefix(std::min(name.size() + 1, rest.size()));
        const auto* found = std::ranges::find(algorithms, name, &AlgorithmInfo::name);
        if (found == algorithms.end()) return tl::unexpected(fmt::format("{} is no search", inQuotes(name)));
        searches.push_back(static_cast<Algorithm>(found - algorithms.begin()));
    }
    if (searches.size() > 2 || (searches.size() == 2 && searches[0] == searches[1]))
        return tl::unexpected<std::string>("the lab shows one search, or two different ones");
    return searches;
}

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
    return std::string(trim(level.substr(*length), strayPunctuation).empty() ? level.substr(0, *length)
                                                                             : level);
}

/// By the name that the text begins with.
std::optional<Link::Kind> kindNamed(std::string_view text) {
    const auto* found =
        std::ranges::find(linkNames, trimEnd(text.substr(0, text.find('=')), strayPunctuation));
    return found != linkNames.end() ? std::optional(static_cast<Link::Kind>(found - linkNames.begin()))
                                    : std::nullopt;
}

}  // namespace

bool isLink(std::string_view text) {
    text = trimmedLink(text);
    const bool isAddress = (text.starts_with("http://") || text.starts_with("https://")) &&
                           contains(text, '#') && !contains(text, '\n');
    return isAddress || text.starts_with("#run=") || text.starts_with("#search=") ||
           (text.starts_with('#') && kindNamed(text.substr(1)));
}

tl::expected<Link, std::string> readLink(std::string_view address) {
    if (address.size() > longestLink)
        return tl::unexpected(
            fmt::format("it is past the limit of {} characters. Send the level as a file", longestLink));
    address = trimmedLink(address);
    std::string_view rest = contains(address, '#') ? address.substr(address.find('#') + 1) : "";
    const auto run = decoded(takeOption(rest, "run="));
    if (!run) return tl::unexpected(run.error());
    const auto searches = searchesNamed(takeOption(rest, "search="));
    if (!searches) return tl::unexpected(searches.error());
    const auto kind = kindNamed(rest);
    if (!kind)
        return tl::unexpected<std::string>(
            "it does not go on with #level=, #lab=, #daily or the name of a screen");

    rest = contains(rest, '=') ? rest.substr(rest.find('=') + 1) : "";
    auto text = carriesLevel(*kind) ? decoded(rest).and_then(withoutLength)
                                    : decoded(trimEnd(rest, strayPunctuation));
    return std::move(text).map([&](std::string whole) {
        return Link{*kind, std::move(whole), *run, *searches};
    });
}

std::optional<std::string> writeLink(std::string_view site, const Link& link) {
    std::string address = fmt::format("{}#", site);
    if (!link.run.empty()) address += fmt::format("run={}&", encoded(link.run));
    if (!link.searches.empty()) {
        address += fmt::format("search={}", infoOf(link.searches.front()).name);
        if (link.searches.size() > 1) address += fmt::format(",{}", infoOf(link.searches.back()).name);
        address += '&';
    }
    address += linkNames[static_cast<std::size_t>(link.kind)];
    if (!link.text.empty())
        address += '=' + encoded(carriesLevel(link.kind) ? withLength(link.text) : link.text);
    return address.size() <= longestLink ? std::optional(address) : std::nullopt;
}

}  // namespace clew
