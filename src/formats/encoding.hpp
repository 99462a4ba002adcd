#pragma once

#include <string>
#include <string_view>

#include "formats/reporter.hpp"

namespace clew {

/// A file's text without its byte-order mark. Where that says UTF-16 and the rest bears it out, the text is
/// made UTF-8 and kept in `converted`.
std::string_view textOf(std::string_view bytes, std::string& converted);

/// False once the beginning of a file shows that it is no text.
bool mayBeText(std::string_view beginning);

/// Reports text that is not UTF-8.
bool checkEncoding(Reporter& reporter);

}  // namespace clew
