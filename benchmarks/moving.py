"""python -m benchmarks.moving: how much Twinkle Master's cards move, between equals on the ready-made decks."""

from argparse import ArgumentParser
from collections import Counter
from itertools import combinations, product
from statistics import median

from joblib import Parallel, delayed

from fudaba import new_match, opponent
from fudaba.core.events import points
from fudaba.opponents import NAMES
from fudaba.twinkle import events, moves
from fudaba.twinkle.decks import ready_made
from fudaba.twinkle.options import BEFORE_MOVING

PAIRINGS = list(product(ready_made(), repeat=2))


def battle(level: str, seed: int, setup: dict[str, bool]) -> dict[str, float]:
    match = new_match("twinkle-master", seed, chance=None, decks=PAIRINGS[seed % len(PAIRINGS)], **setup)
    player, counts = opponent(level, seed, seconds=None if level == "expert" else 60), Counter[str]()
    while match.result is None:
        view = match.view(match.to_move)
        move, just_picked = player.choose(view), match.steps[-1] in moves.PICK
        if just_picked:
            counts.update(turns=1, only_wait=view.moves == (moves.WAIT,), step=move in moves.STEP)
        if view.phase == "pick":
            choices = (match.preview([pick]).view.moves for pick in view.moves)
            counts["no_other"] += all(each == (moves.WAIT,) for each in choices)
        counts["wait"] += move == moves.WAIT
        match.play(move)
    lead = next(event.seat for event in match.events(0) if isinstance(event, events.WonLead))
    results = {"lead": points(match.result, lead), "first": points(match.result, 0), "draw": match.result == "draw"}
    return {**counts, **results}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=NAMES, default="strong")
    parser.add_argument("--matches", type=int, default=1600)
    parser.add_argument("--seed", type=int, default=0, help="that of the first battle")
    parser.add_argument("--old-rulings", action="store_true")
    parser.add_argument("--beginner", action="store_true")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    setup = {"beginner": arguments.beginner, **(BEFORE_MOVING if arguments.old_rulings else {})}
    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    battles = Parallel(arguments.jobs)(delayed(battle)(arguments.level, seed, setup) for seed in seeds)
    total = {name: sum(each.get(name, 0) for each in battles) for name in battles[0]}
    for label, name, out_of in (
        ("Turns on which the picked card can only wait", "only_wait", total["turns"]),
        ("Turns on which every ready card can only wait", "no_other", total["turns"]),
        ("Turns that end in a wait", "wait", total["turns"]),
        ("Turns with a step", "step", total["turns"]),
        ("Score of the side that leads", "lead", len(battles)),
        ("Draws", "draw", len(battles)),
    ):
        print(f"{label}: {total[name] / out_of:.1%}")
    print(f"Median turns: {median(each['turns'] for each in battles):.0f}")
    firsts = [(PAIRINGS[seed % len(PAIRINGS)], each["first"]) for seed, each in zip(seeds, battles, strict=True)]
    for one, other in combinations(ready_made(), 2):
        scored = [first if pair[0] == one else 1 - first for pair, first in firsts if set(pair) == {one, other}]
        print(f"{one} against {other}: {sum(scored) / len(scored):.1%} in {len(scored)} battles")


if __name__ == "__main__":
    main()
