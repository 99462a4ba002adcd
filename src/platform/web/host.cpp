// Runs a program in a page. The loop is the browser's: page.js calls the functions at the end of this file.

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <emscripten.h>

#include "base/text.hpp"
#include "platform/folders.hpp"
#include "platform/machine.hpp"
#include "platform/unicode.hpp"
#include "platform/web/browser.hpp"
#include "platform/web/canvas_window.hpp"
#include "platform/web/keyboard.hpp"

namespace clew {
namespace {

/// page.js says what happened by name.
template <class Value>
Value named(std::string_view name, std::initializer_list<std::pair<std::string_view, Value>> values,
            Value otherwise) {
    const auto* found = std::ranges::find(values, name, &std::pair<std::string_view, Value>::first);
    return found != values.end() ? found->second : otherwise;
}

class WebSpeaker final : public Speaker {
public:
    bool isPlaying() const override { return web_is_playing(); }
    void play(std::span<const float> samples) override {
        web_play(samples.data(), samples.size(), samplesPerSecond);
    }
};

class WebPage final : public Page {
public:
    std::string address() const override { return taken(web_address()); }
    void pickFile() override { web_pick_file(); }
    void takeFolders(bool takes) override { web_take_folders(takes); }
    void download(const std::string& name, std::string_view bytes) override {
        web_download(name.c_str(), bytes.data(), bytes.size());
    }
    void askBeforeLeaving(bool asks) override { web_ask_before_leaving(asks); }
    void showTrail(std::span<const std::string> trail) override {
        std::string lines;
        for (const std::string& address : trail) lines += address + '\n';
        web_show_trail(lines.c_str());
    }
    void askForClipboard() override { web_ask_for_clipboard(); }
    void passKeyOn() override { web_pass_key_on(); }
    void mirror(std::span<const MirrorNode> nodes) override {
        for (const auto& [id, purport, label, value, help, place, isOn, isEnabled, hasFocus] : nodes)
            web_mirror(id.c_str(), static_cast<int>(purport), label.c_str(), value.c_str(), help.c_str(),
                       place.x, place.y, place.w, place.h, isOn, isEnabled, hasFocus);
        web_show_mirror();
    }
    void speak(const std::string& text) override { web_speak(text.c_str()); }
    bool isRefusedLastingStorage() override { return web_is_refused_lasting_storage(); }
    Installing installing() const override {
        if (web_standalone() >= 0) return web_standalone() > 0 ? Installing::DoneApart : Installing::Apart;
        return web_can_install() ? Installing::Offered : Installing::NotOffered;
    }
    void install() override { web_install(); }
};

}  // namespace

struct WebHost {
    void deliver(const Event& event) const { application->handle(event, Time::clock::now()); }

    CanvasWindow window;
    std::unique_ptr<Fonts> fonts = Fonts::open().value();
    WebSpeaker speaker;
    std::unique_ptr<Runner> runner = sliceRunner();
    WebPage page;
    std::unique_ptr<Application> application;
};

std::string caseless(const std::string& text) {
    return taken(web_caseless(text.c_str()));
}

std::string clipboardText() {
    return taken(web_clipboard());
}

tl::expected<void, std::string> setClipboardText(const std::string& text, std::function<void()> onceCopied) {
    web_set_clipboard(text.c_str(), new std::function<void()>(std::move(onceCopied)));
    return {};
}

tl::expected<void, std::string> runInWindow(
    std::string_view /*iconSvg*/,
    const std::function<tl::expected<std::unique_ptr<Application>, std::string>(Machine)>& start) {
    web_restore(userDataFolder().c_str());
    auto host = std::make_unique<WebHost>();
    auto application = start({host->window, *host->fonts, host->speaker, *host->runner, &host->page});
    if (!application) return tl::unexpected(application.error());
    host->application = std::move(*application);
    // The page owns it from here on.
    web_run(host.release(), Page::largestFile);
    return {};
}

extern "C" {

/// Returns the milliseconds until the next frame is wanted, or -1 if none is.
EMSCRIPTEN_KEEPALIVE int clew_frame(WebHost* host) {
    const Time due = host->application->frame(Time::clock::now());
    if (due == Time::max()) return -1;
    return static_cast<int>(
        std::max(std::chrono::ceil<Duration>(due - Time::clock::now()), Duration::zero()).count());
}

EMSCRIPTEN_KEEPALIVE void clew_key(WebHost* host, const char* code, bool isDown, char32_t typed, bool shift,
                                   bool ctrl, bool alt) {
    host->deliver(Modifiers{shift, ctrl, alt});
    const KeyPlace place = placeWithCode(code);
    if (place == KeyPlace::Nowhere) return;
    if (!isDown) return host->deliver(Release{place});
    host->deliver(Press{keyAt(place), place, typed < 0x7f ? static_cast<char>(typed) : '\0'});
}

EMSCRIPTEN_KEEPALIVE void clew_pointer(WebHost* host, const char* kind, float x, float y, const char* button,
                                       int wheel, bool isTouch) {
    using enum Pointer::Kind;
    using enum Pointer::Button;
    host->deliver(Pointer{named(kind, {{"down", Down}, {"up", Up}, {"wheel", Wheel}}, Move),
                          {x, y},
                          named(button, {{"left", Left}, {"middle", Middle}, {"right", Right}}, None),
                          wheel,
                          isTouch});
}

/// `button` is its number in the standard layout of a gamepad.
EMSCRIPTEN_KEEPALIVE void clew_pad(WebHost* host, std::size_t button, bool isDown) {
    using enum PadButton;
    constexpr std::array layout{
        A,    B,     X,       Y,       LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
        Back, Start, Unknown, Unknown, Up,           Down,          Left,        Right};
    if (button >= layout.size() || layout[button] == Unknown) return;
    isDown ? host->deliver(Press{.button = layout[button]})
           : host->deliver(Release{.button = layout[button]});
}

EMSCRIPTEN_KEEPALIVE void clew_stick(WebHost* host, float x, float y) {
    host->deliver(Stick{{x, y}});
}

EMSCRIPTEN_KEEPALIVE void clew_typed(WebHost* host, const char* text) {
    host->deliver(Typed{text});
}

EMSCRIPTEN_KEEPALIVE void clew_dropped(WebHost* host, const char* name, const char* bytes, std::size_t size) {
    host->deliver(Dropped{name, std::string(bytes, size)});
}

EMSCRIPTEN_KEEPALIVE void clew_chosen(WebHost* host, const char* id, bool isPressed) {
    host->deliver(Chosen{id, isPressed});
}

EMSCRIPTEN_KEEPALIVE void clew_visited(WebHost* host, const char* address) {
    host->deliver(Visited{address});
}

EMSCRIPTEN_KEEPALIVE void clew_travelled(WebHost* host, const char* lines) {
    Travelled travelled;
    for (std::string_view rest = lines; !rest.empty();) travelled.trail.emplace_back(takeLine(rest));
    host->deliver(travelled);
}

EMSCRIPTEN_KEEPALIVE void clew_copied(WebHost* /*host*/, std::function<void()>* sequel, bool isCopied) {
    const std::unique_ptr<std::function<void()>> onceCopied(sequel);
    if (isCopied && *onceCopied) (*onceCopied)();
}

EMSCRIPTEN_KEEPALIVE void clew_signal(WebHost* host, const char* signal) {
    using enum Signal;
    host->deliver(named(signal,
                        {{"inputLost", InputLost},
                         {"focusGained", FocusGained},
                         {"savesChanged", SavesChanged},
                         {"texturesLost", TexturesLost},
                         {"pasted", Pasted},
                         {"hidden", Hidden}},
                        Stale));
}
}

}  // namespace clew
