"""A balance report as HTML with no script in it, for the page and for a file of its own."""

import pkgutil
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape

from fudaba.arena.balance import Balance, CardBalance
from fudaba.arena.contest import Contest
from fudaba.arena.facts import HIT, PLAYED, Entry
from fudaba.arena.locales import _
from fudaba.arena.scores import Rate, Score
from fudaba.core.language import language
from fudaba.games import game_named

_MOST_BARS = 24
_MOST_NAMED = 12
_MOST_EDITS = 5
"""With more, a set is no longer a built-in one with a few changes."""
_ENOUGH_TO_JUDGE = 20
"""Times fielded, before a skill that was never used is named."""


def document(title: str, contest: Contest, balance: Balance) -> str:
    heading = escape(_("{game}: the balance of “{name}”", game=game_named(contest.game).title(), name=title))
    styles = (pkgutil.get_data("fudaba.arena", "report.css") or b"").decode()
    return (
        f'<!doctype html>\n<html lang="{language()}" class="report-file"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{heading}</title><style>{styles}</style>"
        f"<main><h1>{heading}</h1>{body(contest, balance)}</main></html>\n"
    )


def body(contest: Contest, balance: Balance, shown: Iterable[str] | None = None) -> str:
    """`shown` limits the table to some of the `ranked` cards."""
    entries = {entry.id: entry for entry in contest.entries()}
    source = _(
        "{n:,} simulated matches, {first} against {second}, seed {seed}. Ranges are 95% intervals.",
        n=balance.lead.matches,
        first=contest.players[0],
        second=contest.players[1],
        seed=contest.seed,
    )
    findings = "".join(f"<li>{escape(finding)}</li>" for finding in _findings(balance, entries))
    figures = _share(_("First player’s score"), balance.lead, 0.5) + _share(_("Draws"), balance.draw_share, None)
    parts = (
        f'<p class="source">{escape(source)}</p>',
        _section(_("What stands out"), f"<ul>{findings}</ul>", "findings"),
        f'<div class="figures">{figures}{_lengths(balance)}</div>',
        _table(balance, entries, ranked(balance) if shown is None else shown),
    )
    return f'<div class="report">{"".join(parts)}</div>'


def _section(title: str, html: str, kind: str = "") -> str:
    return f'<section class="{kind}"><h2>{title}</h2>{html}</section>'


def ranked(balance: Balance) -> list[str]:
    def lead_over_par(card_id: str) -> float:
        card = balance.cards[card_id]
        return card.score.mean - card.par if card.score else -2

    return sorted(balance.cards, key=lead_over_par, reverse=True)


def _findings(balance: Balance, entries: dict[str, Entry]) -> Iterator[str]:
    for card_id in balance.edited if len(balance.edited) <= _MOST_EDITS else ():
        if score := (card := balance.cards[card_id]).score:
            yield _(
                "{name}, which you changed, scores {score:.0%}; an average card scores {par:.0%}.",
                name=entries[card_id].name,
                score=score.mean,
                par=card.par,
            )
    if balance.lead.low > 0.5:
        yield _("Going first is an advantage.")
    elif balance.lead.high < 0.5:
        yield _("Going first is a disadvantage.")
    else:
        yield _("Going first makes no clear difference.")
    cards = [(entries[card].name, balance.cards[card]) for card in ranked(balance)]
    if strong := [name for name, card in cards if card.standing > 0]:
        yield _("Stronger than the rest: {names}.", names=_listed(strong))
    if weak := [name for name, card in reversed(cards) if card.standing < 0]:
        yield _("Weaker than the rest: {names}.", names=_listed(weak))
    if not strong and not weak:
        yield _("No card stands out by more than chance. More matches can show smaller differences.")
    if unused := [
        entries[card_id].name + ("" if part == PLAYED else f" ({entries[card_id].parts[part]})")
        for card_id, card in balance.cards.items()
        for part, n in card.uses.items()
        if not n and part != HIT and card.fielded >= _ENOUGH_TO_JUDGE
    ]:
        yield _("Never used: {names}.", names=_listed(unused))
    if unseen := [name for name, card in cards if not card.score]:
        yield _("Too few matches to score: {names}.", names=_listed(unseen))


def _listed(names: list[str]) -> str:
    some = _(", ").join(names[:_MOST_NAMED])
    return _("{names} and {n} more", names=some, n=len(names) - _MOST_NAMED) if len(names) > _MOST_NAMED else some


def _plot(value: Score | Rate, mark: float | None, low: float = 0, high: float = 1) -> str:
    """A dot on its interval, on a scale from `low` to `high`."""
    places = {"mean": value.mean, "low": value.low, "high": value.high, "mark": mark}
    style = ";".join(
        f"--{name}:{min(1, max(0, (place - low) / (high - low))):.1%}"
        for name, place in places.items()
        if place is not None
    )
    return f'<span class="plot{"" if mark is None else " marked"}" style="{style}"><i></i></span>'


def _percentages(score: Score) -> str:
    return f"<b>{score.mean:.1%}</b> <small>{score.low * 100:.1f}–{score.high:.1%}</small>"


def _axis(*labels: str) -> str:
    return f'<span class="axis" aria-hidden="true">{"".join(f"<span>{label}</span>" for label in labels)}</span>'


def _share(title: str, score: Score, mark: float | None) -> str:
    chart = _plot(score, mark) + _axis("0%", "50%", "100%")
    return _section(title, f"<p>{_percentages(score)}</p>{chart}")


def _lengths(balance: Balance) -> str:
    least, most, mean = min(balance.lengths), max(balance.lengths), balance.mean_turns
    width = (most - least) // _MOST_BARS + 1
    counts: Counter[int] = Counter()
    for turns, n in balance.lengths.items():
        counts[(turns - least) // width] += n
    tallest = max(counts.values())
    bars = "".join(f'<i style="height:{counts[bar] / tallest:.0%}"></i>' for bar in range(max(counts) + 1))
    usual = _("Nine matches in ten take {low} to {high} turns.", low=balance.turns[0], high=balance.turns[-1])
    return _section(
        _("Turns in a match"),
        f"<p><b>{mean.mean:.1f}</b> <small>{mean.low:.1f}–{mean.high:.1f}</small></p>"
        f'<span class="bars">{bars}</span>{_axis(str(least), str(most))}<small>{usual}</small>',
    )


def _table(balance: Balance, entries: dict[str, Entry], shown: Iterable[str]) -> str:
    captions = game_named(balance.game).balance_facts().captions()
    par = _("The upright line is the score of an average card. ▲ and ▼ mark cards that are clearly above or below it.")
    cards = balance.cards.values()
    reach = min(0.5, max([0.1] + [max(0.5 - card.score.low, card.score.high - 0.5) for card in cards if card.score]))
    most_used = max([1.0] + [card.use.high for card in cards if card.use])
    rows = "".join(_row(balance.cards[card], entries[card], reach, most_used) for card in shown)
    headings = (
        _("Card"),
        _("Score") + _axis(f"{0.5 - reach:.0%}", "50%", f"{0.5 + reach:.0%}"),
        _("Use") + _axis("0", f"{most_used:.1f}"),
    )
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
    return _section(_("Card by card"), f'<p class="source">{captions.score} {captions.use} {par}</p>{table}', "by-card")


def _row(card: CardBalance, entry: Entry, reach: float, most_used: float) -> str:
    kind, sign = {1: ("above", "▲ "), 0: ("", ""), -1: ("below", "▼ ")}[card.standing]
    score = _percentages(card.score) + _plot(card.score, card.par, 0.5 - reach, 0.5 + reach) if card.score else "–"
    use = "–"
    if rate := card.use:
        use = f"<b>{rate.mean:.2f}</b> <small>{rate.low:.2f}–{rate.high:.2f}</small>{_plot(rate, None, 0, most_used)}"
    parts = " · ".join(f"{entry.parts[part]} {n:,}" for part, n in card.uses.items())
    name = f'<th scope="row">{sign}{escape(entry.name)}<small>{escape(parts)}</small></th>'
    return f'<tr class="{kind}">{name}<td>{score}</td><td>{use}</td></tr>'
