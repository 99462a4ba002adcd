#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace clew {

inline constexpr std::size_t mostStudents = 2'000;

/// A name a line, each made fit to be a file's. A second student of one name gets a 2 after it.
tl::expected<std::vector<std::string>, std::string> readClassList(std::string_view bytes);

/// A student's own seed, which does not depend on who else is in the class.
std::uint64_t seedFor(std::string_view name, std::uint64_t classSeed);

/// Which of the mazes' files an answer belongs to: the one with the longest name that the answer's path has
/// in it, whatever the case and the punctuation.
std::optional<std::size_t> ownerOf(const std::filesystem::path& answer,
                                   std::span<const std::filesystem::path> mazes);

}  // namespace clew
