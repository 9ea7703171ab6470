"""A rival before the match, with all that it takes to plan; and the player's own deck."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey import speech
from fudaba.journey.data import Rival
from fudaba.opponents import LEVELS
from page.journey.keeping import KeptRun, collection_of
from page.journey.locales import _
from page.journey.look import Look
from page.journey.parts import banner, card_tile, fact_list, hearts, medallion, rival_facts, tone, twist_fact
from page.journey.screen import RunScreen
from page.journey.wayside import preview
from page.play.screen import Shell
from page.ui.widgets import button, link

_PIPS = 7


class Meeting(RunScreen):
    def __init__(self, shell: Shell, look: Look, kept: KeptRun, rival: Rival) -> None:
        super().__init__(shell, look, kept)
        self.rival, self.encounter = rival, kept.run.encounter(rival)
        self.known = rival.id in collection_of(shell.store, self.game).beaten

    def render(self) -> Markup:
        run, rival, look = self.run, self.rival, self.look
        can_fight = rival in run.ways
        portrait = tag(".portrait-of", look.in_full(rival) or [look.figure(rival), medallion(rival)])
        naming = tag(".naming", tag("small", str(rival.title)), tag("h2", str(rival.name)), self._strength())
        person = tag(
            "section.person",
            banner(look, portrait, naming),
            can_fight and tag("p.bubble.below", speech.greeting(run, rival, known=self.known)),
            (twist := self.journey.twist(run, rival)) and tag("dl.rival-facts", twist_fact(twist)),
            look.about_twist(run, rival),
            self._rewards(),
            style=tone(rival),
        )
        decks = tag(
            "section.decks-met",
            rival_facts(look, rival),
            can_fight and look.notice(look.rival_deck(run, rival), self.cards_met()),
            tag("h2", _("{name}’s deck", name=rival.name)),
            (about := look.words().about_deck) and tag("p.note", about),
            fact_list(self.journey.matchup(run, rival)),
            tag(".theirs", self.deck(look.rival_deck(run, rival))),
            tag("details", tag("summary", _("Your deck")), self.own_deck()),
        )
        back = link(".button", self.kept.address, _("Back"))
        fight = can_fight and button(
            ".button.primary", self.on_fight, look.words().fight, hearts(run), id="fight", aria_keyshortcuts="E"
        )
        return self.framed(
            ".paper.two-parts",
            _("Rival {n} of {all}", n=run.stage_of(rival) + 1, all=len(run.route)),
            person,
            decks,
            tag(".actions.sticky", back, fight),
            back=self.kept.address,
        )

    def _rewards(self) -> Child:
        """No offer follows the last match."""
        if self.rival in self.run.beaten or self.run.stage_of(self.rival) == len(self.run.route) - 1:
            return None
        words, cards = self.look.rewards(self.run, self.rival)
        tiles = (card_tile(self.look, card, self.on_read) for card in cards)
        wayside = self.run.stop_of(self.rival).wayside
        beyond = wayside is not None and preview(self.look, wayside)
        stakes = tag(".stakes", tag("h2", _("If you win")), tag(".slots.rewards", tiles), tag("p.note", words))
        return [stakes, beyond]

    def _strength(self) -> Child:
        strength = self.encounter.strength
        lit = 1 + round(strength / (len(LEVELS) - 1) * (_PIPS - 1))
        pips = tag(
            "span", (tag("i", when={"on": pip < lit}) for pip in range(_PIPS)), role="img", aria_label=f"{lit}/{_PIPS}"
        )
        return tag("p.strength", _("Skill"), pips, self.look.skill(strength))

    def on_fight(self) -> None:
        self.kept.fight(self.rival)
        self.shell.go(self.kept.address, replace=True)


class OwnDeck(RunScreen):
    def render(self) -> Markup:
        run, aims = self.run, self.look.aims(self.run)
        return self.framed(
            ".paper.own-deck.two-parts" if aims else ".paper.own-deck",
            _("Your deck"),
            tag("section", fact_list(self.journey.facts(run, run.deck)), self.own_deck()),
            tag("section", aims),
            tag(".actions.sticky", link(".button.primary", self.kept.address, _("Back"))),
            back=self.kept.address,
        )
