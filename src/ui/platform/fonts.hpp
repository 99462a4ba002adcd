#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <tl/expected.hpp>

#include "art/theme.hpp"
#include "ui/platform/sdl.hpp"

namespace clew {

enum class Face : std::uint8_t { Regular, Bold, Mono };

/// Sets a line of text in Inter, or the system's sans-serif, and finds another font for any character
/// that it lacks. Text must be valid UTF-8, and sizes are in pixels.
class Fonts {
public:
    static tl::expected<Fonts, std::string> open();

    int width(std::string_view text, Face face, int size);
    /// The line as ARGB pixels, `lineHeight` high with its letters centred. Null if it is empty.
    Surface render(std::string_view text, Face face, int size, Colour colour);
    static int lineHeight(int size) { return size * 3 / 2; }

private:
    /// A path, and a face's index in that file.
    using File = std::pair<std::string, int>;

    /// Characters in a row that one font has.
    struct Piece {
        TTF_Font* font;
        std::string text;
        int width = 0;
    };

    struct Library {
        ~Library() { TTF_Quit(); }
    };

    Fonts() = default;
    std::vector<Piece> split(std::string_view text, Face face, int size);
    static int widthOf(const std::vector<Piece>& pieces);
    /// The best font that has the character.
    TTF_Font* fontFor(char32_t character, Face face, int size);
    File match(char32_t character, Face face) const;

    std::unique_ptr<Library> library_;
    Handle<FcConfig, FcConfigDestroy> config_;
    std::map<std::pair<char32_t, Face>, File> files_;
    std::map<std::pair<File, int>, Handle<TTF_Font, TTF_CloseFont>> opened_;
};

}  // namespace clew
