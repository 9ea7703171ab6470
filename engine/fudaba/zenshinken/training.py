"""How Zenshinken's weights are trained, with card sets made up at random."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import ClassVar

from fudaba.core.game import Setup
from fudaba.opponents.training import Example, TrainingPlan
from fudaba.zenshinken.cards import LANE_BITS, LANES, SET_SIZE, STANCES, indices
from fudaba.zenshinken.opponent.guessing import GUESSING_FILE, clues
from fudaba.zenshinken.opponent.tactics import TACTICS
from fudaba.zenshinken.rules import NONE, Bout


def _real_and_random_hands(bout: Bout, rng: Random) -> Iterator[Example]:
    """Learning to tell the two apart shows what a player gives away about their hand."""
    hasty = rng.random() < 0.5
    while bout.result is None:
        if bout.drawing:
            bout.apply(rng.choice(bout.legal_moves()))
            continue
        other = 1 - bout.to_move
        if bout.stances[other] != NONE and bout.decks[other]:
            hand, unseen = bout.hands[other], indices(bout.hands[other] | bout.decks[other])
            yield [(*clues(bout), sum(1 << index for index in rng.sample(unseen, hand.bit_count())))], 0
            yield [(*clues(bout), hand)], 1
        bout = (rng.choice(TACTICS.hasty_options(bout)) if hasty else TACTICS.reply(bout))[-1]


class BoutTraining(TrainingPlan):
    setups, matches, memory, fitted = 60, 30, 30, 5
    hasty_share, decay = 0.5, 0.15
    small_networks: ClassVar = {GUESSING_FILE: _real_and_random_hands}

    def made_up_setup(self, rng: Random) -> Setup:
        size = SET_SIZE if rng.random() < 0.6 else rng.choice((6, 10, 12, 20, 24, 32, 48))
        lanes = list(LANES if rng.random() < 0.75 else LANE_BITS)
        holders = ("both",) if rng.random() < 0.7 else ("novice", "master")
        balanced, linking = rng.random() < 0.6, rng.uniform(0.3, 0.8)
        rows = []
        for holder, number in product(holders, range(size)):
            links = rng.random() < linking
            (marks,) = rng.choices((1, 2, 3), (7, 3, 0.3) if links else (2, 7, 0.7))
            rows.append(
                {
                    "id": f"{holder}{number}",
                    "name_ja": "",
                    "name_en": f"Technique {number}",
                    "seat": holder,
                    "stance": STANCES[number % len(STANCES)] if balanced else rng.choice(STANCES),
                    "marks": " ".join(rng.sample(lanes, marks + rng.randrange(len(lanes) - 2))),
                    "link": rng.choice(STANCES) if links else "",
                }
            )
        return {"cards": rows}
