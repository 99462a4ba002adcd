"""What people expect of any site, and what other browsers and systems do to one."""

import time
from urllib.parse import quote

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from served_site import SiteTest

HOOK = "#level=" + quote("title: Hook\n\n#####\n#S..#\n#.#E#\n#####\n")


class Addresses(SiteTest):
    def test_back_goes_up_a_screen_and_forward_returns_also_after_a_reload(self) -> None:
        places = [("", ""), ("Levels", "#levels"), ("The First Thread", "#play=the-first-thread"), ("Paused", "#play=the-first-thread")]
        self.open()
        for key in (Keys.DOWN, Keys.ENTER, Keys.ENTER, Keys.ESCAPE):
            self.press(key)
        self.shows("Paused")
        self.eventually(lambda: len(self.browser.execute_script("return history.state.addresses")) == 3, "entries")
        self.reload()
        self.shows("Paused")
        for step, (title, fragment) in [(-1, place) for place in places[2::-1]] + [(1, place) for place in places[1:]]:
            self.travel(step)
            self.shows(title)
            self.is_at(fragment)

    def test_a_screen_that_the_game_closes_gives_up_its_entry(self) -> None:
        self.open("#levels")
        self.shows("Levels")
        self.press(Keys.ESCAPE)
        self.is_at("")
        self.travel(1)
        self.shows("Levels")

    def test_a_link_outlives_a_reload_and_is_shared_without_the_query(self) -> None:
        self.open("?utm_source=chat" + HOOK)
        self.shows("Hook")
        self.reload()
        self.shows("Hook")
        self.assertTrue(self.shared().startswith(self.address + "#level="))

    def test_a_reload_in_the_editor_offers_its_unsaved_work(self) -> None:
        self.open("#editor")
        self.shows("Editor: Untitled")
        self.press(Keys.SPACE)
        self.shows("Editor: Untitled *")
        self.reload()
        self.shows("Restore your unsaved work?")
        self.press(Keys.ENTER)
        self.shows("Editor: Untitled *")

    def test_a_link_that_is_typed_over_another_opens(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.browser.execute_script("location.hash = 'play=so-near.'")
        self.shows("So Near")
        self.is_at("#play=so-near")
        self.travel(-1)
        self.shows("")

    def test_the_keyboard_works_in_a_frame_which_leaves_the_history_alone(self) -> None:
        (self.folder / "course.html").write_text(f'<iframe src="games/clew/{HOOK}" width="1100" height="650"></iframe>')
        self.browser.get(self.address + "../../course.html")
        entries = self.browser.execute_script("return history.length")
        self.eventually(lambda: self.browser.execute_script("return frames[0].document.title") == "Hook - Clew", "level")
        self.click(500, 30)
        self.walk("RRD")
        self.prints("finished RRD ")
        self.assertEqual(self.browser.execute_script("return history.length"), entries)


class Input(SiteTest):
    def test_cmd_z_on_a_mac_is_one_press_though_no_release_comes(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.walk("DUR")
        self.command("Input.dispatchKeyEvent", type="keyDown", code="MetaLeft", key="Meta", modifiers=4)
        self.command("Input.dispatchKeyEvent", type="keyDown", code="KeyZ", key="z", modifiers=4)
        self.command("Input.dispatchKeyEvent", type="keyUp", code="MetaLeft", key="Meta")
        time.sleep(1)
        self.walk("RD")
        self.prints("finished DURRD ")

    def test_a_word_that_android_is_still_composing_is_kept_at_a_tap(self) -> None:
        self.open("#editor")
        self.shows("Editor: Untitled")
        self.press(Keys.TAB)
        self.command("Input.imeSetComposition", text="Hall", selectionStart=4, selectionEnd=4)
        self.touch([(740, 30)])
        self.shows("Editor: Hall *")

    def test_the_file_picker_is_in_the_document_where_ios_keeps_it(self) -> None:
        self.on_each_load("HTMLInputElement.prototype.click = function () { window.picked = this.isConnected; }")
        self.open("#settings")
        self.shows("Settings")
        self.click(420, 547)
        self.eventually(lambda: self.browser.execute_script("return window.picked"), "picker")
        (self.folder / "hall.maze").write_text("title: Hall\nS.E\n")
        self.browser.find_element(By.ID, "file").send_keys(str(self.folder / "hall.maze"))
        self.shows("Hall")

    def test_tab_leaves_the_game_after_its_last_button(self) -> None:
        self.open()
        self.browser.execute_script("window.kept = []; addEventListener('keydown', (event) => kept.push(event.defaultPrevented))")
        self.press(*[Keys.TAB] * 7)
        self.assertEqual(self.browser.execute_script("return kept"), [True] * 6 + [False])

    def test_paste_has_a_button_that_works_where_the_clipboard_is_refused(self) -> None:
        self.on_each_load("navigator.clipboard.readText = () => Promise.reject(new Error('refused'))")
        self.open("#workshop")
        self.shows("Workshop")
        self.act("button", "Paste")
        self.eventually(lambda: self.browser.execute_script("return document.querySelector('dialog').open"), "dialog")
        self.press("title: Hall\nS.E")
        self.browser.find_element(By.ID, "paste").click()
        self.shows("Hall")

    def test_a_controller_plays(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.browser.execute_async_script("""
            const pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
            navigator.getGamepads = () => [null, pad];
            dispatchEvent(new Event('gamepadconnected'));
            const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
            for (const pressed of [true, false, true, false]) await frame((pad.buttons[15].pressed = pressed));
            for (const push of [1, 0]) await frame((pad.axes[1] = push));
            arguments[0]();""")
        self.prints("finished RRD ")


class Saves(SiteTest):
    def test_a_page_that_comes_back_does_not_overwrite_a_better_run_that_it_never_heard_of(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.walk("RRD")
        self.prints("finished RRD ")
        self.browser.execute_script("sessionStorage.better = JSON.stringify(localStorage); localStorage.clear()")
        self.reload()
        self.shows("Hook")
        # A page hears no event for its own writes, as Firefox's hears none while it is kept for Back.
        self.browser.execute_script("""
            Object.assign(localStorage, JSON.parse(sessionStorage.better));
            dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));""")
        self.walk("DURRD")
        self.prints("finished DURRD ")
        self.reload()
        self.assertIn('"moves": "RRD"', self.stored())

    def finish_and_leave(self) -> None:
        self.open(HOOK)
        self.shows("Hook")
        self.walk("RRD")
        self.shows("Finished Hook")
        self.travel(-1)

    def test_where_lasting_storage_is_refused_an_export_is_offered_once(self) -> None:
        self.on_each_load("navigator.storage.persist = async () => false")
        self.finish_and_leave()
        self.shows("Keep your progress safe")
        self.press(Keys.ENTER)
        self.eventually((self.folder / "clew.progress").exists, "download")
        self.finish_and_leave()
        self.picture()
        self.shows("")

    def test_where_it_is_granted_nothing_is_said(self) -> None:
        self.on_each_load("navigator.storage.persist = async () => (window.asked = true)")
        self.finish_and_leave()
        self.picture()
        self.shows("")
        self.assertTrue(self.browser.execute_script("return window.asked"))

    def test_installed_on_ios_it_says_where_the_progress_is(self) -> None:
        self.on_each_load("navigator.standalone = true")
        self.open()
        self.shows("Have you played in Safari?")


class Display(SiteTest):
    def prefer(self, **features: str) -> None:
        self.command("Emulation.setEmulatedMedia", features=[{"name": f"prefers-{name.replace('_', '-')}", "value": value}
                                                             for name, value in features.items()])

    def corner(self) -> list[int]:
        self.picture()
        return list(self.browser.execute_script(
            "return [...document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data].slice(0, 3)"))

    def test_the_theme_follows_the_systems(self) -> None:
        self.open()
        for features, page in (({"color_scheme": "dark"}, "17110f"), ({"color_scheme": "light"}, "f5ecdc"), ({"contrast": "more"}, "000000")):
            self.prefer(**features)
            self.assertEqual(bytes(self.corner()).hex(), page)

    def test_reduced_motion_follows_the_systems(self) -> None:
        self.prefer(reduced_motion="reduce")
        self.open(HOOK)
        self.shows("Hook")
        self.walk("RRD")
        # With motion, this would only skip the race.
        self.press(Keys.ENTER)
        self.eventually(lambda: "Hook" not in self.browser.title, "next screen")

    def test_all_is_drawn_again_after_the_graphics_card_is_reset(self) -> None:
        self.on_each_load("""
            const create = document.createElement.bind(document);
            window.made = [];
            document.createElement = (name) => (made.unshift(create(name)), made[0]);""")
        self.open(HOOK)
        self.shows("Hook")
        before = self.picture()
        self.browser.execute_script("""
            const canvases = [...made, document.querySelector('canvas')].filter((element) => element.getContext);
            for (const canvas of canvases) canvas.getContext('2d').reset();
            for (const canvas of canvases) canvas.dispatchEvent(new Event('contextrestored'));""")
        self.assertTrue(self.picture() == before)

    def test_a_new_pixel_ratio_is_taken_up_with_no_resize(self) -> None:
        self.on_each_load("addEventListener('resize', (event) => event.stopImmediatePropagation())")
        self.open()
        self.command("Emulation.setDeviceMetricsOverride", width=1280, height=720, deviceScaleFactor=2, mobile=False)
        self.picture()
        self.assertEqual(self.browser.execute_script("return document.querySelector('canvas').width"), 2560)
