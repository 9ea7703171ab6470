"""Asks the server why a download failed."""

from enum import Enum
from typing import Any

import glue
import js
from page.browser import dom
from page.browser.failures import Cause

DOWNLOAD_FAILED = "fudaba-download-failed"
"""An event on the window. Its detail is the value of a `Cause`."""


class Server(Enum):
    UNREACHABLE = "unreachable"
    SAME = "same"
    UPDATED = "updated"


async def check_server() -> Server:
    return Server(await glue.check_server())


async def explain_failed_download() -> Cause:
    """Also tells the whole page, which then tries again or offers a reload."""
    if not dom.is_site():
        return Cause.FAULT  # The one-file edition downloads nothing.
    cause = Cause.UPDATED if await check_server() is Server.UPDATED else Cause.DOWNLOAD
    window: Any = js.window
    window.dispatchEvent(window.CustomEvent.new(DOWNLOAD_FAILED, dom.plain({"detail": cause.value})))
    return cause
