from argparse import ArgumentParser, Namespace
from pathlib import Path

from fudaba.cli.files import read_card_set
from fudaba.cli.locales import _


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help=_("a card set, as CSV; its columns show which game it is for"))


def run(arguments: Namespace) -> None:
    game, rows = read_card_set(arguments.file)
    print(_("{game}: {n} cards", game=game.title(), n=len(rows)))
    print(*game.card_format.describe(game.card_format.load(rows)), sep="\n")
