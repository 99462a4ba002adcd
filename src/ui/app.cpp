#include "ui/app.hpp"

#include <algorithm>
#include <new>

#include "base/text.hpp"
#include "ui/screens/menus/title_screen.hpp"
#include "ui/screens/opening/links.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/transfer/not_saved.hpp"
#include "ui/screens/transfer/progress_file.hpp"
#include "ui/screens/transfer/storage_advice.hpp"

namespace clew {
namespace {

constexpr Input::Pace walkingPace{Duration(200), Duration(80)};
constexpr Input::Pace typingPace{Duration(400), Duration(45)};

std::string themeFor(const Settings& settings, Preferences system) {
    if (settings.theme != systemTheme) return settings.theme;
    return system.moreContrast ? "high-contrast" : system.light ? "light" : "dark";
}

}  // namespace

tl::expected<std::unique_ptr<App>, std::string> App::open(Host host, Machine machine, Time now) {
    auto art = Art::load(host.installation.assets, themeFor({}, {}));
    if (!art) return tl::unexpected(art.error());
    return std::make_unique<App>(std::move(host), machine, std::move(*art), now);
}

App::App(Host host, Machine machine, Art art, Time now)
    : context_(std::move(host), machine),
      canvas_(machine.window, machine.fonts, std::move(art)),
      ui_(canvas_, [this](std::string why) { context_.toast(std::move(why), Toasts::Kind::Problem); }),
      waitingBox_(context_.waiting),
      art_(themeFor({}, {}), "") {
    canvas_.keepsWords = machine.page != nullptr;
    context_.schedule.setNow(now);
    if (context_.settings().fullScreen) machine.window.setFullScreen(true);
    context_.shell.open<TitleScreen>();
    readSystemSettings();
}

void App::handle(const Event& event, Time now) {
    context_.schedule.setNow(now);
    while (const auto waiting = waitingBox_.takeWaiting()) deliver(*waiting);
    if (const auto press = context_.input.take(event, now)) return deliver(Event(*press));
    if (const auto* signal = std::get_if<Signal>(&event)) return handle(*signal);
    if (const auto* pointer = std::get_if<Pointer>(&event)) {
        Pointer inUnits = *pointer;
        inUnits.at = {pointer->at.x / scale(), pointer->at.y / scale()};
        return deliver(inUnits);
    }
    if (std::holds_alternative<Typed>(event) || std::holds_alternative<Dropped>(event) ||
        std::holds_alternative<Visited>(event) || std::holds_alternative<Travelled>(event) ||
        std::holds_alternative<Chosen>(event))
        deliver(event);
}

void App::handle(Signal signal) {
    switch (signal) {
        // Drafts are saved on the way out.
        case Signal::Terminate: return context_.shell.quit();
        case Signal::CloseAsked: waitingBox_.cancel(); return askToQuit(context_);
        case Signal::TexturesLost: canvas_.dropTextures(); return changed();
        case Signal::Stale: readSystemSettings(); return changed();
        case Signal::Pasted: return deliver(Event(Keymap::pressOf(Command::Paste)));
        case Signal::FocusGained:
            readSystemSettings();
            context_.shell.top().onFocusGained();
            return tickScreen();
        case Signal::SavesChanged: return context_.shell.top().onOutdated();
        case Signal::Hidden:
            context_.shell.top().save();
            context_.saves.writes().drain();
            return followSaves();
        case Signal::InputLost: return;
    }
}

void App::deliver(const Event& event) {
    if (waitingBox_.intercept(event, ui_.keys())) return changed();
    // Input never meets a stale layout.
    layOut();
    Shell& shell = context_.shell;
    const auto whereInputGoes = [&shell] { return std::pair(shell.changes(), shell.top().focus().widget); };
    const auto before = whereInputGoes();

    if (const auto* press = std::get_if<Press>(&event)) deliver(*press);
    if (const auto* typed = std::get_if<Typed>(&event)) ui_.type(typed->text);
    if (const auto* chosen = std::get_if<Chosen>(&event)) ui_.choose(*chosen);
    if (const auto* dropped = std::get_if<Dropped>(&event)) deliver(*dropped);
    if (const auto* visited = std::get_if<Visited>(&event)) {
        history_.forget();
        openLink(context_, visited->address);
    }
    if (const auto* travelled = std::get_if<Travelled>(&event)) history_.travel(context_, travelled->trail);
    if (const auto* pointer = std::get_if<Pointer>(&event); pointer == nullptr || ui_.point(*pointer))
        changed();
    if (ui_.takeActivation()) context_.play(Sound::Click);

    if (context_.waiting.isOn()) collectWork();
    // The next event may come before the next frame.
    if (whereInputGoes() == before) return;
    tickScreen();
    placeTextField();
}

void App::deliver(const Dropped& dropped) {
    const auto& [path, bytes] = dropped;
    const LevelSource source = bytes ? LevelSource{.text = *bytes, .name = path.string()}
                                     : LevelSource{.file = path, .wasDropped = true};
    if (isProgressFile(source)) return importProgress(context_, source);
    if (context_.shell.top().onDrop(source)) return;
    if (!openDropped(context_, source, Purpose::Play)) openFolder(context_, path);
}

void App::deliver(const Press& press) {
    const auto paste = [this] { openPasted(context_, clipboardText()); };
    const std::array first{Offer{Command::FullScreen,
                                 [this] { context_.setFullScreen(!context_.machine.window.isFullScreen()); }},
                           Offer{Command::Quit, [this] {
                                     if (context_.canQuit()) askToQuit(context_);
                                 }}};
    const std::array last{Offer{Command::Back, [this] { context_.shell.top().goBack(); }},
                          Offer{Command::Paste, paste}};
    ui_.press(press, first, last);
    if (Page* page = context_.machine.page; page != nullptr && ui_.hasTabbedOut()) page->passKeyOn();
}

void App::collectWork() {
    try {
        if (context_.waiting.collect()) context_.schedule.animate();
    } catch (const std::bad_alloc&) {
        context_.toast("There is not enough memory for that.", Toasts::Kind::Problem);
    } catch (const std::exception& error) {
        context_.toast(error.what(), Toasts::Kind::Problem);
    }
}

void App::tickScreen() {
    if (!context_.waiting.isOn()) context_.shell.top().tick();
    collectWork();
}

void App::followDate() {
    Screen& top = context_.shell.top();
    if (!top.showsDate()) return;
    const Moment now = context_.host.now();
    const std::pair dates(now.today(), now.earliestDate());
    if (std::exchange(dates_, dates) != dates) top.onOutdated();
    context_.schedule.wakeAt(context_.schedule.now() + now.untilNewDate());
}

void App::followPage() {
    if (context_.machine.page == nullptr) return;
    const unsigned changes = context_.shell.changes();
    adviseOnStorage(context_);
    context_.machine.page->takeFolders(context_.shell.top().takesFolders());
    history_.tick(context_);
    // A screen that has just been opened has yet to be ticked.
    if (context_.shell.changes() != changes) context_.schedule.wakeNextFrame();
}

void App::followSaves() {
    const bool isBehind = context_.saves.writes().isBehind();
    if (std::exchange(isNotSaved_, isBehind) == isBehind) return;
    if (Page* page = context_.machine.page) page->askBeforeLeaving(isBehind);
    changed();
}

Time App::frame(Time now) {
    const Time due = update(now);
    if (!needsFrame_ && !dissolve_.isOn()) return due;
    Window& window = context_.machine.window;
    if (context_.schedule.takeDissolve() && hasPresented_) dissolve_.begin(window, now);
    draw();
    dissolve_.draw(canvas_, now);
    window.present();
    hasPresented_ = true;
    return dissolve_.isOn() ? now : due;
}

Time App::update(Time now) {
    Schedule& schedule = context_.schedule;
    schedule.setNow(now);
    schedule.takeWake();
    context_.machine.runner.lendTime();
    collectWork();
    while (const auto waiting = waitingBox_.takeWaiting()) deliver(*waiting);
    if (context_.waiting.isOn()) context_.input.stopRepeating();
    if (const auto repeat = context_.input.repeat(pace(), now)) deliver(Event(*repeat));
    if (context_.takePaste()) handle(Signal::Pasted);
    followDate();
    tickScreen();
    followPage();
    applySettings();
    if (context_.waiting.isOn()) schedule.animate();

    context_.shell.dropClosed();

    context_.saves.writes().tick(schedule);
    followSaves();
    for (std::string& notice : context_.saves.takeNotices()) {
        context_.host.warn(notice);
        context_.toast(std::move(notice), Toasts::Kind::Problem);
    }
    if (context_.toasts.expire(now)) schedule.redraw();
    if (schedule.takeRedraw()) changed();
    if (context_.machine.runner.needsTime()) schedule.wakeNextFrame();
    return std::min({schedule.takeWake(), context_.toasts.nextExpiry(),
                     context_.input.nextRepeat(pace()).value_or(Time::max())});
}

void App::changed() {
    needsFrame_ = true;
    needsLayout_ = true;
}

const Ui& App::layOut() {
    if (context_.schedule.takeRedraw()) changed();
    if (std::exchange(needsLayout_, false)) compose(Canvas::Pass::Dry);
    return ui_;
}

void App::draw() {
    Screen& top = context_.shell.top();
    // The focus settles while a screen is composed, so a new screen takes a dry pass first.
    if (top.focus().widget.empty()) layOut();
    compose(Canvas::Pass::Paint);
    needsFrame_ = needsLayout_ = false;
    context_.machine.window.setTitle(top.title().empty() ? "Clew"
                                                         : printable(top.title().substr(0, 200)) + " - Clew");
    if (Page* page = context_.machine.page)
        mirror_.update(*page, ui_, top.title().empty() ? "Clew" : top.title());
    placeTextField();
}

void App::compose(Canvas::Pass pass) {
    const bool hasToasts = !context_.toasts.showing().empty();
    if (!hasToasts) toastStrip_ = 0;
    const Layout fit = layout();
    canvas_.begin(fit.scale, fit.metrics, pass);
    const Keymap keys = context_.keys();
    const Rect sign = canvas_.reserveTop(isNotSaved_ ? notSavedSignHeight : 0);
    const Rect strip = canvas_.reserveTop(toastStrip_);
    Screen& top = context_.shell.top();
    if (top.role() == Screen::Role::Popup && canvas_.isPainting()) {
        Screen& below = context_.shell.backdrop();
        ui_.begin(below.focus(), keys, false);
        below.compose(ui_);
        canvas_.endPage();
        canvas_.fill(canvas_.bounds(), canvas_[Ink::Page].faded(0.8));
    }
    ui_.begin(top.focus(), keys, true);
    top.compose(ui_);
    ui_.end();
    if (isNotSaved_) notSavedSign(ui_, sign, context_);
    toastPlace_ = !hasToasts        ? std::nullopt
                  : toastStrip_ > 0 ? strip.inset(0, 4)
                                    : context_.toasts.placeAmong(canvas_, ui_.widgets());
    if (const float needed = context_.toasts.size(canvas_).y + 8;
        hasToasts && (!toastPlace_ || (toastStrip_ > 0 && toastStrip_ < needed))) {
        toastStrip_ = needed;

        return compose(pass);
    }
    if (toastPlace_) context_.toasts.draw(canvas_, *toastPlace_);
    waitingBox_.draw(canvas_, keys);
}

Layout App::layout() const {
    return layoutFor(context_.machine.window, context_.shell.backdrop(),
                     static_cast<float>(context_.settings().scale) / 100,
                     isNotSaved_ ? notSavedSignHeight : 0, toastStrip_);
}

void App::readSystemSettings() {
    preferences_ = context_.machine.window.preferences();
    applySettings();
}

void App::applySettings() {
    const Settings& wanted = context_.settings();
    context_.schedule.reduceMotion(wanted.reducedMotion.value_or(preferences_.lessMotion));
    const std::pair look(themeFor(wanted, preferences_), context_.shell.backdrop().scenery());
    if (wanted == applied_ && look == art_) return;
    if (std::exchange(art_, look) != look) {
        auto art = Art::load(context_.host.installation.assets, look.first, look.second);
        if (art) canvas_.setArt(std::move(*art));
        context_.schedule.dissolve();
        if (!art) context_.toast(art.error(), Toasts::Kind::Problem);
    }
    applied_ = wanted;
    changed();
}

void App::placeTextField() {
    const Widget* focused = layOut().focused();
    const bool types = focused != nullptr && focused->onText;
    context_.machine.window.setTextField(types ? std::optional(canvas_.toPixels(focused->rect))
                                               : std::nullopt);
}

Input::Pace App::pace() const {
    return context_.shell.top().walks() ? walkingPace : typingPace;
}

}  // namespace clew
