#include "drivers/game.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "ui/screens/play/finish_screen.hpp"

namespace clew::test {

Game::Game(Video video, std::unique_ptr<Runner> runner) : runner_(std::move(runner)) {
    if (video == Video::Dummy) setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // A copy, so that no fault in the game can harm the real ones.
    std::filesystem::copy(CLEW_SOURCE_DIR "/levels", folder_ / "bundled",
                          std::filesystem::copy_options::recursive);
    relaunch();
}

void Game::relaunch() {
    app_.reset();
    host_.reset();
    const auto fail = [](const std::string& why) -> int { throw std::runtime_error(why); };
    host_ = DesktopHost::open().map_error(fail).value();
    const auto [window, fonts, speaker, threads, page] = host_->machine();
    const Host host{{CLEW_SOURCE_DIR "/assets", resolved(folder_ / "bundled")},
                    dataFolder(),
                    [this](const std::string& line) { announced_.push_back(line); },
                    [](const std::string&) {},
                    [this] { return wallClock; },
                    [this] { return ++seeds_; }};
    app_ =
        App::open(host, {window, fonts, speaker, runner_ ? *runner_ : threads, page_ ? &*page_ : page}, now_)
            .map_error(fail)
            .value();
    resize(1280, 720);
}

StandInPage& Game::relaunchInPage() {
    app_.reset();
    StandInPage& page = page_.emplace();
    relaunch();
    return page;
}

std::string Game::toasts() {
    std::string text;
    for (const auto& toast : context().toasts.showing()) text += toast.text + '\n';
    return text;
}

std::filesystem::path Game::open(std::string_view name, std::string_view text, Purpose purpose) {
    auto file = folder_.write(name, text);
    openLevel(context(), {.file = file}, purpose);
    settle();
    return file;
}

void Game::send(const SDL_Event& event) {
    host_->deliver(event, *app_, now_);
    settle();
}

void Game::keyEvent(SDL_EventType type, SDL_Keycode key, Uint16 modifiers) {
    send({.key = {.type = type,
                  .keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key, .mod = modifiers}}});
}

void Game::press(SDL_Keycode key, Uint16 modifiers) {
    keyEvent(SDL_KEYDOWN, key, modifiers);
    keyEvent(SDL_KEYUP, key);
}

void Game::play(std::string_view moves) {
    constexpr std::array keys{SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT, SDLK_BACKSPACE, SDLK_h, SDLK_n};
    for (const char letter : moves) {
        press(keys.at(actionLetters.find(letter)));
        const auto* screen = dynamic_cast<PlayScreen*>(&shell().top());
        if (waitsForWork_ && screen != nullptr && screen->play().isSearching()) wait(Duration(3100));
    }
    skipRace();
}

void Game::skipRace() {
    const auto* finish = dynamic_cast<FinishScreen*>(&shell().top());
    if (finish != nullptr && finish->isRacing()) press(SDLK_SPACE);
}

bool Game::has(std::string_view widgetId) {
    return std::ranges::count(app_->layOut().widgets(), widgetId, &Widget::id) > 0;
}

std::vector<std::string> Game::linesOfText(bool onlyCut) {
    std::vector<std::string> lines;
    Canvas& canvas = app_->layOut().canvas();
    canvas.onText = [&](std::string_view line, bool isCut) {
        if (isCut || !onlyCut) lines.emplace_back(line);
    };
    context().schedule.redraw();
    app_->layOut();
    canvas.onText = nullptr;
    return lines;
}

void Game::type(std::string_view text) {
    if (SDL_IsTextInputActive() == SDL_FALSE) return;
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    std::ranges::copy(text.substr(0, sizeof event.text.text - 1), event.text.text);
    send(event);
}

void Game::mouse(SDL_EventType type, Point at, Uint8 button) {
    const auto x = static_cast<int>(at.x * app_->scale());
    const auto y = static_cast<int>(at.y * app_->scale());
    if (type == SDL_MOUSEMOTION) return send({.motion = {.type = type, .x = x, .y = y}});
    send({.button = {.type = type, .button = button, .x = x, .y = y}});
}

void Game::click(Point at, Uint8 button) {
    for (const SDL_EventType type : {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
        mouse(type, at, button);
}

void Game::click(std::string_view widgetId) {
    if (!has(widgetId) && has("more")) click("more");
    click(rectOf(widgetId).centre());
}

void Game::touch(Pointer::Kind kind, Point at, Pointer::Button button) {
    signal(Pointer{
        .kind = kind, .at = {at.x * app_->scale(), at.y * app_->scale()}, .button = button, .isTouch = true});
}

void Game::stroke(Point from, Point to) {
    using Kind = Pointer::Kind;
    for (const auto& [kind, at] : {std::pair(Kind::Down, from), {Kind::Move, to}, {Kind::Up, to}})
        touch(kind, at, Pointer::Button::Left);
}

void Game::dragWithTwoFingers(Point from, Point to) {
    using Kind = Pointer::Kind;
    touch(Kind::Down, from, Pointer::Button::Left);
    for (const auto& [kind, at] : {std::pair(Kind::Down, from), {Kind::Move, to}, {Kind::Up, to}})
        touch(kind, at, Pointer::Button::Middle);
}

Rect Game::rectOf(std::string_view widgetId) {
    const auto& widgets = app_->layOut().widgets();
    const auto found = std::ranges::find(widgets, widgetId, &Widget::id);
    if (found == widgets.end())
        throw std::runtime_error("no \"" + std::string(widgetId) + "\" on \"" + title() + '"');
    return found->rect;
}

void Game::drop(const std::filesystem::path& path) {
    send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
}

void Game::drop(const std::string& name, const std::string& bytes) {
    app_->handle(Dropped{name, bytes}, now_);
    settle();
}

void Game::signal(const Event& event) {
    app_->handle(event, now_);
    settle();
}

void Game::paste(std::string_view text) {
    if (!setClipboardText(std::string(text))) throw std::runtime_error("the clipboard refused");
    press(SDLK_v, KMOD_LCTRL);
}

void Game::resize(int width, int height) {
    SDL_SetWindowSize(SDL_RenderGetWindow(host_->window().renderer()), width, height);
    settle();
}

void Game::closeWindow() {
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
}

int Game::wait(Duration time) {
    constexpr Duration tick{50};
    int frames = 0;
    for (const Time end = now_ + time; now_ < end;) {
        now_ = std::min(now_ + tick, end);
        settle();
        if (!app_->needsFrame()) continue;
        app_->draw();
        host_->window().present();
        ++frames;
    }
    return frames;
}

bool Game::frameAfter(Duration time) {
    now_ += time;
    return app_->frame(now_) <= now_;
}

void Game::settle() {
    // A result that comes in late in one turn is acted on in the next, so it takes two quiet ones.
    for (int quietTurns = 0; quietTurns < 2;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) host_->deliver(event, *app_, now_);
        const unsigned changes = shell().changes();
        app_->update(now_);
        if (!waitsForWork_) return;
        quietTurns = context().workers.isIdle() && changes == shell().changes() ? quietTurns + 1 : 0;
        if (quietTurns == 0) std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
}

std::vector<std::uint32_t> Game::pixels() {
    app_->draw();
    return pixelsOnShow();
}

std::vector<std::uint32_t> Game::pixelsOnShow() {
    const auto [width, height] = host_->window().size();
    std::vector<std::uint32_t> colours(static_cast<std::size_t>(width) * height);
    SDL_RenderReadPixels(host_->window().renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, colours.data(),
                         width * 4);
    return colours;
}

int Game::count(Ink ink) {
    return static_cast<int>(std::ranges::count(pixels(), app_->layOut().canvas()[ink].argb()));
}

}  // namespace clew::test
