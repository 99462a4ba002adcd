// The game's entry point in a web page, which has no command line.

#include "platform/files.hpp"
#include "ui/app.hpp"

int main() {
    using namespace clew;
    const auto lineTo = [](Stream stream) {
        return [stream](const std::string& line) { writeTo(stream, line + '\n'); };
    };
    const Host host{Installation::find().value(), userDataFolder(), lineTo(Stream::Output),
                    lineTo(Stream::Errors)};
    const auto started = runInWindow({}, [&](Machine machine) {
        return tl::expected<std::unique_ptr<Application>, std::string>(
            App::open(host, machine, Time::clock::now()));
    });
    if (!started) host.warn(started.error());
    return started ? 0 : 2;
}
