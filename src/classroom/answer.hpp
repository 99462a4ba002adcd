#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

inline constexpr std::size_t largestAnswer = std::size_t{16} << 20U;

/// What a program printed.
class Answer {
public:
    explicit Answer(std::string_view bytes);

    /// Without colours, and with full-width letters and punctuation as the usual ones.
    std::string_view text() const { return *text_; }
    /// The cells of all the lines that split into so many, at separators or into cells of one width.
    std::span<const std::string_view> rowsOf(int cols) const;

private:
    std::unique_ptr<const std::string> text_;
    mutable std::map<int, std::vector<std::string_view>> rows_;
};

}  // namespace clew
