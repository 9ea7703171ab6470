"""A rival beside any table: its face, its twist and what it says."""

from abc import abstractmethod
from typing import Any

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rival
from page.browser import dom
from page.journey.locales import _
from page.journey.look import Look
from page.journey.parts import medallion, rival_facts, saying, tone
from page.play.scene import Scene
from page.play.table_screen import TableScreen
from page.ui.widgets import button, icon, language_switch, link, sheet

_LONG_LINE = 100
"""In bytes, so that a Japanese letter counts for more. Such a line is set smaller."""


class WithRival(TableScreen):
    look: Look
    rival: Rival

    @property
    def twist(self) -> str:
        return ""

    @abstractmethod
    def latest_line(self) -> str: ...

    @property
    def speaking(self) -> bool:
        """Whether that line has only just been said."""
        return False

    def tip(self, scene: Scene[Any]) -> str:
        return ""

    def under_name(self) -> str:
        return ""

    def line_is_elsewhere(self) -> bool:
        """Whether a result panel shows it."""
        return False

    def bar(self, scene: Scene[Any], title: str, back: str, *controls: Child) -> Markup:
        name, way_out = str(self.rival.name), _("Back") if back else _("Home")
        heading = tag("h1", title or name, tabindex=-1, id="title")
        rulings = not self.twist and self.rulings_note(scene)  # A twist says its own ruling.
        return tag(
            "header.bar.with-rival",
            link(
                ".round",
                back,
                icon("chevron-left") if back else icon("house"),
                aria_label=way_out,
                title=way_out,
                id="back",
            ),
            button(".face", self.on_rival, medallion(self.rival), spoken=_("About {name}", name=name), id="rival"),
            tag(".titled", heading, rulings)
            if rulings
            else tag(".named", heading, tag("small", name if title else self.under_name())),
            self._strip(scene),
            controls,
            language_switch(),
            when={"speaking": self.speaking},
            data_twisted=self.look.twisted(self.rival) if self.twist else None,
            style=tone(self.rival),
        )

    def _strip(self, scene: Scene[Any]) -> Markup:
        """It has room of its own, always the same, so that no words cover or move anything."""
        line = "" if self.line_is_elsewhere() else self.latest_line()
        said: Child = None
        if not self.speaking and (tip := self.tip(scene)):
            said = tag("p.tip", icon("graduation-cap"), tag("span", tip))
        elif line and (self.speaking or not self.twist):
            said = tag(
                "p.said",
                tag("span.unseen", f"{self.rival.name}: "),
                tag("span", line),
                when={"long": len(line.encode()) > _LONG_LINE},
            )
        if dom.prefers(dom.WIDE):  # The column beside the table shows these words.
            return tag(".unseen", tag("", said, role="status"))
        return tag(".rival-strip", self._twist_line(), tag("", said, role="status"))

    def _twist_line(self) -> Child:
        return self.twist and tag("p.twist", icon("zap"), tag("span", self.twist), id="twist")

    def aside(self, scene: Scene[Any]) -> Child:
        tip = self.tip(scene)
        present = tag(
            ".at-table",
            not self.line_is_elsewhere() and saying(self.rival, self.latest_line()),
            self._twist_line(),
            tip and tag("p.tip", icon("graduation-cap"), tag("span", tip)),
        )
        return [present, super().aside(scene)]

    def on_rival(self) -> None:
        def about() -> Markup:
            facts = rival_facts(self.look, self.rival, self.twist)
            return sheet(f"{self.rival.name} · {self.rival.title}", saying(self.rival, self.latest_line()), facts)

        self.shell.open_sheet(about)
