"""The game in a browser, driven as a player would."""

import time
from urllib.parse import quote, unquote

from selenium.webdriver.common.keys import Keys
from served_site import SiteTest, desktop

HOOK = "#level=" + quote("title: Hook\n\n#####\n#S..#\n#.#E#\n#####\n")


class Playing(SiteTest):
    def test_finishes_a_level_by_keys_after_a_hint_and_a_reload(self) -> None:
        self.open()
        self.press(Keys.ENTER)
        self.shows("The First Thread")
        self.press("h")
        self.walk("RRD")
        self.open()
        self.press(Keys.ENTER)
        self.shows("The First Thread")
        self.walk("DDDDRR")
        self.prints("finished HRRDDDDDRR score 11 solver 11 shortest 9 stars 1")

    def test_finishes_a_level_by_touch_on_a_phone(self) -> None:
        self.resize(360, 640)
        self.open("#level=title: Fork%0AS..%0A%23.%23%0A%23E%23")
        self.shows("Fork")
        self.touch([(100, 300)], [(130, 302)], [(170, 304)])
        # A pinch is neither a swipe nor a tap. This one ends as it began, so the exit stays where it was.
        self.touch([(150, 300), (210, 300)], [(100, 300), (260, 300)], [(150, 300), (210, 300)])
        self.touch([(180, 390)])
        self.prints("finished RDD ")

    def test_finishes_a_level_by_touch_on_a_phone_on_its_side(self) -> None:
        self.resize(640, 320)
        self.open(HOOK)
        self.shows("Hook")
        self.touch([(450, 285)])
        self.eventually(lambda: '"H"' in self.stored(), "hint from its button")
        self.picture()
        self.touch([(100, 150)], [(130, 152)], [(170, 154)])
        self.prints("finished HRRD ")

    def test_draws_tests_saves_and_shares_a_level_by_touch_on_an_upright_phone(self) -> None:
        self.resize(360, 640)
        self.open("#editor")
        self.shows("Editor: Untitled")
        self.touch([(148, 322)], [(180, 322)], [(212, 322)])
        self.shows("Editor: Untitled *")
        self.touch([(248, 32)])
        self.shows("From the editor")
        self.travel(-1)
        self.shows("Editor: Untitled *")
        self.touch([(186, 32)])
        self.shows("Save the level as")
        self.touch([(232, 550)])
        self.is_at("#editor=untitled.maze")
        self.assertIn("#.......#####.......#", unquote(self.shared()))

    def test_a_pinch_zooms(self) -> None:
        self.resize(360, 640)
        self.open("#level=title: Hall%0AS" + "." * 12 + "E")
        self.shows("Hall")
        before = self.picture()
        self.touch([(170, 300), (190, 300)], [(100, 300), (260, 300)])
        self.eventually(lambda: self.picture() != before, "zoom")
        self.press("0")
        self.eventually(lambda: self.picture() == before, "first zoom")

    def test_takes_up_a_run_from_another_tab(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.open(HOOK)
        self.shows("Hook")
        self.walk("DUR")
        self.browser.close()
        self.browser.switch_to.window(first)
        self.press(Keys.ESCAPE)
        self.shows("Paused")
        self.press(Keys.ESCAPE)
        self.shows("Hook")
        self.walk("RD")
        self.prints("finished DURRD ")

    def test_says_when_storage_is_full_and_plays_on(self) -> None:
        self.command("Page.addScriptToEvaluateOnNewDocument",
                     source="Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }")
        self.open(HOOK)
        self.shows("Hook")
        self.walk("RRD")
        self.prints("finished RRD ")
        self.prints("Cannot save in this browser: storage is full. You can play on")
        self.assertTrue(self.would_ask_before_leaving())
        self.click(640, 20)
        exported = self.folder / "clew.progress"
        self.eventually(exported.exists, "download")
        self.assertIn('"moves": "RRD"', exported.read_text())

    def would_ask_before_leaving(self) -> bool:
        return not self.browser.execute_script("return dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    def test_leaves_without_asking_when_all_is_saved(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.walk("R")
        self.assertFalse(self.would_ask_before_leaving())

    def test_asks_for_no_frame_while_idle(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.browser.execute_script("""
            const ask = requestAnimationFrame;
            window.frames_ = 0;
            window.requestAnimationFrame = (draw) => (++frames_, ask(draw));""")
        self.walk("R")
        count = lambda: self.browser.execute_script("return frames_")  # noqa: E731

        def is_still() -> bool:
            before = count()
            time.sleep(1)
            return before == count() > 0

        self.eventually(is_still, "rest")


class Links(SiteTest):
    def test_opens_one_with_a_chinese_title_as_text(self) -> None:
        self.open("#level=" + quote("title: 迷宫 <b>\n\nS.E\n"))
        self.shows("迷宫 <b>")

    def test_names_the_fault_in_one(self) -> None:
        for link, title in (("#level=S.E%2", "This link cannot be opened"),
                            ("#level=; 9 bytes%0AS.E", "This link cannot be opened"),
                            ("#level=S" + "." * 1001 + "E", "This level is too large")):
            self.open(link)
            self.shows(title)

    def test_draws_a_level_names_it_and_shares_it(self) -> None:
        self.open()
        self.press(*[Keys.DOWN] * 4, Keys.ENTER, Keys.ENTER)
        self.shows("Editor: Untitled")
        self.press(Keys.SPACE, Keys.TAB)
        self.command("Input.imeSetComposition", text="mi", selectionStart=2, selectionEnd=2)
        self.command("Input.insertText", text="迷")
        self.press("ab", Keys.BACKSPACE, Keys.ENTER)
        self.shows("Editor: 迷a *")
        link = self.shared()
        self.assertIn("#.........#.........#", unquote(link))
        self.open(link.removeprefix(self.address))
        self.shows("迷a")

    def test_offers_one_to_copy_by_hand_if_the_browser_refuses(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.browser.execute_script("navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))")
        self.chord("c", Keys.CONTROL, Keys.SHIFT)
        offered = "return document.querySelector('dialog[open] textarea')?.value"
        self.eventually(lambda: self.browser.execute_script(offered), "offer")
        self.assertIn("title: Hook", unquote(self.browser.execute_script(offered)))
        self.press(Keys.ESCAPE)
        self.walk("RRD")
        self.prints("finished RRD ")

    def test_has_the_desktops_dailies(self) -> None:
        for date, style, difficulty in (("2026-01-02", "thread", "medium"), ("2026-01-03", "ice", "hard"),
                                        ("2026-01-04", "building", "hard"), ("2026-01-05", "minotaur", "easy")):
            self.open(f"#daily={date}")
            self.shows(f"{date[-1]} January 2026")
            expected = desktop("generate", "--style", style, "--difficulty", difficulty, "--seed", date.replace("-", ""))
            self.assertEqual(self.shared(), f"{self.address}#daily={date}")
            self.press("e")
            self.shows(f"Editor: {date[-1]} January 2026")
            self.assertEqual(unquote(self.shared()).split("2026\n")[-1], expected.split(f", {difficulty}\n")[-1])

    def test_has_the_desktops_seeded_maze(self) -> None:
        self.open()
        self.press(*[Keys.DOWN] * 3, Keys.ENTER)
        self.shows("New maze")
        self.press(Keys.ENTER)
        self.eventually(lambda: "New maze" not in self.browser.title, "maze")
        seed = self.browser.title.split()[1].rstrip(",")
        expected = desktop("generate", "--style", "ice", "--difficulty", "easy", "--seed", seed)
        self.assertEqual(unquote(self.shared()).split("title: ")[1], expected.split("title: ")[1])


class Files(SiteTest):
    def test_come_in_by_drop_and_go_out_as_downloads(self) -> None:
        self.open()
        self.drop("homework.csv", "1,1,1,1\n1,0,2,1\n1,1,1,1\n")
        self.shows("homework.csv")
        self.press("e")
        self.shows("Editor: Untitled")
        self.chord("e", Keys.CONTROL)
        self.shows("Export a picture")
        self.press(*[Keys.TAB] * 4, Keys.ENTER)
        picture = self.folder / "untitled.png"
        self.eventually(picture.exists, "download")
        self.assertEqual(picture.read_bytes()[1:4], b"PNG")

    def test_progress_goes_out_and_comes_back(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.walk("DUR")
        self.open()
        self.press(*[Keys.DOWN] * 4, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
        self.shows("Settings")
        self.click(278, 547)
        exported = self.folder / "clew.progress"
        self.eventually(exported.exists, "download")

        self.browser.execute_script("localStorage.clear()")
        self.open()
        self.drop(exported.name, exported.read_text())
        self.eventually(lambda: "DUR" in self.browser.execute_script("return Object.values(localStorage).join()"), "run")
        self.open(HOOK)
        self.shows("Hook")
        self.walk("RD")
        self.prints("finished DURRD ")

    def test_a_pack_is_kept_and_outlives_a_reload_in_the_bin(self) -> None:
        def stored() -> list[str]:
            return [key for key in self.browser.execute_script("return Object.keys(localStorage)") if "bay" in key]

        def arrange() -> None:
            self.open()
            self.press(*[Keys.DOWN] * 4, Keys.ENTER, Keys.DOWN, Keys.ENTER)
            self.shows("My levels")
            self.click(1190, 43)
            self.shows("Arrange my levels")

        self.open()
        self.drop("mail.txt", "[pack]\ntitle: Bay\n[level]\nS.E\n")
        self.shows("Bay")
        arrange()
        self.press(Keys.DOWN, Keys.DELETE)
        self.eventually(lambda: stored() == ["clew:/storage/bin/1/bay.pack"], "pack in the bin")
        arrange()
        self.press("b")
        self.shows("Bin")
        self.press(Keys.ENTER)
        self.eventually(lambda: stored() == ["clew:/storage/levels/bay.pack"], "pack in My levels")
