#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

// What has been seen of a dark level is kept as text: in reading order, how many tiles are unseen, then how
// many are seen, and so on.

/// Tiles in a row, numbered in reading order. `end` is the first that is not one of them.
struct SeenSpan {
    std::size_t begin;
    std::size_t end;
};

std::vector<SeenSpan> readSeen(std::string_view text);
/// The spans must be in order and apart.
std::string writeSeen(std::span<const SeenSpan> spans);
std::string seenInEither(std::string_view one, std::string_view other);

}  // namespace clew
