"""The data of a battle, and the smallest changes to it. The rules are built from these."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Self

from fudaba.core.events import Log
from fudaba.core.game import State
from fudaba.twinkle import events
from fudaba.twinkle.cards import MOST_STARS, SELF, Behaviour, CardSet, Character, Name, Skill
from fudaba.twinkle.options import Options
from fudaba.twinkle.powers import NO_POWERS, Powers, combined
from fudaba.twinkle.squares import NAMES, SEAT_OF, SIDE_OF, SIDES, SQUARES_IN

if TYPE_CHECKING:
    from fudaba.twinkle.view import BattleView  # noqa: F401 - the base class names it

Phase = Literal["lead", "summon", "place", "pick", "act", "target", "effect", "move", "over"]
"""The first two are draws."""

NOWHERE = -1
NO_SKILL = Skill(number=0, name=Name(), kind="", row=0, stars=0, behaviour=Behaviour(SELF))
NOBODY = Character(id="", name=Name(), title=Name(), portrait="", attribute="", hp=0, skills=(), ability=None)


class Field(State["BattleView"]):
    """Lists are by square, and mean nothing where it is empty. Pairs are by seat, and are replaced, never changed."""

    __slots__ = (
        *("cards", "options", "decks", "graves", "round", "lead"),
        *("at", "hp", "stars", "occupied", "ready", "sick", "locked", "sharers", "chips", "round_skills"),
        *("phase", "summoned", "actor", "skill", "eligible", "targets"),
    )

    def __init__(self, cards: CardSet, options: Options, decks: tuple[tuple[str, ...], ...]) -> None:
        self.cards, self.options = cards, options
        self.decks = decks
        """The draws that each seat has left, as moves."""
        self.graves: tuple[tuple[str, ...], ...] = ((), ())
        self.round = self.lead = 0
        """The opening is round 0."""
        self.at = [NOBODY] * len(NAMES)
        self.hp = [0] * len(NAMES)
        self.stars = [0] * len(NAMES)
        self.occupied = self.ready = self.sick = self.locked = 0
        self.sharers = 0
        """The cards with an automatic ability that reaches allies."""
        self.chips = 0
        self.round_skills = (NO_SKILL, NO_SKILL)
        """Each counts only while its side has a card in `chips`."""
        self.phase: Phase = "lead"
        self.summoned = NOBODY
        self.actor = NOWHERE
        self.skill = NO_SKILL
        self.eligible = 0
        """The skill's legal targets, while they are being chosen."""
        self.targets = 0
        """Those chosen so far; once the skill has struck, those still due its added effect."""
        self.to_move = 0
        self.drawing = True
        self.result = self.ending = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.cards, twin.options, twin.decks = self.cards, self.options, self.decks
        twin.graves, twin.round, twin.lead = self.graves, self.round, self.lead
        twin.at, twin.hp, twin.stars = self.at.copy(), self.hp.copy(), self.stars.copy()
        twin.occupied, twin.ready, twin.sick = self.occupied, self.ready, self.sick
        twin.locked, twin.sharers, twin.chips = self.locked, self.sharers, self.chips
        twin.round_skills, twin.phase, twin.summoned = self.round_skills, self.phase, self.summoned
        twin.actor, twin.skill = self.actor, self.skill
        twin.eligible, twin.targets = self.eligible, self.targets
        twin.to_move, twin.drawing = self.to_move, self.drawing
        twin.result, twin.ending = self.result, self.ending
        return twin

    def about(self, square: int) -> tuple[int, str, str]:
        """The first fields of a `CardEvent`."""
        return SEAT_OF[square], self.at[square].id, NAMES[square]

    def status(self, square: int) -> events.Status | None:
        return "sick" if self.sick >> square & 1 else "locked" if self.locked >> square & 1 else None

    def powers(self, square: int) -> Powers:
        """Everything that automatic abilities and round skills give this card now."""
        total = self.at[square].own_powers[self.stars[square]]
        side = SIDE_OF[square]
        if not (self.locked | self.sharers | self.chips) & side:
            return total
        bit = 1 << square
        if self.locked & bit:  # T10, TH10
            total = NO_POWERS
        if self.sharers & side:
            for ally in SQUARES_IN[self.sharers & side & ~self.locked]:
                ability = self.at[ally].shared
                if ability and self.stars[ally] >= ability.stars and ability.behaviour.reach.squares & bit:
                    total = combined(total, ability.behaviour.powers)
        if self.chips & side:
            behaviour = self.round_skills[SEAT_OF[square]].behaviour
            if (behaviour.reach.squares or self.chips) & bit:  # T27, TH17
                total = combined(total, behaviour.powers)
        return total

    def star_room(self, square: int) -> int:
        """How many more stars the card can be given (TH3)."""
        return MOST_STARS + (self.options.fifth_star == "vanish") - self.stars[square]

    def round_gain(self, square: int, powers: Powers | None = None) -> int:
        """TH2. Pass the card's powers if they are at hand."""
        gain, room = 1 + (powers or self.powers(square)).extra_stars, self.star_room(square)
        return gain if gain < room else room

    def put(self, square: int, card: Character, stars: int, ready: bool) -> None:
        self.at[square], self.hp[square], self.stars[square] = card, card.hp, stars
        self.occupied |= 1 << square
        self.ready |= ready << square
        self.sharers |= (card.shared is not None) << square

    def exchange(self, first: int, second: int) -> None:
        """Swap what two squares hold, chips and all (TH14)."""
        at, hp, stars = self.at, self.hp, self.stars
        at[first], at[second] = at[second], at[first]
        hp[first], hp[second] = hp[second], hp[first]
        stars[first], stars[second] = stars[second], stars[first]
        both = 1 << first | 1 << second
        self.occupied, self.ready, self.sick, self.locked, self.sharers, self.chips = [
            group ^ both if 0 != group & both != both else group
            for group in (self.occupied, self.ready, self.sick, self.locked, self.sharers, self.chips)
        ]

    def hurt(self, square: int, amount: int, cause: Literal["attack", "cost", "sick"], log: Log | None) -> None:
        self.hp[square] -= amount
        if log is not None:
            log.public(events.Damaged(*self.about(square), amount, max(0, self.hp[square]), cause))

    def heal(self, square: int, amount: int, log: Log | None) -> None:
        self.hp[square] += amount
        if log is not None and amount:
            log.public(events.Healed(*self.about(square), amount, self.hp[square]))

    def change_stars(self, square: int, change: int, log: Log | None) -> None:
        self.stars[square] += change
        if log is not None and change:
            log.public(events.StarsChanged(*self.about(square), change))

    def set_status(self, square: int, status: events.Status | None, log: Log | None) -> None:
        others = ~(1 << square)
        self.sick = self.sick & others | (status == "sick") << square  # T11
        self.locked = self.locked & others | (status == "locked") << square
        if log is not None:
            log.public(events.StatusChanged(*self.about(square), status))

    def give_chip(self, square: int, skill: Skill) -> None:
        seat = SEAT_OF[square]
        self.chips = self.chips & ~SIDES[seat] | 1 << square  # T28
        self.round_skills = (self.round_skills[0], skill) if seat else (skill, self.round_skills[1])

    def remove_defeated(self, among: int, log: Log | None) -> None:
        for square in SQUARES_IN[among]:
            if self.hp[square] <= 0:
                self._bury(square, events.Defeated, log)

    def remove_vanished(self, among: int, log: Log | None) -> None:
        for square in SQUARES_IN[among]:
            if self.stars[square] > MOST_STARS:
                self._bury(square, events.Vanished, log)

    def _bury(self, square: int, event: type[events.CardEvent], log: Log | None) -> None:
        if log is not None:
            log.public(event(*self.about(square)))
        (first, second), card = self.graves, self.at[square].id
        self.graves = (first, (*second, card)) if SEAT_OF[square] else ((*first, card), second)
        others = ~(1 << square)
        self.occupied &= others
        self.ready &= others
        self.sick &= others
        self.locked &= others
        self.sharers &= others
        self.chips &= others
