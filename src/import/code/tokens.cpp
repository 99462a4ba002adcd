#include "import/code/tokens.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "import/text/cells.hpp"

namespace clew {
namespace {

struct Delimiters {
    std::string_view open;
    std::string_view close;
};

constexpr std::array codeComments{Delimiters{"//", "\n"}, Delimiters{"#", "\n"}, Delimiters{"```", "\n"},
                                  Delimiters{"/*", "*/"}};
constexpr std::array longStrings{Delimiters{R"(""")", R"(""")"}, Delimiters{"'''", "'''"},
                                 Delimiters{"@\"", "\""}, Delimiters{"R\"(", ")\""}, Delimiters{"`", "`"}};

/// Takes what begins `code` with one of these, and returns its inside.
std::optional<std::string_view> takeDelimited(std::string_view& code, std::span<const Delimiters> kinds) {
    for (const auto& [open, close] : kinds) {
        if (!code.starts_with(open)) continue;
        code.remove_prefix(open.size());
        if (close == "\n") return takeLine(code);
        const std::string_view inside = code.substr(0, code.find(close));
        code.remove_prefix(std::min(inside.size() + close.size(), code.size()));
        return inside;
    }
    return std::nullopt;
}

/// A quote that is not closed on its line is an apostrophe.
std::optional<std::string_view> takeShortString(std::string_view& code) {
    // As in L"…" and f"…".
    const std::size_t prefix = code.size() > 1 && contains("LuUrbf", code[0]) ? 1 : 0;
    if (!isQuote(code[prefix])) return std::nullopt;
    for (std::size_t end = prefix + 1; end < code.size() && code[end] != '\n';
         end += code[end] == '\\' ? 2 : 1) {
        if (code[end] != code[prefix]) continue;
        const std::string_view inside = code.substr(prefix + 1, end - prefix - 1);
        code.remove_prefix(end + 1);
        return inside;
    }
    return std::nullopt;
}

}  // namespace

CodeToken takeCodeToken(std::string_view& code) {
    do {
        code.remove_prefix(std::min(code.find_first_not_of(" \t\r\n"), code.size()));
    } while (!code.starts_with("#define") && takeDelimited(code, codeComments));
    if (code.empty()) return {};
    if (code.starts_with("r\"\"\"") || code.starts_with("r'''")) code.remove_prefix(1);
    if (const auto inside = takeDelimited(code, longStrings)) return {TokenKind::String, *inside};
    if (const auto inside = takeShortString(code)) return {TokenKind::String, *inside};

    const char first = code[0];
    const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || !isAscii(c); };
    // `==` is no assignment.
    const auto goesOn = [&](char c) {
        return first == '=' ? c == '=' : (first == '#' || inName(first)) && inName(c);
    };
    const std::string_view text(code.begin(), std::find_if_not(code.begin() + 1, code.end(), goesOn));
    code.remove_prefix(text.size());
    return {isDigit(first)           ? TokenKind::Number
            : inName(first)          ? TokenKind::Name
            : contains("[{(", first) ? TokenKind::Opener
            : contains("]})", first) ? TokenKind::Closer
                                     : TokenKind::Sign,
            text};
}

bool CodeToken::isOneOf(std::initializer_list<std::string_view> words) const {
    return kind != TokenKind::String && std::ranges::count(words, lowerCase(text)) > 0;
}

}  // namespace clew
