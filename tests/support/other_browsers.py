"""WebKit and Firefox, behind one small interface, for the tests that play a game in each."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from websockets.sync.client import connect

from tests.support.browser import _HURRY
from tests.support.child import _INVITING

_NOTE_FAULTS = """() => {
  globalThis.faults = [];
  addEventListener("error", ({ message }) => message && faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  localStorage.setItem("tablee.muted", "true");
}"""


class Window:
    """`run(function)` calls a JavaScript function in the page. `click(x, y)` is a real click."""

    def __init__(self, goto, run, click):
        self.goto, self.run, self.click = goto, run, click

    def wait_for(self, function, seconds=90):
        deadline = time.monotonic() + seconds
        while not (found := self.run(function)):
            assert time.monotonic() < deadline, self.run("() => document.body.innerText")
            time.sleep(0.03)
        return found

    def play_to_the_end(self, rng):
        """At a table that is open, click what shines until the results show."""
        self.run(_NOTE_FAULTS)
        self.run(f"() => {_HURRY.replace('N', '60')}")
        while (found := self.wait_for(_INVITING))["phase"] != "over":
            self.click(*map(round, rng.choice(found["spots"])))
        faults = self.run("() => faults")
        assert not faults, faults


@contextmanager
def firefox(folder):
    """The system's own Firefox. It speaks WebDriver BiDi itself, so it needs no driver."""
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "Firefox is missing: ./check installs it."
    (folder / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);')
    command = [path, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with ExitStack() as stack:
        browser = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        stack.callback(browser.terminate)
        address = next(line for line in browser.stderr if "BiDi listening" in line).split()[-1]
        socket = stack.enter_context(connect(f"{address}/session", proxy=None))

        def call(method, **params):
            socket.send(json.dumps({"id": 0, "method": method, "params": params}))
            answer = json.loads(socket.recv(60))
            assert answer["type"] == "success", answer
            return answer["result"]

        call("session.new", capabilities={})
        tab = {"context": call("browsingContext.create", type="tab")["context"]}
        call("browsingContext.setViewport", viewport={"width": 1024, "height": 768}, **tab)

        def run(function):
            code = f"JSON.stringify(({function})() ?? null)"
            found = call("script.evaluate", expression=code, target=tab, awaitPromise=False)
            assert found["type"] == "success", found
            return json.loads(found["result"]["value"])

        def click(x, y):
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            steps = [{"type": "pointerMove", "x": x, "y": y}, *press]
            mouse = {"type": "pointer", "id": "mouse", "actions": steps}
            call("input.performActions", actions=[mouse], **tab)

        def goto(url):
            call("browsingContext.navigate", url=url, wait="complete", **tab)

        yield Window(goto, run, click)


@contextmanager
def virtual_screen(folder):
    """The environment of a WebKitGTK that keeps its files in `folder`."""
    (folder / "gtk-3.0").mkdir(parents=True)
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    (folder / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{folder}"\n')
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1100x900x24", "-nolisten", "tcp"]
        xvfb = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        stack.callback(xvfb.terminate)
        settings = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "DATA", "CACHE")} | {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        yield os.environ | settings


@contextmanager
def webkit(folder):
    """WebKitGTK on a virtual screen. `window.driver` is Selenium's. It downloads to `folder`."""
    path = shutil.which("WebKitWebDriver")
    assert path, "WebKit is missing: ./check installs it."
    with ExitStack() as stack:
        settings = stack.enter_context(virtual_screen(folder))
        service = webdriver.WebKitGTKService(path, env=settings)
        driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        stack.callback(driver.quit)

        def click(x, y):
            actions = ActionBuilder(driver, duration=0)
            actions.pointer_action.move_to_location(x, y).click()
            actions.perform()

        window = Window(driver.get, lambda code: driver.execute_script(f"return ({code})()"), click)
        window.driver = driver
        yield window
