"""How fair a Twinkle Master card set is, from the battles of a contest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fudaba.arena.battles import parts
from fudaba.arena.contest import Outcome
from fudaba.arena.scores import Score
from fudaba.core.game import SEATS
from fudaba.twinkle.cards import CardSet


@dataclass(frozen=True, slots=True)
class CardBalance:
    score: Score | None
    """Of the side that fielded it, when the other did not."""
    fielded: int
    uses: dict[str, int]
    """By part: "skill 1", its "effect 1", and so on, and "ability" if that is optional."""


@dataclass(frozen=True, slots=True)
class Balance:
    lead: Score | None
    """Of the side that led round 1."""
    draws: float
    turns: tuple[int, ...]
    """The 5th percentile, the median and the 95th."""
    rounds: int
    """The median."""
    vanished: float
    """Cards a battle."""
    cards: dict[str, CardBalance]

    @classmethod
    def of(cls, outcomes: Sequence[Outcome], cards: CardSet) -> Self:
        """There must be at least one battle."""
        battles = [(outcome, outcome.facts) for outcome in outcomes if outcome.facts]
        points: dict[str, list[tuple[int, float]]] = {card.id: [] for card in cards}
        fielded: Counter[str] = Counter()
        uses: Counter[tuple[str, str]] = Counter()
        for outcome, facts in battles:
            uses.update(facts.uses)
            for seat in SEATS:
                fielded.update(facts.fielded[seat])
                for card in facts.fielded[seat]:
                    if card not in facts.fielded[1 - seat]:
                        points[card].append((outcome.deal, outcome.points(seat)))
        turns = sorted(facts.turns for _outcome, facts in battles)
        return cls(
            lead=Score.of((outcome.deal, outcome.points(facts.lead)) for outcome, facts in battles),
            draws=sum(outcome.result == "draw" for outcome, _facts in battles) / len(battles),
            turns=tuple(turns[len(turns) * percent // 100] for percent in (5, 50, 95)),
            rounds=sorted(facts.rounds for _outcome, facts in battles)[len(battles) // 2],
            vanished=sum(facts.vanished for _outcome, facts in battles) / len(battles),
            cards={
                card.id: CardBalance(
                    Score.of(points[card.id]), fielded[card.id], {part: uses[card.id, part] for part in parts(card)}
                )
                for card in cards
            },
        )
