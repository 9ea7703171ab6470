"""A run: a seed, a rank and a list of steps. All the rest is worked out from those."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from fudaba.core.chance import fresh_seed, seeded
from fudaba.core.errors import BadInput, BadRecord, BadSetup
from fudaba.core.game import Setup
from fudaba.core.match import Match
from fudaba.formats.stored import damaged, read_stored, stored
from fudaba.games import game_named
from fudaba.journey.data import Rival, Start
from fudaba.journey.dice import Dice
from fudaba.journey.locales import _
from fudaba.journey.progress import DREW, LIFE, LOST, WON, Fight, Offer, Phase, Pick, Progress, Visit
from fudaba.journey.rules import EASILY, NARROWLY, Journey

FORMAT = 1
SEEDS = range(2**30)
DAY_SEEDS = range(10**8)
"""A day's seed is its date written as YYYYMMDD. A fresh seed is never one of these."""

_MOST_STEPS = 1000
"""Far more than any run needs, draws and all."""
_RESULTS = (*(f"{result} {how}".strip() for result in (WON, LOST) for how in ("", NARROWLY, EASILY)), DREW)


class BadStep(BadInput):
    """The step was refused, and the run is unchanged."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Encounter:
    """All that it takes to play the run's next match against a rival."""

    game: str
    rival: Rival
    seed: int
    seat: int
    """The player's."""
    setup: Setup
    strength: float
    twist: str

    @property
    def opponent(self) -> str:
        """A name for `fudaba.opponent`."""
        return f"{self.strength:g}:{self.rival.style}".removesuffix(":")

    def start(self) -> Match[Any]:
        return Match.start(game_named(self.game), self.setup, seeded(self.seed))


def journey_of(game: str) -> Journey:
    plugin = game_named(game)
    if (journey := plugin.journey()) is None:
        raise BadSetup(_("{game} has no journey.", game=plugin.title()))
    return journey


@dataclass(frozen=True, kw_only=True)
class Run(Progress):
    """It never changes: each step gives a new run. Begin with `Run.begin`."""

    journey: Journey = field(repr=False)

    @classmethod
    def begin(cls, game: str, seed: int | None = None, rank: int = 1, edition: int | None = None) -> Self:
        journey = journey_of(game)
        journey = journey if edition is None else journey.in_edition(edition)
        if seed is None:
            seed = DAY_SEEDS.stop + fresh_seed() % (SEEDS.stop - DAY_SEEDS.stop)
        if type(seed) is not int or seed not in SEEDS:
            raise BadSetup(_("A run's seed is a whole number from 0 to {most:,}.", most=SEEDS[-1]))
        if type(rank) is not int or rank not in range(1, len(journey.ranks) + 1):
            raise BadSetup(_("The rank must be a whole number from 1 to {most}.", most=len(journey.ranks)))
        at_rank = journey.ranks[rank - 1]
        route, deck = journey.route(Dice(game, seed, "route")), journey.first_deck(at_rank, Dice(game, seed, "deck"))
        return cls(game=game, journey=journey, seed=seed, rank=at_rank, route=route, deck=deck)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        if self.phase != "offer" or self.rival is None:
            return ()
        if self.visit:
            return tuple(self.journey.prize_offers(self, self.visit.prize, self.dice("prize", self.rival.id)))
        return tuple(self.journey.offers(self, self.rival, self.dice("offers", self.rival.id)))

    @property
    def starts(self) -> tuple[Start, ...]:
        """Those that can be chosen now. Only a run's first step can choose one."""
        return () if self.steps else tuple(self.journey.starts.values())

    @property
    def prizes(self) -> tuple[str, ...]:
        """Those of the wayside that can be chosen now. A last life cannot be staked."""
        if self.wayside is None or self.visit or (self.wayside.chance < 1 and self.lives == 1):
            return ()
        return tuple(prize for prize in self.wayside.prizes if prize != LIFE or self.lives < self.rank.lives)

    def encounter(self, rival: Rival | None = None) -> Encounter:
        """The match that is under way, or the one that any rival on the route would give with the deck as it is."""
        rival = rival or self.rival
        if rival is None:
            raise BadStep(_("You have not met a rival yet."))
        journey = self.journey
        return Encounter(
            game=self.game,
            rival=rival,
            seed=self.dice("match", rival.id, len(self.fights_with(rival))).seed(),
            seat=journey.seat(self, rival),
            setup=journey.setup(self, rival),
            strength=journey.strength(self, rival),
            twist=journey.twist(self, rival),
        )

    def start_as(self, start: Start) -> Self:
        return self.then(f"start {start.id}")

    def choose(self, prize: str) -> Self:
        """At a wayside."""
        return self.then(f"choose {prize}")

    def walk_on(self) -> Self:
        """From a wayside."""
        return self.then("walk on")

    def meet(self, rival: Rival) -> Self:
        return self.then(f"meet {rival.id}")

    def finish(self, match: Match[Any]) -> Self:
        """Take the result of the match that `encounter` gave."""
        seat = self.encounter().seat
        if match.result is None:
            raise BadStep(_("The match is not over yet."))
        return self.then(" ".join(self.journey.result_in(match.view(seat))).strip())

    def take(self, offer: Offer, drop: str = "") -> Self:
        return self.then(f"take {self.journey.taken_as(offer, drop)}")

    def leave(self) -> Self:
        """Take none of the offers."""
        return self.then("leave")

    def give_up(self) -> Self:
        return self.then("give up")

    def legal_steps(self) -> list[str]:
        if self.over:
            return []
        if self.phase == "match":
            return [*_RESULTS, "give up"]
        if self.phase == "map":
            starts = (f"start {start.id}" for start in self.starts)
            at_wayside = [*(f"choose {prize}" for prize in self.prizes), "walk on"] if self.wayside else []
            return [*starts, *at_wayside, *(f"meet {rival.id}" for rival in self.ways), "give up"]
        return [*self._takes(), "leave", "give up"]

    def _takes(self) -> dict[str, tuple[Offer, str]]:
        """Each way to take an offer, by its step."""
        ways = ((offer, drop) for offer in self.offers for drop in offer.drops or [""])
        return {f"take {self.journey.taken_as(*way)}": way for way in ways}

    def then(self, step: str) -> Self:
        if step not in self.legal_steps():
            raise BadStep(_("“{step}” is not possible at this point in the run.", step=str(step)[:60]))
        return replace(self._after(step), steps=(*self.steps, step))

    def through(self, steps: Iterable[str]) -> Self:
        run = self
        for step in steps:
            run = run.then(step)
        return run

    def _after(self, step: str) -> Self:
        verb, _space, noun = step.partition(" ")
        if verb == "meet":
            return replace(self, phase="match", rival=self.journey.rivals[noun], wayside=None)
        if verb == "start":
            start = self.journey.starts[noun]
            return replace(self, start=start, deck=self.journey.deck_from(self, start))
        if verb in ("choose", "walk"):
            return self._after_choosing(noun) if verb == "choose" else replace(self, wayside=None)
        if verb in ("take", "leave"):
            return self._after_offers(*self._takes().get(step, (None, "")))
        if step in _RESULTS and self.rival:
            fight = Fight(self.stage, self.rival, verb, noun)
            return replace(self, phase=self._phase_after(verb), fights=(*self.fights, fight))
        # Offers that were on show stay found when the run is given up.
        seen = (Pick(self.stage, self.offers, None, ""),) if self.offers else ()
        return replace(self, phase="failed", picks=self.picks + seen, wayside=None)

    def _after_offers(self, offer: Offer | None, drop: str) -> Self:
        """A rival's offers are followed by its wayside, and a wayside's by the road."""
        deck = self.journey.changed(self.deck, offer, drop) if offer else self.deck
        picks = (*self.picks, Pick(self.stage, self.offers, offer, drop))
        wayside = None if self.visit else self.stop_of(self.beaten[-1]).wayside
        return replace(self, phase="map", deck=deck, picks=picks, wayside=wayside)

    def _after_choosing(self, prize: str) -> Self:
        assert self.wayside is not None
        lucky = self.dice("gamble", self.stage).random() < self.wayside.chance
        visits = (*self.visits, Visit(self.stage, self.wayside, prize, lucky))
        return replace(self, phase="offer" if lucky and prize != LIFE else "map", visits=visits)

    def _phase_after(self, result: str) -> Phase:
        if result == WON:
            return "cleared" if self.stage + 1 == len(self.route) else "offer"
        return "failed" if result == LOST and self.lives == 1 else "map"

    def includes(self, other: Run) -> bool:
        """Whether this is the same run, at the same step or a later one."""
        same = (self.journey, self.seed, self.rank) == (other.journey, other.seed, other.rank)
        return same and self.steps[: len(other.steps)] == other.steps

    def fields(self) -> dict[str, Any]:
        """As JSON data."""
        start = {"game": self.game, "edition": self.journey.edition, "seed": self.seed, "rank": self.rank.number}
        return start | {"steps": list(self.steps)}

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        """The reverse of `fields`."""
        seed, steps = fields["seed"], fields["steps"]
        if seed is None or not isinstance(steps, list) or len(steps) > _MOST_STEPS:
            raise damaged()
        return cls.begin(fields["game"], seed, fields["rank"], fields["edition"]).through(steps)

    def text(self) -> str:
        return stored(FORMAT, self.fields())

    @classmethod
    def read(cls, text: str) -> Self:
        """The reverse of `text`. Raises `BadRecord`."""
        try:
            return read_stored(text, FORMAT, cls.of)
        except BadRecord as error:
            # An edition that is too new is no damage, and has a message of its own.
            if isinstance(error.__cause__, BadRecord):
                raise error.__cause__ from None
            raise
