import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict
from pathlib import Path

from joblib import cpu_count
from rich.console import Console

from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest, Outcome
from fudaba.arena.report import document
from fudaba.arena.scores import Tally
from fudaba.cli import tables
from fudaba.cli.files import read_start, write
from fudaba.cli.locales import _
from fudaba.cli.spreading import play
from fudaba.core.errors import BadInput, BadSetup
from fudaba.core.game import Setup
from fudaba.core.text import folded, harmless
from fudaba.formats import cardfile
from fudaba.games import GAMES, game_named, read_cards

_MOST = 1_000_000_000


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES)
    add("first", metavar="A", help=_("the opponent whose score is reported"))
    add("second", metavar="B", help=_("the opponent that it plays"))
    add("--matches", type=_count, default=200, help=_("rounded up so that each deal is played from both seats"))
    add("--seed", type=int, default=0, help=_("the same seed gives the same deal"))
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--seconds", type=float, help=_("thinking time for a decision"))
    budget.add_argument("--playouts", type=_count, help=_("playouts for a decision; unlike time, reproducible"))
    add("--cards", type=Path, metavar="FILE", help=_("a card set, as CSV"))
    add("--decks", nargs=2, metavar="DECK", help=_("for seats 0 and 1: a ready-made deck, a deck code, or random"))
    add("--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help=_("such as beginner=true"))
    add("--balance", action="store_true", help=_("also report on the lead, the length of matches and each card"))
    add("--html", type=Path, metavar="FILE", help=_("write the balance report, with charts, as one HTML file"))
    add("--dask", metavar="ADDRESS", help=_("play on the workers of this Dask scheduler"))
    add("--jobs", type=_count, default=cpu_count(), help=_("processes to use (default: all cores)"))
    add("--json", action="store_true", help=_("print JSON instead of tables"))


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) not in range(1, _MOST + 1):
        raise ArgumentTypeError(_("“{word}” is not a whole number from 1 to {most:,}", word=word, most=_MOST))
    return int(word)


def _option(word: str) -> tuple[str, object]:
    name, equals, value = folded(word).partition("=")
    if not equals:
        raise ArgumentTypeError(_("“{word}” is not of the form NAME=VALUE", word=word))
    return name, int(value) if value.isdecimal() else {"true": True, "false": False}.get(value, value)


def run(arguments: Namespace) -> None:
    contest = Contest(
        game=arguments.game,
        players=(arguments.first, arguments.second),
        seed=arguments.seed,
        setup=_setup(arguments),
        seconds=arguments.seconds,
        playouts=arguments.playouts,
    )
    contest.check()
    if arguments.html:
        write(arguments.html, "", mode="a")  # Before the long wait, not after it.
    matches = arguments.matches + arguments.matches % 2
    outcomes, failure = play(contest, matches, arguments.jobs, arguments.dask)
    if outcomes:
        _report(arguments, contest, outcomes)
    if failure:
        shortfall = _("Only {n:,} of {total:,} matches were played.", n=len(outcomes), total=matches)
        raise BadInput(f"{failure}\n{shortfall}")


def _report(arguments: Namespace, contest: Contest, outcomes: list[Outcome]) -> None:
    tally = Tally.of(outcomes)
    balance = Balance.of(outcomes, contest) if arguments.balance else None
    if arguments.html:
        title = (
            arguments.cards.stem if arguments.cards else game_named(contest.game).defaults.get("cards", contest.game)
        )
        write(arguments.html, document(harmless(title), contest, balance or Balance.of(outcomes, contest)))
    if arguments.json:
        report = asdict(contest) | asdict(tally) | ({"balance": asdict(balance)} if balance else {})
        print(json.dumps(report, ensure_ascii=False, indent=2))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(tables.scores(contest, tally, balance))
    if balance:
        console.print(tables.lengths(balance, contest))
        if balance.cards:
            console.print(tables.cards(balance, contest))


def _setup(arguments: Namespace) -> Setup:
    game, setup = game_named(arguments.game), dict(arguments.option)
    if arguments.decks and "decks" not in game.defaults:
        with_decks = [name for name in GAMES if "decks" in game_named(name).defaults]
        raise BadSetup(_("--decks is for {game} only.", game=", ".join(with_decks)))
    if arguments.cards is not None:
        setup["cards"] = read_cards(game.name, read_start(arguments.cards, cardfile.MAX_BYTES))
    if arguments.decks:
        setup["decks"] = [game.balance_facts().read_deck(word, setup) for word in arguments.decks]
    return game.balance_facts().with_every_card(setup) if arguments.html else setup
