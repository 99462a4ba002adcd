#include "drivers/desktop.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace clew::test {

struct Desktop::Connection {
    std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), XCloseDisplay};

    std::vector<std::uint32_t> pixels(int x, int y, unsigned across, unsigned down) const {
        XImage* image = XGetImage(display.get(), XDefaultRootWindow(display.get()), x, y, across, down,
                                  AllPlanes, ZPixmap);
        const auto* first = reinterpret_cast<const std::uint32_t*>(image->data);
        std::vector<std::uint32_t> colours(first, first + across * down);
        XDestroyImage(image);
        for (std::uint32_t& colour : colours) colour &= 0xffffffU;
        return colours;
    }
};

Desktop::Desktop(int screenWidth, int screenHeight)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0",
               std::to_string(screenWidth) + 'x' + std::to_string(screenHeight) + "x24", "-nolisten", "tcp",
               "-noreset"},
              folder_ / "server.txt") {
    // The server picks a free display, and prints its number on a line of its own when it is ready.
    std::string number;
    const auto isReady = [&] {
        std::istringstream lines(contentsOf(folder_ / "server.txt"));
        while (std::getline(lines, number) && !lines.eof()) {
            if (!number.empty() && number.find_first_not_of("0123456789") == std::string::npos) return true;
        }
        return false;
    };
    if (!eventually(isReady))
        throw std::runtime_error("Xvfb did not start: " + contentsOf(folder_ / "server.txt"));

    setenv("DISPLAY", (":" + number).c_str(), 1);
    setenv("XDG_DATA_HOME", folder_.path().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // SDL unloads D-Bus without shutting it down, which the leak checker would report.
    setenv("LSAN_OPTIONS", ("suppressions=" + folder_.write("leaks", "leak:libdbus-1\n").string()).c_str(),
           1);
    connection_ = std::make_unique<Connection>();
    if (!connection_->display) throw std::runtime_error("cannot reach Xvfb");
}

Desktop::~Desktop() {
    connection_.reset();
    // Asked, so that it removes its socket.
    kill(server_.id(), SIGTERM);
    server_.wait();
}

std::string Desktop::xdotool(std::string_view arguments) const {
    std::istringstream words("xdotool " + std::string(arguments));
    return run({std::istream_iterator<std::string>(words), {}});
}

std::string Desktop::run(const std::vector<std::string>& command) const {
    Process(command, folder_ / "printed.txt").wait();
    return contentsOf(folder_ / "printed.txt");
}

std::uint32_t Desktop::pixel(int x, int y) const {
    return connection_->pixels(x, y, 1, 1).front();
}

int Desktop::count(std::uint32_t colour) const {
    return static_cast<int>(std::ranges::count(connection_->pixels(0, 0, width, height), colour));
}

}  // namespace clew::test
