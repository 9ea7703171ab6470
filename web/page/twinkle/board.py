"""The two fields and the race to seven."""

from functools import cache, lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, join, tag
from fudaba.twinkle import events
from fudaba.twinkle.squares import COLUMNS, NAMES, PER_SIDE
from fudaba.twinkle.text import square_name, status_name
from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import BattleView, Piece
from page.play.scene import Scene
from page.twinkle import outcome
from page.twinkle.invitations import Invitation, invitation
from page.twinkle.locales import _
from page.twinkle.outcome import Label
from page.twinkle.pictures import portrait
from page.twinkle.taps import BattleTaps
from page.twinkle.tiles import Tile, tile_at
from page.twinkle.turn import BattleTurn, Square, if_targeted
from page.ui.actions import Tap, tap
from page.ui.widgets import button, icon

LABEL_LINE = 13
"""How many letters' width of labels fit on one line of the smallest tile."""
_FRONT, _BACK = NAMES[:COLUMNS], NAMES[COLUMNS:PER_SIDE]


def near_seat(scene: Scene[BattleView]) -> int:
    """Two people on one device keep their sides, so that the board does not turn round on every turn."""
    return 0 if scene.shared else scene.view.seat


def score(scene: Scene[BattleView], view: BattleView, taps: BattleTaps) -> Markup:
    near = near_seat(scene)
    stage = _("Round {n}", n=view.round) if view.round else _("Opening")
    middle = tag(
        ".stage-name",
        tag("b", stage, id=f"round-{view.round}"),
        view.options.beginner and tag("small", _("Beginner mode")),
    )
    return tag(".score", _tally(scene, view, taps, near), middle, _tally(scene, view, taps, 1 - near))


def _tally(scene: Scene[BattleView], view: BattleView, taps: BattleTaps, seat: int) -> Markup:
    felled, name = min(len(view.graveyards[1 - seat]), FALLEN_TO_WIN), scene.names[seat]
    to_move = (view.seat if scene.deciding else view.to_move) == seat and view.result is None
    return button(
        f".tally.seat-{seat}",
        tap(taps.on_piles, seat),
        tag("span.who", tag("b", name), " ", tag("span", f"{felled}/{FALLEN_TO_WIN}")),
        _flags(felled),
        when={"to-move": to_move},
        id=f"tally-{seat}",
        data_travel=f"tally-{seat}",
        spoken=f"{name} {felled}/{FALLEN_TO_WIN}. {_('Graveyards and decks')}",
        aria_keyshortcuts="O" if seat == near_seat(scene) else None,
    )


class Board:
    def __init__(self, scene: Scene[BattleView], turn: BattleTurn, taps: BattleTaps) -> None:
        self.scene, self.turn, self.view, self.taps = scene, turn, turn.board, taps
        # The last action stays marked on the board until the player starts on the next.
        past = () if turn.draft else scene.confirmed_events
        _since, recent = outcome.latest_action(past)
        self.labels, self.foreseen = outcome.labels(recent), outcome.labels(turn.foreseen, foreseen=True)
        self.striker = next(((event.seat, event.card) for event in recent if isinstance(event, events.CardEvent)), None)
        self.fallen = {
            (event.seat, event.square): event
            for event in recent
            if isinstance(event, events.Defeated | events.Vanished)
        }

    def render(self) -> Markup:
        near = near_seat(self.scene)
        return tag(
            ".board",
            self._field(1 - near, ".far", _BACK + _FRONT),
            tag(".front-line", icon("swords"), id="front-line"),
            self._field(near, ".near", _FRONT + _BACK),
        )

    def _field(self, seat: int, side: str, names: tuple[str, ...]) -> Markup:
        """The names are in the order in which they are drawn."""
        squares = (self._square((seat, name), names) for name in names)
        label = _("Field: {who}", who=self.scene.names[seat])
        return tag(f".field{side}.seat-{seat}", squares, role="group", aria_label=label)

    def _square(self, square: Square, drawn: tuple[str, ...]) -> Markup:
        (seat, name), view, pending = square, self.view, self.view.pending
        tile, move = tile_at(view, seat, name), self.turn.taps.get(square)
        invited = invitation(self.scene, move, drawn)
        coming = self._coming(square, tile.piece, move) if tile else []
        marks = coming or self._past(square, tile, move)
        if invited.badge:  # There is room for only one of them.
            marks = []
        elif marks and marks[-1].kind == "fall":  # Only the last blow matters to a card that falls.
            marks = marks[-2:]
        states = {
            "lit": move,
            "useless": invited.useless,
            "aim": move and move.startswith("target"),
            "acting": seat == view.to_move and name == pending.actor,
            "striker": tile and (seat, tile.card.id) == self.striker,
            "chosen": seat == pending.target_seat and name in pending.targets,
        }
        return _drawn_square(
            square,
            tap(self.taps.on_square, seat, name),
            tile or join(self._ghost(square), self._vacancy(square, move, invited)),
            tuple(marks),
            invited,
            tuple(state for state, applies in states.items() if applies),
            foreseen=bool(coming or invited.badge),
            comes_from="summoned" if seat == self.scene.view.seat and not self.scene.watching else f"tally-{seat}",
            code=language(),
        )

    def _ghost(self, square: Square) -> Child:
        fallen = self.fallen.get(square)
        return fallen is not None and tag("span.ghost", portrait(self.view.cards[fallen.card]))

    def _vacancy(self, square: Square, move: str | None, invited: Invitation) -> Markup:
        row = _("Front row") if square[1] in _FRONT else _("Back row")
        return tag("span.vacancy", self._vacancy_note(square, move) or row, invited.text and tag("b", invited.text))

    def _vacancy_note(self, square: Square, move: str | None) -> Child:
        """Who is about to be moved here, or has just fallen here where the labels give way to the invitation."""
        for event in self.turn.foreseen:
            if isinstance(event, events.Moved) and (event.seat, event.to) == square:
                return tag("span.tale", _("{card} goes here", card=self.view.cards[event.card].name))
        if move and (fallen := self.fallen.get(square)):
            return tag("span.tale", _fate(fallen, self.view))
        return None

    def _past(self, square: Square, tile: Tile | None, move: str | None) -> list[Label]:
        if tile is None:
            fallen = self.fallen.get(square)
            return [] if fallen is None or move else self.labels[fallen.seat, fallen.card]
        has_chip = tile.piece.status and status_name(tile.piece.status)
        return [mark for mark in self.labels.get((square[0], tile.card.id), []) if mark.text != has_chip]

    def _coming(self, square: Square, piece: Piece, move: str | None) -> list[Label]:
        """What the drafted action would do to the card, or would do if it were a target."""
        card, pending = (square[0], piece.card), self.view.pending
        if move and move.startswith("target"):
            return outcome.labels(if_targeted(self.scene, move), foreseen=True).get(card, [])
        if self.turn.step == "target" and square[0] == pending.target_seat and square[1] in pending.targets:
            return [Label("tick", "✓"), *outcome.labels(if_targeted(self.scene), foreseen=True).get(card, [])]
        return self.foreseen.get(card, [])


@lru_cache(maxsize=256)
def _drawn_square(
    square: Square,
    action: Tap,
    holds: Tile | Markup,
    marks: tuple[Label, ...],
    invited: Invitation,
    states: tuple[str, ...],
    *,
    foreseen: bool,
    comes_from: str,
    code: str,
) -> Markup:
    """Most squares are the same after a tap as before it."""
    (seat, name), labels = square, _labels(marks, invited.badge, foreseen=foreseen)
    if isinstance(holds, Tile):
        card, words = f"{seat}-{holds.card.id}", holds.words()
        face = holds.render(labels, wordy=bool(invited.badge) or sum(mark.width for mark in marks) > LABEL_LINE)
        body = tag("span.piece", face, data_travel=card, data_from=comes_from, id=f"piece-{card}")
    else:
        body, words = join(holds, labels), join(_("empty"))
    notes = [invited.spoken, *(mark.spoken for mark in marks)]
    return button(
        ".square",
        action,
        body,
        id=f"square-{seat}-{name}",
        spoken=join(f"{square_name(name)}: ", words, (f", {note}" for note in notes if note)),
        data_choice="lit" in states,
        when=dict.fromkeys(states, True),
    )


def _fate(fallen: events.CardEvent, view: BattleView) -> str:
    name = view.cards[fallen.card].name
    return _("{card} vanished", card=name) if isinstance(fallen, events.Vanished) else _("{card} fell", card=name)


@cache
def _flags(won: int) -> Markup:
    return tag("span.pips", (tag("i", when={"won": pip < won}) for pip in range(FALLEN_TO_WIN)))


def _labels(marks: tuple[Label, ...], badge: Markup | None, *, foreseen: bool) -> Child:
    if not (marks or badge):
        return None
    return tag(
        "span.labels",
        (
            tag(f"b.{mark.kind}", mark.by_round and icon("refresh-cw"), mark.text, when={"by-round": mark.by_round})
            for mark in marks
        ),
        badge,
        when={"foreseen": foreseen},
    )
