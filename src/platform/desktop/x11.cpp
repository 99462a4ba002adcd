#include "platform/desktop/x11.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include <SDL_syswm.h>
#include <X11/XKBlib.h>
#include <X11/Xlib.h>

namespace clew {
namespace {

/// A property of a window, as it was read.
class Property {
public:
    Property(Display* display, ::Window window, Atom name, bool thenDelete) {
        constexpr long anyLength = 1L << 28U;
        unsigned char* items = nullptr;
        int format = 0;
        unsigned long left = 0;
        XGetWindowProperty(display, window, name, 0, anyLength, thenDelete ? True : False, AnyPropertyType,
                           &type_, &format, &count_, &left, &items);
        items_.reset(items);
    }

    Atom type() const { return type_; }
    std::string_view text() const { return {reinterpret_cast<const char*>(items_.get()), count_}; }
    std::span<const Atom> atoms() const { return {reinterpret_cast<const Atom*>(items_.get()), count_}; }

private:
    std::unique_ptr<unsigned char, decltype(&XFree)> items_{nullptr, XFree};
    Atom type_ = None;
    unsigned long count_ = 0;
};

std::pair<Display*, ::Window> handlesOf(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(window, &info);
    return {info.info.x11.display, info.info.x11.window};
}

Atom atom(Display* display, const char* name) {
    return XInternAtom(display, name, False);
}

/// Waits up to a second for an event of this type.
bool awaitEvent(Display* display, int type, XEvent& event) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    while (XCheckTypedEvent(display, type, &event) == False) {
        if (std::chrono::steady_clock::now() > end) return false;
        // The owner may be this very game.
        SDL_PumpEvents();
        SDL_Delay(1);
    }
    return true;
}

}  // namespace

bool isX11() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && std::string_view(driver) == "x11";
}

std::optional<char> symbolTypedOnX11(const SDL_SysWMmsg& message) {
    if (message.subsystem != SDL_SYSWM_X11 || message.msg.x11.event.type != KeyPress) return std::nullopt;
    const XKeyEvent& key = message.msg.x11.event.xkey;
    KeySym symbol = NoSymbol;
    unsigned used = 0;
    XkbLookupKeySym(key.display, static_cast<KeyCode>(key.keycode), key.state, &used, &symbol);
    return static_cast<char>(symbol >= ' ' && symbol <= '~' ? symbol : 0);
}

void setTitleOnX11(SDL_Window* window, const std::string& title) {
    const auto [display, id] = handlesOf(window);
    for (const char* name : {"WM_NAME", "_NET_WM_NAME"}) {
        XChangeProperty(display, id, atom(display, name), atom(display, "UTF8_STRING"), 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(title.data()), static_cast<int>(title.size()));
    }
    XFlush(display);
}

std::optional<bool> isFullScreenOnX11(SDL_Window* window) {
    if (!isX11()) return std::nullopt;
    const auto [display, id] = handlesOf(window);
    if (Property(display, id, atom(display, "WM_STATE"), false).type() == None) return std::nullopt;
    const Property state(display, id, atom(display, "_NET_WM_STATE"), false);
    return std::ranges::count(state.atoms(), atom(display, "_NET_WM_STATE_FULLSCREEN")) > 0;
}

bool areAnimationsOffOnX11(SDL_Window* window) {
    Display* display = handlesOf(window).first;
    const ::Window keeper = XGetSelectionOwner(display, atom(display, "_XSETTINGS_S0"));
    if (keeper == None) return false;
    const Property settings(display, keeper, atom(display, "_XSETTINGS_SETTINGS"), false);
    // In XSETTINGS, this name is followed by four bytes of a serial number and four of its value.
    constexpr std::string_view name = "Gtk/EnableAnimations";
    const std::size_t found = settings.text().find(name);
    if (found == std::string_view::npos) return false;
    return settings.text().substr(found + name.size(), 8).ends_with(std::string(4, '\0'));
}

std::string clipboardTextOnX11() {
    // A connection of its own, so that SDL does not take the answers.
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> connection(XOpenDisplay(nullptr), XCloseDisplay);
    Display* display = connection.get();
    if (display == nullptr) return {};
    const ::Window inbox = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSelectInput(display, inbox, PropertyChangeMask);
    const Atom clipboard = atom(display, "CLIPBOARD");
    XConvertSelection(display, clipboard, atom(display, "UTF8_STRING"), clipboard, inbox, CurrentTime);

    XEvent event{};
    if (!awaitEvent(display, SelectionNotify, event) || event.xselection.property == None) return {};
    if (const Property whole(display, inbox, clipboard, true); whole.type() != atom(display, "INCR"))
        return std::string(whole.text());
    // Deleting a part asks for the next, and an empty one is the last.
    for (std::string text; awaitEvent(display, PropertyNotify, event);) {
        const Property part(display, inbox, clipboard, true);
        if (part.type() != None && part.text().empty()) return text;
        text += part.text();
    }
    return {};
}

}  // namespace clew
