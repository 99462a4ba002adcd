#include "ui/screens/opening/live_reload.hpp"

#include "ui/screens/opening/navigation.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

constexpr Duration timeBetweenLooks{200};

/// The puzzle is null for a version that cannot be played.
using Version = std::pair<PuzzlePtr, std::vector<Diagnostic>>;

Task<Version> readingVersion(LevelSource source) {
    Reading reading = co_await source.reading();
    Version version(nullptr, std::move(reading.diagnostics));
    if (reading.board() != nullptr) version.first = co_await makingPuzzle(*reading.takeBoard());
    co_return version;
}

}  // namespace

bool FileWatch::isDue(Schedule& schedule) {
    const bool due = schedule.now() >= nextLook_;
    if (due) nextLook_ = schedule.now() + timeBetweenLooks;
    schedule.wakeAt(nextLook_);
    return due;
}

void LiveReload::tick(Context& context, LevelSource& source, const std::function<void(PuzzlePtr)>& onReload) {
    if (reloaded_) onReload(std::exchange(reloaded_, nullptr));
    // The bundled levels do not change under the menus, so playing them needs no wake-ups at all.
    if (source.file.empty() || source.isPacked() || source.pack == context.campaign() || reading_.isPending())
        return;
    if (!watch_.isDue(context.schedule)) return;
    // A file that is missing is about to be replaced.
    const auto stamp = FileStamp::of(source.file);
    if (!stamp || std::exchange(source.stamp, stamp) == stamp) return;
    reading_ = context.workers.start(readingVersion(source), [this, &context](const Version& version) {
        reloaded_ = version.first;
        problem_ = reloaded_ ? "" : renderForWindow(version.second);
        if (!reloaded_) return;
        context.toast("Reloaded from the file.");
        showRemarks(context, version.second);
    });
}

void LiveReload::drawProblem(Canvas& canvas, Rect map) const {
    if (problem_.empty()) return;
    // It quotes the user's file, so it may be longer than any map is high.
    const TextStyle style{.size = 13, .face = Face::Mono, .isUsers = true, .isNews = true};
    const auto lines = std::min<std::size_t>(canvas.wrap(problem_, map.width - 36, style).size(), 9);
    const Rect box = map.takeTop(static_cast<float>(lines) * canvas.lineHeight(style) + 56);
    panel(canvas, box);
    canvas.outline(box, 14, 2, canvas[Ink::Error]);
    Rect inside = box.inset(18, 13);
    canvas.text("Showing the file's last good version", inside.takeTop(22, 7),
                {.size = 15, .ink = Ink::Error, .face = Face::Bold});
    canvas.paragraph(problem_, inside, style);
}

}  // namespace clew
