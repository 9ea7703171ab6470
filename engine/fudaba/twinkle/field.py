"""The data of a battle, and the smallest changes to it. The rules are built from these."""

from typing import Any, Literal, Self

from fudaba.core.events import Log
from fudaba.core.game import State
from fudaba.twinkle import events
from fudaba.twinkle.cards import MOST_STARS, SELF, Behaviour, CardSet, Character, Name, Skill
from fudaba.twinkle.options import Options
from fudaba.twinkle.powers import NO_POWERS, Powers, combined
from fudaba.twinkle.squares import NAMES, SEAT_OF, SIDE_OF, SIDES, SQUARES_IN

Phase = Literal["lead", "summon", "place", "pick", "act", "target", "effect", "move", "over"]
"""In the phases "lead" and "summon", chance makes the move."""

NOWHERE = -1
NO_SKILL = Skill(number=0, name=Name(), kind="", row=0, stars=0, behaviour=Behaviour(SELF))
NO_CARD = Character(id="", name=Name(), title=Name(), portrait="", attribute="", hp=0, skills=(), ability=None)


class Field(State[Any]):
    """Lists are by square, and mean nothing where it is empty. Pairs are by seat, and are replaced, never changed."""

    __slots__ = (
        *("cards", "options", "decks", "graves", "round", "lead"),
        *("at", "hp", "stars", "occupied", "ready", "sick", "locked", "supporters", "chips", "round_skills"),
        *("phase", "summoned", "actor", "skill", "eligible", "targets"),
    )

    def __init__(self, cards: CardSet, options: Options, decks: tuple[tuple[str, ...], ...]) -> None:
        self.cards, self.options = cards, options
        self.decks = decks
        """The draws that each seat has left, as moves."""
        self.graves: tuple[tuple[str, ...], ...] = ((), ())
        self.round = self.lead = 0
        """The opening is round 0."""
        self.at = [NO_CARD] * len(NAMES)
        self.hp = [0] * len(NAMES)
        self.stars = [0] * len(NAMES)
        self.occupied = self.ready = self.sick = self.locked = 0
        self.supporters = 0
        """The cards with an automatic ability that reaches allies."""
        self.chips = 0
        """The cards that hold a round-skill chip."""
        self.round_skills = (NO_SKILL, NO_SKILL)
        """Each counts only while its side has a card in `chips`."""
        self.phase: Phase = "lead"
        self.summoned = NO_CARD
        self.actor = NOWHERE
        self.skill = NO_SKILL
        self.eligible = 0
        """The skill's legal targets, while they are being chosen."""
        self.targets = 0
        """Those chosen so far; once the skill has been used, those still due its added effect."""
        self.to_move = 0
        self.drawing = True
        self.result = self.ending = None

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.cards, other.options, other.decks = self.cards, self.options, self.decks
        other.graves, other.round, other.lead = self.graves, self.round, self.lead
        other.at, other.hp, other.stars = self.at.copy(), self.hp.copy(), self.stars.copy()
        other.occupied, other.ready, other.sick = self.occupied, self.ready, self.sick
        other.locked, other.supporters, other.chips = self.locked, self.supporters, self.chips
        other.round_skills, other.phase, other.summoned = self.round_skills, self.phase, self.summoned
        other.actor, other.skill = self.actor, self.skill
        other.eligible, other.targets = self.eligible, self.targets
        other.to_move, other.drawing = self.to_move, self.drawing
        other.result, other.ending = self.result, self.ending
        return other

    def about(self, square: int) -> tuple[int, str, str]:
        """The first fields of a `CardEvent`."""
        return SEAT_OF[square], self.at[square].id, NAMES[square]

    def status(self, square: int) -> events.Status | None:
        return "sick" if self.sick >> square & 1 else "locked" if self.locked >> square & 1 else None

    def powers(self, square: int) -> Powers:
        """Everything that automatic abilities and round skills give this card now."""
        total = self.at[square].own_powers[self.stars[square]]
        side = SIDE_OF[square]
        if not (self.locked | self.supporters | self.chips) & side:
            return total
        bit = 1 << square
        if self.locked & bit:  # A Locked card's own ability is off (TH10).
            total = NO_POWERS
        if self.supporters & side:
            for ally in SQUARES_IN[self.supporters & side & ~self.locked]:
                ability = self.at[ally].team_ability
                if ability and self.stars[ally] >= ability.stars and ability.behaviour.reach.squares & bit:
                    total = combined(total, ability.behaviour.powers)
        if self.chips & side:
            behaviour = self.round_skills[SEAT_OF[square]].behaviour
            covered = behaviour.reach.squares or self.chips  # A round skill on "self" covers the chip's holder.
            if covered & bit:
                total = combined(total, behaviour.powers)
        return total

    def star_room(self, square: int) -> int:
        """How many more stars the card can be given (TH3)."""
        limit = MOST_STARS + 1 if self.options.fifth_star == "vanish" else MOST_STARS
        return limit - self.stars[square]

    def round_gain(self, square: int, powers: Powers | None = None) -> int:
        """The stars that the card would gain as a round begins (TH2). Passing its powers saves time."""
        gain, room = 1 + (powers or self.powers(square)).extra_stars, self.star_room(square)
        return gain if gain < room else room

    def is_fading(self, square: int) -> bool:
        """Whether the card would vanish if this round ended now."""
        if self.locked & SIDE_OF[square] and self.options.status_lasts == "round":
            cured = self.copy()  # The cure comes first, and may switch on an ability that gives stars (TH10).
            cured.locked = 0
            return cured.is_fading(square)
        return self.stars[square] + self.round_gain(square) > MOST_STARS

    def target_seat(self, skill: Skill) -> int:
        return 1 - self.to_move if skill.behaviour.reach.on_enemies else self.to_move

    def put(self, square: int, card: Character, stars: int, ready: bool) -> None:
        self.at[square], self.hp[square], self.stars[square] = card, card.hp, stars
        self.occupied |= 1 << square
        self.ready |= ready << square
        self.supporters |= (card.team_ability is not None) << square

    def exchange(self, first: int, second: int) -> None:
        """Swap what two squares hold, chips and all (TH14)."""
        at, hp, stars = self.at, self.hp, self.stars
        at[first], at[second] = at[second], at[first]
        hp[first], hp[second] = hp[second], hp[first]
        stars[first], stars[second] = stars[second], stars[first]
        both = (1 << first) | (1 << second)
        # A group changes only if it has one of the two squares, and then it has the other instead.
        self.occupied, self.ready, self.sick, self.locked, self.supporters, self.chips = [
            group ^ both if (group & both).bit_count() == 1 else group
            for group in (self.occupied, self.ready, self.sick, self.locked, self.supporters, self.chips)
        ]

    def force_to(self, square: int, to: int, log: Log | None) -> None:
        """Move a card against its owner's will. It changes places with any card that is there."""
        if log is not None:
            other = self.at[to].id if self.occupied >> to & 1 else None
            log.public(events.Moved(*self.about(square), NAMES[to], other))
        self.exchange(square, to)

    def hurt(
        self,
        square: int,
        amount: int,
        cause: Literal["attack", "cost", "sick"],
        log: Log | None,
        modifiers: tuple[events.Modifier, ...] = (),
    ) -> None:
        self.hp[square] -= amount
        if log is not None:
            log.public(events.Damaged(*self.about(square), amount, max(0, self.hp[square]), cause, modifiers))

    def heal(self, square: int, amount: int, log: Log | None) -> None:
        self.hp[square] += amount
        if log is not None and amount:
            log.public(events.Healed(*self.about(square), amount, self.hp[square]))

    def change_stars(self, square: int, change: int, log: Log | None) -> None:
        self.stars[square] += change
        if log is not None and change:
            log.public(events.StarsChanged(*self.about(square), change))

    def set_status(self, square: int, status: events.Status | None, log: Log | None) -> None:
        bit = 1 << square
        self.sick = self.sick | bit if status == "sick" else self.sick & ~bit
        self.locked = self.locked | bit if status == "locked" else self.locked & ~bit
        if log is not None:
            log.public(events.StatusChanged(*self.about(square), status))

    def give_chip(self, square: int, skill: Skill) -> None:
        seat = SEAT_OF[square]
        self.chips = (self.chips & ~SIDES[seat]) | (1 << square)  # A side has only one chip (T28).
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
        self.supporters &= others
        self.chips &= others
