#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace clew {

/// A file's text while it is read, and what has been found to say about it. A piece of the text stands for
/// its own place, so line and column are worked out only for a message.
class Reporter {
public:
    static constexpr std::size_t maxMessages = 20;

    /// A text that was drawn from a picture or from codes has no places in the file.
    enum class Origin { File, Drawn };

    Reporter(std::string_view name, std::string_view text, Origin origin = Origin::File);

    std::string_view text() const { return text_; }

    /// `at` is a piece of the text, or `{}` for the file as a whole.
    void report(Severity severity, std::string_view at, std::string message, std::string advice = {});
    void error(std::string_view at, std::string message, std::string advice = {});

    /// An error that the user can settle with the options that the advice names.
    void ask(std::string_view at, std::string message, std::string advice);

    bool failed() const { return failed_; }
    /// In the order of the file.
    std::vector<Diagnostic> diagnostics() const;
    Place placeOf(std::string_view at) const;

private:
    std::string name_;
    std::string_view text_;
    Origin origin_;
    std::vector<Diagnostic> diagnostics_;
    std::size_t omitted_ = 0;
    bool failed_ = false;
};

}  // namespace clew
