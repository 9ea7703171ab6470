"""The results of `fudaba arena`, for the terminal."""

from collections.abc import Iterator

from rich.table import Table

from fudaba.arena.balance import Balance, CardBalance
from fudaba.arena.contest import Contest
from fudaba.arena.findings import findings, points, ranked, what_worth_means
from fudaba.arena.scores import Score, Tally
from fudaba.cli.locales import _
from fudaba.games import game_named


def scores(contest: Contest, tally: Tally, balance: Balance | None) -> Table:
    game, (first, second) = game_named(contest.game), contest.players
    table = score_table()
    table.title = _("{game}: {first} against {second}", game=game.title(), first=first, second=second)
    table.caption = _(
        "{wins} won, {draws} drawn, {losses} lost", wins=tally.wins, draws=tally.draws, losses=tally.losses
    )
    table.add_row(first, *score_cells(tally.score))
    table.add_row(_("Seat 0 ({name})", name=game.seat_names()[0]), *score_cells(tally.first_seat))
    if balance and contest.balance_facts.lead_varies:
        table.add_row(_("First player"), *score_cells(balance.lead))
    return table


def of_balance(balance: Balance, contest: Contest) -> Iterator[Table | str]:
    """The findings come last, where they stay in sight."""
    yield _lengths(balance, contest)
    if contest.balance_facts.captions().table_title:
        yield _plain_scores(balance, contest)
    if balance.measures_worth:
        yield _worths(balance, contest)
    yield from findings(balance, {entry.id: entry for entry in contest.entries()})


def _lengths(balance: Balance, contest: Contest) -> Table:
    table = Table(show_header=False)
    table.add_row(_("Draws"), f"{balance.draws:.1%}")
    table.add_row(_("Turns: 5th percentile, median, 95th"), ", ".join(map(str, balance.turns)))
    for heading, figure in contest.balance_facts.more_figures(balance.rounds, balance.vanished).items():
        table.add_row(heading, figure)
    return table


def _plain_scores(balance: Balance, contest: Contest) -> Table:
    table = score_table(_("Uses"))
    captions = contest.balance_facts.captions()
    table.title, table.caption = captions.table_title, captions.table_key
    for entry in contest.entries():
        card = balance.cards[entry.id]
        table.add_row(entry.name, *score_cells(card.score), _uses(card))
    return table


def _worths(balance: Balance, contest: Contest) -> Table:
    captions, names = contest.balance_facts.captions(), {entry.id: entry.name for entry in contest.entries()}
    table = Table("", _("Worth"), _("95% interval"), _("Deals"), _("Uses"))
    table.title, table.caption = f"{what_worth_means()} {captions.ordinary_card}", captions.table_key
    for card_id in ranked(balance):
        card, cells = balance.cards[card_id], ("--", "--", "0")
        if worth := card.worth:
            cells = points(worth.mean, 1), f"{points(worth.low, 1)} … {points(worth.high, 1)}", f"{worth.deals:,}"
        table.add_row({1: "▲ ", 0: "", -1: "▼ "}[card.standing] + names[card_id], *cells, _uses(card))
    return table


def _uses(card: CardBalance) -> str:
    return " ".join(f"{part[0]}{part.partition(' ')[2]}:{n}" for part, n in card.uses.items())


def score_table(*more: str) -> Table:
    return Table("", _("Score"), _("95% interval"), _("Matches"), *more)


def score_cells(score: Score | None) -> tuple[str, str, str]:
    if score is None:
        return "--", "--", "0"
    return f"{score.mean:.1%}", f"{score.low:.1%} - {score.high:.1%}", f"{score.matches:,}"
