#include <cstdlib>
#include <random>
#include <set>
#include <typeindex>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "drivers/game.hpp"
#include "support/boards.hpp"
#include "support/sketch.hpp"
#include "ui/screens/arrange/arrange_screen.hpp"
#include "ui/screens/build/build_screen.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/homework/homework_screen.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/screens/play/play_screen.hpp"
#include "ui/widgets/screen_mirror.hpp"

namespace clew::test {
namespace {

/// Title, workshop, pack, story, calendar, new maze, browser, help, settings, dialog, play, pause, finish,
/// build, its finish, lab, editor, size, export, suggest, arrange, its prompts, import, homework, its columns
/// and more.
constexpr std::size_t kindsOfScreen = 28;

constexpr auto monkeyKeys = std::to_array<SDL_Keycode>(
    {SDLK_UP,           SDLK_DOWN,   SDLK_LEFT,  SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN,   SDLK_LEFT,
     SDLK_RIGHT,        SDLK_RETURN, SDLK_SPACE, SDLK_ESCAPE, SDLK_ESCAPE,   SDLK_TAB,    SDLK_BACKSPACE,
     SDLK_DELETE,       SDLK_HOME,   SDLK_END,   SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_EQUALS, SDLK_MINUS,
     SDLK_RIGHTBRACKET, SDLK_0,      SDLK_1,     SDLK_F5,     SDLK_F11});

/// Holds some jobs back for a while, so that input meets unfinished work. It uses no thread and no clock, so
/// a seed replays.
class FitfulRunner final : public Runner {
public:
    explicit FitfulRunner(unsigned seed) : random_(seed) {}

    void start(std::shared_ptr<Job> job) override {
        if (random_() % 3 > 0 && !advance(*job)) return;
        held_.push_back(std::move(job));
    }
    void await(Job& job, Duration time) override {
        while (time >= std::chrono::seconds(1) && advance(job)) {
        }
    }
    void lendTime() override {
        if (held_.empty() || random_() % 4 > 0) return;
        std::rotate(held_.begin(), held_.begin() + 1, held_.end());
        if (!advance(*held_.back())) held_.pop_back();
    }

private:
    /// Returns whether there is more to do.
    static bool advance(Job& job) {
        for (int slices = 0; slices < 50 && !job.isOver(); ++slices) job.step();
        return !job.isOver();
    }

    std::mt19937 random_;
    std::vector<std::shared_ptr<Job>> held_;
};

struct Phone {
    int width;
    int height;
    int scale = 100;
};

/// Uses the game at random. It is kept inside the scratch folder, because it saves files.
class Monkey {
public:
    explicit Monkey(unsigned seed)
        : game_(Game::Video::Dummy, std::make_unique<FitfulRunner>(seed)), random_(seed) {
        game_.stopWaitingForWork();
        const Scratch& folder = game_.folder();
        setenv("HOME", folder.path().c_str(), 1);
        std::filesystem::current_path(folder.path());
        folder.write("tale/chapter.ini", "scenery: hedge\nclosing: 终\nending: End\nperfect: All\n");
        folder.write("tale/one.maze", "SE\n");
        files_ = {
            folder.write("pack/tiny.maze", "SE\n"),
            folder.write("pack/all.maze", "title: 迷宫 <b>\nlight: 2\n\nS.a~~#1\n.>.A..E\n1..#.v.\n"),
            folder.write("pack/hunt.maze", "#M.#.1\n#.##~~\n1a.S>E\n"),
            folder.write("pack/rope.maze", "thread: solid\n\n~~~~1#M\n~S~~~~.\n1a~~~AE\n"),
            folder.write("pack/build.maze", "walls: 2\n\nS.~.\n.#..\n.E~.\n"),
            folder.write("pack/shut.maze", "S.#E\n"),
            folder.write("pack/wide.maze", "S" + std::string(400, '.') + "E\n"),
            folder.write("pack/digits.csv", "1,1,1,1\n1,0,0,1\n1,1,0,1\n1,1,1,1\n"),
            folder.write("pack/unmarked.maze", "#...#\n#...#\n"),
            folder.write("pack/bad.maze", "#\x1b[2J\xff?\n"),
            folder.write("pack/several.txt", "[pack]\n[level]\nS.E\n[chapter]\n[level]\nS?\n"),
            folder.write("two.txt", "One\n*****\n*p g*\n*****\nTwo\n****\n*?*\n****\n"),
            folder.write("maze.bmp",
                         Sketch(gridOf({"#.###", "#...#", "###.#", "#...#", "#.###"}), {2, 9, 4}).asBmp()),
            folder.write("maze.py", "m = [[1,1,1,1], [1,2,3,1], [1,1,1,1]]\nm[r][c] = 1\n"),
            folder / "pack",
            folder / "missing"};
    }
    ~Monkey() {
        std::error_code ignored;
        std::filesystem::current_path(home_, ignored);
    }
    Monkey(const Monkey&) = delete;
    Monkey& operator=(const Monkey&) = delete;

    void act() {
        const int roll = below(1000);
        actionsDuringWork_ += game_.context().waiting.isOn() ? 1 : 0;
        if (roll < 400) {
            pressKey();
        } else if (roll < 700) {
            useMouse();
        } else if (roll < 820) {
            useWidget();
        } else if (roll < 930) {
            useController();
        } else {
            doSomethingRare();
        }
        keepInBounds();
        Screen& top = game_.shell().top();
        visited_.insert(typeid(top));
        checkToasts();
        if (trail_.empty() || trail_.back() != typeid(top)) checkMirror();
        if (trail_.empty() || trail_.back() != typeid(top)) trail_.emplace_back(typeid(top));
    }

    std::size_t screensVisited() const { return visited_.size(); }
    /// The screens that it has been on, in their order.
    const std::vector<std::type_index>& trail() const { return trail_; }
    int actionsDuringWork() const { return actionsDuringWork_; }

    /// Makes the window a small phone's, and notes each widget that a finger could not use there.
    void tryOn(Phone phone) {
        game_.context().setFullScreen(false);
        game_.resize(phone.width, phone.height);
        Settings settings = game_.context().settings();
        if (std::exchange(settings.scale, phone.scale) != phone.scale) game_.context().saves.keep(settings);
        game_.context().schedule.redraw();
        const Ui& ui = game_.app().layOut();
        // A key that was waiting its turn may have filled the screen again.
        if (ui.canvas().metrics().showsAsides) return;
        const Screen& top = game_.shell().top();
        triedOnAPhone_.insert(typeid(top));
        for (const std::string& line : game_.linesOfText(true)) misfits_.insert("cut off: " + line);
        const Rect page = ui.page().inset(-0.5F);
        // A message takes its room from all the rest, for a moment.
        const float scale =
            ui.canvas().view().y > 0 ? std::max(game_.app().scale(), 1.0F) : game_.app().scale();
        for (const Widget& widget : ui.widgets()) {
            const Rect rect = widget.rect;
            const bool fits = page.contains({rect.x, rect.y}) && page.contains({rect.right(), rect.bottom()});
            if (!fits || std::min(rect.width, rect.height) * scale < 43.5F)
                misfits_.insert(fmt::format("{} is {:.0f} by {:.0f}{}", widget.id, rect.width * scale,
                                            rect.height * scale, fits ? "" : ", and outside"));
            const auto isUnder = [&](const Widget& other) {
                return &other > &widget && widget.id != "map" && !widget.id.starts_with("slip") &&
                       other.id != "map" && other.rect.overlaps(rect.inset(1));
            };
            if (std::ranges::any_of(ui.widgets(), isUnder)) misfits_.insert(widget.id + " is under another");
        }
    }
    std::size_t screensTriedOnAPhone() const { return triedOnAPhone_.size(); }
    const std::set<std::string>& misfits() const { return misfits_; }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

    void checkMirror() {
        // In a window of a few pixels, words fall outside their widgets.
        if (game_.context().machine.window.size().x < 200) return;
        game_.app().layOut().canvas().keepsWords = true;
        game_.context().schedule.redraw();
        std::set<std::string> ids;
        for (const MirrorNode& node : mirrorOf(game_.app().layOut(), "Title")) {
            if (node.label.empty()) misfits_.insert("a screen reader has no name for " + node.id);
            if (!node.id.empty() && !ids.insert(node.id).second)
                misfits_.insert("two widgets are " + node.id);
        }
    }

    void checkToasts() {
        if (game_.context().toasts.showing().empty()) return;
        const Ui& ui = game_.app().layOut();
        for (const Widget& widget : ui.widgets()) {
            // What has scrolled out of the view is covered already.
            const Rect toast = game_.app().toastPlace().value();
            if (widget.id != "map" && widget.rect.overlaps(toast) && toast.overlaps(ui.canvas().view()))
                misfits_.insert("a message covers " + widget.id);
        }
    }

    void pressKey() {
        const SDL_Keycode key = below(3) == 0 ? SDLK_a + below(26) : monkeyKeys[below(monkeyKeys.size())];
        const Uint16 modifiers = (below(8) == 0 ? KMOD_LCTRL : 0) | (below(8) == 0 ? KMOD_LSHIFT : 0);
        game_.keyEvent(SDL_KEYDOWN, key, modifiers);
        if (below(20) > 0) game_.keyEvent(SDL_KEYUP, key);
    }

    void useMouse() {
        const Point at{static_cast<float>(below(1400) - 60), static_cast<float>(below(840) - 60)};
        constexpr std::array types{SDL_MOUSEMOTION, SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP};
        if (below(8) == 0)
            return game_.stroke(at,
                                {at.x + static_cast<float>(below(60)), at.y - static_cast<float>(below(60))});
        if (below(8) == 0) return game_.send({.wheel = {.type = SDL_MOUSEWHEEL, .y = below(9) - 4}});
        game_.mouse(types[below(types.size())], at,
                    static_cast<Uint8>(below(2) == 0 ? SDL_BUTTON_LEFT : 1 + below(5)));
    }

    void useWidget() {
        const auto& widgets = game_.app().layOut().widgets();
        if (!widgets.empty()) game_.click(widgets[below(widgets.size())].rect.centre());
    }

    void useController() {
        if (below(3) == 0) {
            return game_.send({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                         .axis = static_cast<Uint8>(below(6)),
                                         .value = static_cast<Sint16>(below(65536) - 32768)}});
        }
        const Uint32 type = below(2) == 0 ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
        game_.send(
            {.cbutton = {.type = type, .button = static_cast<Uint8>(below(SDL_CONTROLLER_BUTTON_MAX))}});
    }

    void doSomethingRare() {
        constexpr std::array texts{"a", "7", "迷", "é ", "..", "\x01", "\xff"};
        const int roll = below(70);
        if (roll < 25) return game_.type(texts[below(texts.size())]);
        if (roll < 30) return game_.drop(files_[below(files_.size())]);
        if (roll < 33)
            return below(3) == 0 ? game_.resize(1 + below(40), 1 + below(40))
                                 : game_.resize(200 + below(700), 150 + below(500));
        if (roll < 34) return game_.send({.type = SDL_RENDER_DEVICE_RESET});
        if (roll < 35) return game_.closeWindow();
        if (roll < 36 && game_.context().waiting.isOn()) return game_.send({.type = SDL_QUIT});
        if (roll < 37) return below(3) > 0 ? finishLevel() : finishTale();
        if (roll > 67) return arrange();
        if (roll > 64) return edit();
        if (roll > 62) return setHomework();
        if (roll < 38)
            game_.folder().write("pack/tiny.maze",
                                 below(2) == 0 ? "S?\n" : "S" + std::string(below(4), '.') + "E\n");
        game_.wait(Duration(1 + below(50)));
    }

    void finishLevel() {
        if (const auto* building = dynamic_cast<BuildScreen*>(&game_.shell().top())) {
            game_.play(std::string(building->session().board().header().walls, 'N'));
            game_.press(SDLK_RETURN);
            return game_.press(SDLK_SPACE);
        }
        const auto* screen = dynamic_cast<PlayScreen*>(&game_.shell().top());
        if (screen == nullptr) return;
        const Trace hint = hintFor(screen->play().board(), screen->play().run());
        std::string moves;
        while (moves.size() < std::min<std::size_t>(hint.routeLength(), 40))
            moves += static_cast<char>(hint.routeMove(moves.size()));
        game_.play(moves);
    }

    /// Chance alone seldom gets to the end of a pack.
    void finishTale() {
        game_.drop(game_.folder() / "tale");
        for (const SDL_Keycode key : {SDLK_RETURN, SDLK_RIGHT, SDLK_RETURN}) game_.press(key);
    }

    /// Nor does it often get as far as moving one of its own levels.
    void arrange() {
        if (game_.context().waiting.isOn() || game_.shell().top().role() != Screen::Role::Menu) return;
        game_.folder().write("data/levels/mine.maze", "S.E\n");
        game_.shell().open<ArrangeScreen>();
        game_.wait(Duration(20));
        game_.press(SDLK_DOWN);
        game_.press(std::array{SDLK_m, SDLK_r, SDLK_b}[below(3)]);
    }

    /// Nor does it often find the editor's popups, which a phone has behind More.
    void edit() {
        if (game_.context().waiting.isOn() || game_.shell().top().role() != Screen::Role::Menu) return;
        game_.shell().open<EditorScreen>(LevelSource{}, Level{.grid = gridOf({"S...", ".#..", "...E"})});
        const int popup = below(3);
        game_.press(std::array{SDLK_x, SDLK_u, SDLK_e}[popup], popup == 2 ? KMOD_LCTRL : 0);
    }

    /// Nor does it ever have a class list to hand.
    void setHomework() {
        if (game_.context().waiting.isOn() || game_.shell().top().role() != Screen::Role::Menu) return;
        game_.shell().open<HomeworkScreen>("7");
        game_.drop(game_.folder().write("class.csv", below(3) == 0 ? "Wer,Note\nAnn,1\n" : "Ann\n"));
        game_.folder().write("in/ann.txt", "UUU");
        if (below(2) == 0) game_.drop(game_.folder() / "in");
    }

    void keepInBounds() {
        Screen* top = &game_.shell().top();
        const auto* browser = dynamic_cast<FilePicker*>(top);
        const auto* editor = dynamic_cast<EditorScreen*>(top);
        const bool hasEscaped = browser != nullptr && !isInside(browser->folder(), game_.folder().path());
        // Huge levels would only make the run slow.
        const bool isHuge = editor != nullptr && editor->bench().document().grid().tiles().size() > 50'000;
        if (hasEscaped || isHuge) {
            game_.context().waiting.cancel();
            game_.shell().close();
        }
        if (game_.shell().hasQuit()) game_.relaunch();
    }

    std::filesystem::path home_ = std::filesystem::current_path();
    Game game_;
    std::mt19937 random_;
    std::vector<std::filesystem::path> files_;
    std::set<std::type_index> visited_;
    std::vector<std::type_index> trail_;
    std::set<std::type_index> triedOnAPhone_;
    std::set<std::string> misfits_;
    int actionsDuringWork_ = 0;
};

unsigned long numberFrom(const char* variable, unsigned long otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::stoul(value) : otherwise;
}

TEST(Monkey, GetsThroughEveryScreenUnharmed) {
    Monkey monkey(numberFrom("CLEW_MONKEY_SEED", 1));
    const unsigned long actions = numberFrom("CLEW_MONKEY_ACTIONS", 10'000);

    for (unsigned long done = 0;
         done < actions || (monkey.screensVisited() < kindsOfScreen && done < 20 * actions); ++done)
        monkey.act();
    EXPECT_GT(monkey.actionsDuringWork(), 20);
    EXPECT_EQ(monkey.screensVisited(), kindsOfScreen);
    EXPECT_THAT(monkey.misfits(), testing::IsEmpty());
}

TEST(Monkey, DoesTheSameAgainFromItsSeed) {
    const auto trail = [] {
        Monkey monkey(2);
        for (int done = 0; done < 2'000; ++done) monkey.act();
        return std::pair(monkey.trail(), monkey.actionsDuringWork());
    };
    const auto first = trail();
    EXPECT_GT(first.first.size(), 30U);
    EXPECT_TRUE(first == trail());
}

void expectAllToFit(Phone phone) {
    Monkey monkey(numberFrom("CLEW_MONKEY_SEED", 1));
    for (int done = 0; done < 2'000 || (monkey.screensTriedOnAPhone() < kindsOfScreen && done < 200'000);
         ++done) {
        monkey.act();
        monkey.tryOn(phone);
    }
    EXPECT_EQ(monkey.screensTriedOnAPhone(), kindsOfScreen);
    EXPECT_EQ(fmt::to_string(fmt::join(monkey.misfits(), "\n")), "");
}

TEST(Monkey, FindsEveryWidgetWithinReachAndNoTextCutOffOnAnUprightPhone) {
    expectAllToFit({360, 560});
}

TEST(Monkey, FindsTheSameWithTheLargestScale) {
    expectAllToFit({360, 640, interfaceScales.back()});
}

TEST(Monkey, FindsTheSameOnAPhoneOnItsSide) {
    expectAllToFit({640, 320});
}

}  // namespace
}  // namespace clew::test
