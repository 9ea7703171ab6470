"""A past match, step by step, with the coach's review."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba import Match, load_match
from fudaba.core.chance import fresh_seed
from fudaba.core.record import Record
from fudaba.core.timeline import Position, positions
from fudaba.formats.packing import pack
from fudaba.opponents import LEVELS
from page.app import App
from page.browser import dom, files
from page.hints import percent
from page.locales import _
from page.markup import Child, tag
from page.players import level_of, names_of
from page.reviewing import Review
from page.scene import Scene
from page.screens.practice import Practice
from page.screens.table_screen import TableScreen
from page.session import Session
from page.storage.saves import HUMAN, PRACTICE, Save
from page.storage.slots import Slot
from page.widgets import button, choice, copyable, icon, icon_button, sheet

ALL_CARDS = "all"


class Replay(TableScreen):
    def __init__(self, app: App, save: Save, match: Match[Any]) -> None:
        super().__init__(app, match.game.name)
        self.save, self.match, self.review = save, match, Review(match)
        self.log.clickable = True
        self.seat = save.players.index(HUMAN) if HUMAN in save.players else 0
        self.all_cards = False
        self._events = [match.events(seat) for seat in (0, 1)]
        # One for each position at rest that shows something new, or at which a decision begins.
        decided = {decision.index for decision in self.review.decisions}
        self.frames: list[Position[Any]] = []
        for position in positions(match):
            resting = not position.state.drawing or position.state.result is not None
            if resting and (not self.frames or position.events > self.frames[-1].events or position.steps in decided):
                self.frames.append(position)
        self._stops = [frame.steps for frame in self.frames]
        self.place = len(self.frames) - 1
        self._touched = False
        app.spawn(self.review.run(app.thinker, self._progressed), for_screen=True)
        self._open_at_worst()

    def reconnected(self) -> None:
        if self.review.failure:
            self.app.spawn(self.review.run(self.app.thinker, self._progressed), for_screen=True)

    def _progressed(self) -> None:
        self._open_at_worst()
        self.app.draw()

    def _open_at_worst(self) -> None:
        """Where the match turned, unless the player has gone elsewhere in the meantime."""
        if self.review.done and not self._touched and (mistakes := self.review.mistakes(self.seat)):
            self.on_go_to_step(str(mistakes[0].decision.index))

    def perform(self, action: Callable[[], None]) -> None:
        super().perform(action)
        self._touched = True

    def record(self) -> str | None:
        return self.save.record

    def scene(self) -> Scene[Any]:
        frame, game = self.frames[self.place], self.match.game
        return Scene(
            game=game,
            view=frame.state.view(self.seat),
            events=self._events[self.seat][: frame.events],
            names=names_of(game, self.save.players),
            watching=True,
            opposite=frame.state.view(1 - self.seat) if self.all_cards else None,
        )

    def log_scene(self) -> Scene[Any]:
        scene = self.scene()
        return Scene(game=scene.game, view=scene.view, events=self._events[self.seat], names=scene.names)

    def render(self) -> Markup:
        scene = self.scene()
        controls = [
            # A match that can still be continued keeps its secrets.
            not self.save.can_go_on and icon_button("eye", "views", _("Whose cards to show"), aria_keyshortcuts="V"),
            icon_button("share-2", "share", _("Share")),
        ]
        return self.layout(scene, controls, title=_("Review"), back="history", dock=self._dock(scene))

    def shown(self) -> None:
        super().shown()
        mistake = self.review.mistake_at(self.seat, self.frames[self.place].steps)
        dom.point_at(self.table.card_in(self.scene(), mistake.verdict.best) if mistake else None)

    def aside(self, scene: Scene[Any]) -> Child:
        return [
            tag("section.findings", self.review.summary(self.seat), tabindex=0, aria_label=_("Findings")),
            self.recent_log(scene),
        ]

    def _dock(self, scene: Scene[Any]) -> Markup:
        frame, last = self.frames[self.place], len(self.frames) - 1
        since = self.frames[self.place - 1].events if self.place else 0
        told = [scene.tell(event) for event in scene.events[since:] if self.table.log_class(event) is not None]
        chance = percent(self.review.seats[self.seat].chances[frame.steps]) if self.review.done else ""
        faultless = self.place == last and self.review.done and not self.review.mistakes(self.seat)
        caption = _("Winning chance: {chance}", chance=chance) if chance else ""
        scrubber = tag(
            "input",
            type="range",
            min=0,
            max=last,
            value=self.place,
            name="scrub",
            data_input="scrub",
            id="scrub",
            aria_label=_("Position"),
            aria_valuetext=f"{self.place}/{last} {caption}",
        )
        return tag(
            "section.dock.replay",
            tag(
                ".words",
                self.review.remarks(self.seat, frame.steps)
                or [
                    tag("p", " ".join(told)),
                    faultless and tag("p", tag("b.better", _("No clear mistake. Well played!"))),
                ],
                tabindex=0,
                id="caption",
            ),
            tag(
                ".graph",
                self.review.graph(self.seat, self._stops),
                scrubber,
                self.review.progress() or tag("small", caption),
            ),
            tag(
                ".controls",
                icon_button(
                    "chevron-left",
                    "step",
                    _("Step back"),
                    arg=-1,
                    id="previous",
                    enabled=self.place > 0,
                    aria_keyshortcuts="ArrowLeft",
                    data_repeat=True,
                ),
                icon_button(
                    "chevron-right",
                    "step",
                    _("Step forward"),
                    arg=1,
                    id="next",
                    enabled=self.place < last,
                    aria_keyshortcuts="ArrowRight",
                    data_repeat=True,
                ),
                icon_button("list-checks", "findings", _("Findings"), aria_keyshortcuts="F"),
                button(
                    ".button.primary.main",
                    "retry",
                    icon("rotate-ccw"),
                    _("Try again from here"),
                    enabled=frame.state.result is None,
                    id="retry-here",
                ),
            ),
            aria_label=_("Review"),
        )

    def on_step(self, by: str) -> None:
        self.on_scrub(str(self.place + int(by)))

    def on_scrub(self, place: str) -> None:
        self.place = min(max(int(place), 0), len(self.frames) - 1)

    def on_go_to_step(self, steps: str) -> None:
        self.app.open_sheet(None)
        self.on_scrub(str(bisect_left(self._stops, int(steps))))

    def on_go_to_event(self, index: str) -> None:
        self.app.open_sheet(None)
        self.on_scrub(str(bisect_left([frame.events for frame in self.frames], int(index) + 1)))

    def on_findings(self, argument: str) -> None:
        self.app.open_sheet(lambda: sheet(_("Findings"), tag(".findings", self.review.summary(self.seat))))

    def on_views(self, argument: str) -> None:
        def views() -> Markup:
            names = self.scene().names
            options = {str(seat): (name, _("Only what this side could see")) for seat, name in enumerate(names)}
            options[ALL_CARDS] = _("All cards"), _("Both sides' hidden cards")
            chosen = ALL_CARDS if self.all_cards else str(self.seat)
            return sheet(_("Whose cards to show"), choice(_("View"), "view", options, chosen, classes=".roomy"))

        self.app.open_sheet(views)

    def on_view(self, view: str) -> None:
        self.all_cards = view == ALL_CARDS
        self.seat = self.seat if self.all_cards else int(view)

    def on_share(self, argument: str) -> None:
        address = dom.public_link(f"record/{pack(self.save.record)}") if self.match.result is not None else None
        self.app.open_sheet(
            lambda: sheet(
                _("Share this match"),
                address and copyable(_("Link"), "record-link", address),
                button(".button", "download", icon("download"), _("Download the record")),
            )
        )

    def on_download(self, argument: str) -> None:
        files.download(f"fudaba-{self.game}-{self.save.id}.json", self.save.record)

    def on_retry(self, argument: str) -> None:
        self._practise(dom.address())

    def _practise(self, review: str) -> None:
        """With new draws, since the player has now seen the old ones."""
        app, seed, steps = self.app, fresh_seed(), self.match.steps[: self.frames[self.place].steps]
        match = load_match(Record(self.game, self.match.setup, steps).text(), seed)
        level = level_of(self.save.players)
        players = [level if level in LEVELS else "strong"] * 2
        players[self.seat] = HUMAN
        Session.adopt(match, seed, players, Slot(app.store, self.game, practice=True).replace, PRACTICE)
        mistake = self.review.mistake_at(self.seat, len(steps))
        app.go(
            f"{self.game}/{PRACTICE}", screen=Practice(app, self.game, review, lambda: self._practise(review), mistake)
        )
