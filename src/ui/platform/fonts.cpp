#include "ui/platform/fonts.hpp"

#include <array>
#include <numeric>

#include <fmt/format.h>
#include <utf8.h>

namespace clew {
namespace {

/// Resizing the window asks for ever new sizes.
constexpr std::size_t mostOpenFonts = 48;

}  // namespace

tl::expected<Fonts, std::string> Fonts::open() {
    if (TTF_Init() != 0) return tl::unexpected(fmt::format("cannot draw text: {}", TTF_GetError()));
    Fonts fonts;
    fonts.library_ = std::make_unique<Library>();
    fonts.config_.reset(FcInitLoadConfigAndFonts());
    if (!fonts.config_ || fonts.fontFor('a', Face::Regular, 14) == nullptr) {
        return tl::unexpected<std::string>(
            "cannot draw text: no font was found. Install one, such as the package fonts-inter");
    }
    return fonts;
}

int Fonts::width(std::string_view text, Face face, int size) {
    return widthOf(split(text, face, size));
}

int Fonts::widthOf(const std::vector<Piece>& pieces) {
    return std::transform_reduce(pieces.begin(), pieces.end(), 0, std::plus(), std::mem_fn(&Piece::width));
}

Surface Fonts::render(std::string_view text, Face face, int size, Colour colour) {
    const auto pieces = split(text, face, size);
    const int total = widthOf(pieces);
    Surface line = total > 0 ? makeSurface(total, lineHeight(size)) : nullptr;
    if (!line) return nullptr;
    const int baseline = (lineHeight(size) + size * 73 / 100 + 1) / 2;
    int x = 0;
    for (const Piece& piece : pieces) {
        const SDL_Color ink{colour.red, colour.green, colour.blue, colour.alpha};
        if (const Surface letters{TTF_RenderUTF8_Blended(piece.font, piece.text.c_str(), ink)}) {
            SDL_Rect place{x, baseline - TTF_FontAscent(piece.font), 0, 0};
            SDL_SetSurfaceBlendMode(letters.get(), SDL_BLENDMODE_NONE);
            SDL_BlitSurface(letters.get(), nullptr, line.get(), &place);
        }
        x += piece.width;
    }
    return line;
}

std::vector<Fonts::Piece> Fonts::split(std::string_view text, Face face, int size) {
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

TTF_Font* Fonts::fontFor(char32_t character, Face face, int size) {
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

Fonts::File Fonts::match(char32_t character, Face face) const {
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

}  // namespace clew
