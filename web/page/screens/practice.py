"""Playing on against the computer from a position in a review."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba.opponents.review import Moment
from page.app import App
from page.scene import Scene
from page.screens.match import MatchScreen
from page.second_try import SecondTry


class Practice(MatchScreen):
    practice = True

    def __init__(
        self,
        app: App,
        game: str,
        review: str = "",
        again: Callable[[], None] | None = None,
        mistake: Moment | None = None,
    ) -> None:
        """`review` is the address to go back to, and `again` starts over. After a reload there is only the match."""
        super().__init__(app, game)
        self.back, self._again = review, again
        self.second_try = SecondTry(app, mistake, again) if mistake and again else None

    def handlers(self) -> tuple[object, ...]:
        return (*super().handlers(), self.second_try)

    def dock(self, scene: Scene[Any]) -> Markup | None:
        return super().dock(scene) or (self.second_try.render() if self.second_try else None)

    def shown(self) -> None:
        super().shown()
        if self.second_try and not self.unreadable:
            self.second_try.follow(self.session)

    def on_rematch(self, argument: str) -> None:
        if self._again:
            self._again()
        else:
            super().on_rematch(argument)
