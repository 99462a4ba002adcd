"""The site from its accessibility tree and its live region alone."""

import re
from urllib.parse import quote

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from served_site import ROOT, SiteTest

KEYS = {"up": Keys.UP, "down": Keys.DOWN, "left": Keys.LEFT, "right": Keys.RIGHT}
PLACE = r"Row (\d+), column (\d+)"


class WithoutSight(SiteTest):
    def setUp(self) -> None:
        super().setUp()
        self.on_each_load("""window.heard = [];
            new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
                if (target.ariaLive === 'polite') heard.push(...[...addedNodes].map((line) => line.textContent));
            })).observe(document, { childList: true, subtree: true });""")

    def hear(self, pattern: str) -> re.Match[str]:
        """Listens to the live region until it has said this."""
        said = [""]

        def has_said() -> object:
            said[0] += " ".join(self.browser.execute_script("return heard.splice(0)")) + " "
            return re.search(pattern, said[0])

        self.eventually(has_said, f"speech like {pattern!r}")
        return list(re.finditer(pattern, said[0]))[-1]

    def focused(self) -> str:
        return str(self.browser.switch_to.active_element.accessible_name)


class Playing(WithoutSight):
    def explore(self, standing: re.Match[str], seen: set[tuple[str, ...]]) -> bool:
        """Backtracks, by what is said to be open."""
        seen.add(standing.groups()[:2])
        for way in re.findall(r"up|down|left|right", standing[3]):
            self.press(KEYS[way])
            there = self.hear(rf"{PLACE}\. Open: ([^.]*)|You are out")
            if not there[1] or (there.groups()[:2] not in seen and self.explore(there, seen)):
                return True
            self.press("z")
            self.hear(rf"Back\. Row {standing[1]}, column {standing[2]}\.")
        return False

    def get_out(self) -> None:
        self.assertTrue(self.explore(self.hear(rf"{PLACE}\. Open: ([^.]*)"), set()))
        self.press(Keys.SPACE)
        self.hear(r"[123] stars?\.")
        self.find("button", "Next")

    def test_from_the_title_out_of_a_maze(self) -> None:
        self.open()
        self.act("button", "Play")
        self.eventually(lambda: self.focused().startswith("The maze"), "focus on the maze")
        self.get_out()

    def test_an_ice_level(self) -> None:
        self.open("#play=first-frost")
        self.get_out()

    def test_a_hint_leads_out(self) -> None:
        self.open("#play=so-near")
        self.hear("Open: ")
        self.act("button", "Hint")
        self.hear(r"The solver's way, \d+ steps: (up|down|left|right) \d.* It cost \d+")
        self.press("q")
        step = self.hear(r"steps: (\w+) \d")
        while step[1]:
            self.press(KEYS[step[1]])
            step = self.hear(r"Next: (\w+)|You are out")

    def test_a_building_level(self) -> None:
        self.open("#play=read-the-compass")
        self.hear(PLACE)
        self.press("h")
        route = [way for way, count in re.findall(r"(\w+) (\d+)", self.hear(r"Its way: ([^.]*)")[1]) for _ in range(int(count))]
        for way in route:
            self.press(KEYS[way])
            self.hear(PLACE)
            self.press(Keys.SPACE)
            self.hear("your wall")
            self.act("button", "Go")
            self.hear("skips to the end")
            self.press(Keys.SPACE)
            if self.hear(r"([123]) stars?\.|That leaves no way|That saved|That did not slow")[1]:
                return
            self.press("z")
        self.fail("no wall on the solver's way slowed it")

    def test_the_focus_is_the_browsers_and_the_games_alike(self) -> None:
        self.open("#homework=7")
        self.eventually(lambda: self.focused() == "Class list…", "focus")
        self.act("switch", "Peek", "focus")
        self.press(Keys.TAB)
        self.eventually(lambda: self.focused() == "Language", "focus")
        self.press(Keys.RIGHT)
        self.eventually(lambda: self.find("slider", "Language")["value"] and "Digits" in str(self.browser.switch_to.active_element.get_attribute("aria-valuetext")), "value")
        # A pointer presses once, though it lands on the element.
        self.browser.find_element(By.CSS_SELECTOR, "[role=switch]").click()
        self.is_at("#homework=7-peek")
        self.picture()
        self.is_at("#homework=7-peek")

    def test_tab_leaves_the_game_and_comes_back(self) -> None:
        for link in ("", "#play=so-near"):
            (self.folder / "around.html").write_text(
                f'<!doctype html><title>Around</title><button>Before</button><iframe title="Game" width="1100" height="620" src="games/clew/{link}"></iframe><button>After</button>')
            self.browser.get(self.address + "../../around.html")
            self.eventually(lambda: self.browser.execute_script("return !!frames[0].document.querySelector('#mirror [tabindex=\"0\"]')"), "game")
            stops = []
            for _ in range(12):
                self.press(Keys.TAB)
                self.picture()
                stops.append(self.focused())
                if stops[-1] == "After":
                    break
            self.assertEqual(list(dict.fromkeys(stops)), ["Before", "Game", "After"])


class Axe(WithoutSight):
    """Text is drawn on the canvas, where axe cannot measure it, so the tests of the themes do."""

    def passes(self, title: str) -> None:
        self.eventually(lambda: re.match(title, self.browser.title), f"screen {title!r}")
        self.find("heading", title)
        if not self.browser.execute_script("return window.axe !== undefined"):
            self.browser.execute_script((ROOT / "build-web/npm/axe-core/node_modules/axe-core/axe.min.js").read_text())
        faults = self.browser.execute_async_script("""
            axe.run({ rules: { 'color-contrast': { enabled: false }, 'target-size': { enabled: true } } }).then(({ violations }) =>
                arguments[0](violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))));""")
        with self.subTest(screen=title):
            self.assertEqual(faults, [])

    def visit(self, link: str, title: str) -> None:
        self.open(link)
        self.passes(title)

    def test_the_menus(self) -> None:
        for size in ((1280, 720), (360, 640)):
            self.resize(*size)
            for link, title in (("", "Clew"), ("#workshop", "Workshop"), ("#levels", "Levels|Campaign"), ("#calendar", "Daily"), ("#new-maze", "New maze"),
                                ("#help", "How to play"), ("#settings", "Settings"), ("#daily=never", "This link"), ("#homework", "Homework")):
                self.visit(link, title)
        self.drop("class.csv", "Wer,Note\nAnn,1\n")
        self.passes("Which hold")

    def test_the_levels(self) -> None:
        self.visit("#level=" + quote("title: Hook\n\nS..\n.#E"), "Hook")
        self.press(Keys.ESCAPE)
        self.passes("Paused")
        self.act("button", "More")
        self.passes("More")
        self.visit("#level=" + quote("title: Fork\n\nS..\n.#E"), "Fork")
        self.walk("DURRD")
        self.hear("You are out")
        self.press(Keys.SPACE)
        self.hear("star")
        self.passes("Finished Fork")
        self.visit("#level=" + quote("title: Yard\nwalls: 1\n\nS....\n.#.#.\n..E#."), "Yard")
        self.press(Keys.DOWN, Keys.DOWN, Keys.RIGHT, Keys.SPACE, Keys.ENTER, Keys.SPACE)
        self.hear("star")
        self.passes("Finished Yard")
        self.visit("#lab=" + quote("S..\n.#E"), "Solver lab")
        self.press("o")
        self.find("button", "DRUL")
        self.passes("Solver lab")
        self.open()
        self.drop("maze.py", "m = [[1,1,1,1], [1,0,0,1], [1,1,0,1], [1,1,1,1]]\n")
        self.shows("maze.py")
        self.press("i")
        self.passes("How is this maze")

    def test_the_workshop(self) -> None:
        self.visit("#editor", "Editor")
        for name, title in ((r"\d+ × \d+", "Resize"), ("Suggest", "Changes"), ("Export", "Export"), ("Save as", "Save the level")):
            self.act("button", name)
            self.passes(title)
            self.press(Keys.ESCAPE)
        self.act("button", "Save as")
        self.act("button", "Save")
        self.is_at("#editor=untitled.maze")
        self.visit("#arrange", "Keep your progress")
        self.press(Keys.ESCAPE)
        self.passes("Arrange")
        self.act("option", "Untitled|untitled")
        for key, title in (("m", "Move it to"), ("k", "New pack"), ("b", "Bin")):
            self.press(key)
            self.passes(title)
            self.press(Keys.ESCAPE)

    def test_a_chapters_end(self) -> None:
        self.open()
        self.drop("tale.pack", "[pack]\n[chapter]\nclosing: The end\n[level]\nSE\n")
        self.passes("Tale")
        self.press(Keys.ENTER)
        self.hear("Open: ")
        self.press(Keys.RIGHT)
        self.hear("You are out")
        self.press(Keys.SPACE)
        self.act("button", "Go on")
        self.eventually(lambda: not self.browser.title.startswith("Finished"), "chapter's end")
        self.passes("")
