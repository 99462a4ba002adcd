#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "platform/event.hpp"
#include "platform/fonts.hpp"
#include "platform/mirror.hpp"
#include "platform/runner.hpp"

namespace clew {

/// Pixels that a window can draw quickly.
class Texture {
public:
    virtual ~Texture() = default;

    /// Has `paint` replace all the pixels of an area. Only for a texture that was made blank.
    virtual void repaint(PixelRect area, const std::function<void(PixelRows)>& paint) = 0;
};

/// What the user has asked of their system.
struct Preferences {
    bool lessMotion = false;
    bool light = false;
    bool moreContrast = false;
};

class Window {
public:
    virtual ~Window() = default;

    virtual PixelPoint size() const = 0;
    /// Pixels in what a user would call one.
    virtual float density() const { return 1; }
    /// It is used with fingers rather than a mouse.
    virtual bool isTouched() const { return false; }
    virtual Preferences preferences() const = 0;
    /// Blended by its alpha.
    virtual std::unique_ptr<Texture> makeTexture(const Image& image) = 0;
    /// Blank, and drawn opaque.
    virtual std::unique_ptr<Texture> makeTexture(PixelPoint size) = 0;
    virtual void fill(PixelRect area, Argb colour) = 0;
    virtual void copy(const Texture& texture, PixelRect from, PixelPoint to) = 0;
    /// What was last presented. Null where the system does not keep it.
    virtual std::unique_ptr<Texture> lastFrame() = 0;
    /// Lays such a frame over the window, with an opacity from 0 to 1.
    virtual void cover(const Texture& frame, double opacity) = 0;
    virtual void clip(std::optional<PixelRect> area) = 0;
    virtual void present() = 0;

    virtual void setTitle(const std::string& title) = 0;
    virtual bool isFullScreen() const = 0;
    virtual void setFullScreen(bool on) = 0;
    /// Says where text is being typed, if anywhere. Only then do `Typed` events come.
    virtual void setTextField(std::optional<PixelRect> field) = 0;
};

/// Plays mono samples. Without a device it is silent.
class Speaker {
public:
    static constexpr int samplesPerSecond = 44'100;

    virtual ~Speaker() = default;

    virtual bool isPlaying() const = 0;
    /// Whatever is playing fades out within a hundredth of a second, so sounds never pile up.
    virtual void play(std::span<const float> samples) = 0;
};

std::string clipboardText();
/// Fails, with the reason, for a text past the system's limit. A browser decides later, and if it refuses,
/// the page offers the text to copy by hand. So only `onceCopied` may say that it is done.
tl::expected<void, std::string> setClipboardText(const std::string& text,
                                                 std::function<void()> onceCopied = {});

/// What a web page has in place of the user's folders.
class Page {
public:
    /// Everything runs on one thread there, so levels are smaller.
    static constexpr int largestSide = 1'001;
    static constexpr std::size_t largestLevelFile = std::size_t{4} << 20U;
    /// Of any kind. That is more than a progress file with all that a browser can store.
    static constexpr std::size_t largestFile = std::size_t{64} << 20U;

    virtual ~Page() = default;

    /// Where the game is, for links to it.
    virtual std::string address() const = 0;
    /// Asks the user for a file, which comes as `Dropped`.
    virtual void pickFile() = 0;
    /// While this is on, a folder or several files can be given at once. They come as one zip.
    virtual void takeFolders(bool takes) = 0;
    virtual void download(const std::string& name, std::string_view bytes) = 0;
    /// Has the browser ask before the page is closed or reloaded.
    virtual void askBeforeLeaving(bool asks) = 0;
    /// Gives the browser's history an entry for each screen above the title. The last that begins with `#`
    /// shows in the address.
    virtual void showTrail(std::span<const std::string> trail) = 0;
    /// Asks the user for the clipboard's text, and then signals `Pasted`.
    virtual void askForClipboard() = 0;
    /// The key that is being handled does in the browser what it usually does.
    virtual void passKeyOn() = 0;
    /// Lays real elements over the picture, for a screen reader. What is done to them comes as `Chosen`.
    virtual void mirror(std::span<const MirrorNode> nodes) = 0;
    /// Has a screen reader say this.
    virtual void speak(const std::string& text) = 0;

    /// Asks the browser, once, never to clear the saves. Returns whether it has refused by now.
    virtual bool isRefusedLastingStorage() = 0;
    /// An iPhone gives an installed site storage of its own, which begins empty.
    enum class Installing { NotOffered, Offered, Apart, DoneApart };
    virtual Installing installing() const = 0;
    /// Where that is `Offered`.
    virtual void install() = 0;
};

/// What a host lends the game.
struct Machine {
    Window& window;
    Fonts& fonts;
    Speaker& speaker;
    Runner& runner;
    /// Null on the desktop.
    Page* page = nullptr;
};

/// What a host runs. The loop is the host's.
class Application {
public:
    virtual ~Application() = default;

    virtual void handle(const Event& event, Time now) = 0;
    /// Moves on, and draws if anything changed. Returns when to call it again; `Time::max()` if only an event
    /// or finished work can change anything.
    virtual Time frame(Time now) = 0;
    virtual bool hasQuit() const = 0;
};

/// Opens this platform's window, and runs the program that `start` makes until it quits. In a page it
/// returns at once, and the program runs on.
tl::expected<void, std::string> runInWindow(
    std::string_view iconSvg,
    const std::function<tl::expected<std::unique_ptr<Application>, std::string>(Machine)>& start);

}  // namespace clew
