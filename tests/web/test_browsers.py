"""One visit, in each of the three engines."""

import glob
import os
import shutil
import subprocess
from unittest import mock

from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.remote.webdriver import WebDriver
from served_site import ServedSite, SiteTest


def visit(site: ServedSite) -> None:
    site.open()
    site.press(Keys.DOWN, Keys.ENTER)
    site.shows("Levels")
    site.press(Keys.ENTER)
    site.shows("The First Thread")
    site.is_at("#play=the-first-thread")
    site.press("h")
    site.walk("RRD")
    site.eventually(lambda: '"HRRD"' in site.stored(), "saved run")

    site.reload()
    site.shows("The First Thread")
    site.walk("DDDDRR")
    site.shows("Finished The First Thread")
    site.eventually(lambda: '"moves": "HRRDDDDDRR"' in site.stored(), "saved finish")

    site.travel(-1)
    site.is_at("#levels")
    site.eventually(lambda: site.browser.title in ("Levels - Clew", "Keep your progress safe - Clew"), "list")

    site.open("#editor")
    site.shows("Editor: Untitled")
    site.press(Keys.SPACE, Keys.TAB, "Hall")
    site.shows("Editor: Hall *")
    site.chord("s", Keys.CONTROL)
    site.shows("Save the level as")
    site.press(Keys.ENTER)
    site.is_at("#editor=hall.maze")
    site.assertIn("#.........#.........#", site.stored())


class Chromium(SiteTest):
    def test_plays_takes_a_hint_reloads_goes_back_and_draws(self) -> None:
        visit(self)


class Firefox(ServedSite):
    def launch(self) -> WebDriver:
        options = webdriver.FirefoxOptions()
        options.binary_location = glob.glob("/usr/lib/firefox*/firefox*-esr")[0]
        options.add_argument("--headless")
        return webdriver.Firefox(service=FirefoxService(shutil.which("geckodriver"), log_path=os.devnull), options=options)

    def test_plays_takes_a_hint_reloads_goes_back_and_draws(self) -> None:
        visit(self)


class WebKit(ServedSite):
    def launch(self) -> WebDriver:
        # It has no headless mode.
        screen = self.enterContext(subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"],
                                                    stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(screen.terminate)
        self.enterContext(mock.patch.dict(os.environ, DISPLAY=f":{screen.stdout.readline().strip()}", HOME=str(self.folder)))
        options = webdriver.WebKitGTKOptions()
        options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
        options.add_argument("--automation")
        options.add_argument("--geometry=1280x800")
        return webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"), options=options)

    def test_plays_takes_a_hint_reloads_goes_back_and_draws(self) -> None:
        visit(self)
