#include "base/encoding.hpp"

#include <optional>

#include <utf8.h>

#include "base/text.hpp"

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

DecodedText::DecodedText(std::string_view bytes) : text_(bytes) {
    if (auto whole = fromUtf16(bytes)) text_ = converted_ = std::move(*whole);
    isDamaged_ = !isAscii(text_) && !utf8::is_valid(text_.begin(), text_.end());
    // The library throws for a character that the end cuts short, so there is a line's end after it.
    if (isDamaged_) text_ = converted_ = utf8::replace_invalid(std::string(text_) + "\n\n\n");
    while (text_.starts_with("\xef\xbb\xbf")) text_.remove_prefix(3);
}

bool mayBeText(std::string_view beginning) {
    return saysUtf16(beginning) || !contains(beginning, '\0');
}

}  // namespace clew
