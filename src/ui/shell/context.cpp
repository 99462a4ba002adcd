#include "ui/shell/context.hpp"

#include <ctime>

namespace clew {

Date localDate() {
    const std::time_t now = std::time(nullptr);
    const std::tm today = *std::localtime(&now);
    return std::chrono::year(today.tm_year + 1900) / (today.tm_mon + 1) / today.tm_mday;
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
      shell(*this, [this] {
          toasts.dropNews();
          input.stopRepeating();
          schedule.redraw();
      }) {}

Context::~Context() {
    waiting.cancel();
    if (!shell.isEmpty()) shell.top().save();
    saves.writes().drain();
    for (const std::string& notice : saves.takeNotices()) host.warn(notice);
}

const std::shared_ptr<const Pack>& Context::campaign() {
    if (!campaign_) campaign_ = Pack::opening(host.installation.levels, "Levels").finish();
    return campaign_;
}

std::filesystem::path Context::myLevels() const {
    return host.dataFolder.empty() ? host.dataFolder : host.dataFolder / "levels";
}

void Context::play(Sound sound) const {
    // Sounds never pile up behind quick play: a tick gives way to anything, and a tune takes over.
    if (settings().volume == 0 || (isTick(sound) && machine.speaker.isPlaying())) return;
    machine.speaker.play(synthesise(sound, settings().volume / 100.0));
}

void Context::toast(std::string text, Toasts::Kind kind) {
    toasts.add(std::move(text), kind, schedule.now());
    schedule.redraw();
}

void Context::keepPlace(const Pack& pack, const std::filesystem::path& level) {
    Settings changed = settings();
    changed.place = level.filename().string();
    if (pack.folder == campaign()->folder) saves.keep(changed);
}

void Context::setFullScreen(bool on) {
    machine.window.setFullScreen(on);
    Settings changed = settings();
    changed.fullScreen = on;
    saves.keep(changed);
}

}  // namespace clew
