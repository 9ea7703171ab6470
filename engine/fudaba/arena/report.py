"""A balance report as HTML with no script in it, for the page and for a file of its own."""

import pkgutil
from collections import Counter
from collections.abc import Iterable, Iterator
from math import inf

from markupsafe import Markup

from fudaba.arena.balance import Balance, CardBalance
from fudaba.arena.contest import Contest
from fudaba.arena.facts import HIT, PLAYED, Entry
from fudaba.arena.locales import _
from fudaba.arena.scores import Rate, Score
from fudaba.core.language import language
from fudaba.core.markup import join, tag
from fudaba.games import game_named

_MOST_BARS = 24
_MOST_NAMED = 12
_MOST_EDITS = 5
"""Edited cards are named only up to this number. With more, the set is a new one rather than a variation."""
_ENOUGH_TO_JUDGE = 20
"""How often a card must have been fielded before the report names a part of it that was never used."""


def document(title: str, contest: Contest, balance: Balance) -> str:
    heading = _("{game}: the balance of “{name}”", game=game_named(contest.game).title(), name=title)
    styles = Markup((pkgutil.get_data("fudaba.arena", "report.css") or b"").decode())
    head = (
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", heading),
        tag("style", styles),
    )
    html = tag("html.report-file", head, tag("main", tag("h1", heading), body(contest, balance)), lang=language())
    return f"<!doctype html>\n{html}\n"


def body(contest: Contest, balance: Balance, shown: Iterable[str] | None = None) -> Markup:
    """`shown` limits the table to some of the `ranked` cards."""
    entries = {entry.id: entry for entry in contest.entries()}
    source = _(
        "{n:,} simulated matches, {first} against {second}, seed {seed}. Ranges are 95% intervals.",
        n=balance.lead.matches,
        first=contest.players[0],
        second=contest.players[1],
        seed=contest.seed,
    )
    findings = tag("ul", (tag("li", finding) for finding in _findings(balance, entries)))
    shares = _share(_("First player’s score"), balance.lead, 0.5), _share(_("Draws"), balance.draw_share, None)
    return tag(
        ".report",
        tag("p.source", source),
        tag("section.findings", tag("h2", _("What stands out")), findings),
        tag(".figures", shares, _lengths(balance)),
        _table(balance, entries, ranked(balance) if shown is None else shown) if entries else None,
    )


def ranked(balance: Balance) -> list[str]:
    def lead_over_par(card_id: str) -> float:
        card = balance.cards[card_id]
        return card.score.mean - card.par if card.score else -inf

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
    if cards and not strong and not weak:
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


def _plot(value: Score | Rate, mark: float | None, low: float = 0, high: float = 1) -> Markup:
    """A dot on its interval, on a scale from `low` to `high`."""
    places = {"mean": value.mean, "low": value.low, "high": value.high, "mark": mark}
    style = ";".join(
        f"--{name}:{min(1, max(0, (place - low) / (high - low))):.1%}"
        for name, place in places.items()
        if place is not None
    )
    return tag("span.plot", tag("i"), when={"marked": mark is not None}, style=style)


def _figure(mean: str, interval: str) -> Markup:
    return join(tag("b", mean), " ", tag("small", interval))


def _percentages(score: Score) -> Markup:
    return _figure(f"{score.mean:.1%}", f"{score.low * 100:.1f}–{score.high:.1%}")


def _axis(*labels: str) -> Markup:
    return tag("span.axis", (tag("span", label) for label in labels), aria_hidden=True)


def _share(title: str, score: Score, mark: float | None) -> Markup:
    return tag(
        "section", tag("h2", title), tag("p", _percentages(score)), _plot(score, mark), _axis("0%", "50%", "100%")
    )


def _lengths(balance: Balance) -> Markup:
    least, most, mean = min(balance.lengths), max(balance.lengths), balance.mean_turns
    width = (most - least) // _MOST_BARS + 1
    counts: Counter[int] = Counter()
    for turns, n in balance.lengths.items():
        counts[(turns - least) // width] += n
    tallest = max(counts.values())
    bars = (tag("i", style=f"height:{counts[bar] / tallest:.0%}") for bar in range(max(counts) + 1))
    usual = _("Nine matches in ten take {low} to {high} turns.", low=balance.turns[0], high=balance.turns[-1])
    return tag(
        "section",
        tag("h2", _("Turns in a match")),
        tag("p", _figure(f"{mean.mean:.1f}", f"{mean.low:.1f}–{mean.high:.1f}")),
        tag("span.bars", bars),
        _axis(str(least), str(most)),
        tag("small", usual),
    )


def _table(balance: Balance, entries: dict[str, Entry], shown: Iterable[str]) -> Markup:
    captions = game_named(balance.game).balance_facts().captions()
    par = _("The upright line is the score of an average card. ▲ and ▼ mark cards that are clearly above or below it.")
    cards = balance.cards.values()
    reach = min(0.5, max([0.1] + [max(0.5 - card.score.low, card.score.high - 0.5) for card in cards if card.score]))
    most_used = max([1.0] + [card.use.high for card in cards if card.use])
    headings = (
        _("Card"),
        (_("Score"), _axis(f"{0.5 - reach:.0%}", "50%", f"{0.5 + reach:.0%}")),
        (_("Use"), _axis("0", f"{most_used:.1f}")),
    )
    head = tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings)))
    rows = tag("tbody", (_row(balance.cards[card], entries[card], reach, most_used) for card in shown))
    caption = tag("p.source", f"{captions.score} {captions.use} {par}")
    return tag("section.by-card", tag("h2", _("Card by card")), caption, tag("table", head, rows))


def _row(card: CardBalance, entry: Entry, reach: float, most_used: float) -> Markup:
    score = use = join("–")
    if card.score:
        score = _percentages(card.score) + _plot(card.score, card.par, 0.5 - reach, 0.5 + reach)
    if rate := card.use:
        use = _figure(f"{rate.mean:.2f}", f"{rate.low:.2f}–{rate.high:.2f}") + _plot(rate, None, 0, most_used)
    above, below = card.standing > 0, card.standing < 0
    parts = " · ".join(f"{entry.parts[part]} {n:,}" for part, n in card.uses.items())
    name = tag("th", above and "▲ ", below and "▼ ", entry.name, tag("small", parts), scope="row")
    return tag("tr", name, tag("td", score), tag("td", use), when={"above": above, "below": below})
