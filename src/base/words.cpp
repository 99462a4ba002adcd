#include "base/words.hpp"

#include <fmt/format.h>

namespace clew {

std::string grouped(std::size_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = upperCase(text[0]);
    return text;
}

std::string asSentence(std::string message) {
    return capitalised(std::move(message)) + ".";
}

std::string plural(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format(fmt::runtime(count == 1 ? one : many), count);
}

}  // namespace clew
