"""Driving Chromium as the devices that families use."""

import json
import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

PLAIN_HOST = "tablee.test"
"""Mapped to loopback. Unlike localhost, it is not a secure context."""

SIZES = {
    "tablet": (1024, 768),
    "tablet-upright": (768, 1024),
    "phone": (390, 844),
    "phone-sideways": (844, 390),
    "laptop": (1366, 680),
    "projector": (1920, 1080),
}

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Pages wait by the clock, so a quicker clock plays whole games without any hook in the product.
# Waits of five seconds and more are the network's, and keep their length.
_HURRY = """{
  const wait = setTimeout;
  globalThis.setTimeout = (action, delay = 0) => wait(action, delay < 5000 ? delay / N : delay);
}"""

# With no GPU, drawing pixels that no test reads is a third of the work. Layout and taps go on.
_UNPAINTED = """{
  globalThis.unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [unpainted];
}"""

# axe-core would pass over the contrast of what can't be seen.
_RUN_AXE = """async (settings) => {
  const sheet = globalThis.unpainted ?? {};
  sheet.disabled = true;
  const { violations } = await axe.run(settings);
  sheet.disabled = false;
  return violations;
}"""


def chromium_options():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert path, "Chromium is missing: ./check installs it, or set CHROMIUM to its path."
    return {
        "executable_path": path,
        "args": [
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
        ],
    }


def launch_chromium(playwright):
    return playwright.chromium.launch(**chromium_options())


class Devices:
    def __init__(self, browser, is_painted=True):
        self._browser = browser
        self._first_script = "" if is_painted else _UNPAINTED
        self._contexts = []
        self.faults = []

    def open(self, url, size="tablet", locale="fr-CA", hurry=False, script="", **options):
        """`hurry` is True for all speed and no motion, or how many times faster the clock goes."""
        width, height = SIZES[size]
        speed = 60 if hurry is True else hurry
        if hurry is True:
            options.setdefault("reduced_motion", "reduce")
        options.setdefault("has_touch", True)
        context = self._browser.new_context(
            viewport={"width": width, "height": height}, locale=locale, **options
        )
        self._contexts.append(context)
        context.set_default_timeout(60_000)
        clock = _HURRY.replace("N", str(speed)) if hurry else ""
        context.add_init_script(self._first_script + clock + script)
        context.on("page", lambda page: self._watch(page, urlsplit(url).netloc))
        page = context.new_page()
        page.goto(url)
        return page

    def _watch(self, page, host):
        def check_origin(request):
            address = urlsplit(request.url)
            if address.scheme not in ("blob", "data") and address.netloc != host:
                self.faults.append(f"request to another origin: {request.url}")

        def check_console(message):
            # Chromium logs each refused or offline request; those are the product working.
            expected = ("Failed to load resource", "WebSocket connection")
            if message.type == "error" and not message.text.startswith(expected):
                self.faults.append(f"console: {message.text}")

        page.on("request", check_origin)
        page.on("websocket", check_origin)
        page.on("console", check_console)
        page.on("pageerror", lambda error: self.faults.append(f"script error: {error.stack}"))

    def close(self):
        for context in self._contexts:
            context.close()


def assert_accessible(page):
    """axe-core finds nothing serious or critical on the page as it stands."""
    if not page.evaluate("'axe' in globalThis"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    # Preloading would copy our style sheets inline, which the pages' policy forbids.
    settings = {"resultTypes": ["violations"], "preload": False}
    violations = page.evaluate(_RUN_AXE, settings)
    grave = {
        violation["id"]: [(node["html"], node["failureSummary"]) for node in violation["nodes"]]
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    }
    assert not grave, json.dumps(grave, indent=1, ensure_ascii=False)
