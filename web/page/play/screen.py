"""The base of every screen, and all that a screen may ask of the app."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Protocol

from markupsafe import Markup

from page.browser.worker import Worker
from page.play.choices import Trying
from page.play.settings import Settings
from page.play.table import Sheet, Table
from page.storage.store import Store

Opener = Callable[[], "Screen"]


class Shell(Hashable, Protocol):
    store: Store
    settings: Settings
    worker: Worker
    trying: Trying

    def table(self, game: str) -> type[Table[Any]]: ...

    def destination(self, pasted: str) -> str | None:
        """The address that a pasted link or a bare code leads to, if it is one of ours."""

    def go(self, address: str, *, replace: bool = False, opener: Opener | None = None) -> None:
        """`opener` stands in for the one that the address names."""

    def reopen(self) -> None:
        """Start the present address afresh."""

    def open_sheet(self, render: Sheet | None) -> None:
        """It is shown, or closed, with the next draw."""

    def draw(self) -> None:
        """A tap is always followed by a draw. Call this when something else has changed what is shown."""

    def act(self, action: Callable[[], None]) -> None:
        """Do something as if it had been tapped."""

    def spawn(self, work: Coroutine[Any, Any, None], *, for_screen: bool = False) -> asyncio.Task[None]:
        """Run something in the background; `for_screen`, only until the player leaves this screen."""

    def guarded(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        """A handler for the browser's events that apologises for any error."""

    def storage_changed(self) -> None:
        """Tell the screen that something has been stored behind its back."""


class Screen(ABC):
    game = ""
    """The game whose look the screen takes."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @abstractmethod
    def render(self) -> Markup: ...

    def perform(self, action: Callable[[], None]) -> None:
        """Every action goes through here."""
        action()

    def shown(self) -> None:  # noqa: B027 - optional
        """Called after every draw."""

    def storage_changed(self) -> None:
        """Called when another tab has saved something."""
        self.shell.draw()

    def day_changed(self) -> None:
        """Called when the local date has changed."""
        self.shell.draw()

    def reconnected(self) -> None:  # noqa: B027 - optional
        """Called when the network is back, so that whatever failed without it can be tried again."""

    def record(self) -> str | None:
        """The match to offer for download if something goes wrong."""
        return None


class Redirect(Exception):
    """Raised while a screen opens, to open another in its place."""


class NoSuchAddress(Exception):
    """Raised while a screen opens, if its address names nothing."""
