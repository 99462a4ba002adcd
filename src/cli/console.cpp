#include "cli/console.hpp"

#include <array>
#include <cstdlib>
#include <utility>

namespace clew::cli {
namespace {

constexpr std::size_t bufferSize = std::size_t{64} << 10U;

}  // namespace

void Console::print(std::string_view text) {
    if (buffer_.size() + text.size() > bufferSize) flush();
    if (text.size() > bufferSize) {
        send(text);
    } else {
        buffer_ += text;
    }
}

void Console::flush() {
    send(buffer_);
    buffer_.clear();
}

void Console::send(std::string_view bytes) {
    if (failure_) return;
    if (const auto written = writeTo(Stream::Output, bytes); !written) failure_ = written.error();
}

std::optional<FileError> Console::loss() const {
    return failure_ && failure_->code != std::errc::broken_pipe ? failure_ : std::nullopt;
}

bool Console::wantsColour() {
    const char* noColour = std::getenv("NO_COLOR");
    return isTerminal(Stream::Output) && (noColour == nullptr || *noColour == '\0');
}

void Console::report(std::span<const Diagnostic> diagnostics) {
    if (diagnostics.empty()) return;
    // Keeps results and messages in order where both go to one place.
    flush();
    // If this fails, there is nowhere left to say so.
    writeTo(Stream::Errors, render(diagnostics));
}

void Console::error(std::string_view subject, std::string message, std::string advice) {
    report(std::array{aboutFile(Severity::Error, subject, std::move(message), std::move(advice))});
}

bool Console::deliver(const std::string& path, std::string_view bytes) {
    if (path.empty() || path == "-") {
        print(bytes);
        return true;
    }
    const auto written = writeOutput(path, bytes);
    if (written || written.error().code == std::errc::broken_pipe) return true;
    error(path, written.error().message);
    return false;
}

}  // namespace clew::cli
