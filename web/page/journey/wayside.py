"""A stop that is no match: its story, its prizes, and what came of the choice."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey import speech
from fudaba.journey.data import Wayside
from fudaba.journey.progress import LIFE
from page.journey.locales import _, ngettext
from page.journey.look import Look, Prize
from page.journey.parts import banner, hearts, medallion, paragraphs
from page.journey.screen import RunScreen
from page.ui.actions import tap
from page.ui.widgets import button, icon

_SIDES_OF_A_DIE = 6


def prize_words(look: Look, prize: str) -> Prize:
    return Prize(_("Rest"), _("Regain a lost life.")) if prize == LIFE else look.prize_words(prize)


def odds(wayside: Wayside) -> str:
    """Nothing, unless it is a gamble."""
    wins = round(_SIDES_OF_A_DIE * wayside.chance)
    return _("One throw, with a {n} in 6 chance. Lose, and it costs a life.", n=wins) if wayside.chance < 1 else ""


def preview(look: Look, wayside: Wayside) -> Markup:
    """For a player who has yet to beat the rival before it."""
    prizes = [prize_words(look, prize).effect for prize in wayside.prizes]
    effect = [_("One of these:"), " ", *prizes] if len(prizes) > 1 else prizes
    words = (tag("small", line) for line in [*effect, odds(wayside)] if line.strip())
    return tag(
        ".goal-card.beyond", medallion(wayside), tag("span", tag("b", _("Then: {place}", place=wayside.name)), words)
    )


class AtWayside(RunScreen):
    def render(self) -> Markup:
        run, wayside, visit = self.run, self.run.wayside, self.run.visit
        assert wayside is not None
        lives = hearts(run, just_lost=visit is not None and not visit.lucky)
        return self.framed(
            ".paper.tale-of.at-wayside",
            self.journey.title(),
            tag(
                "section",
                banner(self.look, medallion(wayside), tag(".naming", tag("h2", str(wayside.name)))),
                tag("", paragraphs(speech.at_wayside(run)), role="status"),
            ),
            tag(
                "section",
                tag("ul.terms", tag("li", lives, ngettext("{n} life", "{n} lives", run.lives))),
                not visit and [self._prize(wayside, prize) for prize in wayside.prizes],
            ),
            tag(
                ".actions.sticky",
                button(".button" if run.prizes else ".button.primary", self.on_walk_on, _("Walk on"), id="walk-on"),
            ),
        )

    def _prize(self, wayside: Wayside, prize: str) -> Child:
        name, effect = prize_words(self.look, prize)
        is_open = prize in self.run.prizes
        if wayside.chance < 1:
            name, effect = _("Throw the die"), f"{effect} {odds(wayside)}"
        if not is_open:
            effect = _("You have not lost a life.") if prize == LIFE else _("You cannot stake your last life.")
        words = tag("span", tag("b", name), " ", tag("small", effect))
        chosen = tap(self.on_choose, prize)
        return button(".goal-card.choose", chosen, words, icon("chevron-right"), enabled=is_open, id=f"choose-{prize}")

    def on_choose(self, prize: str) -> None:
        self.kept.step_to(self.run.choose(prize))
        self.shell.settings.sound("star" if self.run.visits[-1].lucky else "block")
        self.shell.reopen()

    def on_walk_on(self) -> None:
        self.kept.step_to(self.run.walk_on())
        self.shell.reopen()
