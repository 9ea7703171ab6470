"""What an invitation proposes, made sense of with the cards that this device holds."""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib import import_module
from typing import Any, Self

from fudaba.core.game import SEATS, Game, Setup
from fudaba.friend.dealing import Dealing
from fudaba.friend.messages import CARDS_SIZE, Invitation
from fudaba.friend.refusals import Refused
from fudaba.games import game_named, new_match

# A game's place here is its number in an invitation.
DEALINGS = {"zenshinken": "fudaba.zenshinken.friend", "twinkle-master": "fudaba.twinkle.friend"}

FindCards = Callable[[str, str], object]
"""Given a game's name and a `cards_digest`: the rows of the player's own set that has it, or None."""


def cards_digest(cards: object) -> str:
    """Of a built-in set's id, or of a set's rows, less what a trip through a file may change."""
    if isinstance(cards, list):
        cards = [{name: text for name, cell in row.items() if (text := " ".join(str(cell).split()))} for row in cards]
    return sha256(json.dumps(cards, sort_keys=True, separators=(",", ":")).encode()).digest()[:CARDS_SIZE].hex()


def _dealing(game: str) -> type[Dealing[Any]]:
    dealing: type[Dealing[Any]] = import_module(DEALINGS[game]).DEALING
    return dealing


class Terms:
    def __init__(self, game: Game[Any], setup: Setup, host_seat: int) -> None:
        self.game, self.host_seat = game, host_seat
        setup = {**game.defaults, **setup}
        self.dealing = _dealing(game.name)(game.card_format.load(setup["cards"]))
        self.setup: Setup = {name: value for name, value in setup.items() if name not in self.dealing.setup([])}
        """The cards and the options: all but the decks."""
        self.card_ids = self.dealing.card_ids()
        self.words = [*self.dealing.moves, *(f"{self.dealing.showing} {card}" for card in self.card_ids)]

    @classmethod
    def of(cls, invitation: Invitation, find_cards: FindCards | None = None) -> Self:
        """Raises `Refused`."""
        if invitation.game >= len(DEALINGS):
            raise Refused("newer")
        game, digest = game_named(list(DEALINGS)[invitation.game]), invitation.cards.hex()
        cards: object = next((name for name in game.card_format.built_in if cards_digest(name) == digest), None)
        if cards is None and find_cards:
            cards = find_cards(game.name, digest)
        if cards_digest(cards) != digest:
            raise Refused("other cards", digest=digest)
        offered = list(_dealing(game.name).options.items())
        try:
            options = {offered[n][0]: offered[n][1][place] for n, place in enumerate(invitation.options)}
        except IndexError as error:
            raise Refused("newer") from error
        return cls(game, {"cards": cards, **options}, invitation.host_seat)

    def fields(self) -> tuple[int, bytes, tuple[int, ...], int]:
        """The first fields of an `Invitation`."""
        options = tuple(choices.index(self.setup[name]) for name, choices in self.dealing.options.items())
        digest = bytes.fromhex(cards_digest(self.setup["cards"]))
        return list(DEALINGS).index(self.game.name), digest, options, self.host_seat

    def author(self, number: int) -> int:
        """The seat that sends a message."""
        return (self.host_seat + number) % len(SEATS)

    def deck_places(self, deck: Sequence[str] | str | None) -> tuple[int, ...]:
        """Checks the options and one side's deck, which may be anything that `new_match` takes for one."""
        decks: Any = None if deck is None else [deck] * len(SEATS)
        settled = new_match(self.game.name, 0, **self.setup, **self.dealing.setup(decks)).setup
        return tuple(map(self.card_ids.index, settled.get("decks", [[]])[0]))
