"""How a run begins and how it ends."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey import speech
from fudaba.journey.data import Rival
from fudaba.journey.links import code_of
from fudaba.journey.progress import LOST, WON, Fight
from fudaba.journey.run import Run, journey_of
from page.journey.keeping import KeptRun, collection_of, fresh_run
from page.journey.locales import _, ngettext
from page.journey.look import Look
from page.journey.parts import banner, card_tile, hearts, medallion, paragraphs, progress, run_label
from page.journey.screen import JourneyScreen, RunScreen
from page.play.journeys import after_lesson, has_played, run_under_way
from page.play.results import petals
from page.play.screen import Shell
from page.ui.actions import tap
from page.ui.widgets import button, icon, link

AT_ONCE = "begin"
"""After a run's address, this passes over a prologue that the player has read."""


class Prologue(JourneyScreen):
    """Nothing is stored until the player sets out, so a link to a run can be looked at freely."""

    def __init__(self, shell: Shell, look: Look, run: Run) -> None:
        super().__init__(shell, look)
        self.run = run

    def render(self) -> Markup:
        run, store, game = self.run, self.shell.store, self.game
        terms = [
            tag("li", icon("swords"), _("{n} rivals", n=len(run.route))),
            tag("li", icon("heart"), ngettext("{n} life", "{n} lives", run.rank.lives)),
            tag("li", icon("layers"), _("A deck you shape")),
        ]
        if has_played(store, game):
            actions = [button(".button.primary", self.on_set_out, _("Set out"), id="set-out", aria_keyshortcuts="E")]
        else:
            actions = [
                button(".button", self.on_set_out, _("I know the rules"), id="set-out"),
                button(".button.primary", self.on_learn, _("Learn as you play"), id="learn"),
            ]
        return self.frame(
            ".paper.tale-of",
            _("Journey"),
            banner(
                self.look,
                self.look.party(),
                tag(".naming", tag("small", run_label(run)), tag("h2", self.journey.title())),
            ),
            tag("ul.terms", terms),
            paragraphs(speech.prologue(run)),
            (
                tag("p.rank-rule", tag("b", str(rank.name)), " ", str(rank.rule))
                for rank in self.journey.ranks[1 : run.rank.number]
            ),
            run_under_way(store, game) and tag("p.note", _("Your other run is saved, and you can go back to it.")),
            tag("p.note", _("Journeys are our own addition. Every match follows the original game's rules.")),
            tag(".actions.sticky", actions),
            controls=link(".round", f"{game}/journeys", icon("map"), aria_label=_("Ranks and other runs")),
        )

    def on_learn(self) -> None:
        self.shell.store.prefer(after_lesson(self.game), f"{self.game}/journey/{code_of(self.run)}/{AT_ONCE}")
        self.shell.go(f"{self.game}/learn")

    def on_set_out(self) -> None:
        self.shell.go(KeptRun.begin(self.shell.store, self.run).address, replace=True)


class Ending(RunScreen):
    def render(self) -> Markup:
        run, look = self.run, self.look
        cleared = run.phase == "cleared"
        headline = look.words().cleared if cleared else _("This run is over")
        crest = tag(".finale", look.party(run.phase), cleared and tag(".prize", look.prize(run.rank.number)))
        hints = len(self.kept.stored.hints)
        tally = [
            tag("li", icon("swords"), progress(run)),
            tag("li", hearts(run)),
            tag("li", icon("lightbulb"), ngettext("{n} hint", "{n} hints", hints) if hints else _("No hints")),
        ]
        return self.framed(
            ".paper.tale-of.cleared" if cleared else ".paper.tale-of.failed",
            self.journey.title(),
            banner(look, crest, tag(".naming", tag("small", run_label(run)), tag("h2", headline, id="ending"))),
            bool(run.fights) and tag("ol.trail", map(_fight, run.fights), aria_label=_("Matches")),
            tag("ul.terms", tally, (aims := look.aims_in_brief(run)) and tag("li", aims)),
            paragraphs(speech.ending(run)),
            self._opened_start(),
            self._next_goal(),
            self._finds(),
            tag("details", tag("summary", _("Your deck")), self.own_deck()),
            tag(".actions.sticky", button(".button", self.menu.on_share, icon("share-2"), _("Share")), self._again()),
            cleared and petals(),
        )

    def _next_rank(self) -> int:
        rank = self.run.rank.number + (self.run.phase == "cleared")
        return min(rank, collection_of(self.shell.store, self.game).open_rank(self.journey))

    def _nemesis(self) -> Rival | None:
        """The rival who ended the run, if the player has never beaten them."""
        beaten, rival = collection_of(self.shell.store, self.game).beaten, self.run.rival
        return rival if rival and rival.id not in beaten else None

    def _opened_start(self) -> Child:
        starts = journey_of(self.game).starts
        opened = [starts[name] for name in self.kept.found("start") if name in starts]
        return [
            tag(
                ".goal-card.opened",
                medallion(start),
                tag(
                    "span",
                    tag("b", _("New start unlocked: {start}", start=start.name)),
                    " ",
                    tag("small", str(start.plan)),
                ),
            )
            for start in opened
        ]

    def _next_goal(self) -> Markup:
        run, ranks = self.run, self.journey.ranks
        if run.phase == "failed":
            goal = _("Next goal: clear {rank}", rank=ranks[self._next_rank() - 1].name)
            detail = _("Each run has a new map and new offers.")
            if rival := self._nemesis():
                goal, detail = (
                    _("Next goal: beat {name}", name=rival.name),
                    _("Set out again, and you will find {name} on the new map.", name=rival.name),
                )
        elif run.rank.number < len(ranks):
            higher = ranks[run.rank.number]
            goal, detail = _("{rank} unlocked", rank=higher.name), str(higher.rule)
        else:
            goal, detail = _("The highest rank"), _("Next goal: fill your collection, or try the run of the day.")
        prize = self.look.prize(self._next_rank())
        return link(
            ".goal-card", f"{self.game}/journeys", prize, tag("span", tag("b", goal), " ", tag("small", detail))
        )

    def _finds(self) -> Child:
        rivals = [self.journey.rivals[name] for name in self.kept.found("rival") if name in self.journey.rivals]
        cards = [card for card in self.kept.found("card") if card in self.journey.collectable]
        return bool(rivals or cards) and tag(
            "section.finds",
            tag("h2", _("New in your collection")),
            tag(".faces-met", (tag("span", medallion(rival), tag("small", str(rival.name))) for rival in rivals)),
            tag(".slots", (card_tile(self.look, card, self.on_read) for card in cards)),
            link(".button", f"{self.game}/collection", _("Use them in ordinary matches")),
        )

    def _again(self) -> Markup:
        rank = self.journey.ranks[self._next_rank() - 1]
        label = _("On to {rank}", rank=rank.name) if rank.number > self.run.rank.number else _("Set out again")
        return button(".button.primary", tap(self.on_again, rank.number), label, id="again", aria_keyshortcuts="E")

    def on_again(self, rank: int) -> None:
        """One who has just read the story of this rank goes straight to the map."""
        address = f"{self.game}/journey/{code_of(fresh_run(self.game, rank, self._nemesis(), self.run))}"
        self.shell.go(f"{address}/{AT_ONCE}" if rank == self.run.rank.number else address)


def _fight(fight: Fight) -> Markup:
    seal, word = {WON: ("勝", _("won")), LOST: ("負", _("lost"))}.get(fight.result) or ("分", _("drawn"))
    return tag(
        f"li.{fight.result}",
        medallion(fight.rival),
        tag("span.seal", seal, aria_hidden=True),
        tag("span.unseen", f"{fight.rival.name}: {word}"),
    )
