"""One small way to work a page with mouse and keys, in Chromium and in Firefox.

Playwright drives only its own build of Firefox, so the installed one is spoken to in WebDriver BiDi.
"""

import base64
import io
import json
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright
from pypdf import PdfReader
from websockets.sync.client import connect

SIZE = {"width": 1280, "height": 800}
KEYS = {"Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "ArrowDown": "\ue015"}


def find_program(*names):
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, f"these tests need {names[0]} on PATH"
    return program


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "the browser did not get there"
        time.sleep(0.05)
    return found


class Page:
    """`trouble` gathers the page's errors, and its requests for anything but a report."""

    def __init__(self):
        self.trouble = []

    def open(self, file, place=""):
        self.go("about:blank")
        self.go(Path(file).absolute().as_uri() + place)

    def each(self, selector, expression):
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((it) => {expression})")

    def texts(self, selector):
        """Of the elements that are displayed."""
        return list(filter(None, self.each(selector, "it.checkVisibility() && it.textContent.trim()")))

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def in_sight(self, selector):
        corner = "(({x, y}) => document.elementFromPoint(x + 2, y + 4))(it.getClientRects()[0])"
        return self.each(selector, f"it.contains({corner})") == [True]

    def click(self, selector, words=""):
        index = next(n for n, text in enumerate(self.each(selector, "it.textContent")) if words in text)
        element = f"document.querySelectorAll({json.dumps(selector)})[{index}]"
        box = self.evaluate(f"({element}.scrollIntoView({{block: 'nearest'}}), {element}.getBoundingClientRect())")
        self.click_at(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))
        self.settle()

    def press(self, key):
        self.key(key)
        self.settle()

    def back(self):
        self.evaluate("new Promise((done) => (addEventListener('hashchange', () => done(0)), history.back()))")

    def settle(self):
        self.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30, 0)))")

    def evaluate(self, expression):
        return json.loads(self.run(f"(async () => JSON.stringify(await ({expression})))()"))

    def printed(self):
        return [" ".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(self.pdf())).pages]

    def requested(self, url):
        if not url.startswith("file:") or ".html" not in url:
            self.trouble.append(url)


class ChromiumPage(Page):
    def __init__(self, browser):
        super().__init__()
        self.tab = tab = browser.new_page(offline=True, viewport=SIZE)
        tab.on("pageerror", lambda error: self.trouble.append(error))
        tab.on("console", lambda message: message.type == "error" and self.trouble.append(message.text))
        tab.on("request", lambda request: self.requested(request.url))
        self.go, self.run, self.pdf = tab.goto, tab.evaluate, tab.pdf
        self.click_at, self.key = tab.mouse.click, tab.keyboard.press


class FirefoxPage(Page):
    def __init__(self, connection):
        super().__init__()
        self.connection = connection
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]
        self.send("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"], contexts=[self.context])
        self.send("browsingContext.setViewport", context=self.context, viewport=SIZE)

    def send(self, method, **parameters):
        self.connection.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while (answer := json.loads(self.connection.recv(120)))["type"] == "event":
            if answer["method"] != "log.entryAdded":
                self.requested(answer["params"]["request"]["url"])
            elif answer["params"]["level"] == "error":
                self.trouble.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def run(self, expression):
        answer = self.send(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def pdf(self):
        return base64.b64decode(self.send("browsingContext.print", context=self.context)["data"])

    def click_at(self, x, y):
        clicks = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *clicks])

    def key(self, key):
        self.act("key", [{"type": kind, "value": KEYS[key]} for kind in ("keyDown", "keyUp")])

    def act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        program = find_program("chromium", "chromium-browser", "google-chrome")
        yield ChromiumPage(playwright.chromium.launch(executable_path=program))


@contextmanager
def firefox():
    """Its own traffic goes to a proxy port on loopback where nothing listens."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in "http", "ssl":
            proxy |= {scheme: "127.0.0.1", f"{scheme}_port": deaf.getsockname()[1]}
        preferences = {f"network.proxy.{name}": value for name, value in proxy.items()} | {"network.dns.disabled": True}
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        Path(profile, "user.js").write_text("".join(lines))
        command = [find_program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*command, "--remote-debugging-port", "0"], env={"HOME": profile}, **quiet) as process:
            try:
                server = Path(profile, "WebDriverBiDiServer.json")
                port = json.loads(wait_for(lambda: server.exists() and server.read_text()))["ws_port"]
                with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection:
                    yield FirefoxPage(connection)
            finally:
                process.terminate()
