"""A browser for the tests: the Chromium on the PATH, or else Debian's headless shell, at half the CPU."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from playwright.async_api import async_playwright

from tests.live.cache import debian_packages
from tests.live.skipping import needing

# Playwright turns off updates, sync and the like. This rule keeps anything else on this machine too.
OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic", "--disable-gpu"]


@asynccontextmanager
async def chromium(scratch: Path, *arguments: str):
    with needing("Chromium"):
        options = _launch_options(scratch) | {"args": [*OFFLINE, *arguments]}
    async with async_playwright() as playwright, await playwright.chromium.launch(**options) as browser:
        yield browser


@asynccontextmanager
async def watched_page(browser, **options):
    """In its own context. Any script error, breach of the policy or request to elsewhere fails a test."""
    faults = []

    def on_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    async with await browser.new_context(**options) as context:
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", on_console)
        context.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        yield await context.new_page()
    assert faults == []


def _launch_options(scratch: Path) -> dict[str, Any]:
    if installed := shutil.which("chromium"):
        return {"executable_path": installed}
    root = debian_packages("chromium-headless-shell", "fonts-dejavu-core")
    folders = ("usr/lib/*-linux-*", "lib/*-linux-*", "usr/lib/*-linux-*/pulseaudio", "usr/lib/chromium")
    libraries = os.pathsep.join(str(path) for pattern in folders for path in root.glob(pattern))
    # With no font at all, text has no size and nothing can be clicked.
    fonts = scratch / "fonts.conf"
    fonts.write_text(
        f"<fontconfig><dir>{root}/usr/share/fonts</dir><cachedir>{scratch}</cachedir></fontconfig>"
    )
    env = os.environ | {"LD_LIBRARY_PATH": libraries, "FONTCONFIG_FILE": str(fonts)}
    return {"executable_path": root / "usr/lib/chromium/chromium-headless-shell", "env": env}
