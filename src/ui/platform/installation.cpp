#include "ui/platform/installation.hpp"

#include <fmt/format.h>

#include "game/pack.hpp"
#include "ui/platform/sdl.hpp"

namespace clew {

tl::expected<Installation, std::string> Installation::find() {
    const SdlText base(SDL_GetBasePath());
    const std::filesystem::path program = base ? base.get() : ".";
    const std::filesystem::path installed = program / CLEW_DATA_FROM_PROGRAM;
    for (const std::filesystem::path& data : {program / "share" / "clew", installed}) {
        std::error_code ignored;
        if (std::filesystem::is_directory(data / "assets", ignored)) {
            return Installation{resolved(data / "assets"), resolved(data / "levels")};
        }
    }
    return tl::unexpected(fmt::format("the game's files are missing from {}. Install Clew again",
                                      resolved(installed / "assets").string()));
}

}  // namespace clew
