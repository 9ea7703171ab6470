import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict
from pathlib import Path

from joblib import Parallel, cpu_count, delayed
from rich.console import Console
from rich.progress import track
from rich.table import Table

from fudaba.arena.contest import Contest, Outcome
from fudaba.arena.scores import Score, Tally
from fudaba.cli.files import read_start
from fudaba.cli.locales import _
from fudaba.core import cardfile
from fudaba.core.game import Setup
from fudaba.games import GAMES, game_named, read_cards


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("first", metavar="A", help=_("the opponent whose score is reported"))
    parser.add_argument("second", metavar="B", help=_("the opponent that it plays"))
    parser.add_argument(
        "--matches", type=_count, default=200, help=_("rounded up so that each deal is played from both seats")
    )
    parser.add_argument("--seed", type=int, default=0, help=_("the same seed gives the same deal"))
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--seconds", type=float, help=_("thinking time for a decision"))
    budget.add_argument("--playouts", type=_count, help=_("playouts for a decision; unlike time, reproducible"))
    parser.add_argument("--cards", type=Path, metavar="FILE", help=_("a card set, as CSV"))
    parser.add_argument("--jobs", type=_count, default=cpu_count(), help=_("processes to use (default: all cores)"))
    parser.add_argument("--json", action="store_true", help=_("print JSON instead of tables"))


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise ArgumentTypeError(_("“{word}” is not a whole number of 1 or more", word=word))
    return int(word)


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
    tally = Tally.of(_play(contest, arguments.matches + arguments.matches % 2, arguments.jobs))
    if arguments.json:
        print(json.dumps(asdict(contest) | asdict(tally), ensure_ascii=False, indent=2))
    else:
        Console(markup=False, emoji=False).print(_table(contest, tally))


def _setup(arguments: Namespace) -> Setup:
    if arguments.cards is None:
        return {}
    return {"cards": read_cards(arguments.game, read_start(arguments.cards, cardfile.MAX_BYTES))}


def _play(contest: Contest, matches: int, jobs: int) -> list[Outcome]:
    outcomes = Parallel(n_jobs=jobs, return_as="generator")(map(delayed(contest.play), range(matches)))
    console = Console(stderr=True)
    return list(
        track(outcomes, _("Playing"), matches, console=console, transient=True, disable=not console.is_terminal)
    )


def _table(contest: Contest, tally: Tally) -> Table:
    game, (first, second) = game_named(contest.game), contest.players
    table = Table("", _("Score"), _("95% interval"), _("Matches"))
    table.title = _("{game}: {first} against {second}", game=game.title(), first=first, second=second)
    table.caption = _(
        "{wins} won, {draws} drawn, {losses} lost", wins=tally.wins, draws=tally.draws, losses=tally.losses
    )
    table.add_row(first, *_cells(tally.score))
    table.add_row(_("Seat 0 ({name})", name=game.seat_names()[0]), *_cells(tally.first_seat))
    return table


def _cells(score: Score | None) -> tuple[str, str, str]:
    if score is None:
        return "--", "--", "0"
    return f"{score.mean:.1%}", f"{score.low:.1%} - {score.high:.1%}", f"{score.matches:,}"
