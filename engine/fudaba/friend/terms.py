"""What an invitation proposes, made sense of with the cards that this device holds."""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Self

from fudaba.core.game import SEATS, Setup
from fudaba.friend.messages import CARDS_SIZE, Greeting, Invitation
from fudaba.friend.refusals import Reason, Refused
from fudaba.games import GAMES, AnyGame, game_named, new_match

FindCards = Callable[[str, str], object]
"""Given a game's name and a `cards_digest`: the rows of the player's own set that has it, or None."""


def cards_digest(cards: object) -> str:
    """Of a built-in set's id, or of a set's rows, less what a trip through a file may change."""
    if isinstance(cards, list):
        cards = [{name: text for name, cell in row.items() if (text := " ".join(str(cell).split()))} for row in cards]
    return sha256(json.dumps(cards, sort_keys=True, separators=(",", ":")).encode()).digest()[:CARDS_SIZE].hex()


class Terms:
    def __init__(self, game: AnyGame, setup: Setup, host_seat: int) -> None:
        self.game, self.host_seat = game, host_seat
        self.setup: Setup = {name: value for name, value in {**game.defaults, **setup}.items() if name != "decks"}
        """The cards and the options: all but the decks."""
        self.codes = codes = game.friend_codes()(self.setup)
        self.words = [*codes.moves, *(f"{codes.showing} {card}" for card in codes.card_ids)]
        """A message gives a step as its place in this list."""

    @classmethod
    def of(cls, invitation: Invitation, find_cards: FindCards | None = None) -> Self:
        """Raises `Refused`."""
        names = {listing.number: name for name, listing in GAMES.items()}
        if invitation.game not in names:
            raise Refused(Reason.NEWER)
        game = game_named(names[invitation.game])
        setup = {"cards": _cards_with(invitation.cards.hex(), game, find_cards)} if game.has_card_sets else {}
        offered = list(game.friend_codes().options.items())
        try:
            for number, place in enumerate(invitation.options):
                name, choices = offered[number]
                setup[name] = choices[place]
        except IndexError as error:
            raise Refused(Reason.NEWER) from error
        return cls(game, game.as_read(setup), invitation.host_seat)

    def invitation(self, greeting: Greeting) -> Invitation:
        written, offered = self.game.written(self.setup), list(self.codes.options.items())
        while offered and offered[-1][0] not in written:  # Options go by position, so only the last can be left out.
            offered.pop()
        options = tuple(choices.index(self.setup[name]) for name, choices in offered)
        digest = bytes.fromhex(cards_digest(self.setup.get("cards")))
        return Invitation(GAMES[self.game.name].number, digest, options, self.host_seat, greeting)

    def author(self, number: int) -> int:
        """The seat that sends a message."""
        return (self.host_seat + number) % len(SEATS)

    def with_decks(self, decks: object) -> Setup:
        """The keywords of the match. The decks are left out if the game has no deck building."""
        return self.setup | {"decks": decks} if "decks" in self.game.defaults else self.setup

    def deck_places(self, deck: Sequence[str] | str | None) -> tuple[int, ...]:
        """Checks the options and one side's deck, which may be anything that `new_match` takes for one."""
        decks = None if deck is None else [deck] * len(SEATS)
        settled = new_match(self.game.name, 0, **self.with_decks(decks)).setup
        return tuple(map(self.codes.card_ids.index, settled["decks"][0])) if "decks" in settled else ()


def _cards_with(digest: str, game: AnyGame, find_cards: FindCards | None) -> object:
    cards: object = next((name for name in game.card_format.built_in if cards_digest(name) == digest), None)
    if cards is None and find_cards:
        cards = find_cards(game.name, digest)
    if cards is None or cards_digest(cards) != digest:
        raise Refused(Reason.OTHER_CARDS, digest=digest)
    return cards
