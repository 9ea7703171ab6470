import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict

from joblib import cpu_count
from rich.console import Console
from rich.table import Table

from fudaba.cli.arguments import add_budget, count
from fudaba.cli.locales import _
from fudaba.cli.spreading import spread
from fudaba.cli.tables import score_cells, score_table
from fudaba.core.errors import BadInput
from fudaba.games import GAMES
from fudaba.journey.run import journey_of
from fudaba.journey.simulation import PICKS, Simulation
from fudaba.journey.summary import Summary


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES)
    add(
        "--player",
        default="strong",
        metavar="LEVEL",
        help=_("the level that stands in for the player (default: strong)"),
    )
    add("--runs", type=count, default=100, help=_("how many runs to play (default: 100)"))
    add("--seed", type=int, default=0, help=_("the same seed gives the same runs"))
    add("--rank", type=int, default=1, help=_("the rank to play at (default: 1)"))
    add("--picks", choices=PICKS, default="best", help=_("how offers are chosen (default: best)"))
    add_budget(parser)
    add("--jobs", type=count, default=cpu_count(), help=_("processes to use (default: all cores)"))
    add("--json", action="store_true", help=_("print JSON instead of tables"))


def run(arguments: Namespace) -> None:
    simulation = Simulation(
        game=arguments.game,
        player=arguments.player,
        seed=arguments.seed,
        rank=arguments.rank,
        picks=arguments.picks,
        seconds=arguments.seconds,
        playouts=arguments.playouts,
    )
    simulation.check()
    done = spread(simulation.play, range(arguments.runs), _("Playing runs"), arguments.jobs)
    if done.results:
        _report(simulation, Summary.of(simulation, done.results), as_json=arguments.json)
    if done.failure:
        shortfall = _("Only {n:,} of {total:,} runs were played.", n=len(done.results), total=arguments.runs)
        raise BadInput(f"{done.failure}\n{shortfall}")


def _report(simulation: Simulation, summary: Summary, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(asdict(simulation) | asdict(summary), ensure_ascii=False, indent=2))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    for table in _tables(simulation, summary):
        console.print(table)


def _tables(simulation: Simulation, summary: Summary) -> Iterator[Table]:
    journey, (low, high) = journey_of(simulation.game), summary.cleared_interval
    title = _("{journey}: {player} at rank {n}", journey=journey.title(), player=simulation.player, n=simulation.rank)
    totals = Table(title=title, show_header=False, min_width=len(title))
    totals.add_row(_("Runs"), f"{summary.runs:,}")
    totals.add_row(_("Cleared"), f"{summary.cleared:.1%} ({low:.1%} - {high:.1%})")
    totals.add_row(_("Beat the first rival"), f"{summary.first_rival:.1%}")
    totals.add_row(_("Matches per run"), f"{summary.matches_per_run:.1f}")
    for start, score in summary.starts.items():
        totals.add_row(_("Cleared as {start}", start=journey.starts[start].name), score_cells(score)[0])
    yield totals

    scores = score_table()
    scores.title = _("The player's score at each stage, and against each rival")
    for number, results in enumerate(summary.stages, 1):
        scores.add_row(_("Stage {n}", n=number), *score_cells(results.score))
    scores.add_section()
    for rival, results in summary.rivals.items():
        scores.add_row(str(journey.rivals[rival].name), *score_cells(results.score))
    yield scores

    offers = Table("", _("Offered"), _("Best"), _("Taken"), _("Worth"), _("Score after"), title=_("Offers"))
    offers.caption = _(
        "Worth: the estimated gain, in log-odds of winning a match. Best: how often it was rated the best on offer."
    )
    for each in sorted(summary.offers.values(), key=lambda each: -each.worth):
        figures = f"{each.offered:,}", f"{each.best:.0%}", f"{each.taken:,}", f"{each.worth:+.2f}"
        offers.add_row(each.name, *figures, score_cells(each.score_after)[0])
    yield offers
