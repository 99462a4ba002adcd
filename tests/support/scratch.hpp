#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace clew::test {

/// A temporary folder that goes when the test ends.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    /// Writes a file, and the folders above it. Returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// A file's bytes; empty if it is missing.
std::string contentsOf(const std::filesystem::path& file);

}  // namespace clew::test
