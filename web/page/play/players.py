"""Who plays a match, and what they are called."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from fudaba.core.events import Result
from fudaba.core.game import Game
from fudaba.core.text import tidy_name
from fudaba.opponents import LEVELS
from fudaba.opponents.dial import setting_of
from page.locales import _
from page.play.characters import characters
from page.play.journeys import rival_called
from page.storage.saves import FRIEND, HUMAN, Save

if TYPE_CHECKING:
    from fudaba.journey.data import Rival

EVEN = "even"
"""The computer at whatever strength suits the player's rating. A save holds that strength, as a number."""
COMPUTERS = (*LEVELS, EVEN)
"""What the player can choose the computer to be."""


class Role(Enum):
    PERSON = auto()
    """Someone at this device."""
    COMPUTER = auto()
    FRIEND = auto()


class Player(NamedTuple):
    role: Role
    name: str = ""
    """The computer's setting, such as a level, or the name that a person gave."""
    persona: str = ""
    """`GAME/ID`, where the computer plays as one of a journey's rivals."""

    @property
    def stored(self) -> str:
        computer = f"{self.name}@{self.persona}" if self.persona else self.name
        person = f"{HUMAN}:{self.name}" if self.name else HUMAN
        return {Role.PERSON: person, Role.COMPUTER: computer, Role.FRIEND: f"{FRIEND}:{self.name}"}[self.role]

    @property
    def rival(self) -> "Rival | None":
        game, _slash, rival_id = self.persona.partition("/")
        return rival_called(game, rival_id)

    @property
    def choice(self) -> str:
        """Which of `COMPUTERS` this is, if any. A run's rival has a strength of its own, and is none of them."""
        level = self.name.partition(":")[0]
        if self.role is not Role.COMPUTER:
            return ""
        return level if level in COMPUTERS else EVEN if setting_of(level) and not self.persona else ""

    @property
    def level(self) -> str:
        """In words, if the computer plays at one of the levels or as Even match."""
        return self.choice and level_name(self.choice)

    @property
    def label(self) -> str:
        """What an opponent is called in a list."""
        if rival := self.rival:
            return str(rival.name)
        return (self.name or _("Your friend")) if self.role is Role.FRIEND else level_name(self.choice)


YOU = Player(Role.PERSON)


class Outcome(StrEnum):
    """A result, for the person at this device."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    UNFINISHED = "unfinished"


@lru_cache(maxsize=64)
def player_from(stored: str) -> Player:
    role, _colon, name = stored.partition(":")
    if role == FRIEND:
        return Player(Role.FRIEND, name)
    if role == HUMAN:
        return Player(Role.PERSON, tidy_name(name))
    setting, _at, persona = stored.partition("@")
    return Player(Role.COMPUTER, setting, persona)


def rival_player(game: str, rival: "Rival", setting: str) -> Player:
    return Player(Role.COMPUTER, setting, f"{game}/{rival.id}")


def players_in(save: Save) -> list[Player]:
    return [player_from(stored) for stored in save.players]


def seated(seat: int, rival: Player) -> list[Player]:
    return [YOU, rival] if seat == 0 else [rival, YOU]


def level_name(level: str) -> str:
    names = {"beginner": _("Beginner"), "casual": _("Casual"), "strong": _("Strong"), "expert": _("Expert")}
    return _("Even match") if level == EVEN else names.get(level) or _("Computer")


def own_seat(players: Sequence[Player]) -> int | None:
    """None unless just one of the players is at this device."""
    seats = [seat for seat, player in enumerate(players) if player.role is Role.PERSON]
    return seats[0] if len(seats) == 1 else None


def rival_among(players: Sequence[Player]) -> Player | None:
    """None if two people share this device."""
    return next((player for player in players if player.role is not Role.PERSON), None)


def rival_in(save: Save) -> "Rival | None":
    """The journey's rival as whom the computer plays, if any."""
    return next((player.rival for player in players_in(save) if player.persona), None)


def names_of(game: Game[Any], players: Sequence[Player]) -> tuple[str, ...]:
    if rival_among(players) is None:
        return _two_people(game, players)
    return tuple(map(_name_at_table, players))


def _name_at_table(player: Player) -> str:
    if player.role is Role.PERSON:
        return _("You")
    return characters()[player.choice].name if player.choice and not player.persona else player.label


def _two_people(game: Game[Any], players: Sequence[Player]) -> tuple[str, ...]:
    """Whoever gave no name goes by their seat's. Two of one name are numbered."""
    first, second = (player.name or seat for player, seat in zip(players, game.seat_names(), strict=True))
    return (f"{first} 1", f"{second} 2") if first == second else (first, second)


def pairing(game: Game[Any], players: Sequence[Player]) -> str:
    """What a list calls a match between two people on this device."""
    if not any(player.name for player in players):
        return _("Two people")
    first, second = _two_people(game, players)
    return _("{first} v {second}", first=first, second=second)


def outcome(players: Sequence[Player], result: Result | None) -> Outcome:
    if result is None:
        return Outcome.UNFINISHED
    if result == "draw":
        return Outcome.DRAWN
    return Outcome.WON if players[result].role is Role.PERSON else Outcome.LOST


def verdict(game: Game[Any], players: Sequence[Player], result: Result | None) -> str:
    if isinstance(result, int) and rival_among(players) is None:
        return _("{who} wins", who=_two_people(game, players)[result])
    words = {Outcome.WON: _("You win!"), Outcome.LOST: _("You lose"), Outcome.DRAWN: _("A draw")}
    return words.get(outcome(players, result)) or _("Unfinished")
