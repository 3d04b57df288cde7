"""WebKit or Firefox, driven over WebDriver. Playwright would need its own builds of them."""

import base64
import os
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress

import httpx

from tests.browser.phone import SCREENSHOTS
from tests.machine import find_minibrowser
from tests.other_browsers.proxy import HOST_NAME, Proxy
from tests.support.launch import eventually

NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
"""
FIND_BUTTON = """
    const isIt = (part) => part.children.length === 0 && part.textContent.trim() === arguments[0];
    const ends = (button) => [button, ...button.querySelectorAll("*")];
    return [...document.querySelectorAll("button:enabled")].find((button) =>
        button.textContent.trim() === arguments[0] || ends(button).some(isIt));
"""
AFTER_SETTLING_MS = 500
QUIET_FIREFOX = {
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
    "devtools.console.stdout.content": True,
}


def _driver_and_options(engine, port):
    if engine == "firefox":
        options = {"args": ["-headless"], "prefs": QUIET_FIREFOX}
        return ["geckodriver", "--port", str(port)], {"moz:firefoxOptions": options}
    arguments = ["--automation", "--enable-write-console-messages-to-stdout=true"]
    options = {"binary": find_minibrowser(), "args": arguments}
    driver = ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    return driver, {"webkitgtk:browserOptions": options}


class OtherBrowser(ExitStack):
    def __init__(self, engine, server, folder):
        super().__init__()
        self.engine, self.output = engine, folder / f"{engine}.log"
        self._errors = []
        proxy = f"127.0.0.1:{self.enter_context(Proxy(server.port)).port}"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command, options = _driver_and_options(engine, port)
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "en_GB.UTF-8"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        with self.output.open("w") as log:
            driver = subprocess.Popen(command, env=env, stdout=log, stderr=log, process_group=0)
        self.callback(driver.wait)
        self.callback(os.killpg, driver.pid, signal.SIGTERM)
        self._http = self.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        )
        eventually(self._is_listening)
        options["proxy"] = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}
        made = self._http.post("/session", json={"capabilities": {"alwaysMatch": options}})
        assert made.is_success, made.text
        self._session = f"/session/{made.json()['value']['sessionId']}"
        self.callback(self._http.delete, self._session)
        self._call("/window/rect", width=450, height=800)

    def open(self, path):
        self._errors += self.run("return window.errors ?? []")
        self._call("/url", url=f"http://{HOST_NAME}{path}")
        self.run(NOTE_ERRORS)

    def run(self, script, *arguments):
        return self._call("/execute/sync", script=script, args=arguments)

    def text(self):
        return self.run("return document.body.innerText").lower()

    def sees(self, words):
        try:
            eventually(lambda: words.lower() in self.text(), 20)
        except AssertionError:
            raise AssertionError(f"{words!r} is not in {self.text()!r}") from None

    def tap(self, name):
        """As a person would: once the page has stopped ignoring stray taps."""
        self.sees(name)
        self._call(
            "/execute/async", script=f"setTimeout(arguments[0], {AFTER_SETTLING_MS})", args=[]
        )
        [element] = eventually(lambda: self.run(FIND_BUTTON, name)).values()
        self._call(f"/element/{element}/click")

    def type(self, text):
        [element] = eventually(lambda: self.run("return document.querySelector('input')")).values()
        self._call(f"/element/{element}/clear")
        self._call(f"/element/{element}/value", text=text)

    def screenshot(self, name):
        if os.environ.get("PARLOUR_SCREENSHOTS"):
            picture = self._http.get(f"{self._session}/screenshot").json()["value"]
            (SCREENSHOTS / f"{self.engine}-{name}.png").write_bytes(base64.b64decode(picture))

    def errors(self):
        """The browser's own output has those from before the page could be watched."""
        lines = self.output.read_text(errors="replace").splitlines()
        logged = [line for line in lines if HOST_NAME in line and "error" in line.lower()]
        return self._errors + self.run("return errors") + logged

    def _is_listening(self):
        with suppress(httpx.TransportError):
            return self._http.get("/status").is_success
        return False

    def _call(self, path, **body):
        reply = self._http.post(self._session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]
