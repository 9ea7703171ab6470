from argparse import ArgumentParser, Namespace
from pathlib import Path

from fudaba import load_match
from fudaba.cli.files import read_start
from fudaba.cli.locales import _
from fudaba.core.playthrough import playthrough
from fudaba.core.record import MAX_BYTES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help=_("a record file"))


def run(arguments: Namespace) -> None:
    print(playthrough(load_match(read_start(arguments.file, MAX_BYTES))), end="")
