#pragma once

#include <string>
#include <string_view>

namespace clew {

/// A file's text in UTF-8, without its byte-order mark, which alone can say that it is UTF-16. Bytes that are
/// neither become `replacementCharacter`.
class DecodedText {
public:
    /// The bytes must outlive it.
    explicit DecodedText(std::string_view bytes);
    DecodedText(const DecodedText&) = delete;
    DecodedText& operator=(const DecodedText&) = delete;

    std::string_view text() const { return text_; }
    bool isDamaged() const { return isDamaged_; }

private:
    std::string converted_;
    std::string_view text_;
    bool isDamaged_ = false;
};

inline constexpr std::string_view replacementCharacter = "\ufffd";

/// False once the beginning of a file shows that it is no text.
bool mayBeText(std::string_view beginning);

}  // namespace clew
