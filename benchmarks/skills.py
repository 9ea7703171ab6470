"""python -m benchmarks.skills: the built-in Twinkle Master skills that a level never chooses."""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from fudaba.opponents import LEVELS
from fudaba.twinkle.events import UsedSkill
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from tools.setups import played


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--matches", type=int, default=500)
    arguments = parser.parse_args()
    matches = (played("twinkle-master", arguments.level, Random(f"skills/{n}")) for n in range(arguments.matches))
    used = Counter((each.card, each.move) for match in matches for each in match.events(0) if type(each) is UsedSkill)
    uses = [(card.id, move) for card in CARD_FORMAT.load(BUILT_IN) for move in card.uses]
    unused = [" ".join(use) for use in uses if not used[use]]
    print(f"{len(uses) - len(unused)} of {len(uses)} were used. Never: {', '.join(unused) or 'none'}")


if __name__ == "__main__":
    main()
