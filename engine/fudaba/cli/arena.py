import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict, replace
from pathlib import Path

from joblib import cpu_count
from rich.console import Console

from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest
from fudaba.arena.experiment import Experiment
from fudaba.arena.report import document
from fudaba.arena.scores import Tally
from fudaba.cli import tables
from fudaba.cli.arguments import add_budget, count
from fudaba.cli.files import read_card_set, write
from fudaba.cli.locales import _
from fudaba.cli.spreading import spread
from fudaba.core.errors import BadInput, BadSetup
from fudaba.core.game import Setup
from fudaba.core.text import folded, harmless
from fudaba.games import GAMES, game_named

_MATCHES = 200


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES)
    add("first", metavar="A", help=_("the player whose score is reported"))
    add("second", metavar="B", help=_("its opponent"))
    add("--matches", type=count, help=_("rounded up to an even number (default: 200, or what a balance report needs)"))
    add("--seed", type=int, default=0, help=_("the same seed gives the same deal"))
    add_budget(parser)
    add("--cards", type=Path, metavar="FILE", help=_("a card set, as CSV"))
    add("--decks", nargs=2, metavar="DECK", help=_("for seats 0 and 1: a ready-made deck, a deck code, or random"))
    add("--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help=_("such as beginner=true"))
    add("--balance", action="store_true", help=_("measure what each card is worth, the lead and the length of matches"))
    add("--html", type=Path, metavar="FILE", help=_("write the balance report, with charts, as one HTML file"))
    add("--dask", metavar="ADDRESS", help=_("play on the workers of this Dask scheduler"))
    add("--jobs", type=count, default=cpu_count(), help=_("processes to use (default: all cores)"))
    add("--json", action="store_true", help=_("print JSON instead of tables"))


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
    usual = contest.balance_facts.sizes[0] if _wants_balance(arguments) else _MATCHES
    progress = Experiment(contest, arguments.matches or usual, worths=_wants_balance(arguments))
    failure = _play(progress, arguments.jobs, arguments.dask)
    if progress.played:
        _report(arguments, progress)
    if failure:
        shortfall = _("Only {n:,} of {total:,} matches were played.", n=progress.played, total=progress.matches)
        raise BadInput(f"{failure}\n{shortfall}")


def _wants_balance(arguments: Namespace) -> bool:
    return bool(arguments.balance or arguments.html)


def _play(progress: Experiment, jobs: int, scheduler: str | None) -> str | None:
    """Gives why the run was cut short, if it was."""
    while stage := progress.next_stage():
        try:
            done = spread(stage.play, stage.numbers, stage.purpose.words(), jobs, scheduler)
        except BadInput as error:
            if not progress.played:
                raise
            return str(error)  # The scheduler has gone between two stages.
        progress.add(stage, done.results)
        if done.failure:
            return done.failure
    return None


def _report(arguments: Namespace, progress: Experiment) -> None:
    contest = progress.contest
    # Exchanged cards would blur which seat is the better.
    tally = replace(Tally.of(progress.outcomes()), first_seat=Tally.of(progress.typical_outcomes()).first_seat)
    balance = Balance.of(progress) if _wants_balance(arguments) else None
    if balance and arguments.html:
        title = (
            arguments.cards.stem if arguments.cards else game_named(contest.game).defaults.get("cards", contest.game)
        )
        write(arguments.html, document(harmless(title), contest, balance))
    shown = balance if arguments.balance else None
    if arguments.json:
        report = asdict(contest) | asdict(tally) | ({"balance": asdict(shown)} if shown else {})
        print(json.dumps(report, ensure_ascii=False, indent=2))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(tables.scores(contest, tally, shown))
    if shown:
        for part in tables.of_balance(shown, contest):
            console.print(part)


def _setup(arguments: Namespace) -> Setup:
    game, setup = game_named(arguments.game), dict(arguments.option)
    if arguments.decks and "decks" not in game.defaults:
        with_decks = [name for name in GAMES if "decks" in game_named(name).defaults]
        raise BadSetup(_("--decks is for {game} only.", game=", ".join(with_decks)))
    if arguments.cards is not None:
        _game, setup["cards"] = read_card_set(arguments.cards, game)
    if arguments.decks:
        setup["decks"] = [game.balance_facts().read_deck(word, setup) for word in arguments.decks]
    return game.balance_facts().with_every_card(setup) if _wants_balance(arguments) else setup
