from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from markupsafe import Markup

from fudaba.core.game import SEATS
from fudaba.core.markup import Child, join, tag
from fudaba.formats.cardfile import Cells
from fudaba.zenshinken.cards import CardSet, Technique, seat_names
from fudaba.zenshinken.rules import PASSES_TO_DRAW
from page.play.card_sets import NamedSet
from page.workshop.design import CardDesign, Cutout
from page.workshop.summaries import section
from page.zenshinken.card_form import TechniqueForm, digits_form
from page.zenshinken.cards import back, face, labelled_face
from page.zenshinken.locales import _


class BoutDesign(CardDesign[Technique]):
    form = TechniqueForm
    blank: ClassVar = {"marks": "middle"}
    cards_stand_alone = False
    copies = (1,)

    def listed(self, cards: CardSet) -> Sequence[Technique]:
        return cards.techniques

    def face(self, card: Technique) -> Markup:
        return join(labelled_face(card), len(card.seats) == 1 and tag("small.holder", seat_names()[card.seats[0]]))

    def token(self, card: Technique) -> Markup:
        return face(card)

    def census(self, cards: CardSet) -> str:
        return " · ".join(f"{name} {deck.bit_count()}" for name, deck in zip(seat_names(), cards.decks, strict=True))

    def new_card(self, kept: NamedSet) -> Cells:
        return {"stance": kept.cards.stances[0], **self.blank}

    def set_form(self, kept: NamedSet, on_change: Callable[[list[Cells]], None]) -> Child:
        return digits_form(kept, on_change)

    def cutouts(self, cards: CardSet) -> list[Cutout]:
        return [cutout for seat in SEATS for cutout in _cutouts_of(cards, seat)]

    def chips(self) -> list[Markup]:
        return [tag("span.disc", tag("small", _("Pass")), tag("b", n)) for n in range(1, PASSES_TO_DRAW + 1)]

    def rule_summary(self, cards: CardSet) -> Child:
        example = [_printed(card, seat) for seat in SEATS[::-1] for card in cards.techniques[1 - seat :][:1]]
        return [
            section(_("Aim"), _("Be the first to play every card in your deck and hand.")),
            section(
                _("Setting up"),
                _("One player is the Novice (red) and the other the Master (blue). Shuffle your deck and draw four."),
                _(
                    "Your two digit cards show your stance: {stances}. The Master chooses one, then the Novice.",
                    stances=", ".join(cards.stances),
                ),
                _("The Novice goes first."),
            ),
            section(
                _("Your turn"),
                _(
                    "Play one card whose stance number (white box) matches your stance, or pass. It replaces your "
                    "table card."
                ),
                _("Lay it head to head with the opposing card. A mark in a lane that card leaves open is a clean hit."),
                _(
                    "After a clean hit, you may follow up with a card that matches the link number (on black). It "
                    "may link too."
                ),
                _("Draw until you hold four cards, or your deck is empty."),
                _("Flip one of your two digit cards, if you like."),
                ordered=True,
            ),
            section(
                _("Details"),
                _("If there is no opposing card, nothing is a clean hit. Linking does not change your stance."),
                _("Take a chip for each pass, and return them all when a card is played. At six, the bout is a draw."),
            ),
            tag("figure.head-to-head", example, tag("figcaption", _("Head to head: each lane faces the same lane."))),
        ]


def _printed(card: Technique, seat: int) -> Markup:
    """The Master's lanes run the other way, since that card lies upside down to the Novice's."""
    return tag(f"span.for-seat-{seat}", face(card))


def _cutouts_of(cards: CardSet, seat: int) -> Iterator[Cutout]:
    for card in cards.techniques:
        if seat in card.seats:
            yield Cutout(_printed(card, seat), back(seat))
    for place, name in enumerate((_("Left digit"), _("Right digit"))):
        front, reverse = (
            tag(
                f"span.digit-card.for-seat-{seat}",
                tag("small", seat_names()[seat]),
                tag("b", digit),
                tag("small", name),
            )
            for digit in (cards.stances[0][place], cards.stances[-1][place])
        )
        yield Cutout(front, reverse, two_faced=True)
