"""Where Twinkle Master's puzzles are looked for, and what each is about."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from itertools import pairwise
from random import Random

from fudaba.core.events import Event, Log
from fudaba.opponents.tactics import Line, after
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.rules import Pairing, PuzzleMining
from fudaba.twinkle import events, moves
from fudaba.twinkle.cards import ROUND
from fudaba.twinkle.decks import checked, filled, ready_made
from fudaba.twinkle.opponent.actions import actions
from fudaba.twinkle.opponent.tactics import TACTICS
from fudaba.twinkle.options import Options
from fudaba.twinkle.squares import SIDES
from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import Battle
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT, ZODIAC

_DECKS_A_SET = 20
_MOST_READY = 4
"""With more cards ready on a side, a goal that looks past this turn is too large to prove."""
_IDEAS = (
    *("stars", "lock", "sick", "swap", "shove", "drain", "round", "cure", "heal", "charge", "support", "dodge"),
    *("wait", "ability", "room", "march", "shelter", "trade", "step", "sweep", "remove", "soften", "summon", "order"),
    "reach",
)
"""The most striking first."""


class BattleMining(PuzzleMining[Battle]):
    matches = 3000

    def pairing(self, rng: Random) -> Pairing:
        cards = ZODIAC if rng.random() < 1 / 3 else BUILT_IN
        return Pairing({"cards": cards, **asdict(Options())}, tuple(rng.sample(_decks(cards), 2)))

    def prospects(self, state: Battle) -> Iterator[Goal]:
        """A reply that begins with a summon has thousands of forms, so goals that look past this turn avoid one."""
        if state.round < 2:
            return
        seat = state.to_move
        theirs = SIDES[1 - seat]
        own_ready = (state.ready & SIDES[seat]).bit_count() + (state.phase == "place")
        their_ready, no_room = (state.ready & theirs).bit_count(), not theirs & ~state.occupied
        options = list(TACTICS.options(state))
        at_once = max(_felled(state, reached, seat) for _line, reached in options)
        if any(reached.result == seat for _line, reached in options):
            yield Goal(seat, "win", 1)
            return
        if 1 < own_ready <= _MOST_READY and (not their_ready or (no_room and their_ready <= 2)):
            in_two = max(_felled_unopposed(state, reached) for _line, reached in options)
            if in_two > at_once:
                wins = len(state.graves[1 - seat]) + in_two >= FALLEN_TO_WIN
                yield Goal(seat, "win", 2) if wins else Goal(seat, "gain", 2, in_two)
        if no_room and 0 < their_ready <= _MOST_READY and own_ready <= _MOST_READY + 1:
            idle = next((reached for line, reached in options if line[-1] == moves.WAIT), None)
            if idle and idle.decides(1 - seat) and (lost := _most_felled(state, idle)):
                loses = len(state.graves[seat]) + lost >= FALLEN_TO_WIN
                yield Goal(seat, "hold", 1) if loses else Goal(seat, "deny", 1, 0)
        if at_once and not _is_plain(state, [line for line, to in options if _felled(state, to, seat) == at_once]):
            yield Goal(seat, "gain", 1, at_once)

    def main_choice(self, state: Battle, line: Line) -> Hashable:
        behaviours = (event for event in _events(state, line) if isinstance(event, events.UsedSkill | events.Waited))
        return next((behaviour.card, getattr(behaviour, "move", "")) for behaviour in behaviours)

    def idea(self, state: Battle, goal: Goal, right: Sequence[Line], wrong: Sequence[Line]) -> str:
        shared = set.intersection(*(set(_ideas(state, goal, line)) for line in right))
        return next((idea for idea in _IDEAS if idea in shared), "strike")

    def gist(self, state: Battle, line: Line) -> str:
        """The card and skill used, and the enemies that it touches."""
        told = _events(state, line)
        touched = {event.card for event in told if isinstance(event, events.CardEvent) and event.seat != state.to_move}
        return f"{self.main_choice(state, line)} {sorted(touched)}"


@cache
def _decks(name: str) -> list[str]:
    """The ready-made decks and others like them. Those of the zodiac are mostly of its own cards."""
    cards, usual, rng = CARD_FORMAT.load(name), CARD_FORMAT.load(BUILT_IN), Random(name)
    own = [card.id for card in cards if name == BUILT_IN or card.id not in usual.by_id]
    decks = [checked(cards, deck) for deck in ready_made()] if name == BUILT_IN else []
    decks += [filled(cards, rng.sample(own, 14), rng) for _deck in range(_DECKS_A_SET - len(decks))]
    return [" ".join(deck) for deck in decks]


def _felled(start: Battle, reached: Battle, seat: int) -> int:
    return len(reached.graves[1 - seat]) - len(start.graves[1 - seat])


def _most_felled(start: Battle, state: Battle) -> int:
    """By the seat to move, with a likely action."""
    return max(_felled(start, reached, state.to_move) for _line, reached in actions(state, likely=True))


def _felled_unopposed(start: Battle, state: Battle) -> int:
    """After a second action in this round, if the other side only waits and nobody uses a new card."""
    seat = start.to_move
    while state.result is None and state.round == start.round:
        if state.to_move == seat and state.phase == "pick":
            return _most_felled(start, state)
        state = after(state, [moves.WAIT if state.phase == "act" else state.legal_moves()[0]])
    return 0


def _is_plain(state: Battle, lines: Sequence[Line]) -> bool:
    """Whether one of these lines is a simple blow at one enemy, which is no puzzle."""
    return any(set(_ideas(state, Goal(state.to_move, "gain", 1), line)) <= {"summon"} for line in lines)


def _events(state: Battle, line: Line) -> list[Event]:
    state, log = state.copy(), Log()
    for move in line:
        state.apply(move, log)
    return log.seen[0]


def _ideas(state: Battle, goal: Goal, line: Line) -> Iterator[str]:
    seat, told = state.to_move, _events(state, line)
    defeated = sum(isinstance(event, events.Defeated) and event.seat != seat for event in told)
    if defeated > 1:
        yield "sweep"
    if goal.is_defence and defeated:
        yield "remove"
    if goal.turns > 1:
        yield "order"
        if not defeated and any(isinstance(event, events.Damaged) and event.seat != seat for event in told):
            yield "soften"
    yield from _ideas_of_moving(goal, told)
    for event in told:
        match event:
            case events.StarsChanged() if event.seat != seat:
                yield "stars" if event.change > 0 else "drain"
            case events.StarsChanged() if event.change > 0:
                yield "charge"
            case events.StatusChanged() if event.seat != seat:
                yield "lock" if event.status == "locked" else "sick"
            case events.StatusChanged() if event.status is None:
                yield "cure"
            case events.Moved():
                yield "swap" if event.swapped_with else "shove"
            case events.Waited():
                yield "wait"
                if goal.is_defence and any(move in moves.STEP for move in line):
                    yield "dodge"
            case events.UsedSkill():
                skill = state.cards[event.card].uses[event.move]
                if event.target_seat == seat:
                    yield "round" if skill.kind == ROUND else "support"
                if skill.with_ability:
                    yield "ability"
                if event.card == state.summoned.id:
                    yield "summon"
            case events.Healed() if event.seat == seat:
                yield "heal"
            case events.ActionEnded():
                break


def _ideas_of_moving(goal: Goal, told: Sequence[Event]) -> Iterator[str]:
    steps = [event for event in told if isinstance(event, events.Stepped)]
    if steps:
        yield "shelter" if goal.is_defence else "step"
    if steps or any(isinstance(event, events.MadeWay) for event in told):
        yield "reach"
    if len(steps) > 1:
        yield "march"
    for event, following in pairwise(told):
        if isinstance(event, events.MadeWay):
            yield "room" if isinstance(following, events.Placed) else "trade"
