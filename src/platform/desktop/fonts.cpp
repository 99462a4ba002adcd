#include "platform/fonts.hpp"

#include <array>
#include <map>
#include <numeric>

#include <SDL_ttf.h>
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <utf8.h>

#include "platform/desktop/sdl.hpp"

namespace clew {
namespace {

/// Resizing the window asks for ever new sizes.
constexpr std::size_t mostOpenFonts = 48;

class TtfFonts final : public Fonts {
public:
    ~TtfFonts() override {
        opened_.clear();
        TTF_Quit();
    }

    int width(std::string_view text, Face face, int size) override {
        return widthOf(split(text, face, size));
    }
    Image render(std::string_view text, Face face, int size, Argb colour) override;
    bool hasAny() { return config_ && fontFor('a', Face::Regular, 14) != nullptr; }

private:
    /// A path, and a face's index in that file.
    using File = std::pair<std::string, int>;
    /// Characters in a row that one font has.
    struct Piece {
        TTF_Font* font;
        std::string text;
        int width = 0;
    };

    std::vector<Piece> split(std::string_view text, Face face, int size);
    static int widthOf(const std::vector<Piece>& pieces);
    /// The best font that has the character.
    TTF_Font* fontFor(char32_t character, Face face, int size);
    File match(char32_t character, Face face) const;

    Handle<FcConfig, FcConfigDestroy> config_{FcInitLoadConfigAndFonts()};
    std::map<std::pair<char32_t, Face>, File> files_;
    std::map<std::pair<File, int>, Handle<TTF_Font, TTF_CloseFont>> opened_;
};

int TtfFonts::widthOf(const std::vector<Piece>& pieces) {
    return std::transform_reduce(pieces.begin(), pieces.end(), 0, std::plus(), std::mem_fn(&Piece::width));
}

Image TtfFonts::render(std::string_view text, Face face, int size, Argb colour) {
    const auto pieces = split(text, face, size);
    Image line(widthOf(pieces), lineHeight(size));
    const Surface view = viewOf(line);
    const auto channel = [&](unsigned shift) { return static_cast<Uint8>(colour >> shift); };
    const int baseline = (lineHeight(size) + size * 73 / 100 + 1) / 2;
    int x = 0;
    for (const Piece& piece : pieces) {
        const SDL_Color ink{channel(16), channel(8), channel(0), channel(24)};
        if (const Surface letters{TTF_RenderUTF8_Blended(piece.font, piece.text.c_str(), ink)}) {
            SDL_Rect place{x, baseline - TTF_FontAscent(piece.font), 0, 0};
            SDL_SetSurfaceBlendMode(letters.get(), SDL_BLENDMODE_NONE);
            SDL_BlitSurface(letters.get(), nullptr, view.get(), &place);
        }
        x += piece.width;
    }
    return line;
}

std::vector<TtfFonts::Piece> TtfFonts::split(std::string_view text, Face face, int size) {
    if (opened_.size() > mostOpenFonts) opened_.clear();
    std::vector<Piece> pieces;
    TTF_Font* usual = fontFor('a', face, size);
    if (usual == nullptr) return pieces;
    for (const auto* next = text.begin(); next != text.end();) {
        const auto* first = next;
        const char32_t character = utf8::unchecked::next(next);
        TTF_Font* font =
            TTF_GlyphIsProvided32(usual, character) != 0 ? usual : fontFor(character, face, size);
        if (font == nullptr) font = usual;
        if (pieces.empty() || pieces.back().font != font) pieces.push_back({font});
        pieces.back().text.append(first, next);
    }
    for (Piece& piece : pieces) TTF_SizeUTF8(piece.font, piece.text.c_str(), &piece.width, nullptr);
    return pieces;
}

TTF_Font* TtfFonts::fontFor(char32_t character, Face face, int size) {
    const auto [known, isNew] = files_.try_emplace({character, face});
    if (isNew) known->second = match(character, face);
    const File& file = known->second;

    auto& font = opened_[{file, size}];
    if (!font) {
        font.reset(TTF_OpenFontIndex(file.first.c_str(), size, file.second));
        if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    }
    return font.get();
}

TtfFonts::File TtfFonts::match(char32_t character, Face face) const {
    constexpr std::array names{"Inter,sans:regular", "Inter,sans:semibold", "monospace"};
    const std::string name = fmt::format("{}:color=false:charset={:x}", names[static_cast<std::size_t>(face)],
                                         static_cast<std::uint32_t>(character));

    using Pattern = Handle<FcPattern, FcPatternDestroy>;
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())));
    if (!wanted) return {};
    FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Pattern found(FcFontMatch(config_.get(), wanted.get(), &result));

    FcChar8* path = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &path) != FcResultMatch) return {};
    int index = 0;
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
    return {reinterpret_cast<const char*>(path), index};
}

}  // namespace

tl::expected<std::unique_ptr<Fonts>, std::string> Fonts::open() {
    if (TTF_Init() != 0) return tl::unexpected(fmt::format("cannot draw text: {}", TTF_GetError()));
    auto fonts = std::make_unique<TtfFonts>();
    if (fonts->hasAny()) return fonts;
    return tl::unexpected<std::string>(
        "cannot draw text: no font was found. Install one, such as the package fonts-inter");
}

}  // namespace clew
