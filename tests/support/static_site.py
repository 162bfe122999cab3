"""A plain static host, with a site under a sub-path, and the page that the site's frame shows."""

import gzip
import json
import threading
import time
from base64 import b64decode, b64encode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import Error

SUB_PATH = "/%C3%A9cole/nos-jeux/"


def first_visit_bytes(files):
    """What the service worker lists, and itself, from a host that compresses."""
    worker = files["service-worker.js"]
    build, _ = json.JSONDecoder().raw_decode(worker.decode().partition(" = ")[2])
    fetched = [worker, files["index.html"], *(files[path] for path, *_ in build["files"])]
    return sum(len(gzip.compress(content, 6)) for content in fetched)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        self.host = host
        super().__init__(*request, directory=host.folder)

    def do_GET(self):
        if self.host.is_down:
            return self.connection.close()
        self.host.asked.append(self.path)
        time.sleep(self.host.delay)
        if address := self.host.redirect(self.path):
            self.send_response(301)
            self.send_header("Location", address)
            return self.end_headers()
        self.path = self.host.rewrite(self.path)
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path[len(SUB_PATH) - 1 :]
        return super().do_GET()

    def guess_type(self, path):
        # As many hosts do.
        is_unknown = path.endswith((".mjs", ".wasm")) and self.host.is_ignorant
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def send_head(self):
        # Builds made within one second of each other would pass for unchanged.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def copyfile(self, source, output):
        content = source.read()
        is_cut = self.host.cuts and self.path.endswith(self.host.cuts)
        output.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *words):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, address):
        pass  # A browser hangs up when it leaves a page.


class StaticHost:
    """No custom header and no fallback. `cuts` ends the name of a file that arrives in part."""

    def __init__(self, folder, is_ignorant=True):
        self.folder, self.is_ignorant, self.cuts, self.asked = folder, is_ignorant, None, []
        self.is_down, self.delay = False, 0
        self.redirect, self.rewrite = lambda path: None, lambda path: path
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


class Framed:
    """Enough of a Playwright page for `child`, whichever frame the tab now shows."""

    def __init__(self, tab):
        self.tab, self.touchscreen = tab, tab.touchscreen
        self.wait_for_timeout = tab.wait_for_timeout
        frame = tab.frame_locator("iframe")
        self.locator, self.get_by_role = frame.locator, frame.get_by_role
        self.get_by_text = frame.get_by_text

    def evaluate(self, script, value=None):
        """None while one frame gives way to the next."""
        try:
            return self.tab.frames[-1].evaluate(script, value)
        except Error as error:
            if "detached" in error.message or "destroyed" in error.message:
                return None
            raise

    def wait_for_selector(self, selector):
        self.locator(selector).first.wait_for()

    def wait_for(self, script, wanted):
        deadline = time.monotonic() + 120
        while (found := self.evaluate(script)) != wanted:
            assert time.monotonic() < deadline, found
            self.tab.wait_for_timeout(50)

    def go(self, path):
        """As a link would, which leaves Python running."""
        go = """async (path) => {
          const old = document.querySelector("iframe");
          old.tablee.go(path);
          while ([old, null].includes(document.querySelector("iframe")))
            await new Promise((done) => setTimeout(done));
        }"""
        self.tab.evaluate(go, path)

    def call(self, method, path, fields=None, token=""):
        call = """([method, path, token, body]) =>
          document.querySelector("iframe").tablee.request({ method, path, token, body })"""
        answer = self.tab.evaluate(call, [method, path, token, json.dumps(fields)])
        assert answer["status"] < 300, answer
        return json.loads(answer["body"]) if answer["status"] != 204 else None

    def send(self, method, path, content=b""):
        """A file in, and JSON or a file out."""
        call = """async ([method, path, sent]) => {
          const body = new Blob([Uint8Array.fromBase64(sent)]);
          const app = document.querySelector("iframe").tablee;
          const answer = await app.request({ method, path, body });
          const file = answer.body.bytes && (await answer.body.bytes()).toBase64();
          return [answer.status, file ?? JSON.parse(answer.body)];
        }"""
        status, answer = self.tab.evaluate(call, [method, path, b64encode(content).decode()])
        assert status < 300, answer
        return b64decode(answer) if isinstance(answer, str) else answer

    def worker(self):
        """Python's, once it is ready."""
        self.call("GET", "/api/games/dice")
        return self.tab.workers[-1]

    def wait_until_installed(self):
        self.wait_for_selector('offline-status[data-stage="ready"]')


def wait_until_compiled(tab, archive="python.zip"):
    """Python has left its bytecode in the cache, for the next start."""
    kept = """async () => {
      const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const keys = await Promise.all(caches_.map((cache) => cache.keys()));
      return keys.flat().some(({ url }) => url.endsWith("/compiled/ARCHIVE"));
    }"""
    Framed(tab).wait_for(kept.replace("ARCHIVE", archive), True)
