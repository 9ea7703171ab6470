"""Choosing decks, beginner mode and the house rulings for a battle."""

import random
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from fudaba.core.chance import fresh_seed
from fudaba.core.game import Setup
from fudaba.core.markup import Child, tag
from fudaba.twinkle import GAME
from fudaba.twinkle.options import CHOICES, FIRST_RELEASE, Options
from fudaba.twinkle.view import BattleView
from fudaba.twinkle.vocabulary import CARD_FORMAT, ZODIAC
from page.play.choices import SetupForm
from page.play.players import YOU
from page.play.rulings import changed_rulings
from page.play.set_picker import set_picker, set_stand_in
from page.storage.saves import FRIEND, HUMAN
from page.twinkle import rulings
from page.twinkle.locales import _
from page.twinkle.own_decks import Deck, Decks
from page.twinkle.pictures import portrait
from page.ui.widgets import button, choice, dropdown, link

if TYPE_CHECKING:
    from fudaba.journey.data import Rival

SURPRISE = "surprise"
# T8: the author advises it for a first battle.
_AT_FIRST = {**asdict(Options(beginner=True)), "deck": "", "rival_deck": SURPRISE}


class BattleForm(SetupForm):
    seats_differ = False

    @property
    def _box(self) -> Decks:
        return Decks.chosen(self.store, self.choices)

    def _chosen(self, name: str) -> Any:
        """What was picked, unless it is no longer on offer."""
        picked = self.choices.picks.get(name)
        if name in CHOICES:
            return next((value for value in CHOICES[name] if str(value) == picked), _AT_FIRST[name])
        return picked if picked in self._box.playable() else _AT_FIRST[name] or self._box.ready_made()[0].id

    def stand_ins(self) -> dict[str, str]:
        decks = {name: self._chosen(name) for name in ("deck", "rival_deck") if self._stands_in(name)}
        return set_stand_in(self.store, GAME.name, self.choices) | decks

    def _stands_in(self, name: str) -> bool:
        return self.choices.picks.get(name, "") not in ("", self._chosen(name))

    def _why_not_picked(self, name: str) -> Child:
        if not self._stands_in(name):
            return None
        if deck := self._box.get(self.choices.picks[name]):
            words: Child = [
                _("“{name}” is unfinished, so another deck is chosen here.", name=deck.title),
                " ",
                link("", f"{GAME.name}/decks/{deck.id}", _("Finish it")),
            ]
        else:
            words = _("The deck that you last chose is not among these, so another is chosen here.")
        return tag("p.problem", words, role="alert")

    def _constellation(self) -> "Rival | None":
        """The rival whose own deck is played. With a set of the player's own, a rival brings only its habit."""
        return self.choices.rival(self.store, GAME.name) if self._box.set.ours else None

    def setup(self) -> Setup:
        decks, own, rival = self._box.playable(), self._chosen("deck"), self._chosen("rival_deck")
        if rival == SURPRISE:
            rival = random.Random(fresh_seed()).choice([deck.id for deck in self._box.ready_made() if deck.id != own])
        cards, pair = self._box.set.for_setup, [list(decks[own].cards), list(decks[rival].cards)]
        if constellation := self._constellation():
            from fudaba.twinkle.journey import NIGHT

            cards, pair[1] = CARD_FORMAT.newest(ZODIAC), list(NIGHT.deck_of(constellation))
        return {
            "cards": cards,
            "decks": pair if self.choices.players[0] == YOU else pair[::-1],
            **{name: self._chosen(name) for name in CHOICES},
        }

    def render(self) -> Child:
        rivals = {key: deck.title for key, deck in self._box.playable().items()}
        picks_other_deck = self.choices.opponent != FRIEND and not self._constellation()
        return [
            set_picker(self.store, GAME.name, self.choices),
            choice(_("Rules"), "beginner", self.choices.picker("beginner"), _modes(), str(self._chosen("beginner"))),
            changed_rulings(
                self.rulings_changed(), button(".button", self.on_reset_rulings, _("Reset"), id="reset-rulings")
            ),
            self.deck_field(),
            picks_other_deck and self._why_not_picked("rival_deck"),
            picks_other_deck
            and dropdown(
                self._deck_of(1) if self.choices.opponent == HUMAN else _("Your opponent’s deck"),
                "rival_deck",
                self.choices.picker("rival_deck"),
                {SURPRISE: _("A ready-made deck, at random"), **rivals},
                self._chosen("rival_deck"),
            ),
            link(".text", "twinkle-master/decks", _("Build or share a deck")),
            tag(
                "details",
                tag("summary", _("House rulings")),
                tag(
                    ".fields",
                    tag("p.note", _("We have only part of the rulebook. If you know better, correct us here.")),
                    (
                        dropdown(label, name, self.choices.picker(name), values, str(self._chosen(name)))
                        for name, (label, values) in rulings.wordings().items()
                    ),
                ),
                id="house-rulings",  # So that it stays open when the box above it comes or goes.
            ),
        ]

    def deck_field(self) -> Child:
        decks = choice(
            self._deck_of(0) if self.choices.opponent == HUMAN else _("Your deck"),
            "deck",
            self.choices.picker("deck"),
            {key: ([deck.title, _leaders(deck)], deck.plan) for key, deck in self._box.playable().items()},
            self._chosen("deck"),
            classes=".roomy",
        )
        return [self._why_not_picked("deck"), decks]

    def _deck_of(self, seat: int) -> str:
        return _("{side}’s deck", side=self.choices.name_at(seat) or GAME.seat_names()[seat])

    def describe(self, setup: Setup) -> list[str]:
        return [_modes()[str(setup["beginner"])][0], *rulings.changed(setup)]

    @staticmethod
    def rulings_changed_in(view: BattleView) -> list[str]:
        """The size of the opening stops mattering once it is over."""
        in_force = {name: getattr(view.options, name) for name in rulings.OURS}
        return rulings.changed(in_force | ({"opening_cards": rulings.OURS["opening_cards"]} if view.round else {}))

    @staticmethod
    def earlier_rulings_in(view: BattleView) -> str:
        earlier = Options.checked({**rulings.OURS, **FIRST_RELEASE, "beginner": view.options.beginner})
        return _("No trading places") if view.options == earlier else ""

    def rulings_changed(self) -> list[str]:
        return rulings.changed({name: self._chosen(name) for name in rulings.OURS})

    def on_reset_rulings(self) -> None:
        for name in rulings.OURS:
            self.choices.picks.pop(name, None)


def _leaders(deck: Deck) -> Child:
    """A face for each attribute."""
    first_of_each = {card.attribute: card for card in map(deck.card_set.__getitem__, reversed(deck.cards))}
    return tag("span.leaders", map(portrait, reversed(first_of_each.values())))


def _modes() -> dict[str, tuple[str, str]]:
    return {
        "True": (_("Beginner mode"), _("No abilities or round skills")),
        "False": (_("Full game"), _("Everything on the cards")),
    }
