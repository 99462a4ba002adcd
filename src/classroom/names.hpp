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
    /// Whether the other name is some whole words of this one, side by side and from any of its own words on.
    bool spells(const NameKey& other) const;
    /// The same, or inside a longer word, or as its words anywhere.
    bool holds(const NameKey& other) const;

private:
    std::vector<std::string> words_;
    std::string joined_;
};

/// The same in any script, and for full-width letters too. A plain list's mazes follow from the plain key.
NameKey looseKey(std::string_view name);

/// Without mail addresses, what any common file system refuses, and what would hide a file or make it an
/// option.
std::string fitForFile(std::string_view line);
/// What stands before an `@`.
std::string loginOf(std::string_view id);
/// A number without what spreadsheets drop and add: zeros before it, marks between thousands, and a fraction.
std::string withoutPadding(std::string_view id);

}  // namespace clew
