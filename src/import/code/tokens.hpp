#pragma once

#include <string_view>

namespace clew {

enum class TokenKind { End, Opener, Closer, String, Name, Number, Sign };

/// A piece of code in C, C++, Java, C#, Python, JavaScript or JSON.
struct CodeToken {
    /// A string that holds the sign is not it.
    bool is(char sign) const { return kind != TokenKind::String && text.size() == 1 && text[0] == sign; }
    /// In either case.
    bool isOneOf(std::initializer_list<std::string_view> words) const;
    int nesting() const { return kind == TokenKind::Opener ? 1 : kind == TokenKind::Closer ? -1 : 0; }

    TokenKind kind = TokenKind::End;
    /// Of a string, what is between its quotes.
    std::string_view text;
};

/// Takes the next token off `code`, after any white space and comments. It is lenient: what it cannot make
/// out comes as signs.
CodeToken takeCodeToken(std::string_view& code);
inline CodeToken peekCodeToken(std::string_view code) {
    return takeCodeToken(code);
}

}  // namespace clew
