from argparse import ArgumentParser, Namespace
from pathlib import Path

from fudaba.cli.files import read_start
from fudaba.cli.locales import _
from fudaba.formats import cardfile
from fudaba.games import read_any_cards


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help=_("a card set, as CSV; its columns tell which game it is for"))


def run(arguments: Namespace) -> None:
    game, rows = read_any_cards(read_start(arguments.file, cardfile.MAX_BYTES))
    print(_("{game}: {n} cards", game=game.title(), n=len(rows)))
    print(*game.card_format.describe(game.card_format.load(rows)), sep="\n")
