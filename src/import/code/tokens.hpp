#pragma once

#include <string_view>

namespace clew {

/// A piece of code in C, C++, Java, C#, Python, JavaScript or JSON.
struct CodeToken {
    enum class Kind { End, Opener, Closer, String, Name, Number, Sign };

    Kind kind = Kind::End;
    /// Of a string, what is between its quotes.
    std::string_view text;
};

/// Takes the next token off `code`, after any white space and comments. It is lenient: what it cannot make
/// out comes as signs.
CodeToken takeCodeToken(std::string_view& code);

}  // namespace clew
