#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"
#include "platform/files.hpp"

namespace clew::cli {

/// Standard output for results, and standard error for messages.
class Console {
public:
    /// Buffers `text` for standard output.
    void print(std::string_view text);
    void flush();
    /// False once a write has failed or the reader has gone, so that long output can stop.
    bool isOpen() const { return !failure_; }
    /// Why output was lost. A reader that closed its pipe wanted no more, which is no loss.
    std::optional<FileError> loss() const;
    /// Whether standard output is a terminal that wants colour.
    static bool wantsColour();

    void report(std::span<const Diagnostic> diagnostics);
    /// Reports an error in `subject`, which is a file's name or "clew".
    void error(std::string_view subject, std::string message, std::string advice = {});

    /// Writes `bytes` to the file `path`, or to standard output for none or "-". Reports a failure.
    bool deliver(const std::string& path, std::string_view bytes);

private:
    void send(std::string_view bytes);

    std::string buffer_;
    std::optional<FileError> failure_;
};

}  // namespace clew::cli
