"""A balance report as HTML with no script in it, for the page and for a file of its own."""

import pkgutil
from collections import Counter
from collections.abc import Iterable
from math import ceil

from markupsafe import Markup

from fudaba.arena.balance import Balance, CardBalance
from fudaba.arena.contest import Contest
from fudaba.arena.facts import Entry
from fudaba.arena.findings import findings, points, ranked, what_worth_means
from fudaba.arena.locales import _
from fudaba.arena.scores import Rate, Score
from fudaba.arena.worth import Worth
from fudaba.core.language import language
from fudaba.core.markup import join, tag
from fudaba.games import game_named

_MOST_BARS = 24
_NO_FIGURE = Markup("–")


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
        n=balance.matches,
        first=contest.players[0],
        second=contest.players[1],
        seed=contest.seed,
    )
    sample = _(
        "The first player’s score, and the figures for draws, turns and use, come from {n:,} of the matches.",
        n=balance.lead.matches,
    )
    listed = tag("ul", (tag("li", finding) for finding in findings(balance, entries)))
    shares = _share(_("First player’s score"), balance.lead, 0.5), _share(_("Draws"), balance.draw_share, None)
    return tag(
        ".report",
        tag("p.source", source),
        tag("section.findings", tag("h2", _("What stands out")), listed),
        tag(".figures", shares, _lengths(balance)),
        balance.lead.matches < balance.matches and tag("p.source", sample),
        _table(balance, entries, ranked(balance) if shown is None else shown) if entries else None,
    )


def _plot(value: Score | Rate | Worth, mark: float | None, low: float = 0, high: float = 1) -> Markup:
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
        tag("h2", _("Turns per match")),
        tag("p", _figure(f"{mean.mean:.1f}", f"{mean.low:.1f}–{mean.high:.1f}")),
        tag("span.bars", bars),
        _axis(str(least), str(most)),
        tag("small", usual),
    )


def _table(balance: Balance, entries: dict[str, Entry], shown: Iterable[str]) -> Markup:
    """It shows each card's worth, or its plain score if the decks were fixed."""
    facts = game_named(balance.game).balance_facts()
    captions, cards = facts.captions(), balance.cards.values()
    if balance.measures_worth:
        reach = _reach(max(-card.worth.low, card.worth.high) for card in cards if card.worth)
        heading = _("Worth"), _axis(points(-reach), "0", points(reach))
        marks = _(
            "▲ and ▼ mark cards whose worth is clearly more than {n} points from zero. With a fair set, at most "
            "one report in twenty shows a mark.",
            n=round(facts.fair * 100),
        )
        notes = [what_worth_means(), captions.ordinary_card, marks]
    else:
        reach = _reach(max(0.5 - card.score.low, card.score.high - 0.5) for card in cards if card.score)
        heading = _("Score"), _axis(f"{0.5 - reach:.0%}", "50%", f"{0.5 + reach:.0%}")
        notes = [captions.score, _("The vertical line is an average card’s score.")]
    merit = _worth if balance.measures_worth else _score
    most_used = max([1.0] + [card.use.high for card in cards if card.use])
    headings = _("Card"), heading, (_("Use"), _axis("0", f"{most_used:.1f}"))
    head = tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings)))
    rows = (_row(balance.cards[card], entries[card], merit(balance.cards[card], reach), most_used) for card in shown)
    caption = tag("p.source", " ".join(notes)), tag("p.source", captions.use)
    return tag("section.by-card", tag("h2", _("Card by card")), caption, tag("table", head, tag("tbody", rows)))


def _reach(distances: Iterable[float]) -> float:
    """Half the width of a scale that holds them all, in steps of five points."""
    return min(0.5, ceil(max([0.1, *distances]) * 20) / 20)


def _worth(card: CardBalance, reach: float) -> Markup:
    if not (worth := card.worth):
        return _NO_FIGURE
    interval = _("{low} to {high}", low=points(worth.low), high=points(worth.high))
    return _figure(points(worth.mean), interval) + _plot(worth, 0, -reach, reach)


def _score(card: CardBalance, reach: float) -> Markup:
    if not card.score:
        return _NO_FIGURE
    return _percentages(card.score) + _plot(card.score, card.par, 0.5 - reach, 0.5 + reach)


def _row(card: CardBalance, entry: Entry, merit: Markup, most_used: float) -> Markup:
    use = _NO_FIGURE
    if rate := card.use:
        use = _figure(f"{rate.mean:.2f}", f"{rate.low:.2f}–{rate.high:.2f}") + _plot(rate, None, 0, most_used)
    above, below = card.standing > 0, card.standing < 0
    parts = " · ".join(f"{entry.parts[part]} {n:,}" for part, n in card.uses.items())
    name = tag("th", above and "▲ ", below and "▼ ", entry.name, tag("small", parts), scope="row")
    return tag("tr", name, tag("td", merit), tag("td", use), when={"above": above, "below": below})
