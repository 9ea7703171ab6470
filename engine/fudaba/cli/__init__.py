"""The `fudaba` command. Each subcommand is a module that fits `_Command`."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Protocol

from fudaba.cli.locales import _
from fudaba.cli.streams import OutputFailed, guarded_streams
from fudaba.core.errors import BadInput
from fudaba.core.language import set_language


class _Command(Protocol):
    def configure(self, parser: argparse.ArgumentParser) -> None: ...
    def run(self, arguments: argparse.Namespace) -> None: ...


def _load(name: str) -> _Command:
    """Only the command that is run is imported, so that none waits for another's libraries."""
    match name:
        case "serve":
            from fudaba.cli import serve

            return serve
        case "play":
            from fudaba.cli import play

            return play
        case "arena":
            from fudaba.cli import arena

            return arena
        case "journey":
            from fudaba.cli import journey

            return journey
        case "replay":
            from fudaba.cli import replay

            return replay
        case "check":
            from fudaba.cli import check

            return check
    raise LookupError(name)


def _commands() -> dict[str, str]:
    return {
        "serve": _("serve the built site on this computer"),
        "play": _("play against the computer in the terminal"),
        "arena": _("play seeded matches between two opponents, and score them"),
        "journey": _("play whole runs of a journey with a computer player, and score them"),
        "replay": _("print a match from its record"),
        "check": _("show how a card set is read, or list its mistakes"),
    }


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    locale = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    set_language("ja" if locale.startswith("ja") else "en")
    with guarded_streams():
        try:
            _run(words)
        except BadInput as error:
            print(error, file=sys.stderr)
            return 1
        except OutputFailed as error:
            if error.reader_left:  # As under `| head`, which is no failure.
                return 0
            print(_("Cannot write the output: {cause}.", cause=error), file=sys.stderr)
            return 1
        except OSError as error:
            print(_("The system reports an error: {cause}", cause=error), file=sys.stderr)
            return 1
        except (KeyboardInterrupt, EOFError):
            return 130
    return 0


def _run(words: Sequence[str]) -> None:
    try:
        arguments = _parser(words).parse_args(words)
        arguments.run(arguments)
    finally:
        sys.stdout.flush()  # A full disk may show only now.


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fudaba", description=_("Two Japanese card games for two players."))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _commands().items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in words[:1]:
            module = _load(name)
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    return parser
