#include "game/storage/seen.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include <fmt/format.h>

#include "base/text.hpp"

namespace clew {

std::vector<SeenSpan> readSeen(std::string_view text) {
    std::size_t at = 0;
    const auto pass = [&] {
        const std::string_view digits = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(digits.size() + 1, text.size()));
        return at += std::min(parseCount(digits).value_or(0), std::numeric_limits<std::size_t>::max() - at);
    };
    std::vector<SeenSpan> spans;
    while (!text.empty()) {
        const std::size_t begin = pass();
        if (const std::size_t end = pass(); end > begin) spans.push_back({begin, end});
    }
    return spans;
}

std::string writeSeen(std::span<const SeenSpan> spans) {
    std::string text;
    for (std::size_t at = 0; const auto [begin, end] : spans) {
        fmt::format_to(std::back_inserter(text), "{}{} {}", text.empty() ? "" : " ", begin - at, end - begin);
        at = end;
    }
    return text;
}

std::string seenInEither(std::string_view one, std::string_view other) {
    std::vector<SeenSpan> all;
    std::ranges::merge(readSeen(one), readSeen(other), std::back_inserter(all), {}, &SeenSpan::begin,
                       &SeenSpan::begin);
    std::vector<SeenSpan> joined;
    for (const SeenSpan span : all) {
        if (joined.empty() || span.begin > joined.back().end) joined.push_back(span);
        joined.back().end = std::max(joined.back().end, span.end);
    }
    return writeSeen(joined);
}

}  // namespace clew
