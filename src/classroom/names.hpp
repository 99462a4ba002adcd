#pragma once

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
    /// Whether the other name is in this one: as its words in any order, or run together from any of them on.
    bool holds(const NameKey& other) const;

private:
    std::vector<std::string> words_;
    std::string joined_;
};

/// Without mail addresses, what any common file system refuses, and what would hide a file or make it an
/// option.
std::string fitForFile(std::string_view line);
/// What stands before an `@`.
std::string loginOf(std::string_view id);
/// A number without the zeros before it or the fraction after it, which spreadsheets drop and add.
std::string withoutPadding(std::string_view id);

}  // namespace clew
