#include "formats/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace clew {
namespace {

/// In the order of `Link::Kind`.
constexpr std::array<std::string_view, 3> linkOpenings{"#level=", "#lab=", "#daily="};

std::string_view trimmedLink(std::string_view text) {
    return trim(text, " \t\r\n<>");
}

const std::string_view* openingOf(std::string_view fragment) {
    return std::ranges::find_if(linkOpenings,
                                [&](std::string_view opening) { return fragment.starts_with(opening); });
}

}  // namespace

bool isLink(std::string_view text) {
    text = trimmedLink(text);
    const bool isAddress = (text.starts_with("http://") || text.starts_with("https://")) &&
                           contains(text, '#') && !contains(text, '\n');
    return isAddress || openingOf(text) != linkOpenings.end();
}

tl::expected<Link, std::string> readLink(std::string_view address) {
    if (address.size() > longestLink)
        return tl::unexpected(
            fmt::format("it is past the limit of {} characters. Send the level as a file", longestLink));
    address = trimmedLink(address);
    std::string_view rest = address.substr(std::min(address.find('#'), address.size()));
    const std::string_view* opening = openingOf(rest);
    if (opening == linkOpenings.end())
        return tl::unexpected<std::string>("it does not go on with #level=, #lab= or #daily=");

    Link link{static_cast<Link::Kind>(opening - linkOpenings.data())};
    for (rest.remove_prefix(opening->size()); !rest.empty(); rest.remove_prefix(rest[0] == '%' ? 3 : 1)) {
        auto byte = static_cast<unsigned char>(rest[0]);
        if (rest[0] == '%' &&
            (rest.size() < 3 || std::from_chars(&rest[1], rest.data() + 3, byte, 16).ptr != rest.data() + 3))
            return tl::unexpected(
                fmt::format("it was cut short or changed at {}. A percent sign is written %25",
                            inQuotes(rest.substr(0, 3))));
        link.text += static_cast<char>(byte);
    }
    return link;
}

std::optional<std::string> writeLink(std::string_view site, const Link& link) {
    std::string address = fmt::format("{}{}", site, linkOpenings[static_cast<std::size_t>(link.kind)]);
    for (const char letter : std::string_view(link.text).substr(0, longestLink)) {
        const bool isSafe = isLetter(letter) || isDigit(letter) || contains("-.~", letter);
        address +=
            isSafe ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return address.size() <= longestLink ? std::optional(address) : std::nullopt;
}

}  // namespace clew
