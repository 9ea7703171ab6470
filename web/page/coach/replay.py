"""A past match, step by step, with the coach's review."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from fudaba import Match, load_match
from fudaba.core.chance import fresh_seed
from fudaba.core.markup import Child, tag
from fudaba.core.record import Record
from fudaba.core.timeline import Position, positions
from fudaba.formats.packing import pack
from fudaba.opponents.dial import setting_of
from page.browser import dom, files
from page.coach.chances import percent
from page.coach.practice import Practice
from page.coach.review import Review
from page.locales import _
from page.play.journeys import run_at_result
from page.play.players import Player, Role, names_of, own_seat, players_in, rival_among, seated
from page.play.saving import save_of
from page.play.scene import Scene
from page.play.screen import Shell
from page.play.table_screen import TableScreen
from page.storage.reviews import KeptReview
from page.storage.saves import PRACTICE, Save
from page.storage.slots import Slot
from page.ui.actions import field, tap
from page.ui.widgets import button, choice, copyable, icon, icon_button, sheet

ALL_CARDS = "all"


class Replay(TableScreen):
    def __init__(self, shell: Shell, save: Save, match: Match[Any], kept: KeptReview | None, side: int) -> None:
        """`side` is the seat to show if the player has none of their own in the match."""
        super().__init__(shell, match.game.name)
        self.save, self.match, self.review = save, match, Review(save, match, kept)
        self.players, self.log.on_event = players_in(save), self.on_go_to_event
        self._own_seat = own_seat(self.players)
        self.seat = side if self._own_seat is None else self._own_seat
        self.all_cards = False
        self._way_back = run_at_result(shell.store, save) or "history"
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
        shell.spawn(self.review.run(shell.worker, shell.store, self._progressed), for_screen=True)
        self._open_at_worst()

    def reconnected(self) -> None:
        if self.review.failure:
            self.shell.spawn(self.review.run(self.shell.worker, self.shell.store, self._progressed), for_screen=True)

    def _progressed(self) -> None:
        self._open_at_worst()
        self.shell.draw()

    def _open_at_worst(self) -> None:
        """Where the match turned, unless the player has gone elsewhere in the meantime."""
        if self._touched or not self.review.done:
            return
        if mistakes := self.review.mistakes(self.seat):
            self.on_go_to_step(mistakes[0].decision.index)
        elif turning := self.review.turning_points[self.seat]:
            self.on_go_to_step(turning.steps)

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
            names=names_of(game, self.players),
            players=tuple(self.players),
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
            not self.save.can_go_on
            and icon_button("eye", self.on_views, _("Whose cards to show"), aria_keyshortcuts="V"),
            icon_button("share-2", self.on_share, _("Share")),
        ]
        return self.layout(scene, controls, title=_("Review"), back=self._way_back, dock=self._dock(scene))

    def shown(self) -> None:
        super().shown()
        mistake = self.review.mistake_at(self.seat, self.frames[self.place].steps)
        dom.point_at(self.table.card_in(self.scene(), mistake.verdict.best) if mistake else None)

    def aside(self, scene: Scene[Any]) -> Child:
        return [
            self.review.done
            and tag(
                "section.findings",
                self.review.summary(self.seat, self.on_go_to_step),
                tabindex=0,
                aria_label=_("Findings"),
            ),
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
            id="scrub",
            aria_label=_("Position"),
            aria_valuetext=f"{self.place}/{last} {caption}",
            **field("scrub", lambda place: self._go_to(int(place))),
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
                    tap(self.on_step, -1),
                    _("Step back"),
                    id="previous",
                    enabled=self.place > 0,
                    aria_keyshortcuts="ArrowLeft",
                    data_repeat=True,
                ),
                icon_button(
                    "chevron-right",
                    tap(self.on_step, 1),
                    _("Step forward"),
                    id="next",
                    enabled=self.place < last,
                    aria_keyshortcuts="ArrowRight",
                    data_repeat=True,
                ),
                icon_button("list-checks", self.on_findings, _("Findings"), aria_keyshortcuts="F"),
                button(
                    ".button.primary.main",
                    self.on_retry,
                    icon("rotate-ccw"),
                    _("Try again from here"),
                    enabled=frame.state.result is None,
                    id="retry-here",
                ),
            ),
            aria_label=_("Review"),
        )

    def on_step(self, by: int) -> None:
        self._go_to(self.place + by)

    def on_go_to_step(self, steps: int) -> None:
        self.shell.open_sheet(None)
        self._go_to(bisect_left(self._stops, steps))

    def on_go_to_event(self, index: int) -> None:
        self.shell.open_sheet(None)
        self._go_to(bisect_left([frame.events for frame in self.frames], index + 1))

    def _go_to(self, place: int) -> None:
        self.place = min(max(place, 0), len(self.frames) - 1)

    def on_findings(self) -> None:
        self.shell.open_sheet(
            lambda: sheet(_("Findings"), tag(".findings", self.review.summary(self.seat, self.on_go_to_step)))
        )

    def on_views(self) -> None:
        def views() -> Markup:
            names = self.scene().names
            options = {str(seat): (name, _("Only what this side could see")) for seat, name in enumerate(names)}
            options[ALL_CARDS] = _("All cards"), _("Both sides' hidden cards")
            chosen = ALL_CARDS if self.all_cards else str(self.seat)
            return sheet(_("Whose cards to show"), choice(_("View"), "view", self.on_view, options, chosen, ".roomy"))

        self.shell.open_sheet(views)

    def on_view(self, view: str) -> None:
        self.all_cards = view == ALL_CARDS
        self.seat = self.seat if self.all_cards else int(view)

    def on_share(self) -> None:
        side = self.seat if self._own_seat is None else self._own_seat
        address = dom.public_link(f"record/{pack(self.save.record)}/{side}") if self.match.result is not None else None
        self.shell.open_sheet(
            lambda: sheet(
                _("Share this match"),
                address and copyable(_("Link"), "record-link", address),
                button(".button", self.on_download, icon("download"), _("Download the record")),
            )
        )

    def on_download(self) -> None:
        files.download(f"fudaba-{self.game}-{self.save.id}.json", self.save.record)

    def on_retry(self) -> None:
        self._practise(dom.address())

    def _practise(self, review: str) -> None:
        """With new draws, since the player has now seen the old ones."""
        shell, seed, steps = self.shell, fresh_seed(), self.match.steps[: self.frames[self.place].steps]
        match = load_match(Record(self.game, self.match.setup, steps).text(), seed)
        rival = rival_among(self.players)
        if not (rival and rival.role is Role.COMPUTER and setting_of(rival.name)):
            rival = Player(Role.COMPUTER, "strong")
        players = seated(self.seat, rival)
        Slot(shell.store, self.game, practice=True).replace(save_of(match, players, PRACTICE, seed))
        again, mistake = partial(self._practise, review), self.review.mistake_at(self.seat, len(steps))
        shell.go(f"{self.game}/{PRACTICE}", opener=partial(Practice, shell, self.game, review, again, mistake))
