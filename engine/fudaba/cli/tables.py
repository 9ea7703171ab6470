"""The results of `fudaba arena`, for the terminal."""

from rich.table import Table

from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest
from fudaba.arena.scores import Score, Tally
from fudaba.cli.locales import _
from fudaba.games import game_named
from fudaba.twinkle.view import BattleView


def scores(contest: Contest, tally: Tally, balance: Balance | None) -> Table:
    game, (first, second) = game_named(contest.game), contest.players
    table = _score_table()
    table.title = _("{game}: {first} against {second}", game=game.title(), first=first, second=second)
    table.caption = _(
        "{wins} won, {draws} drawn, {losses} lost", wins=tally.wins, draws=tally.draws, losses=tally.losses
    )
    table.add_row(first, *_cells(tally.score))
    table.add_row(_("Seat 0 ({name})", name=game.seat_names()[0]), *_cells(tally.first_seat))
    if balance and balance.game == BattleView.game:
        table.add_row(_("The side that leads"), *_cells(balance.lead))
    return table


def lengths(balance: Balance) -> Table:
    table = Table(show_header=False)
    table.add_row(_("Draws"), f"{balance.draws:.1%}")
    table.add_row(_("Turns: 5th percentile, median, 95th"), ", ".join(map(str, balance.turns)))
    if balance.game == BattleView.game:
        table.add_row(_("Rounds: median"), str(balance.rounds))
        table.add_row(_("Cards that vanish in a battle"), f"{balance.vanished:.2f}")
    return table


def cards(balance: Balance, contest: Contest) -> Table:
    table = _score_table(_("Uses"))
    if balance.game == BattleView.game:
        table.title = _("The side that fielded a card, when the other did not")
        table.caption = _("Uses of skills (s), added effects (e) and the optional ability (a)")
    else:
        table.title = _("The side that began with a card in hand, when the other did not")
        table.caption = _("Times played (p), and clean hits (h)")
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
