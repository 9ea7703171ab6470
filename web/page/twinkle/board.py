"""The two fields and the race to seven."""

from functools import lru_cache

from markupsafe import Markup

from fudaba.core.events import Event
from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events
from fudaba.twinkle.cards import MOST_STARS, Character
from fudaba.twinkle.squares import COLUMNS, NAMES, PER_SIDE
from fudaba.twinkle.text import square_name, status_name
from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import BattleView, Piece
from page.play.scene import Scene
from page.twinkle import outcome
from page.twinkle.cards import piece_label, portrait, tint
from page.twinkle.locales import _
from page.twinkle.taps import BattleTaps
from page.twinkle.turn import BattleTurn, Square
from page.ui.actions import tap
from page.ui.widgets import button, icon

GIFT_WITHIN = 4
"""A round's stars fly to their cards while its start is among this many last events."""
_FRONT, _BACK = NAMES[:COLUMNS], NAMES[COLUMNS:PER_SIDE]


def near_seat(scene: Scene[BattleView]) -> int:
    """Two people on one device keep their sides, so that the board does not turn round on every turn."""
    return 0 if scene.shared else scene.view.seat


def score(scene: Scene[BattleView], view: BattleView, taps: BattleTaps) -> Markup:
    near = near_seat(scene)
    stage = _("Round {n}", n=view.round) if view.round else _("Opening")
    middle = tag(
        ".stage-name",
        tag("b", stage, id=f"round-{view.round}", data_travel="round"),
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
        tag("span.pips", (tag("i", when={"won": pip < felled}) for pip in range(FALLEN_TO_WIN))),
        when={"to-move": to_move},
        id=f"tally-{seat}",
        spoken=f"{name} {felled}/{FALLEN_TO_WIN}. {_('Graveyards and decks')}",
        aria_keyshortcuts="O" if seat == near_seat(scene) else None,
    )


class Board:
    def __init__(self, scene: Scene[BattleView], turn: BattleTurn, taps: BattleTaps) -> None:
        self.scene, self.turn, self.view, self.taps = scene, turn, turn.board, taps
        # The last action stays marked on the board until the player starts on the next.
        self.since, recent = (0, ()) if scene.draft else outcome.latest_action(scene.events)
        self.labels = outcome.labels(turn.foreseen or recent, foreseen=bool(turn.foreseen))
        self.striker = next(
            (f"{event.seat}-{event.card}" for event in recent if isinstance(event, events.UsedSkill)), None
        )
        began = (
            ()
            if scene.draft
            else (event for event in scene.events[-GIFT_WITHIN:] if isinstance(event, events.RoundBegan))
        )
        self.gifts = {(seat, square) for event in began for seat, square, _stars in event.gains}
        self.fallen = {
            (event.seat, event.square): event
            for event in recent
            if isinstance(event, events.Defeated | events.Vanished)
        }

    def render(self) -> Markup:
        near = near_seat(self.scene)
        return tag(".board", self._field(1 - near, (_BACK, _FRONT)), self._field(near, (_FRONT, _BACK)))

    def _field(self, seat: int, rows: tuple[tuple[str, ...], ...]) -> Markup:
        squares = (self._square((seat, name)) for row in rows for name in row)
        label = _("Field: {who}", who=self.scene.names[seat])
        return tag(f".field.seat-{seat}", squares, role="group", aria_label=label)

    def _square(self, square: Square) -> Markup:
        (seat, name), view, pending = square, self.view, self.view.pending
        piece, move = view.piece(seat, name), self.turn.taps.get(square)
        marks = self._marks(square, piece, move)
        useless = self.turn.step == "place" and move and not view.cards[pending.summoned or ""].has_skills_at(name)
        invitation = _("No skills here") if useless else self._invitation(move)
        body: Child
        if piece is None:
            fallen = self.fallen.get(square)
            ghost = fallen is not None and tag(
                "span.ghost",
                portrait(view.cards[fallen.card]),
                when={"vanished": isinstance(fallen, events.Vanished)},
                id=f"ghost-{seat}-{fallen.card}",
            )
            body = [
                ghost,
                tag(
                    "span.vacancy",
                    self._vacancy_note(square, move) or (_("Front row") if name in _FRONT else _("Back row")),
                    invitation and tag("b", invitation),
                ),
            ]
            words = _("empty")
        else:
            body = tag(
                "span.piece",
                _tile(view.cards[piece.card], piece, language()),
                data_travel=f"{seat}-{piece.card}",
                data_from="summoned",
                id=f"piece-{seat}-{piece.card}",
            )
            words = piece_label(view.cards[piece.card], piece)
        label = ", ".join(filter(None, [f"{square_name(name)}: {words}", invitation, *(text for _kind, text in marks)]))
        return button(
            ".square",
            tap(self.taps.on_square, seat, name),
            body,
            square in self.gifts
            and tag(
                "span.gift", "★", id=(gift := f"gift-{view.round}-{seat}-{name}"), data_travel=gift, data_from="round"
            ),
            bool(marks)
            and tag(
                "span.labels",
                (tag(f"b.{kind}", text) for kind, text in marks),
                id=f"labels-{seat}-{name}-{self.since}",
                data_travel=f"labels-{seat}-{name}-{self.since}" if self.since else None,
                data_from=self.striker,
                when={"foreseen": not self.since or self.turn.step == "target"},
            ),
            id=f"square-{seat}-{name}",
            spoken=label,
            data_choice=bool(move),
            when={
                "lit": move,
                "useless": useless,
                "struck": self.since and any(kind == "harm" for kind, _text in marks) and not move,
                "aim": move and self.turn.step == "target",
                "acting": seat == view.to_move and name == pending.actor,
                "chosen": seat == pending.target_seat and name in pending.targets,
            },
        )

    def _vacancy_note(self, square: Square, move: str | None) -> Child:
        """Who is about to be moved here, or has just fallen here where the labels give way to the invitation."""
        for event in self.turn.foreseen:
            if isinstance(event, events.Moved) and (event.seat, event.to) == square:
                return tag("span.tale", _("{card} goes here", card=self.view.cards[event.card].name))
        if move and (fallen := self.fallen.get(square)):
            _kind, fate = self.labels[fallen.seat, fallen.card][-1]
            return tag("span.tale", f"{self.view.cards[fallen.card].name} {fate}")
        return None

    def _marks(self, square: Square, piece: Piece | None, move: str | None) -> list[tuple[str, str]]:
        if piece is None:
            fallen = self.fallen.get(square)
            return [] if fallen is None or move else self.labels.get((fallen.seat, fallen.card), [])
        if move and self.turn.step == "target":
            return outcome.labels(self._if_targeted(move), foreseen=True).get((square[0], piece.card), [])
        pending = self.view.pending
        if self.turn.step == "target" and square[0] == pending.target_seat and square[1] in pending.targets:
            return [("tick", "✓"), *outcome.labels(self._if_targeted(), foreseen=True).get((square[0], piece.card), [])]
        return self.labels.get((square[0], piece.card), [])

    def _if_targeted(self, *moves: str) -> tuple[Event, ...]:
        """Whichever other targets go with it, a target takes the same."""
        line = list(moves)
        while (preview := self.scene.after(*line)).view.phase == "target" and preview.view.moves:
            line.append(preview.view.moves[0])
        return preview.events

    def _invitation(self, move: str | None) -> str:
        return (
            {
                "place": _("Place here"),
                "step": _("Step −★{n}", n=self.view.options.step_cost),
                "move": _("Move here"),
                "pick": _("can act"),
                "target": _("can be targeted"),
            }[move.split()[0]]
            if move
            else ""
        )


@lru_cache(maxsize=256)
def _tile(card: Character, piece: Piece, code: str) -> Markup:
    chips = [
        piece.status == "sick" and tag("span.chip.sick", icon("skull"), status_name("sick")),
        piece.status == "locked" and tag("span.chip.locked", icon("lock"), status_name("locked")),
        piece.round_skill and tag("span.chip.lasting", "R"),
        piece.fading and tag("span.chip.fading", icon("triangle-alert"), _("Vanishing")),
    ]
    return tag(
        "span.tile",
        portrait(card),
        tag("b.name", str(card.name)),
        piece.acted and tag("span.done", icon("check")),
        tag("span.hp", tag("b", piece.hp), tag("small", f"/{card.hp}")),
        tag("span.stars", "★" * piece.stars, tag("span", data_unlit="★" * (MOST_STARS - piece.stars))),
        tag("span.chips", chips),
        tag("span.life"),
        when={"acted": piece.acted, "fading": piece.fading},
        style=f"{tint(card)};--life:{piece.hp / card.hp:.2f}",
        aria_hidden=True,
    )
