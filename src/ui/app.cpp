#include "ui/app.hpp"

#include <algorithm>
#include <cmath>
#include <future>

#include "formats/files.hpp"
#include "formats/text.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/screens/title_screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

constexpr Input::Pace walkingPace{Duration(200), Duration(80)};
constexpr Input::Pace typingPace{Duration(400), Duration(45)};

// Every screen is designed for the first size, and fits in the second.
constexpr Point designSize{1280, 720};
constexpr Point smallestSize{1000, 576};
constexpr float smallestReadableScale = 0.8F;

/// Opens the fonts, and sets some text in the sizes that a first screen is likely to need.
tl::expected<Fonts, std::string> readyFonts() {
    auto fonts = Fonts::open();
    if (!fonts) return fonts;
    for (const int size : {13, 14, 15, 18}) fonts->render("abcdefghiklmnoprstuvwy", Face::Regular, size, {});
    for (const int size : {16, 27}) fonts->render("aeilnorst", Face::Bold, size, {});
    return fonts;
}

}  // namespace

tl::expected<std::unique_ptr<App>, std::string> App::open(Host host) {
    // Finding fonts takes as long as opening the window, so the two go side by side.
    auto findingFonts = std::async(std::launch::async, readyFonts);
    auto art = Art::load(host.installation.assets, Settings{}.theme);
    if (!art) return tl::unexpected(art.error());
    auto window = Window::open();
    if (!window) return tl::unexpected(window.error());
    auto fonts = findingFonts.get();
    if (!fonts) return tl::unexpected(fonts.error());
    if (const auto icon = readFile(host.installation.assets / "clew.svg")) window->setIcon(*icon);
    return std::make_unique<App>(std::move(*window), std::move(*fonts), std::move(*art), std::move(host));
}

App::App(Window window, Fonts fonts, Art art, Host host)
    : window_(std::move(window)),
      canvas_(window_.renderer(), std::move(fonts), std::move(art)),
      ui_(canvas_),
      shell_(std::move(host), input_) {
    shell_.setNow(Time::clock::now());
    shell_.open<TitleScreen>();
}

void App::run() {
    for (Time nextFrame; !shell_.hasQuit();) {
        const Time now = Time::clock::now();
        Time due = update(now);
        if (needsFrame_ && now >= nextFrame) {
            draw();
            SDL_RenderPresent(window_.renderer());
            // Vsync cannot be relied on to pace frames.
            nextFrame = now + std::chrono::duration_cast<Time::duration>(window_.frameTime());
            // Looking for controllers is slow, so it waits for the first frame.
            if (!std::exchange(controllersStarted_, true)) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
        if (needsFrame_ || due <= now) due = std::max(nextFrame, now + Duration(4));
        waitForEvent(due);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event, Time::clock::now());
    }
}

void App::waitForEvent(Time until) {
    if (shell_.hasQuit()) return;
    const auto left = std::chrono::ceil<Duration>(until - Time::clock::now()).count();
    SDL_WaitEventTimeout(nullptr,
                         until == Time::max() ? -1 : static_cast<int>(std::max<Duration::rep>(left, 0)));
}

void App::handle(const SDL_Event& event, Time now) {
    shell_.setNow(now);
    if (event.type == SDL_QUIT) {
        // A signal, since closing the window does not send this. Drafts are saved on the way out.
        shell_.quit();
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        canvas_.dropTextures();
        changed();
    } else if (event.type == SDL_WINDOWEVENT) {
        const Uint8 what = event.window.event;
        if (what == SDL_WINDOWEVENT_CLOSE) shell_.askToQuit();
        if (what == SDL_WINDOWEVENT_EXPOSED || what == SDL_WINDOWEVENT_SIZE_CHANGED) changed();
    }
    deliverWaiting();
    if (const auto input = input_.translate(event, now, window_.pixelDensity() / scale())) deliver(*input);
}

void App::deliver(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    const auto* pointer = std::get_if<Pointer>(&event);
    if (shell_.busyWith() != nullptr) {
        const bool clicksCancel =
            pointer != nullptr && pointer->kind == Pointer::Kind::Down && cancelButton_.contains(pointer->at);
        if (clicksCancel || (press != nullptr && press->goesBack())) {
            shell_.cancelBusy();
            waiting_.clear();
            shell_.catchUp();
            changed();
        } else if (pointer == nullptr || pointer->kind == Pointer::Kind::Up) {
            waiting_.push_back(event);
        }
        return;
    }

    layOut();
    if (press != nullptr) deliver(*press);
    if (const auto* typed = std::get_if<Typed>(&event)) ui_.type(typed->text);
    if (const auto* dropped = std::get_if<Dropped>(&event);
        dropped != nullptr && !shell_.top().onDrop(dropped->path)) {
        openPath(shell_, dropped->path);
    }
    if (pointer == nullptr || ui_.point(*pointer)) changed();
    if (ui_.takeActivation()) shell_.play(Sound::Click);
    shell_.catchUp();
    if (shell_.takeRedraw()) changed();
    syncTextInput();
}

void App::deliver(const Press& press) {
    Screen& screen = shell_.top();
    if (press.is(SDLK_F11) || (press.alt && press.is(SDLK_RETURN))) {
        Settings settings = shell_.settings();
        settings.fullScreen = !window_.isFullScreen();
        shell_.saves().keep(settings);
    } else if (press.isCtrl(SDLK_q)) {
        shell_.askToQuit();
    } else if (ui_.offerToFocused(press) || screen.onPress(press) || ui_.navigate(press)) {
        return;
    } else if (press.goesBack()) {
        screen.goBack();
    } else if (press.isCtrl(SDLK_v)) {
        openLevel(shell_, {.text = clipboardText(), .name = "Pasted level"}, Purpose::Play);
    }
}

Time App::update(Time now) {
    shell_.setNow(now);
    if (!waiting_.empty()) shell_.catchUp();
    deliverWaiting();
    if (shell_.busyWith() != nullptr || screenChanges_ != shell_.screenChanges()) input_.releaseAll();
    screenChanges_ = shell_.screenChanges();
    if (const auto repeat = input_.repeat(pace(), now)) deliver(InputEvent(*repeat));

    applySettings();
    const Time due = shell_.tick();
    if (shell_.takeRedraw()) changed();
    if (!waiting_.empty()) return now;
    return std::min(due, input_.nextRepeat(pace()).value_or(Time::max()));
}

void App::deliverWaiting() {
    while (!waiting_.empty() && shell_.busyWith() == nullptr) {
        const InputEvent event = std::move(waiting_.front());
        waiting_.pop_front();
        deliver(event);
    }
}

void App::changed() {
    needsFrame_ = true;
    needsLayout_ = true;
}

const Ui& App::layOut() {
    if (shell_.takeRedraw()) changed();
    if (std::exchange(needsLayout_, false)) compose(Canvas::Pass::Dry);
    return ui_;
}

void App::draw() {
    // The focus settles while a screen is composed, so a new screen takes a dry pass first.
    if (shell_.top().focus().widget.empty()) layOut();
    compose(Canvas::Pass::Paint);
    needsFrame_ = needsLayout_ = false;
    window_.setTitle(
        shell_.top().title().empty() ? "Clew" : printable(shell_.top().title().substr(0, 200)) + " - Clew");
    syncTextInput();
}

void App::compose(Canvas::Pass pass) {
    canvas_.begin(window_.sizeInPixels(), scale(), pass);
    const auto& screens = shell_.screens();
    Screen& top = shell_.top();
    if (top.role() == Screen::Role::Popup && canvas_.isPainting()) {
        const auto isFull = [](const auto& screen) { return screen->role() != Screen::Role::Popup; };
        Screen& below = **std::find_if(screens.rbegin(), screens.rend(), isFull);
        ui_.begin(below.focus(), false);
        below.compose(ui_);
        canvas_.fill(canvas_.bounds(), canvas_[Ink::Page].faded(0.8));
    }
    ui_.begin(top.focus(), true);
    top.compose(ui_);
    ui_.end();
    shell_.toasts().draw(canvas_);
    cancelButton_ = {};
    if (const Shell::Busy* busy = shell_.busyWith()) drawBusy(*busy);
}

void App::drawBusy(const Shell::Busy& busy) {
    const double seconds = Seconds(shell_.now() - busy.since).count();
    if (seconds < 0.1) return;
    canvas_.fill(canvas_.bounds(), canvas_[Ink::Page].faded(0.6));
    Rect box = canvas_.bounds().middle(420, 132);
    panel(canvas_, box);
    box = box.inset(24, 18);
    canvas_.text(busy.label + "…", box.takeTop(28, 10), {.size = 17, .face = Face::Bold});

    Rect bar = box.takeTop(8, 20);
    canvas_.rounded(bar, 4, canvas_[Ink::Raised]);
    // Work that cannot tell how far it is shows a piece going to and fro.
    const float fraction = busy.ticket.fraction();
    if (fraction == 0) bar.x += bar.width * 0.4F * static_cast<float>(1 - std::cos(3 * seconds));
    bar.width *= fraction == 0 ? 0.2F : fraction;
    canvas_.rounded(bar, 4, canvas_[Ink::Player]);

    cancelButton_ = box;
    keyCap(canvas_, box, input_.usesController() ? "B" : "Esc");
    canvas_.text("Cancel", box, {.ink = Ink::Muted});
}

float App::scale() const {
    const SDL_Point pixels = window_.sizeInPixels();
    const auto fitting = [&](Point size) {
        return std::min(static_cast<float>(pixels.x) / size.x, static_cast<float>(pixels.y) / size.y);
    };
    const float natural = std::max(fitting(designSize), smallestReadableScale);
    return std::min(natural * static_cast<float>(shell_.settings().scale) / 100, fitting(smallestSize));
}

void App::applySettings() {
    const Settings& wanted = shell_.settings();
    if (wanted == applied_) return;
    if (wanted.theme != applied_.theme) {
        auto art = Art::load(shell_.host().installation.assets, wanted.theme);
        if (art) canvas_.setArt(std::move(*art));
        if (!art) shell_.toast(art.error(), Toasts::Kind::Problem);
    }
    if (wanted.fullScreen != applied_.fullScreen) window_.setFullScreen(wanted.fullScreen);
    applied_ = wanted;
    changed();
}

void App::syncTextInput() {
    const Widget* focused = layOut().focused();
    const bool wanted = focused != nullptr && focused->onText;
    if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (!wanted) return SDL_StopTextInput();
    SDL_Rect place = canvas_.toPixels(focused->rect);
    SDL_SetTextInputRect(&place);
    SDL_StartTextInput();
}

Input::Pace App::pace() const {
    return shell_.top().walks() ? walkingPace : typingPace;
}

}  // namespace clew
