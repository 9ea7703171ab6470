"""Puzzles of Twinkle Master. The opposing deck is hidden, so they may summon any card that a legal deck could hold."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from random import Random

from fudaba.core.events import Event, Log
from fudaba.core.game import Setup
from fudaba.opponents.tactics import Line
from fudaba.puzzles.rules import Kind, PuzzleRules
from fudaba.twinkle import events
from fudaba.twinkle.cards import PER_ATTRIBUTE, ROUND
from fudaba.twinkle.decks import ready_made
from fudaba.twinkle.field import NOWHERE
from fudaba.twinkle.options import BEFORE_MOVING
from fudaba.twinkle.squares import SIDES, SQUARES_IN
from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import Battle

_IDEAS = ("stars", "lock", "sick", "shove", "drain", "round", "support", "wait", "ability", "step", "sweep", "summon")
"""The most striking first."""


class BattlePuzzles(PuzzleRules[Battle]):
    package = __name__
    matches_mined = (2200, 2200)
    difficulties = ((1.3, 3), (4.5, 7), (9.5, 99))

    def mining_setup(self, seed: int) -> Setup:
        """The released puzzles come from battles under the old rulings, and mining must find them again."""
        return {"decks": Random(seed).sample(list(ready_made()), 2), **BEFORE_MOVING}

    def conceivable(self, state: Battle) -> Sequence[str]:
        if state.phase != "summon":
            return state.legal_moves()
        seat, cards = state.to_move, state.cards
        seen = {*state.graves[seat], *(state.at[square].id for square in SQUARES_IN[state.occupied & SIDES[seat]])}
        counts = Counter(cards[card].attribute for card in seen)
        unseen = (card for card in cards if card.id not in seen and counts[card.attribute] < PER_ATTRIBUTE)
        return [cards.draw_of[card.id] for card in unseen]

    def make_possible(self, state: Battle, step: str) -> None:
        seat, by_draw = state.to_move, state.cards.by_draw
        if state.phase == "summon" and step not in (deck := state.decks[seat]):
            spare = next(draw for draw in deck if by_draw[draw].attribute == by_draw[step].attribute)
            deck = tuple(step if draw == spare else draw for draw in deck)
            state.decks = (state.decks[0], deck) if seat else (deck, state.decks[1])

    def ended_turn(self, before: Battle, after: Battle) -> bool:
        return before.actor != NOWHERE and after.actor == NOWHERE

    def prospects(self, state: Battle) -> Iterator[tuple[Kind, int]]:
        """A reply that begins with a summon has thousands of forms, so longer puzzles avoid one."""
        seat = state.to_move
        own_lives, their_lives = (FALLEN_TO_WIN - len(state.graves[each]) for each in (seat, 1 - seat))
        theirs = SIDES[1 - seat]
        they_reply, no_room = state.ready & theirs, not theirs & ~state.occupied
        if their_lives <= 3:
            yield "win", 1
        if (their_lives == 1 and no_room) or (their_lives <= 3 and not they_reply):
            yield "win", 2
        if own_lives <= 2 and they_reply:
            yield "hold", 1

    def main_choice(self, state: Battle, line: Line) -> Hashable:
        behaviours = (event for event in _events(state, line) if isinstance(event, events.UsedSkill | events.Waited))
        return next((behaviour.card, getattr(behaviour, "move", "")) for behaviour in behaviours)

    def idea(self, state: Battle, kind: Kind, right: Sequence[Line], wrong: Sequence[Line]) -> str:
        shared = set.intersection(*(set(_ideas(state, line)) for line in right))
        return next((idea for idea in _IDEAS if idea in shared), "strike")


def _events(state: Battle, line: Line) -> list[Event]:
    state, log = state.copy(), Log()
    for move in line:
        state.apply(move, log)
    return log.seen[0]


def _ideas(state: Battle, line: Line) -> Iterator[str]:
    seat, told = state.to_move, _events(state, line)
    if sum(isinstance(event, events.Defeated) and event.seat != seat for event in told) > 1:
        yield "sweep"
    for event in told:
        match event:
            case events.StarsChanged() if event.seat != seat:
                yield "stars" if event.change > 0 else "drain"
            case events.StatusChanged() if event.seat != seat:
                yield "lock" if event.status == "locked" else "sick"
            case events.Moved():
                yield "shove"
            case events.Stepped():
                yield "step"
            case events.Waited():
                yield "wait"
            case events.UsedSkill():
                skill = state.cards[event.card].uses[event.move]
                if event.target_seat == seat:
                    yield "round" if skill.kind == ROUND else "support"
                if skill.with_ability:
                    yield "ability"
                if event.card == state.summoned.id:
                    yield "summon"
