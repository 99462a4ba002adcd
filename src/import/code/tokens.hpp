#pragma once

#include <string_view>

namespace clew {

/// A piece of code in C, C++, Java, C#, Python, JavaScript or JSON.
struct CodeToken {
    enum class Kind { End, Opener, Closer, String, Name, Number, Sign };

    /// A string that holds the sign is not it.
    bool is(char sign) const { return kind != Kind::String && text.size() == 1 && text[0] == sign; }
    int nesting() const { return kind == Kind::Opener ? 1 : kind == Kind::Closer ? -1 : 0; }

    Kind kind = Kind::End;
    /// Of a string, what is between its quotes.
    std::string_view text;
};

/// Takes the next token off `code`, after any white space and comments. It is lenient: what it cannot make
/// out comes as signs.
CodeToken takeCodeToken(std::string_view& code);
inline CodeToken peekCodeToken(std::string_view code) {
    return takeCodeToken(code);
}
/// After an opening bracket, takes all up to its end, and returns the inside.
std::string_view takeBracketed(std::string_view& code);

}  // namespace clew
