"""Playing on against the computer from a position in a review."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba.opponents.review import Moment
from page.coach.hints import CoachedMatch
from page.coach.second_try import SecondTry
from page.play.scene import Scene
from page.play.screen import Shell


class Practice(CoachedMatch):
    practice = True

    def __init__(
        self,
        shell: Shell,
        game: str,
        review: str = "",
        again: Callable[[], None] | None = None,
        mistake: Moment | None = None,
    ) -> None:
        """`review` is the address to go back to, and `again` starts over. After a reload there is only the match."""
        super().__init__(shell, game)
        self.back, self._again = review, again
        self.second_try = SecondTry(shell, mistake, again) if mistake and again else None

    def dock(self, scene: Scene[Any]) -> Markup | None:
        return super().dock(scene) or (self.second_try.render() if self.second_try else None)

    def shown(self) -> None:
        super().shown()
        if self.second_try and not self.unreadable:
            self.second_try.follow(self.session)

    def on_rematch(self) -> None:
        if self._again:
            self._again()
        else:
            super().on_rematch()
