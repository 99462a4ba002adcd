#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/reporter.hpp"

namespace clew {

/// The same text in UTF-8, where a byte-order mark says UTF-16 and the rest bears that out.
std::optional<std::string> fromUtf16(std::string_view bytes);

std::string_view withoutByteOrderMark(std::string_view text);

/// False once the beginning of a file shows that it is no text.
bool mayBeText(std::string_view beginning);

/// Reports text that is not UTF-8.
bool checkEncoding(Reporter& reporter);

}  // namespace clew
