#include "formats/encoding.hpp"

#include <optional>

#include <utf8.h>

#include "formats/text.hpp"

namespace clew {
namespace {

bool saysUtf16(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::optional<std::string> fromUtf16(std::string_view bytes) {
    if (!saysUtf16(bytes) || bytes.size() % 2 != 0) return std::nullopt;
    const std::size_t high = bytes[0] == '\xfe' ? 0 : 1;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i] = static_cast<char16_t>(byte(2 * i + high) << 8U | byte(2 * i + 1 - high));
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return std::nullopt;
    }
}

}  // namespace

std::string_view textOf(std::string_view bytes, std::string& converted) {
    std::string_view text = bytes;
    if (auto whole = fromUtf16(bytes)) text = converted = std::move(*whole);
    while (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    return text;
}

bool mayBeText(std::string_view beginning) {
    return saysUtf16(beginning) || !contains(beginning, '\0');
}

bool checkEncoding(Reporter& reporter) {
    const std::string_view text = reporter.text();
    if (contains(text, '\0')) {
        reporter.error({}, "this is not a text file, or not one in UTF-8",
                       "a level is text: save it as UTF-8, or export a spreadsheet as CSV");
    } else if (const auto invalid = isAscii(text) ? text.end() : utf8::find_invalid(text.begin(), text.end());
               invalid != text.end()) {
        reporter.error({invalid, text.end()}, "the text is not UTF-8", "save the file as UTF-8");
    }
    return !reporter.failed();
}

}  // namespace clew
