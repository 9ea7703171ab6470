"""Mines a game's puzzles from seeded self-play: `python -m tools.mine_puzzles GAME`. See docs/puzzles.md."""

import argparse
import json
import time
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import log2
from pathlib import Path
from random import Random
from typing import Any

from fudaba import Match, new_match, opponent
from fudaba.games import GAMES, game_named
from fudaba.opponents import tactics_for
from fudaba.opponents.tactics import Line, after
from fudaba.puzzles.answers import appeal, resist
from fudaba.puzzles.book import GRADES, Puzzle
from fudaba.puzzles.rules import BOOK_FILE
from fudaba.puzzles.solver import Goal, Node, Solver, TooLarge, puzzle_rules_for
from tools.site.paths import ENGINE

PER_GRADE = 12
MOST_STEPS = 30_000
"""The most search steps that judging every first line and playing a solution may take, so that the page is quick."""
MOST_RIGHT = 0.4
"""The share of first lines that may work."""
MOST_WAYS = {"win": 2, "hold": 1}
"""How many first moves may work, of those that a person would tell apart."""
TRAP_BITS, TURN_BITS = 2.0, 1.0
"""What difficulty gains where the most tempting line fails, and for each turn after the first."""


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    difficulty: float
    match: int


def turns_of(game: str, seed: int) -> Iterator[Match[Any]]:
    """The match, each time that it stands at the start of a line."""
    match, player = new_match(game, seed, **puzzle_rules_for(game).mining_setup(seed)), opponent("greedy", seed)
    while match.result is None:
        yield match
        view = match.view(match.to_move)
        state, goes_on = view.deal(Random(0)), True
        while goes_on:
            move = player.choose(match.view(view.seat))
            match.play(move)
            state.apply(move)
            goes_on = tactics_for(game).line_goes_on(state, view.seat, move)


def difficulty(solver: Solver, node: Node) -> float:
    """The bits of luck needed to follow a solution blindly against a stubborn defence, and more for traps."""
    bits, seat = TURN_BITS * (node.turns_left - 1), solver.goal.seat
    while solver.is_open(node):
        reached = dict(solver.lines(node))
        right = [line for line in reached if solver.succeeds(reached[line])]
        natural = _natural(solver, node, reached)
        tried = natural if set(natural) & set(right) else list(reached)
        appeals = {line: appeal(solver, reached[line], seat) for line in reached}
        best = max(right, key=appeals.__getitem__)
        bits += log2(len(tried) / len(set(tried) & set(right))) + TRAP_BITS * (max(appeals.values()) > appeals[best])
        _steps, node = resist(solver, reached[best])
    return bits


def _natural(solver: Solver, node: Node, lines: Iterable[Line]) -> list[Line]:
    """The lines that would occur to a newcomer."""
    options = [(line, after(node.state, line)) for line in lines]
    return [line for line, _reached in solver.tactics.natural(node.state, options)]


def examine(match: Match[Any], number: int) -> Find | None:
    """The position as a puzzle with its shortest goal, if it makes a good one."""
    game, view = match.game.name, match.view(match.to_move)
    with suppress(TooLarge):
        for kind, turns in puzzle_rules_for(game).prospects(view.deal(Random(0))):
            if number >= puzzle_rules_for(game).matches_mined[turns - 1]:
                continue
            solver = Solver(view, Goal(view.seat, kind, turns), MOST_STEPS)
            if not solver.succeeds(solver.root):
                continue
            verdicts = {line: solver.succeeds(reached) for line, reached in solver.lines(solver.root)}
            if kind == "win" or not all(verdicts.values()):
                return _find(match, number, solver, verdicts)
    return None


def _find(match: Match[Any], number: int, solver: Solver, verdicts: dict[Line, bool]) -> Find | None:
    right, wrong = ([line for line in verdicts if verdicts[line] == wanted] for wanted in (True, False))
    state, goal, rules = solver.root.state, solver.goal, solver.rules
    if len(right) > MOST_RIGHT * len(verdicts) or set(_natural(solver, solver.root, verdicts)) <= set(right):
        return None
    if len({rules.main_choice(state, line) for line in right}) > MOST_WAYS[goal.kind]:
        return None
    puzzle = Puzzle(
        id=_name(goal, match.steps),
        game=match.game.name,
        goal=goal,
        grade=0,
        idea=rules.idea(state, goal.kind, right, wrong),
        line=right[0],
        setup=match.setup,
        steps=tuple(match.steps),
    )
    return Find(puzzle, difficulty(solver, solver.root), number)


def _name(goal: Goal, steps: Sequence[str]) -> str:
    return f"{zlib.crc32(','.join([goal.kind, *steps]).encode()):08x}"[:6]


def varied(game: str, finds: Sequence[Find]) -> list[Find]:
    """The finds of each grade that differ most in goal, idea and first line, and one at most from any match."""
    chosen: list[Find] = []
    for grade, (least, most) in reversed([*zip(GRADES, puzzle_rules_for(game).difficulties, strict=True)]):
        used: Counter[object] = Counter()
        for _place in range(PER_GRADE):
            taken = {find.match for find in chosen}
            spare = [find for find in finds if least <= find.difficulty <= most and find.match not in taken]
            if not spare:
                raise SystemExit(f"Too few puzzles of grade {grade}: play more matches.")
            # The easy grade prefers its easiest finds, and the hard grade its hardest.
            lean = grade - GRADES[1]
            best = min(
                spare,
                key=lambda find: (sum(used[t] for t in _qualities(find)), -lean * find.difficulty, _is_hold(find)),
            )
            used.update(_qualities(best))
            chosen.append(replace(best, puzzle=replace(best.puzzle, grade=grade)))
    return sorted(chosen, key=lambda find: (find.puzzle.grade, find.difficulty + (find.puzzle.goal.turns > 1)))


def _is_hold(find: Find) -> bool:
    return find.puzzle.goal.kind == "hold"


def _qualities(find: Find) -> tuple[object, ...]:
    puzzle = find.puzzle
    goal = puzzle.goal.kind, puzzle.goal.turns
    return goal, puzzle.idea, (goal, puzzle.idea), puzzle.line


def mine(game: str, seeds: Iterable[int]) -> list[Find]:
    return [find for seed in seeds for match in turns_of(game, seed) if (find := examine(match, seed))]


def book_path(game: str) -> Path:
    return ENGINE.joinpath(*puzzle_rules_for(game).package.split("."), BOOK_FILE)


def write(game: str, chosen: Sequence[Find]) -> None:
    entries = ",\n".join(json.dumps(find.puzzle.entry(), separators=(",", ":")) for find in chosen)
    book_path(game).write_text(f"[\n{entries}\n]\n", encoding="utf-8")
    for find in chosen:
        puzzle = find.puzzle
        print(puzzle.id, puzzle.grade, puzzle.goal.kind, puzzle.goal.turns, puzzle.idea, f"{find.difficulty:.1f} bits")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game for game in GAMES if game_named(game).puzzle_rules()])
    game = parser.parse_args().game
    finds = mine(game, range(puzzle_rules_for(game).matches_mined[0]))
    write(game, varied(game, finds))
    print(f"Chosen from {len(finds)} candidates in {time.process_time():.0f} CPU seconds.")


if __name__ == "__main__":
    main()
