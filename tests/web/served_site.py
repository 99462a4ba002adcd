"""The built site, served from a sub-folder and opened in a browser."""

import functools
import http.server
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path
from typing import Any, Callable

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver

ROOT = Path(__file__).resolve().parents[2]
ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path not in self.server.redirects:
            return super().do_GET()
        self.send_response(302)
        self.send_header("Location", self.server.redirects[self.path])
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


def desktop(*arguments: str, text: str = "") -> str:
    """What the desktop program prints."""
    return subprocess.run([ROOT / "build/clew", *arguments], input=text, capture_output=True, text=True).stdout


class ServedSite(unittest.TestCase):
    """Each test has its own copy of the site, its own server and a fresh browser."""

    def launch(self) -> WebDriver:
        raise NotImplementedError

    def printed(self) -> str:
        """The console, where the browser's driver gives it."""
        return ""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = Path(shutil.copytree(ROOT / "build-web/site", self.folder / "games/clew"))
        self.server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.folder))
        self.server.redirects = {}
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.stop_server)
        self.address = f"http://127.0.0.1:{self.server.server_port}/games/clew/"
        self.browser = self.launch()
        self.addCleanup(self.browser.quit)

    def stop_server(self) -> None:
        self.server.shutdown()
        self.server.server_close()

    def eventually(self, holds: Callable[[], object], what: str) -> None:
        end = time.monotonic() + 20
        while not holds():
            if time.monotonic() > end:
                self.fail(f"no {what}; the title is {self.browser.title!r} and the console has:\n{self.printed()}")
            time.sleep(0.02)

    def open(self, link: str = "") -> None:
        self.browser.get("about:blank")
        self.browser.get(self.address + link)
        self.await_game()

    def await_game(self) -> None:
        self.eventually(lambda: self.browser.execute_script("return document.querySelector('#loading')?.hidden"), "game")

    def is_at(self, fragment: str) -> None:
        self.eventually(lambda: self.browser.execute_script("return location.hash") == fragment, f"address {fragment!r}")

    def stored(self) -> str:
        return str(self.browser.execute_script("return Object.entries(localStorage).join()"))

    def reload(self) -> None:
        self.browser.refresh()
        self.await_game()

    def travel(self, entries: int) -> None:
        self.browser.execute_script("history.go(arguments[0])", entries)

    def shows(self, title: str) -> None:
        self.eventually(lambda: self.browser.title == (f"{title} - Clew" if title else "Clew"), f"screen {title!r}")

    def press(self, *keys: str) -> None:
        webdriver.ActionChains(self.browser, duration=0).send_keys(*keys).perform()

    def chord(self, key: str, *held: str) -> None:
        actions = webdriver.ActionChains(self.browser, duration=0)
        for modifier in held:
            actions.key_down(modifier)
        actions.send_keys(key)
        for modifier in held:
            actions.key_up(modifier)
        actions.perform()

    def walk(self, moves: str) -> None:
        self.press(*(ARROWS[move] for move in moves))

    def drop(self, name: str, text: str) -> None:
        self.browser.execute_script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[1]], arguments[0]));
            dispatchEvent(new DragEvent('drop', { dataTransfer }));""", name, text)


class SiteTest(ServedSite):
    """In Chromium, at 1280 by 720."""

    def launch(self) -> WebDriver:
        options = webdriver.ChromeOptions()
        for flag in ("headless", "disable-gpu", "disable-dev-shm-usage", "disable-background-networking"):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            # Chromium will not start as root otherwise.
            options.add_argument("--no-sandbox")
        options.add_experimental_option("prefs", {"download.default_directory": str(self.folder),
                                                  "profile.default_content_setting_values.automatic_downloads": 1})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)

    def setUp(self) -> None:
        super().setUp()
        self.command("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.resize(1280, 720)
        self.console = ""

    def tearDown(self) -> None:
        self.assertNotIn("Uncaught", self.printed())

    def command(self, name: str, **parameters: Any) -> Any:
        return self.browser.execute_cdp_cmd(name, parameters)

    def resize(self, width: int, height: int) -> None:
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def on_each_load(self, script: str) -> None:
        self.command("Page.addScriptToEvaluateOnNewDocument", source=f"if (location.protocol === 'http:') {{ {script} }}")

    def picture(self) -> bytes:
        """The screen, once it is still."""
        pictures = [b""]

        def is_still() -> bool:
            time.sleep(0.15)
            pictures.append(self.browser.get_screenshot_as_png())
            return pictures[-1] == pictures[-2]

        self.eventually(is_still, "rest")
        return pictures[-1]

    def printed(self) -> str:
        self.console += "".join(entry["message"] + "\n" for entry in self.browser.get_log("browser"))
        return self.console

    def prints(self, text: str) -> None:
        self.eventually(lambda: text in self.printed(), repr(text))

    def find(self, role: str, name: str) -> dict[str, Any]:
        """In the accessibility tree, once it is there and enabled."""
        def matches() -> list[dict[str, Any]]:
            return [node for node in self.command("Accessibility.getFullAXTree")["nodes"]
                    if not node["ignored"] and node["role"]["value"] == role and re.match(name, node["name"]["value"])
                    and all(part["name"] != "disabled" for part in node.get("properties", []))]

        self.eventually(matches, f"{role} {name!r}")
        return matches()[0]

    def act(self, role: str, name: str, action: str = "click") -> None:
        """As a screen reader does it, with no pointer."""
        element = self.command("DOM.resolveNode", backendNodeId=self.find(role, name)["backendDOMNodeId"])["object"]["objectId"]
        self.command("Runtime.callFunctionOn", objectId=element, functionDeclaration=f"function () {{ this.{action}(); }}", userGesture=True)

    def click(self, x: int, y: int) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch(self, *stages: list[tuple[int, int]]) -> None:
        """Puts fingers down where the first stage has them, moves them through the others, and lifts them."""
        for index, fingers in enumerate(stages):
            self.command("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart",
                         touchPoints=[{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def shared(self) -> str:
        """Presses Share, and returns what it copied."""
        self.browser.execute_async_script("navigator.clipboard.writeText('').then(arguments[0])")
        self.chord("c", Keys.CONTROL, Keys.SHIFT)
        read = functools.partial(self.browser.execute_async_script, "navigator.clipboard.readText().then(arguments[0])")
        self.eventually(read, "copy")
        return str(read())
