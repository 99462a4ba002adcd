"""Measures the site in Chromium, each figure beside its yardstick. docs/performance.md has the targets."""

import gzip
import re
import shutil
import statistics
import subprocess
import time
import unittest

from selenium.webdriver.common.keys import Keys
from served_site import ROOT, SiteTest, desktop

BARE_PAGE = """<!doctype html><title>Bare</title><canvas width="1280" height="720"></canvas><script>
requestAnimationFrame(() => document.querySelector('canvas').getContext('2d').fillRect(0, 0, 1280, 720));
</script>"""

# Notes when each animation frame ends, and the length of every task that keeps the page from answering.
WATCH = """
    const ask = requestAnimationFrame;
    Object.assign(window, { ends: [], stalls: [0] });
    window.requestAnimationFrame = (draw) => ask((time) => { draw(time); ends.push(performance.now()); });
    new PerformanceObserver((list) => stalls.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: 'longtask' });"""


def report(what: str, result: str) -> None:
    print(f"{what:<64}{result}", flush=True)


class Bench(SiteTest):
    def setUp(self) -> None:
        super().setUp()
        self.command("Page.addScriptToEvaluateOnNewDocument", source=WATCH)

    def value(self, expression: str) -> float:
        return float(self.browser.execute_script(f"return {expression}"))

    def rest(self) -> None:
        self.eventually(lambda: self.value("performance.now() - (ends.at(-1) ?? Infinity) > 500"), "rest")

    def open_level(self, level: str) -> None:
        self.browser.execute_script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[0]], 'level.maze'));
            setTimeout(() => {
                stalls = [0];
                dispatchEvent(new DragEvent('drop', { dataTransfer }));
            }, 100);""", level)
        self.eventually(lambda: self.browser.title != "Clew", "level")
        self.rest()

    def test_size(self) -> None:
        size = sum(len(gzip.compress(file.read_bytes())) for file in self.site.iterdir() if file.suffix not in (".jpg", ".png"))
        report("A first visit, under gzip", f"{size / 1000:.0f} kB")

    def test_load(self) -> None:
        (self.folder / "bare.html").write_text(BARE_PAGE)

        def first_frame(address: str, is_first_visit: bool) -> float:
            self.browser.get("about:blank")
            if is_first_visit:
                self.command("Network.clearBrowserCache")
                self.command("Storage.clearDataForOrigin", origin=self.address.split("/games")[0], storageTypes="all")
            self.browser.get(address)
            # Asking any sooner would compete with the page.
            time.sleep(0.6)
            self.rest()
            return self.value("ends[0]")

        for visit, is_first in (("first", True), ("later", False)):
            pairs = [(first_frame(self.address, is_first), first_frame(self.address + "../../bare.html", is_first))
                     for _ in range(9)]
            own, bare = map(statistics.median, zip(*pairs))
            report(f"Load on a {visit} visit, against a bare page", f"{own / bare:.1f}x ({own:.0f} ms)")

    def test_search(self) -> None:
        for name in ("search_probe.js", "search_probe.wasm"):
            shutil.copy(ROOT / "build-web" / name, self.folder)
        (self.folder / "probe.html").write_text('<script src="search_probe.js"></script>')
        line = re.compile(r"probe ([^:\"]+): (\d+) steps in ([\d.]+) ms")
        native = line.findall(subprocess.check_output(ROOT / "build/tests/bench/search_probe", text=True))
        self.browser.get(self.address + "../../probe.html")
        self.eventually(lambda: len(line.findall(self.printed())) == len(native), "figures")
        for (level, steps, theirs), (_, same_steps, ours) in zip(native, line.findall(self.printed())):
            self.assertEqual(steps, same_steps)
            report(f"Search, {level}, against native", f"{float(ours) / float(theirs):.1f}x ({ours} ms)")

    def test_walking(self) -> None:
        hall = "S" + "." * 999 + "E\n" + desktop("generate", "--size", "1001x101", "--seed", "1").split("\n\n")[-1]
        level = hall[:1002] + re.sub("[SE]", ".", hall[1002:])
        for name, width, height, density in (("laptop", 1280, 720, 1), ("phone", 360, 640, 3)):
            for light in ("", "light: 4\n\n"):
                self.command("Emulation.setDeviceMetricsOverride", width=width, height=height,
                             deviceScaleFactor=density, mobile=False)
                self.open()
                self.open_level(f"title: {name}\n{light}\n{level}")
                self.command("Emulation.setCPUThrottlingRate", rate=4)
                arrow = {"code": "ArrowRight", "key": "ArrowRight"}
                self.command("Input.dispatchKeyEvent", type="keyDown", **arrow)
                time.sleep(5)
                rate = self.value("ends.filter((end) => end > performance.now() - 4000).length / 4")
                self.command("Input.dispatchKeyEvent", type="keyUp", **arrow)
                self.command("Emulation.setCPUThrottlingRate", rate=1)
                report(f"Walking {'in the dark ' if light else ''}on a {name}, slowed 4 times", f"{rate:.0f} frames a second")

    def test_stalls(self) -> None:
        def measured(what: str) -> None:
            self.rest()
            longest = self.value("Math.max(...stalls.splice(0, Infinity, 0))")
            report(f"The longest stall, 1001x1001 with four keys: {what}", f"{longest:.0f} ms" if longest else "under 50 ms")

        self.open()
        self.open_level(desktop("generate", "--size", "1001x1001", "--keys", "4", "--loops", "20", "--seed", "1"))
        measured("opening")
        for what, keys in (("a nudge", "n"), ("a hint", "hhh"), ("the lab", ["l", Keys.END, "v", Keys.HOME, Keys.ESCAPE]),
                           ("the editor", ["e", Keys.SPACE, "f", Keys.SPACE])):
            for key in keys:
                self.press(key)
                time.sleep(1)
            measured(what)


if __name__ == "__main__":
    unittest.main(verbosity=0)
