"""All that a table is given to draw. It holds one seat's knowledge, so a table cannot leak the other's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from fudaba.core.events import Event
from fudaba.core.game import Game, V
from fudaba.core.match import Preview
from page.play.players import YOU, Player


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene(Generic[V]):
    game: Game[V]
    view: V
    """With the draft applied."""
    events: tuple[Event, ...]
    names: tuple[str, ...]
    players: tuple[Player, ...] = (YOU, YOU)
    levels: tuple[str, ...] = ("", "")
    """In words, for a seat that the computer plays."""
    deciding: bool = False
    """Whether the viewer is the one to act now."""
    awaited: str = ""
    """What to say while waiting, where that is not for the other side to think."""
    shared: bool = False
    watching: bool = False
    """In a replay, where there are no controls."""
    is_puzzle: bool = False
    """Then the table leaves to the player any choice that may be part of the answer."""
    draft: tuple[str, ...] = ()
    drafted_events: tuple[Event, ...] = ()
    """The last of `events`, which have not been confirmed."""
    undo_seconds: float = 0
    """How long a finished draft waits before it is confirmed unasked. 0 where only a tap confirms it."""
    look: Callable[[Sequence[str]], Preview[V]] | None = None
    opposite: V | None = None
    """The other seat's view too, in a replay with all cards shown."""

    @property
    def confirmed_events(self) -> tuple[Event, ...]:
        return self.events[: len(self.events) - len(self.drafted_events)]

    def tell(self, event: Event) -> str:
        return self.game.tell(event, self.view, self.names)

    def after(self, *moves: str) -> Preview[V]:
        """Where the draft and then these moves would lead, with their events only. Needs `deciding`."""
        if self.look is None:
            raise LookupError("the viewer is not deciding")
        preview = self.look([*self.draft, *moves])
        return Preview(preview.view, preview.events[len(self.drafted_events) :])
