#include "ui/launch.hpp"

#include "platform/files.hpp"
#include "ui/app.hpp"

namespace clew {

tl::expected<void, std::string> runGame(const Opening& opening, LineWriter announce, LineWriter warn) {
    const auto installation = Installation::find();
    if (!installation) return tl::unexpected(installation.error());
    const auto start = [&](Machine machine) -> tl::expected<std::unique_ptr<Program>, std::string> {
        auto app = App::open({*installation, userDataFolder(), std::move(announce), std::move(warn)}, machine,
                             Time::clock::now());
        if (!app) return tl::unexpected(app.error());

        opening((*app)->context());
        return std::move(*app);
    };
    return runInWindow(readFile(installation->assets / "clew.svg").value_or(""), start);
}

}  // namespace clew
