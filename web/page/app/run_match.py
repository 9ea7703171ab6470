"""Joins two features: a match with a rival has the coach's hints, though in a run only a few."""

from typing import Any

from fudaba.core.markup import Child, tag
from page.coach.hints import CoachedMatch
from page.journey.keeping import HINTS_IN_A_MATCH
from page.journey.locales import _
from page.journey.match_screen import RivalMatch, RunMatch
from page.play.scene import Scene
from page.ui.widgets import button, icon


class CoachedRivalMatch(RivalMatch, CoachedMatch):
    pass


class CoachedRunMatch(RunMatch, CoachedMatch):
    def help_button(self, scene: Scene[Any]) -> Child:
        return button(
            ".round.counted",
            self.on_hint,
            icon("lightbulb"),
            tag("b", self.kept.hints_left),
            spoken=_("Hint: {n} left", n=self.kept.hints_left),
            enabled=scene.deciding,
            id="do-hint",
            aria_keyshortcuts="H",
        )

    def on_hint(self) -> None:
        if self.kept.take_hint(self.session.match):
            self.hints.on_hint()
        else:
            self.table.remark = _("On a journey, you get {n} hints per match.", n=HINTS_IN_A_MATCH)
