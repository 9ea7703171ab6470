"""How Zenshinken's weights are trained, with card sets made up at random."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import ClassVar

from fudaba.core.game import Setup
from fudaba.formats.cardfile import Cells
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
    generations, sets, matches, shares = 400, 150, 16, (0.36, 0.36, 0.28)
    memory, fitted, units = 8, 2, 96
    hasty_share, decay = 0.5, 0.03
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
            stance = STANCES[number % len(STANCES)] if balanced else rng.choice(STANCES)
            marked = rng.sample(lanes, marks + rng.randrange(len(lanes) - 2))
            rows.append(technique(holder, number, stance, marked, rng.choice(STANCES) if links else ""))
        return {"cards": rows}

    def wild_setup(self, rng: Random) -> Setup:
        lanes = list(rng.choice((LANES, LANE_BITS)))
        size = rng.choice((4, 5, 6, 8, 12, 16, 16, 16, 16, 24, 40, 60))
        if rng.random() < 0.6:
            return {"cards": list(_wild_deck("both", size, lanes, rng))}
        other_size = size if rng.random() < 0.6 else max(4, min(60, size + rng.randint(-5, 5)))
        return {"cards": [*_wild_deck("novice", size, lanes, rng), *_wild_deck("master", other_size, lanes, rng)]}


def _wild_deck(holder: str, size: int, lanes: Sequence[str], rng: Random) -> Iterator[Cells]:
    """Each of its habits may be taken as far as it will go: no links or only links, one mark or all, one stance."""
    stances = rng.sample(STANCES, rng.choice((1, 2, 3, 4, 4, 4)))
    targets = stances if rng.random() < 0.7 else rng.sample(STANCES, rng.randint(1, len(STANCES)))
    linking = rng.choice((0, 0.1, 0.3, 0.5, 0.7, 1, 1))
    used = rng.sample(lanes, len(lanes) if rng.random() < 0.7 else rng.randint(1, len(lanes)))
    fewest, most = sorted(rng.randint(1, len(used)) for _end in range(2))
    for number in range(size):
        link = rng.choice(targets) if rng.random() < linking else ""
        yield technique(holder, number, rng.choice(stances), rng.sample(used, rng.randint(fewest, most)), link)


def technique(holder: str, number: int, stance: str, marks: Sequence[str], link: str) -> Cells:
    names = {"id": f"{holder}{number}", "name_ja": "", "name_en": f"Technique {number}"}
    return names | {"seat": holder, "stance": stance, "marks": " ".join(marks), "link": link}
