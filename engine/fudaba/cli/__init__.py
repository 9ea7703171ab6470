"""The `fudaba` command. Each subcommand is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from fudaba.cli.locales import _
from fudaba.core.errors import BadInput
from fudaba.core.language import set_language


def _commands() -> dict[str, str]:
    return {
        "serve": _("serve the built site on this computer"),
        "play": _("play against the computer in the terminal"),
        "arena": _("play seeded matches between two opponents, and score them"),
        "replay": _("print a match from its record"),
        "check": _("print the cards of a set as they are understood, or its mistakes"),
    }


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    locale = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    set_language("ja" if locale.startswith("ja") else "en")
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows, say, has no ★.
        sys.stdout.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(prog="fudaba", description=_("Two Japanese card games for two players."))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _commands().items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in words[:1]:  # No command waits for another's imports.
            module = import_module(f"fudaba.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        arguments.run(arguments)
    except BadInput as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # As under `| head`. Python would report it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (KeyboardInterrupt, EOFError):
        return 130
    return 0
