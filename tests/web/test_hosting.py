"""Loading, offline play and updates."""

import gzip
import hashlib
import os
import re
import time

from served_site import SiteTest


class Hosting(SiteTest):
    def is_kept(self) -> bool:
        return bool(self.browser.execute_script("return Boolean(navigator.serviceWorker.controller)"))

    def kept_versions(self) -> list[str]:
        return [name.split()[-1] for name in self.browser.execute_async_script("caches.keys().then(arguments[0])")]

    def version_shown(self) -> str:
        return str(self.browser.execute_script("return document.documentElement.dataset.version"))

    def loading_text(self) -> str:
        return str(self.browser.execute_script("return document.querySelector('#loading').innerText"))

    def upload(self, name: str, content: bytes) -> None:
        (self.site / name).write_bytes(content)
        # A server tells versions apart by the second.
        os.utime(self.site / name, (time.time() + 2,) * 2)

    def next_build(self) -> dict[str, bytes]:
        """Its program differs by an empty section."""
        program = (self.site / "clew.wasm").read_bytes()
        files = {"clew.wasm": program + b"\x00\x02\x01x"}
        for name in ("index.html", "offline.js"):
            text = (self.site / name).read_text().replace(self.version_shown(), "second")
            files[name] = re.sub(hashlib.sha256(program).hexdigest(), hashlib.sha256(files["clew.wasm"]).hexdigest(), text).encode()
        return files

    def test_a_first_visit_loads_under_a_megabyte(self) -> None:
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in self.site.iterdir()), 1_000_000)

    def test_shows_its_name_and_its_progress_while_it_loads(self) -> None:
        self.command("Network.enable")
        self.command("Network.emulateNetworkConditions", offline=False, latency=0, downloadThroughput=1e6, uploadThroughput=1e6)
        self.browser.get(self.address)
        self.eventually(lambda: 0 < self.browser.execute_script("return document.querySelector('progress').position") < 1, "progress")
        self.assertIn("Clew", self.loading_text())
        self.await_game()

    def test_tells_an_old_browser_which_ones_work(self) -> None:
        self.on_each_load("delete WebAssembly.Exception")
        self.browser.get(self.address)
        self.assertIn("Safari 16.4", self.loading_text())

    def test_says_so_if_the_program_is_missing(self) -> None:
        (self.site / "clew.wasm").unlink()
        self.browser.get(self.address)
        self.eventually(lambda: "could not run" in self.loading_text(), "message")

    def test_loads_offline_after_one_visit_to_a_host_that_redirects_the_folder(self) -> None:
        self.server.redirects["/games/clew/"] = "/games/clew/index.html"
        self.open()
        self.eventually(self.is_kept, "service worker")
        self.stop_server()
        self.command("Network.clearBrowserCache")
        self.open("?from=chat#levels")
        self.shows("Levels")

    def test_a_new_build_replaces_the_cached_one_only_once_it_is_whole(self) -> None:
        self.open()
        self.eventually(self.is_kept, "service worker")
        first, second = self.version_shown(), self.next_build()
        for name in ("offline.js", "index.html"):
            self.upload(name, second[name])
            self.open()
            self.browser.execute_async_script("""
                const registration = await navigator.serviceWorker.getRegistration();
                await registration.update();
                while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
                arguments[0]();""")
            self.assertEqual((self.version_shown(), self.kept_versions()), (first, [first]))

        self.upload("clew.wasm", second["clew.wasm"])
        self.open()
        self.eventually(lambda: self.kept_versions() == ["second"], "new version alone")
        self.open()
        self.assertEqual(self.version_shown(), "second")
