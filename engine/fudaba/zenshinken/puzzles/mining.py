"""Where Zenshinken's puzzles are looked for, and what each is about."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from random import Random

from fudaba.core.events import Log
from fudaba.opponents.tactics import Line, after
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.rules import Pairing, PuzzleMining
from fudaba.zenshinken.cards import USUAL_LANES
from fudaba.zenshinken.events import Played
from fudaba.zenshinken.journey.decks import with_learnt
from fudaba.zenshinken.journey.techniques import DOJO, SECRET, TEACHERS, kind_of
from fudaba.zenshinken.opponent.chains import ALL_LANES, longest, open_lanes
from fudaba.zenshinken.rules import HAND_SIZE, Bout

_MOST_PASSES = 1
"""With more passes behind it, a puzzle would turn on the rule for a drawn bout."""
_MOST_UNSEEN = 11
"""A defence means looking through their cards, and more than this makes it a chore."""
_LARGEST_DECK = 7
"""For a goal of two turns. A larger deck gives too many draws to prove."""


class BoutMining(PuzzleMining[Bout]):
    matches = 2500

    def pairing(self, rng: Random) -> Pairing:
        return Pairing({"cards": "dojo"}) if rng.random() < 0.6 else Pairing({}, tuple(rng.sample(_schools(), 2)))

    def prospects(self, state: Bout) -> Iterator[Goal]:
        seat = state.to_move
        if state.phase != "open" or state.passes > _MOST_PASSES or len(state.legal_moves()) == 1:
            return
        own, other = ((state.hands[each] | state.decks[each]).bit_count() for each in (seat, 1 - seat))
        for turns in (1, 2, 3):
            if 3 <= own <= HAND_SIZE + (turns - 1) * 2:
                yield Goal(seat, "win", turns)
        for turns in (1, 2):
            if 2 <= other <= HAND_SIZE + (turns - 1) * 2:
                yield Goal(seat, "hold", turns)
        at_once = longest(state.cards, state.hands[seat], state.stances[seat], open_lanes(state, 1 - seat))
        if own > HAND_SIZE and at_once >= 3:
            yield Goal(seat, "gain", 1, at_once)
        if HAND_SIZE < own <= HAND_SIZE + _LARGEST_DECK and _can_link(state, seat):
            yield from (Goal(seat, "gain", 2, count) for count in range(min(at_once + 3, own - 1), max(at_once, 2), -1))
        if HAND_SIZE < other <= _MOST_UNSEEN:
            yield from (Goal(seat, "deny", 1, count) for count in (1, 2))

    def main_choice(self, state: Bout, line: Line) -> Hashable:
        return _plays(line)

    def idea(self, state: Bout, goal: Goal, right: Sequence[Line], wrong: Sequence[Line]) -> str:
        if not any(_plays(line) for line in right):
            return "wait"
        if goal.turns == 1 and not goal.is_defence:
            return _idea_of_chain(state, right)
        if all(_stops_short(state, line) for line in right):
            return "restraint"
        if goal.is_defence:
            return "cover" if all(len(_plays(line)) > 1 for line in right) else "guard"
        seat, reached = state.to_move, [after(state, line) for line in right]
        others = [line for line in wrong if _plays(line) not in map(_plays, right) and not _stops_short(state, line)]
        if others and all(_sheds(state, line) for line in right) and not all(_sheds(state, line) for line in others):
            return "shed"
        if all(each.drawing for each in reached) and (goal.kind == "win" or not others):
            return "draw"
        if not others:
            return "stance"
        left = {each.hands[seat] for each in reached}
        return "guard" if any(after(state, line).hands[seat] in left for line in others) else "reserve"

    def gist(self, state: Bout, line: Line) -> str:
        """The hand and the stance, whoever holds them."""
        names = (state.cards[card].name_en for card in state.cards.ids(state.hands[state.to_move]))
        return f"{sorted(names)} {state.stances[state.to_move]}"


@cache
def _schools() -> list[str]:
    """For each rival of the journey, the dojo's deck with that rival's techniques learnt."""
    taught = [card for card in TEACHERS if kind_of(card) != SECRET]
    schools = [tuple(card for card in taught if TEACHERS[card] == rival) for rival in dict.fromkeys(TEACHERS.values())]
    return [" ".join(with_learnt(DOJO, school)) for school in schools]


def _can_link(state: Bout, seat: int) -> bool:
    return any(longest(state.cards, state.hands[seat], stance, ALL_LANES) > 1 for stance in range(4))


def _plays(line: Line) -> Line:
    return tuple(move for move in line if move.startswith("play"))


def _stops_short(state: Bout, line: Line) -> bool:
    return "end" in line and len(after(state, _plays(line)).legal_moves()) > 1


def _sheds(state: Bout, line: Line) -> bool:
    """Whether it plays just one card, which has no link."""
    return len(_plays(line)) == 1 and state.cards[line[0]].link is None


def _idea_of_chain(state: Bout, right: Sequence[Line]) -> str:
    def ideas(line: Line) -> set[str]:
        played, log = state.copy(), Log()
        for move in _plays(line):
            played.apply(move, log)
        links = [event for event in log.seen[0] if isinstance(event, Played)][:-1]
        outer = any(not link.through & USUAL_LANES for link in links)
        loops = any(state.cards[link.card].link == state.cards[link.card].stance for link in links)
        return {idea for idea, applies in (("outer", outer), ("loop", loops)) if applies}

    shared = set.intersection(*map(ideas, right))
    return next((idea for idea in ("outer", "loop") if idea in shared), "chain")
