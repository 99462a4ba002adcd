#include "platform/folders.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "platform/desktop/sdl.hpp"

namespace clew {
namespace {

std::filesystem::path folderIn(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && std::filesystem::path(value).is_absolute() ? value : "";
}

}  // namespace

tl::expected<Installation, std::string> Installation::find() {
    const SdlText base(SDL_GetBasePath());
    const std::filesystem::path application = base ? base.get() : ".";
    const std::filesystem::path installed = application / CLEW_DATA_FROM_PROGRAM;
    for (const std::filesystem::path& data : {application / "share" / "clew", installed}) {
        std::error_code ignored;
        if (std::filesystem::is_directory(data / "assets", ignored)) {
            return Installation{resolved(data / "assets"), resolved(data / "levels")};
        }
    }
    return tl::unexpected(fmt::format("the game's files are missing from {}. Install Clew again",
                                      resolved(installed / "assets").string()));
}

std::filesystem::path homeFolder() {
    return folderIn("HOME");
}

std::filesystem::path userDataFolder() {
    if (const auto data = folderIn("XDG_DATA_HOME"); !data.empty()) return data / "clew";
    const auto home = homeFolder();
    return home.empty() ? home : home / ".local" / "share" / "clew";
}

std::filesystem::path resolved(const std::filesystem::path& path) {
    std::error_code error;
    const auto absolute = std::filesystem::absolute(path, error);
    const auto followed = std::filesystem::weakly_canonical(absolute, error);
    return error ? absolute : followed;
}

}  // namespace clew
