from collections.abc import Mapping, Sequence
from typing import ClassVar
from unicodedata import east_asian_width

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.twinkle import GAME
from fudaba.twinkle.cards import CardSet, Character
from fudaba.twinkle.cardtext import attribute_name
from page.play.card_sets import NamedSet
from page.storage.store import Store
from page.twinkle.card_form import CharacterForm
from page.twinkle.cards import WHOLE_CARDS_AT_ONCE, text_of, whole_card
from page.twinkle.locales import _
from page.twinkle.own_decks import Decks
from page.twinkle.pictures import portrait
from page.ui.credit import portrait_credit
from page.workshop.design import CardDesign, Cutout
from page.workshop.lettering import widest_word
from page.workshop.summaries import section

# For printing: how much fits a card at full size, and what a name or a line's frame takes up, in Latin letters.
_ROOM, _FRAME = 450, 55


class BattleDesign(CardDesign[Character]):
    form = CharacterForm
    blank: ClassVar = {
        "attribute": "attack",
        "hp": "50",
        "skill1_kind": "normal",
        "skill1_row": "front",
        "skill1_stars": "1",
        "skill1_does": "damage 20",
        "skill1_target": "one front",
    }
    cards_stand_alone = True
    drawn_at_once = WHOLE_CARDS_AT_ONCE
    theme = ".starry"
    copies = (1, 2)

    def listed(self, cards: CardSet) -> Sequence[Character]:
        return list(cards)

    def face(self, card: Character) -> Markup:
        return whole_card(card)

    def token(self, card: Character) -> Markup:
        return portrait(card)

    def census(self, cards: CardSet) -> str:
        return " · ".join(f"{attribute_name(name)} {len(ids)}" for name, ids in cards.of_attribute.items())

    def picks_to_try(self, store: Store, kept: NamedSet, picks: Mapping[str, str]) -> dict[str, str]:
        """Beginner mode would switch off their abilities and round skills."""
        if kept.ours:
            return {}
        deck = Decks(store, kept).to_try(picks.get("deck", ""))
        return {"beginner": "False"} | ({"deck": deck.id} if deck else {})

    def cutouts(self, cards: CardSet) -> list[Cutout]:
        back = tag("span.night-back", tag("i"), tag("b", GAME.title()))
        return [Cutout(tag("span", whole_card(card), style=_sizes(card)), back) for card in cards]

    def chips(self) -> list[Markup]:
        """T2: enough for twelve cards on the field."""
        damage = [("damage", _("Damage"), str(n), count) for n, count in ((10, 18), (20, 9), (30, 5), (40, 4))]
        stars = [("stars", "★" * n, str(n), count) for n, count in ((1, 12), (2, 12), (3, 6), (4, 6))]
        others = [("sick", _("Sick"), "−10", 6), ("locked", _("Locked"), "×", 6), ("acted", _("Acted"), "✓", 12)]
        others += [("lasting", _("Round"), "R", 11), ("lead", _("Lead"), "1", 1)]
        return [
            tag(f"span.disc.{kind}-disc", tag("small", label), tag("b", sign))
            for kind, label, sign, count in (*damage, *stars, *others)
            for _copy in range(count)
        ]

    def rule_summary(self, cards: CardSet) -> Child:
        return [
            section(
                _("Aim"),
                _("Win when seven enemy cards are in the graveyard, or the enemy field is empty or all Locked."),
                _("If an action makes both sides win, the side that acted loses. After round 30, it is a draw."),
            ),
            section(
                _("Setting up"),
                _("Each side shuffles a deck of 18 different cards: six Attack, six Magic and six Trick."),
                _("A field has three front and three back squares. Toss to see who goes first."),
                _("Take turns to reveal a card and place it, until each side has four."),
            ),
            section(
                _("A round"),
                _("Every card on the field gains a star. A card that would get a fifth vanishes to the graveyard."),
                _("Take turns, first player first. A side whose cards have all acted gets no turn."),
                _("When all have acted, remove the Acted and Round chips. The other side now goes first."),
                ordered=True,
            ),
            section(
                _("Your turn"),
                _(
                    "Summon: if you have an empty square, place your top card with one star. If all the empty "
                    "squares are in one row, an ally may slide into one to make room."
                ),
                _(
                    "Move: pick a card that has not acted. It may move for a star a step, trading places with any "
                    "ally that can move."
                ),
                _("Attack: use one skill or wait, then take an Acted chip. A card falls when damage reaches its HP."),
                ordered=True,
            ),
            section(
                _("Skills"),
                _("A skill needs its row and its stars. Only a spend skill uses the stars up."),
                _("“One front enemy” reaches the back row if the front is empty. No other attack changes rows."),
                _("An added effect is your choice, on targets that survive. Blue is free, and red costs one star."),
                _("A round skill lasts until the round ends or its card falls."),
                _("An ability works while its card has the stars. Declare an optional one with the skill."),
            ),
            section(
                _("Statuses"),
                _("Sick: takes 10 damage whenever it gets an Acted chip."),
                _("Locked: cannot move, use skills or use its ability."),
                _("Each lasts until it is cured, or replaced by the other."),
            ),
            tag("p.credit", portrait_credit()),
        ]


def _sizes(card: Character) -> str:
    return f"--fit:{_fit(card):.2f};--word:{widest_word(str(card.name)):.1f}"


def _fit(card: Character) -> float:
    """The size of its type, as a share of the usual."""
    text = text_of(card)
    words = [text.name * 3, text.title, *(f"{skill.name}{skill.does}{skill.effect or ''}" for skill in text.skills)]
    words += [text.ability.name + text.ability.does] if text.ability else []
    length = sum(_FRAME + len(line) + sum(map(_is_wide, line)) for line in words) - 2 * _FRAME
    return float(min(1, (_ROOM / length) ** 0.5))


def _is_wide(letter: str) -> bool:
    return letter.isupper() or east_asian_width(letter) in "WFA"
