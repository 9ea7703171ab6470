"""What both players see: the race, the fighters, the piles, and the two techniques head to head."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import SET_SIZE, lane_bits, summary
from fudaba.zenshinken.view import BoutView
from page.play.scene import Scene
from page.ui.actions import tap
from page.ui.widgets import button
from page.zenshinken.cards import back, face, labelled_face, lane_letter, stance_shown
from page.zenshinken.locales import _, ngettext
from page.zenshinken.ring import ring
from page.zenshinken.taps import BoutTaps
from page.zenshinken.turn import BoutTurn, latest_chain


def rival_row(scene: Scene[BoutView], taps: BoutTaps) -> Markup:
    view = scene.view
    seat = 1 - view.seat
    if scene.opposite is None:
        label = ngettext(
            "{n} card in hand. See what they may hold.",
            "{n} cards in hand. See what they may hold.",
            view.hand_sizes[seat],
        )
        backs = [back(seat)] * view.hand_sizes[seat]
        hand = button(
            ".rival-hand",
            taps.on_unseen,
            tag("span.fan", backs, data_travel="rival-hand"),
            tag("small", _("Their cards")),
            spoken=f"{_('Their cards')}: {label}",
            id="unseen",
            aria_keyshortcuts="O",
        )
    else:
        hand = tag(".rival-hand.open.theirs", (labelled_face(view.cards[card]) for card in scene.opposite.hand))
    return tag(".rival", stance_shown(view.stances[seat], view.cards.stances), race(scene, seat), hand)


def race(scene: Scene[BoutView], seat: int) -> Markup:
    view, name, level = scene.view, scene.names[seat], scene.levels[seat]
    left, total = view.hand_sizes[seat] + view.deck_sizes[seat], view.cards.decks[seat].bit_count()
    to_move = (view.seat if scene.deciding else view.to_move) == seat and view.result is None
    return tag(
        f".race.seat-{seat}",
        tag("span.who", tag("b", name), tag("small", level)),
        tag("span.track", tag("span.steps"), tag("span.finish"), style=f"--done:{total - left};--total:{total}"),
        tag("span.left", _("{n} to go", n=left) if left else _("All played")),
        when={"to-move": to_move},
    )


def arena(scene: Scene[BoutView], turn: BoutTurn, taps: BoutTaps) -> Markup:
    chain, own = latest_chain(scene), scene.view.seat
    return tag(
        ".arena",
        ring(scene, turn),
        tag(".floor", _piles(scene, taps, own), _piles(scene, taps, 1 - own)),
        tag(".head-on", _half(scene, taps, 1 - own, chain), _lanes(scene, chain), _half(scene, taps, own, chain)),
    )


def _half(scene: Scene[BoutView], taps: BoutTaps, seat: int, chain: list[events.Played]) -> Markup:
    view, own = scene.view, seat == scene.view.seat
    linked = chain[:-1] if chain and chain[0].seat == seat else []
    if (tabled := view.table[seat]) is None:
        card = tag(".spot", tag("small", _("Your card") if own else _("Their card")))
    else:
        card = button(
            ".tabled",
            tap(taps.on_read, tabled),
            face(view.cards[tabled]),
            spoken=_("On the table for {who}: {card}", who=scene.names[seat], card=summary(view.cards[tabled])),
            id=f"table-{seat}-{tabled}",
            data_travel=f"{seat}-{tabled}",
            data_from=None if own else "rival-hand",
        )
    beneath = (
        tag("span.linked", face(view.cards[play.card]), style=f"--under:{len(linked) - place}")
        for place, play in enumerate(linked)
    )
    return tag(".half", beneath, card, when={"own": own, "facing": not own})


def _piles(scene: Scene[BoutView], taps: BoutTaps, seat: int) -> Markup:
    view, who = scene.view, scene.names[seat]
    deck, discards = view.deck_sizes[seat], len(view.discards[seat])
    own = seat == view.seat
    return tag(
        f".piles.seat-{seat}",
        button(
            ".pile",
            taps.on_deck if own else taps.on_unseen,
            tag("span.stack", deck > 0 and back(seat), data_travel=f"deck-{seat}"),
            tag("b", _("×{n}", n=deck)),
            tag("small", _("Deck")),
            spoken=f"{_('×{n}', n=deck)} {_('Deck')}: {who}",
            id=f"deck-{seat}",
        ),
        button(
            ".pile",
            tap(taps.on_discards, seat),
            tag("span.stack", when={"used": discards}),
            tag("b", _("×{n}", n=discards)),
            tag("small", _("Discards")),
            spoken=f"{_('×{n}', n=discards)} {_('Discards')}: {who}",
            id=f"discards-{seat}",
        ),
    )


def _lanes(scene: Scene[BoutView], chain: list[events.Played]) -> Markup:
    """Between the two cards. Nothing stops the card that wins the bout."""
    view, play = scene.view, chain[-1] if chain else None
    marks = view.cards[play.card].marks if play and play.against and view.ending != events.PLAYED_OUT else 0
    through = play.through if play else 0
    lanes = [
        tag(
            "span.lane",
            tag("small", lane_letter(bit)),
            when={"through": through & bit, "stopped": marks & ~through & bit},
        )
        for bit in lane_bits(view.cards.lanes)
    ]
    return tag(
        ".lanes",
        lanes,
        when={"upward": play and play.seat == view.seat},
        id=f"lanes-{play.seat}-{play.card}" if play else None,
        aria_hidden=True,
    )


def unseen_cards(view: BoutView) -> Markup:
    """A card that is played leaves a gap, so that the others stay where the player last saw them."""
    whole = view.cards.ids(view.cards.decks[1 - view.seat])
    places = whole if len(whole) <= SET_SIZE else view.unseen
    cards = (labelled_face(view.cards[card]) if card in view.unseen else tag("span.gone") for card in places)
    return tag("section.may-hold", tag("h2", _("What they may hold")), tag(".theirs", cards))
