#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "art/art.hpp"
#include "art/map_painter.hpp"
#include "art/thread_art.hpp"
#include "platform/machine.hpp"
#include "ui/draw/metrics.hpp"
#include "ui/draw/rect.hpp"

namespace clew {

enum class Align { Left, Centre, Right };

struct TextStyle {
    float size = 14;
    Ink ink = Ink::Text;
    Face face = Face::Regular;
    Align align = Align::Left;
    /// It is the user's own, such as a name, so it may be too long for any room.
    bool isUsers = false;
    /// It is written on a map's tile, so it is as small as that needs.
    bool isOnTile = false;
    /// A screen reader says it whenever it changes.
    bool isNews = false;
};

/// What was drawn, in words.
struct Wording {
    std::string text;
    Rect place;
    bool isNews = false;
    /// It stands for all the text in its place.
    bool isSummary = false;
};

/// Draws shapes, sprites and text in layout units. Every texture is a cache that can be emptied.
class Canvas {
public:
    Canvas(Window& window, Fonts& fonts, Art art);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// A dry pass lays a screen out without drawing it.
    enum class Pass { Dry, Paint };
    void begin(float scale, const Metrics& metrics, Pass pass);
    const Metrics& metrics() const { return metrics_; }
    /// The height of a button.
    float control() const { return metrics_.control.height; }
    bool isPainting() const { return pass_ == Pass::Paint; }
    Rect bounds() const { return bounds_; }
    /// Keeps a strip across the top from the screens, for this pass.
    Rect reserveTop(float height);
    /// The part of the window that shows the screen. Its bounds are the same, unless it scrolls.
    Rect view() const { return view_; }
    /// Starts on a screen that has been scrolled so far.
    void beginPage(float scrolled);
    /// Makes the bounds at least this high, so that the screen scrolls in a lower window.
    void needHeight(float height);
    /// Shows how far the screen scrolls, and goes back to the bounds of the view.
    void endPage();
    /// Pixels in a unit.
    float scale() const { return scale_; }
    PixelRect toPixels(Rect rect) const;

    Colour operator[](Ink ink) const { return art_[ink]; }
    const Art& art() const { return art_; }
    void setArt(Art art);
    void dropTextures();
    /// Changes whenever textures made earlier must be made again.
    unsigned generation() const { return generation_; }

    void fill(Rect rect, Colour colour);
    void rounded(Rect rect, float radius, Colour colour);
    void outline(Rect rect, float radius, float width, Colour colour);
    /// `angle` is in degrees clockwise.
    void sprite(std::string_view name, Point centre, float size, Colour colour, int angle = 0);
    /// SVG elements in and a little around a sprite's box, which is drawn `size` wide.
    void figure(const std::string& elements, Point centre, float size);
    /// A sprite, again and again along a band.
    void pattern(std::string_view name, Rect band, Colour colour);
    /// As much of a tile of loose thread as lies in `shown`. Both are in pixels.
    void thread(ThreadPiece piece, PixelRect tile, PixelRect shown);
    void glow(Point centre, float radius, Colour colour);
    void tile(const Look& look, Rect rect);

    /// One line, centred in the box's height. If it is too wide it is set a little smaller, or else cut short
    /// with "…". Returns its width.
    float text(std::string_view text, Rect box, TextStyle style);
    /// For checks of a layout: is told of each line, and whether the game's own words were cut short in it.
    std::function<void(std::string_view line, bool isCut)> onText;
    float widthOf(std::string_view text, const TextStyle& style);
    /// Breaks text into lines that fit, at spaces where it can and at every "\n".
    std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style);
    /// Draws wrapped text from the top of the box, as far as it fits. Returns the height used.
    float paragraph(std::string_view text, Rect box, const TextStyle& wanted);
    /// The same, in the middle of the box's height.
    void centredParagraph(std::string_view text, Rect box, TextStyle style);
    float lineHeight(const TextStyle& style) const { return sizeOf(style) * 1.45F; }

    /// While this is on, a pass keeps the words of all that it draws, for a screen reader.
    bool keepsWords = false;
    const std::vector<Wording>& words() const { return words_; }
    /// Puts what a place shows into words, in place of any text there.
    void describe(std::string text, Rect place);
    /// News that nothing on the screen spells out. To have it said again, add or take away a space at its
    /// end.
    void tell(std::string text);

    /// Keeps drawing inside a rectangle for as long as it lives.
    class Clip {
    public:
        Clip(Canvas& canvas, Rect rect);
        ~Clip() { window_->clip(std::nullopt); }
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;

    private:
        Window* window_;
    };

    Window& window() const { return *window_; }
    MapPainter& mapPainter() { return mapPainter_; }

private:
    struct Cached {
        std::unique_ptr<Texture> texture;
        int width = 0;
        int height = 0;
    };

    void note(std::string_view text, Rect box, const TextStyle& style);
    float drawLine(std::string_view text, Rect box, TextStyle style);
    const Cached& cached(const std::string& key, const std::function<Image()>& make);
    void copy(const Cached& image, int x, int y);
    const Cached& rasterised(int side, std::string_view elements);
    /// A frame of this width; a solid shape if the width is 0.
    void roundedPixels(PixelRect rect, int radius, int width, Colour colour);
    int pixelsOf(float units) const;
    float sizeOf(const TextStyle& style) const {
        return style.isOnTile ? style.size : std::max(style.size, metrics_.smallestText);
    }
    /// In an enlarged layout, the largest size at which wrapped text fits.
    TextStyle fitted(std::string_view text, Rect box, TextStyle style);
    /// How many bytes of the text fit in the width.
    std::size_t fitting(std::string_view text, float width, const TextStyle& style);

    Window* window_;
    Fonts* fonts_;
    Art art_;
    MapPainter mapPainter_;
    std::unordered_map<std::string, Cached> images_;
    std::size_t pixelsKept_ = 0;
    std::unordered_map<std::string, int> widths_;
    std::vector<Wording> words_;
    Rect view_;
    Rect bounds_;
    float scrolled_ = 0;
    float scale_ = 1;
    Metrics metrics_ = wideMetrics;
    Pass pass_ = Pass::Dry;
    unsigned generation_ = 0;
};

}  // namespace clew
