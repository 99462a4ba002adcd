#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

/// A name as it is compared: its words, in small letters and without the accents of Latin ones.
class NameKey {
public:
    explicit NameKey(std::string_view name);

    const std::vector<std::string>& words() const { return words_; }
    /// Two names that differ only in spaces and punctuation have the same one.
    const std::string& joined() const { return joined_; }
    /// Whether the other name is in this one: in one piece, or as its words in any order.
    bool holds(const NameKey& other) const;

private:
    std::vector<std::string> words_;
    std::string joined_;
};

/// Whose answer a file is: the student with the longest name that its own holds, or else that of a folder
/// above it. Empty where there is none, or two are as long.
std::optional<std::size_t> ownerOf(const std::filesystem::path& answer, std::span<const NameKey> students);

}  // namespace clew
