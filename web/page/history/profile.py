"""One game's profile: the rating, the latest matches, achievements, bests and results."""

from collections.abc import Callable

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.browser import dom
from page.history.achievements import Medal, medals
from page.history.career import HINTED, RECENT_REVIEWS, Figure
from page.history.chart import chart, ladder
from page.history.ledger import Ledger
from page.history.listing import show_matches
from page.history.locales import _, ngettext
from page.history.rows import opponent_face, opponent_name
from page.history.screen import HistoryScreen
from page.history.tallies import deck_name, in_order, score, tally_row
from page.play.players import EVEN, Outcome, level_name
from page.play.puzzle_standing import puzzle_standing
from page.play.rating import RESULTS_TO_FIND_LEVEL, change_is_shown, finding_level, level_found
from page.play.results import rating_change
from page.play.screen import Shell
from page.ui.actions import tap
from page.ui.widgets import button, icon, icon_button, link, sheet, top_bar

LATEST, RECENT, MOST_TALLIES = 4, 30, 6
"""How many matches are listed, how many the chart's shorter span has, and how many results show at first."""


class Profile(HistoryScreen):
    def __init__(self, shell: Shell, ledger: Ledger, honour: Callable[[str], Child], game: str = "") -> None:
        """`honour` draws what the player has won on a game's journey."""
        super().__init__(shell, ledger, game)
        self._honour = honour
        self._recent_only = self._every_opponent = False
        self._medal: int | None = None
        """The place of the one that was tapped."""

    def render(self) -> Markup:
        to_backups = self.ready and button(".text", self.on_to_backups, icon("download"), _("Backups"), id="to-backups")
        return tag(".page", top_bar(_("History"), to_backups), tag("main.paper.wide", self.content()))

    def body(self) -> Child:
        if not self.ledger.whole:  # Figures of part of the history would be wrong.
            return [self.rows.render(self.listed()), self.backups.render()]
        left = [self._head(), self._tiles(), self._latest()]
        right = [self._achievements(), self._bests(), self._by_opponent(), self._by_deck()]
        return tag(".profile", tag("", left), tag("", right))

    def _head(self) -> Markup:
        career, standing = self.career, self.career.standing
        curve = career.shown_curve
        is_long = len(curve) > RECENT + 1
        recent = self._recent_only and is_long
        figure: Child = tag("p", finding_level(standing.matches), id="rating")
        if level_found(standing.matches):
            change = change_is_shown(standing.matches) and rating_change(standing.change)
            figure = tag("p.figure", tag("b", standing.shown, id="rating"), change)
        spans = {False: _("All"), True: _("Last {n}", n=RECENT)}
        span_buttons = (
            button("", tap(self.on_span, short), name, aria_pressed=short == recent) for short, name in spans.items()
        )
        higher = career.level_to_try
        return tag(
            "section.profile-head",
            tag(
                "header",
                tag("", tag("h2", _("Rating")), figure),
                self._honour(self.chosen),
                icon_button("info", self.on_explain, _("How the rating works")),
            ),
            chart(self.chosen, curve[-RECENT - 1 :] if recent else curve) if curve else ladder(self.chosen),
            tag(
                "footer",
                is_long and tag(".segments", span_buttons, role="group", aria_label=_("Matches")),
                button(".button.primary", tap(self.on_play, EVEN), _("Play an even match")),
            ),
            higher
            and button(
                ".text",
                tap(self.on_play, higher),
                _("You are ready for {level}", level=level_name(higher)),
                icon("chevron-right"),
            ),
            when=dict.fromkeys(self.ledger.feats_of(self.chosen).look.split(), True),
        )

    def _tiles(self) -> Child:
        career, puzzles = self.career, puzzle_standing(self.shell.store, self.chosen)
        tally, tiles = career.tally, list[Markup]()
        if unaided := tally.total() - tally[HINTED]:
            tiles.append(_tile("won", _("Matches won"), f"{tally[Outcome.WON] / unaided:.0%}", score(tally)))
        if tally:
            reviews = min(len(career.accuracies), RECENT_REVIEWS)
            note = ngettext("Of {n} review", "Of the last {n} reviews", reviews) if reviews else _("Review a match")
            tiles.append(_tile("accuracy", _("Accuracy"), f"{career.accuracy}%" if reviews else "–", note))
        address = f"{self.chosen}/puzzles"
        if puzzles.rating and level_found(puzzles.rated):
            solved = ngettext("{n} solved", "{n} solved", puzzles.solved)
            tiles.append(_tile("puzzles", _("Puzzle rating"), str(round(puzzles.rating.value)), solved, address))
        elif puzzles.solved:
            perfect = ngettext("{n} at the first try", "{n} at the first try", puzzles.perfect)
            tiles.append(_tile("puzzles", _("Puzzles solved"), str(puzzles.solved), perfect, address))
        if puzzles.best_streak:
            days = ngettext("{n} day", "{n} days", puzzles.streak)
            tiles.append(_tile("daily", _("Daily streak"), days, _("Best: {n}", n=puzzles.best_streak), address))
        return bool(tiles) and tag(".tiles", tiles)

    def _latest(self) -> Markup:
        entries = self.listed()
        every = button(".text", self.on_all_matches, _("See all ({n})", n=len(entries)), icon("chevron-right"))
        return tag(
            "section.latest",
            tag("header", tag("h2", _("Latest matches")), bool(entries) and every),
            self.rows.render(entries[:LATEST]) if entries else tag("p.empty", _("Your finished matches will be here.")),
            self.backups.render(),
        )

    def _achievements(self) -> Markup:
        found = medals(self.shell.store, self.chosen, self.ledger.feats_of(self.chosen), self.career)
        to_earn = [place for place, medal in enumerate(found) if not medal.earned]
        shown = self._medal if self._medal is not None else next(iter(to_earn), 0)
        buttons = (
            button(
                ".medal",
                tap(self.on_medal, place),
                _emblem(medal),
                spoken=f"{medal.achievement.name}: {_('Earned') if medal.earned else _('Not earned yet')}",
                title=medal.achievement.name,
                aria_pressed=place == shown,
            )
            for place, medal in enumerate(found)
        )
        count = tag("b", f"{len(found) - len(to_earn)} / {len(found)}", id="earned")
        return tag(
            "section.card",
            tag("header", tag("h2", _("Achievements")), count),
            tag(".medals", buttons),
            _about(found[shown]),
        )

    def _bests(self) -> Child:
        common = {
            Figure.PEAK: _("Highest rating"),
            Figure.STREAK: _("Rated wins in a row"),
            Figure.ACCURACY: _("Best accuracy"),
        }
        bests = [
            link(
                "", f"replay/{best.match}", tag("b", best.value, "%" * (figure == Figure.ACCURACY)), tag("small", label)
            )
            for figure, label in (self.ledger.feats_of(self.chosen).bests() | common).items()
            if (best := self.career.bests.get(figure))
        ]
        if run := puzzle_standing(self.shell.store, self.chosen).best_run:
            bests.append(link("", f"{self.chosen}/puzzles", tag("b", run), tag("small", _("Puzzles in a row"))))
        return bool(bests) and tag("section.card", tag("header", tag("h2", _("Bests"))), tag(".bests", bests))

    def _by_opponent(self) -> Child:
        tallies = self.career.by_opponent
        opponents = in_order(sorted(tallies, key=lambda each: -tallies[each].total()))
        hidden = 0 if self._every_opponent else max(0, len(opponents) - MOST_TALLIES)
        rows = [
            tally_row(opponent_face(each), opponent_name(each), tallies[each], tap(self.on_opponent, each))
            for each in opponents[: len(opponents) - hidden]
        ]
        more = hidden > 0 and button(".text", self.on_every_opponent, _("Show {n} more", n=hidden))
        return bool(rows) and tag(
            "section.card", tag("header", tag("h2", _("Opponents"))), tag("ul.tallies", rows), more
        )

    def _by_deck(self) -> Child:
        names = self.deck_names()
        rows = [
            tally_row(None, deck_name(deck, names), tally, tap(self.on_deck, deck))
            for deck, tally in self.career.by_named_deck(names).items()
        ]
        return bool(rows) and tag("section.card", tag("header", tag("h2", _("Your decks"))), tag("ul.tallies", rows))

    def on_game(self, game: str) -> None:
        super().on_game(game)
        self._medal = None

    def on_to_backups(self) -> None:
        dom.scroll_to("#backups", "center")
        dom.focus("#backups button")

    def on_span(self, recent_only: bool) -> None:
        self._recent_only = recent_only

    def on_medal(self, place: int) -> None:
        self._medal = place

    def on_every_opponent(self) -> None:
        self._every_opponent = True

    def on_all_matches(self) -> None:
        show_matches(self.shell, self.chosen)

    def on_opponent(self, opponent: str) -> None:
        show_matches(self.shell, self.chosen, opponent=opponent)

    def on_deck(self, deck: str) -> None:
        show_matches(self.shell, self.chosen, deck=deck)

    def on_play(self, opponent: str) -> None:
        self.shell.trying.choices(self.chosen).opponent = opponent
        self.shell.go(f"{self.chosen}/new")

    def on_explain(self) -> None:
        def explanation() -> Markup:
            lines = [
                _("Your rating measures you on the same scale as the computer’s levels. Each game has its own."),
                _("A match counts if it is against a level or Even match, with our cards and the usual rulings."),
                _("A win with hints is not rated. A loss still is, and so is a resignation."),
                _("Your rating appears after {n} rated matches, and then settles.", n=RESULTS_TO_FIND_LEVEL),
                _("It never changes while you are away."),
                _("Accuracy is how close your moves came to the coach’s, in the matches that you have reviewed."),
            ]
            return sheet(_("How the rating works"), (tag("p", line) for line in lines))

        self.shell.open_sheet(explanation)


def _tile(name: str, label: str, figure: str, note: str, address: str = "") -> Markup:
    parts = tag("small", label), tag("b", figure), tag("small", note)
    return link("", address, parts, id=f"tile-{name}") if address else tag("p", parts, id=f"tile-{name}")


def _emblem(medal: Medal) -> Markup:
    picture = tag("use", href=f"{dom.asset('journeys.svg')}#j-{medal.achievement.picture}")
    return tag("svg.emblem", picture, when={"earned": medal.earned}, aria_hidden=True)


def _about(medal: Medal) -> Markup:
    achievement, state = medal.achievement, list[Child]()
    if medal.earned:
        state = [tag("span.done", icon("check"), _("Earned"))]
    elif achievement.goal > 1:
        bar = tag("progress", value=medal.reached, max=achievement.goal, aria_hidden=True)
        state = [bar, f"{medal.reached} / {achievement.goal}"]
    heading = tag("header", tag("h3", achievement.name), tag("small", state))
    return tag(".about-medal", _emblem(medal), tag("", heading, tag("p", achievement.task)), aria_live="polite")
