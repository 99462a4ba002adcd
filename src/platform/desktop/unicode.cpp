#include "platform/unicode.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace clew {

std::string caseless(const std::string& text) {
    utf8proc_uint8_t* folded = nullptr;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &folded,
                 static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, std::free);
    return folded != nullptr ? reinterpret_cast<const char*>(folded) : text;
}

}  // namespace clew
