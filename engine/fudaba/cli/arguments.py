"""Arguments that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError

from fudaba.cli.locales import _

_MOST = 1_000_000_000


def count(word: str) -> int:
    if not word.isdecimal() or int(word) not in range(1, _MOST + 1):
        raise ArgumentTypeError(_("“{word}” is not a whole number from 1 to {most:,}", word=word, most=_MOST))
    return int(word)


def add_budget(parser: ArgumentParser) -> None:
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--seconds", type=float, help=_("thinking time per decision, in seconds"))
    budget.add_argument(
        "--playouts", type=count, help=_("playouts per decision; unlike a time limit, this is reproducible")
    )
