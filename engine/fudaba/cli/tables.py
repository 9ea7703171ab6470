"""The results of `fudaba arena`, for the terminal."""

from rich.table import Table

from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest
from fudaba.arena.scores import Score, Tally
from fudaba.cli.locales import _
from fudaba.games import game_named


def scores(contest: Contest, tally: Tally, balance: Balance | None) -> Table:
    game, (first, second) = game_named(contest.game), contest.players
    table = _score_table()
    table.title = _("{game}: {first} against {second}", game=game.title(), first=first, second=second)
    table.caption = _(
        "{wins} won, {draws} drawn, {losses} lost", wins=tally.wins, draws=tally.draws, losses=tally.losses
    )
    table.add_row(first, *_cells(tally.score))
    table.add_row(_("Seat 0 ({name})", name=game.seat_names()[0]), *_cells(tally.first_seat))
    if balance and contest.balance_facts.lead_varies:
        table.add_row(_("The side that leads"), *_cells(balance.lead))
    return table


def lengths(balance: Balance, contest: Contest) -> Table:
    table = Table(show_header=False)
    table.add_row(_("Draws"), f"{balance.draws:.1%}")
    table.add_row(_("Turns: 5th percentile, median, 95th"), ", ".join(map(str, balance.turns)))
    for heading, figure in contest.balance_facts.more_figures(balance.rounds, balance.vanished).items():
        table.add_row(heading, figure)
    return table


def cards(balance: Balance, contest: Contest) -> Table:
    table = _score_table(_("Uses"))
    captions = contest.balance_facts.captions()
    table.title, table.caption = captions.table_title, captions.table_key
    for entry in contest.entries():
        card = balance.cards[entry.id]
        uses = " ".join(f"{part[0]}{part.partition(' ')[2]}:{n}" for part, n in card.uses.items())
        table.add_row(entry.name, *_cells(card.score), uses)
    return table


def _score_table(*more: str) -> Table:
    return Table("", _("Score"), _("95% interval"), _("Matches"), *more)


def _cells(score: Score | None) -> tuple[str, str, str]:
    if score is None:
        return "--", "--", "0"
    return f"{score.mean:.1%}", f"{score.low:.1%} - {score.high:.1%}", f"{score.matches:,}"
