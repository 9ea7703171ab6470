"""A run's first choice: the deck with which it begins."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Start
from page.journey.keeping import KeptRun, open_starts
from page.journey.locales import _, ngettext
from page.journey.look import Look
from page.journey.parts import banner, card_tile, medallion, tone
from page.journey.screen import RunScreen
from page.play.screen import Shell
from page.ui.actions import tap
from page.ui.widgets import button


class Starting(RunScreen):
    def __init__(self, shell: Shell, look: Look, kept: KeptRun) -> None:
        super().__init__(shell, look, kept)
        self.start = kept.run.starts[0]

    def render(self) -> Markup:
        run, start, words = self.run, self.start, self.look.words()
        are_open = open_starts(self.shell.store, run)
        deck = run.start_as(start).deck
        own = [card for card in deck if card not in run.deck]
        naming = tag(".naming", tag("h2", str(start.name)), tag("small", str(start.plan)))
        choice = tag(
            "section",
            tag("h2", words.start),
            tag(".starts", map(self._start, are_open), role="group", aria_label=words.start),
            self._locked([each for each in run.starts if each not in are_open]),
            banner(self.look, self.look.party(), naming),
            tag(".story", tag("p", str(start.story)), role="status"),
        )
        about = tag(
            "section",
            tag(".slots.rewards", (card_tile(self.look, card, self.on_read) for card in own)),
            self.look.notice(own, ()),
            tag("h2", _("The whole deck")),
            self.deck(deck, own),
        )
        label = tag("span", _("Set out"), tag("small", " ", str(start.name)))
        go = button(".button.primary", self.on_begin, label, id="begin", aria_keyshortcuts="E")
        return self.framed(".paper.two-parts.starting", self.journey.title(), choice, about, tag(".actions.sticky", go))

    def _start(self, start: Start) -> Markup:
        return button(
            ".start",
            tap(self.on_start, start.id),
            medallion(start),
            tag("b", str(start.name)),
            tag("span.unseen", f": {start.plan}"),
            style=tone(start),
            id=f"start-{start.id}",
            aria_pressed=start == self.start,
        )

    def _locked(self, starts: list[Start]) -> Child:
        note = ngettext(
            "{n} more to find. Finish a run, win or lose, to unlock it.",
            "{n} more to find. Each run you finish, win or lose, unlocks one.",
            len(starts),
        )
        return bool(starts) and tag(".unopened", (medallion(each, known=False) for each in starts), tag("p.note", note))

    def on_start(self, start: str) -> None:
        self.start = self.journey.starts[start]

    def on_begin(self) -> None:
        self.kept.step_to(self.run.start_as(self.start))
        self.shell.reopen()
