"""The base of every screen. A tap on `data-act="NAME"` calls `on_NAME(argument)`, and the screen is drawn again."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from page.app import App


class Screen(ABC):
    game = ""
    """The game whose look the screen takes."""

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def render(self) -> Markup: ...

    def handlers(self) -> tuple[object, ...]:
        """Where `on_NAME` methods are looked for."""
        return (self,)

    def perform(self, action: Callable[[], None]) -> None:
        """Every action goes through here."""
        action()

    def shown(self) -> None:  # noqa: B027 - optional
        """Called after every draw."""

    def storage_changed(self) -> None:  # noqa: B027 - optional
        """Called when another tab has saved something."""

    def reconnected(self) -> None:  # noqa: B027 - optional
        """Called when the network is back, so that whatever failed without it can be tried again."""

    def record(self) -> str | None:
        """The match to offer for download if something goes wrong."""
        return None


class Redirect(Exception):
    """Raised while a screen opens, to open another in its place."""


class NoSuchAddress(Exception):
    """Raised while a screen opens, if its address names nothing."""
