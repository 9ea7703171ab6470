"""How the computer thinks about Twinkle Master."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from operator import itemgetter
from random import Random
from typing import ClassVar

from fudaba.core.events import Event
from fudaba.opponents.network import Part
from fudaba.opponents.tactics import Judgement, LastCardSet, Line, TrainedTactics, after
from fudaba.twinkle import moves as notation
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.opponent import features, standing, words
from fudaba.twinkle.opponent.actions import actions
from fudaba.twinkle.opponent.fighters import unit_of
from fudaba.twinkle.opponent.greedy import greedy
from fudaba.twinkle.opponent.material import material, threat
from fudaba.twinkle.opponent.styles import STYLES
from fudaba.twinkle.squares import OTHER_ROW, PER_SIDE, ROW_OF, SQUARES_IN
from fudaba.twinkle.view import Battle, BattleView

_last_cards = LastCardSet[CardSet](lambda cards: repr(list(cards)))


class BattleTactics(TrainedTactics[BattleView, Battle]):
    package = "fudaba.twinkle.opponent"
    judgements = (
        Judgement(gain=0.12, evaluation=0, noise=10),
        Judgement(gain=0.12, evaluation=0, noise=0.4),
        Judgement(gain=0, evaluation=1, noise=0.7),
    )
    styles = STYLES
    yardsticks: ClassVar = {"greedy": greedy}
    breadth, replies_kept = 14, 4
    horizons: ClassVar = {0: 1}
    trust = 2

    def parts(self, state: Battle, seat: int, hasty: bool) -> Iterable[Part]:
        return features.position(state)

    def point_of_view(self, state: Battle, seat: int) -> int:
        return state.to_move

    def plain_gain(self, state: Battle, seat: int) -> float:
        return material(state, seat) / unit_of(state.cards)

    def natural(self, state: Battle, options: Sequence[tuple[Line, Battle]]) -> list[tuple[Line, Battle]]:
        """Put a card where it can fight. Do with it something that beats waiting, or else just wait."""
        seat = state.to_move
        by_actor: dict[Line, list[tuple[Line, Battle]]] = {}
        for line, reached in [each for each in options if _well_placed(state, each[0][0])] or options:
            start = tuple(takewhile(lambda move: move in notation.PLACE or move in notation.PICK, line))
            by_actor.setdefault(start, []).append((line, reached))
        doing, waiting = [], []
        for start, group in by_actor.items():
            idle = [option for option in group if option[0] == (*start, notation.WAIT)]
            bar = material(idle[0][1], seat) if idle else float("-inf")
            doing += [option for option in group if material(option[1], seat) > bar]
            waiting += idle
        return [option for option in doing if notation.WAIT not in option[0]] or doing or waiting

    def distinct(self, valued: list[tuple[float, Line, Battle]]) -> list[tuple[float, Line, Battle]]:
        """The evaluation is so fine that it ties only positions which differ in nothing that matters."""
        return [next(alike) for _odds, alike in groupby(valued, itemgetter(0))]

    def line_goes_on(self, state: Battle, seat: int, move: str) -> bool:
        return state.decides(seat) and (state.phase != "pick" or move in notation.PLACE)

    def knowledge(self, state: Battle, seat: int) -> Hashable:
        at, hp, stars = state.at, state.hp, state.stars
        round_skills = (state.round_skills[0].move, state.round_skills[1].move) if state.chips else None
        return (
            *[(at[square].id, hp[square], stars[square]) for square in SQUARES_IN[state.occupied]],
            (state.occupied, state.ready, state.sick, state.locked, state.chips, round_skills, state.graves),
            (state.round, state.to_move, state.phase, state.summoned.id, state.actor, state.skill.move, state.targets),
        )

    def begins_turn(self, state: Battle) -> bool:
        return state.phase == "pick" or state.round == 0

    def deals(self, view: BattleView, rng: Random) -> Iterator[Battle]:
        view = replace(view, cards=_last_cards.same_as(view.cards))
        while True:
            yield view.deal(rng)

    def options(self, state: Battle) -> Iterator[tuple[Line, Battle]]:
        if state.phase != "place":
            yield from actions(state)
            return
        for line, reached in _placings(state):
            yield from actions(reached, line) if state.round else [(line, reached)]

    def quick_options(self, state: Battle) -> Iterator[tuple[Line, Battle]]:
        """Placing is a stage of its own."""
        return _placings(state) if state.phase == "place" else actions(state, likely=True)

    def reasons(self, view: BattleView, moves: Sequence[str]) -> Iterator[str]:
        return words.reasons(view, moves)

    def drawbacks(self, view: BattleView, moves: Sequence[str]) -> list[str]:
        return words.drawbacks(view, moves)

    def line_text(self, view: BattleView, moves: Sequence[str]) -> str:
        return words.line_text(view, moves)

    def drawn_text(self, view: BattleView, draws: Sequence[str]) -> str:
        return standing.drawn_text(view, draws)

    def apparent_lead(self, view: BattleView) -> int:
        return standing.lead(view)

    def handicap(self, view: BattleView, seat: int) -> str:
        return standing.handicap(view, seat)

    def causes(self, views: Sequence[BattleView], events: Sequence[Event]) -> list[str]:
        return standing.causes(views[-1], events)


def _placings(battle: Battle) -> Iterator[tuple[Line, Battle]]:
    """Two empty squares of a row differ only by whether the other row is open there.

    Each ally that could make room is a choice of its own.
    """
    kinds = {}
    for move in reversed(battle.legal_moves()):
        square = battle.to_move * PER_SIDE + notation.SQUARE_OF[move]
        ally = square if battle.occupied >> square & 1 else None
        kinds[ROW_OF[square], (battle.occupied >> OTHER_ROW[square]) & 1, ally] = (move,)
    return ((line, after(battle, line)) for line in kinds.values())


def _well_placed(battle: Battle, move: str) -> bool:
    return battle.phase != "place" or threat(battle.summoned, ROW_OF[notation.SQUARE_OF[move]], 2) > 0


TACTICS = BattleTactics()
