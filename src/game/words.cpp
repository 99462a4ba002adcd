#include "game/words.hpp"

#include <fmt/format.h>

namespace clew {

std::string grouped(std::size_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = upperCase(text[0]);
    return text;
}

}  // namespace clew
