#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

enum class Severity { Note, Warning, Error };

std::string_view nameOf(Severity severity);

/// A place in a file, counted from 1 as compilers count. Line 0 stands for the file as a whole.
struct Place {
    std::size_t line = 0;
    std::size_t column = 0;
    /// The line, or the part of a long one around the place.
    std::string excerpt;
    /// How far into the excerpt the place is, in the columns of a terminal.
    std::size_t caret = 0;
};

/// The place of a byte in `line`, which is line `number` of its file.
Place placeIn(std::string_view line, std::size_t number, std::size_t byte);

/// Something to tell the user about a file. All its text is printable.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;
    Place place;
    std::string message;
    /// What to do about it. May be empty.
    std::string advice;
    /// The advice is for the command line. The window asks instead.
    bool advisesOptions = false;
};

/// About a file as a whole, whose name is made printable.
Diagnostic aboutFile(Severity severity, std::string_view file, std::string message, std::string advice = {});

/// Plain text for a monospace font: `file:line:column`, the cause, the line with a caret, and what to do.
/// Every line ends in a newline.
std::string render(const Diagnostic& diagnostic);
std::string render(std::span<const Diagnostic> diagnostics);
/// The same without the advice that only the command line can follow.
std::string renderForWindow(std::vector<Diagnostic> diagnostics);

}  // namespace clew
