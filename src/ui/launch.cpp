#include "ui/launch.hpp"

#include "ui/app.hpp"

namespace clew {

tl::expected<void, std::string> runGame(Opening opening, LineWriter announce, LineWriter warn) {
    const auto installation = Installation::find();
    if (!installation) return tl::unexpected(installation.error());
    const auto app = App::open({*installation, userDataFolder(), std::move(announce), std::move(warn)});
    if (!app) return tl::unexpected(app.error());

    Shell& shell = (*app)->shell();
    if (auto* level = std::get_if<OpenLevel>(&opening)) {
        openReading(shell, std::move(level->source), std::move(level->reading), level->purpose,
                    level->strategy);
    }
    if (const auto* pack = std::get_if<OpenFolder>(&opening)) openFolder(shell, pack->folder);
    if (const auto* blank = std::get_if<OpenBlankEditor>(&opening)) openBlankEditor(shell, blank->file);
    (*app)->run();
    return {};
}

}  // namespace clew
