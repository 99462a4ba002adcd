#include "ui/shell/context.hpp"

#include <ctime>

#include <fmt/format.h>

#include "platform/folders.hpp"

namespace clew {

Moment readWallClock() {
    const std::time_t now = std::time(nullptr);
    const std::tm local = *std::localtime(&now);
    const Date today = std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
    const std::chrono::sys_seconds utc{std::chrono::seconds(now)};
    return {utc, today + std::chrono::seconds((local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec) - utc};
}

void Screen::goBack() {
    context_.shell.close();
}

Context::Context(Host given, Machine lent)
    : host(std::move(given)),
      machine(lent),
      saves(host.dataFolder, machine.runner),
      workers(machine.runner),
      waiting(workers, schedule),
      organiser(Bin(resolved(host.dataFolder / "bin"), resolved(myLevels()))),
      shell(*this, [this] {
          toasts.dropNews();
          input.stopRepeating();
          schedule.dissolve();
      }) {}

Context::~Context() {
    waiting.cancel();
    if (!shell.isEmpty()) shell.top().save();
    saves.writes().drain();
    for (const std::string& notice : saves.takeNotices()) host.warn(notice);
}

std::string Context::keyFor(Command command) const {
    return machine.window.isTouched() && !input.usesController() ? "" : keys().nameOf(command);
}

const std::shared_ptr<const Pack>& Context::campaign() {
    if (!campaign_) campaign_ = Pack::opening(host.installation.levels, "Levels").finish();
    return campaign_;
}

std::filesystem::path Context::myLevels() const {
    return host.dataFolder.empty() ? host.dataFolder : host.dataFolder / "levels";
}

void Context::play(Sound sound, int depth) const {
    // A button's click does not cut short what the button did.
    if (settings().volume == 0 || (sound == Sound::Click && machine.speaker.isPlaying())) return;
    machine.speaker.play(synthesise(sound, depth, settings().volume / 100.0));
}

void Context::playSearch(std::optional<std::size_t> depth) {
    if (const auto note = searchSound.follow(depth, schedule.now())) play(note->sound, note->depth);
}

void Context::toast(std::string text, Toasts::Kind kind) {
    toasts.add(std::move(text), kind, schedule.now());
    schedule.redraw();
}

bool Context::copy(const std::string& text, std::string news) {
    const auto begun = setClipboardText(text, [this, news = std::move(news)] { toast(news); });
    if (!begun) toast(fmt::format("Nothing was copied: {}.", begun.error()), Toasts::Kind::Problem);
    return begun.has_value();
}

void Context::keepPlace(const Pack& pack, const std::filesystem::path& level) {
    Settings changed = settings();
    changed.place = level.filename().string();
    if (pack.folder == campaign()->folder) saves.keep(changed);
}

void Context::askToPaste() {
    wantsPaste_ = machine.page == nullptr;
    if (machine.page != nullptr) machine.page->askForClipboard();
}

void Context::noteProgress() {
    Settings changed = settings();
    if (machine.page != nullptr && !std::exchange(changed.hasProgress, true)) saves.keep(changed);
}

void Context::setFullScreen(bool on) {
    machine.window.setFullScreen(on);
    Settings changed = settings();
    changed.fullScreen = on;
    saves.keep(changed);
}

}  // namespace clew
