from argparse import ArgumentParser, Namespace
from pathlib import Path

from fudaba.cli.files import read_start
from fudaba.cli.locales import _
from fudaba.core import cardfile
from fudaba.games import GAMES, game_named


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help=_("a card set, as CSV; its columns tell which game it is for"))


def run(arguments: Namespace) -> None:
    text = cardfile.text_of(read_start(arguments.file, cardfile.MAX_BYTES))
    game = max(map(game_named, GAMES), key=lambda game: game.card_format.columns_found(text))
    rows = game.card_format.read(text)
    print(_("{game}: {n} cards", game=game.title(), n=len(rows)))
    print(*game.card_format.describe(game.card_format.load(rows)), sep="\n")
