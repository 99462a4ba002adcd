#pragma once

#include <cstddef>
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

/// Whose answer a file is, given its own name and then those of the folders above it: the student with the
/// longest name that the first holds, or else the next. Empty where there is none, or two are as long.
std::optional<std::size_t> ownerOf(std::span<const std::string> names, std::span<const NameKey> students);

}  // namespace clew
