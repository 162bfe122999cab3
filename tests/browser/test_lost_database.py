"""An iPad may end the process that holds IndexedDB while it sleeps. So does this test.

WebDriver's session ends with that process, so the page plays by itself and tells its host.
"""

import shutil
import subprocess
from pathlib import Path

import psutil

from tests.support.other_browsers import virtual_screen
from tests.support.server import wait_until
from tests.support.static_site import StaticHost

PROBE = """if (top === self) setInterval(async () => {
  const frame = document.querySelector("iframe");
  const play = frame?.contentDocument?.querySelector(".button.play:not([data-tapped])");
  play?.toggleAttribute("data-tapped");
  play?.click();
  if (!frame?.contentDocument?.querySelector('.table[data-phase="moving"]')) return;
  const path = `/api/tables/${location.hash.slice(4)}`;
  const { status } = await frame.tablee.request({ method: "GET", path });
  fetch(`told?${status}-${performance.timeOrigin}-${path}`).catch(() => {});
}, 500);"""


def test_webkit_gets_its_lost_database_and_its_game_back(site, tmp_path):
    folder = Path(shutil.copytree(site, tmp_path / "site"))
    (folder / "probe.js").write_text(PROBE)
    for file in (folder / "index.html", folder / "service-worker.js"):
        file.write_bytes(file.read_bytes().replace(b"</head>", b"<script src=probe.js></script>"))

    def loads():
        """Each load of the site at which the game could be played, and which game it was."""
        return {path.partition("told?200-")[2] for path in list(host.asked)} - {""}

    program = next(Path("/usr").glob("lib*/**/webkit2gtk-*/MiniBrowser"))
    with virtual_screen(tmp_path) as settings, StaticHost(folder) as host:
        with subprocess.Popen([program, f"{host.url}#/new/dice"], env=settings) as browser:
            try:
                wait_until(loads)
                started = psutil.Process(browser.pid).children(recursive=True)
                (network,) = (one for one in started if one.name().startswith("WebKitNetwork"))
                network.kill()
                wait_until(lambda: len(loads()) == 2)
            finally:
                browser.terminate()
        assert len({load.partition("-")[2] for load in loads()}) == 1
