"""How taps and drags become a draft. Only `on_confirm` makes a move for good."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fudaba import IllegalMove
from fudaba.twinkle import moves
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.play.session import Session
from page.twinkle.obvious import acting_card, assumed_after, attacks, has_skills_to_choose, offered
from page.twinkle.turn import NO_INTENT, BattleTurn, Intent, Square, struck, turn_of

# A move of each kind takes the place of the first of these in the line, and of all that follows it.
_REPLACES = {
    "place": ("place",),
    "pick": ("pick",),
    **dict.fromkeys(("step", "skill", moves.WAIT), ("skill", moves.WAIT)),
    **dict.fromkeys(moves.EFFECT_CHOICES, moves.EFFECT_CHOICES),
}


class Drafting:
    """A method that is refused raises `IllegalMove`, and leaves the draft as it was."""

    def __init__(self, scene: Callable[[], Scene[BattleView]], session: Callable[[], Session]) -> None:
        self._scene, self._session = scene, session
        self._intent = NO_INTENT
        self._position: tuple[Session, int] | None = None
        """Where the intent was formed. It means nothing anywhere else."""

    def turn(self, scene: Scene[BattleView] | None = None) -> BattleTurn:
        scene = scene or self._scene()
        return turn_of(scene, self._intent if scene.deciding and self._position == self._here() else NO_INTENT)

    def redraft(self, line: Sequence[str], intent: Intent = NO_INTENT) -> None:
        self._session().redraft(line)
        self._intend(intent)

    def touch(self, square: Square) -> bool:
        """A tap on a square. False if it asks for no move, and so is for reading the card there."""
        turn, (seat, name) = self.turn(), square
        if turn.step == "wait":
            return False
        own, piece, actor = seat == turn.board.seat, turn.board.piece(seat, name), turn.board.pending.actor
        if move := turn.taps.get(square):
            self._make(turn, move, square)
        elif turn.step == "move":
            if own or name not in turn.board.pending.targets:
                return False
            self._intend(replace(turn.intent, shoved=name))
        elif own and name in turn.other_places:
            self._make(turn, f"place {name}")
        elif own and actor and name != actor and (turn.intent.moving or not piece):
            self._make(turn, f"step {name}")
        elif not (piece and actor):
            return False
        elif not own or turn.helping:
            return self._aim(turn, square)
        elif name in turn.other_cards:
            self._pick(turn, name)
        elif name == actor and (turn.intent.moving or len(turn.draft) < len(turn.before_action)):
            self.redraft(turn.before_action)  # The player cannot be expected to notice that it was already picked.
        else:
            return False
        return True

    def liftable(self, turn: BattleTurn) -> list[str]:
        """The squares of the viewer's cards that can be dragged."""
        if turn.step == "pick":
            return [name for _seat, name in turn.taps]
        if turn.step in ("wait", "move") or not (actor := turn.board.pending.actor):
            return []
        return [actor] if turn.helping else [actor, *turn.other_cards]

    def lift(self, name: str) -> None:
        turn = self.turn()
        if name not in self.liftable(turn):
            return
        if name != turn.board.pending.actor:
            self._pick(turn, name)
        elif not turn.declared:
            self.redraft(turn.before_action, turn.intent)
        self._intend(replace(self.turn().intent, lifted=True, moving=False))

    def drop(self, square: Square | None) -> None:
        """Of the card that was lifted, or of the one that is to be placed."""
        turn = self.turn()
        self._intend(replace(turn.intent, lifted=False))
        if square is None or not (turn.intent.lifted or turn.step == "place"):
            return
        (seat, name), own = square, square[0] == turn.board.seat
        if own and name == turn.board.pending.actor:
            return
        if move := turn.taps.get(square):
            self._make(turn, move, square)
        elif turn.board.piece(seat, name) and turn.step != "place" and (not own or turn.helping):
            self._aim(turn, square)
        elif own:
            self._make(turn, f"place {name}" if turn.step == "place" else f"step {name}")

    def on_move(self, move: str) -> None:
        self._make(self.turn(), move)

    def on_ability(self) -> None:
        turn = self.turn()
        self.redraft(turn.before_action, Intent(with_ability=not turn.intent.with_ability))

    def on_moving(self) -> None:
        turn = self.turn()
        self.redraft(turn.before_action, Intent(turn.intent.with_ability, moving=not turn.intent.moving))

    def on_undo(self) -> None:
        turn = self.turn()
        draft = turn.draft[:-1]
        while draft and assumed_after(turn.look, draft[:-1], in_puzzle=turn.scene.is_puzzle)[:1] == draft[-1:]:
            draft = draft[:-1]
        self.redraft(draft)

    def on_confirm(self) -> None:
        self._session().play(*self.turn().line)

    def _here(self) -> tuple[Session, int]:
        return self._session(), len(self._session().match.steps)

    def _intend(self, intent: Intent) -> None:
        self._intent, self._position = intent, self._here()

    def _make(self, turn: BattleTurn, move: str, tapped: Square | None = None) -> None:
        verb = move.split()[0]
        aimed = tapped if verb == "target" else turn.intent.aimed if verb in moves.EFFECT_CHOICES else None
        with_ability = turn.intent.with_ability and verb not in ("place", "pick")
        self.redraft([*turn.before(*_REPLACES.get(verb, ())), move], Intent(with_ability, aimed=aimed))

    def _pick(self, turn: BattleTurn, name: str) -> None:
        """Picking takes back any steps, and with them a trade that brought this card to where it is shown."""
        seat, start = turn.board.seat, turn.look(turn.before("pick")).view
        shown = turn.board.piece(seat, name)
        home = next(piece for piece in start.fields[seat] if piece and shown and piece.card == shown.card)
        self._make(turn, f"pick {home.square}")

    def _aim(self, turn: BattleTurn, square: Square) -> bool:
        seat, name = square
        if square in struck(turn.foreseen):
            if square == turn.intent.aimed:
                self.on_confirm()
            else:
                chosen = turn.draft if turn.declared else turn.line[: len(turn.before_action) + 1]
                self.redraft(chosen, Intent(turn.intent.with_ability, aimed=square))
            return True
        if turn.step == "target" and seat == turn.board.pending.target_seat and name in turn.board.pending.targets:
            self.redraft([move for move in turn.line if move != f"target {name}"], Intent(turn.intent.with_ability))
            return True
        start = turn.before_action
        if turn.declared:
            skills = [turn.skill] if turn.skill else []
        elif turn.scene.is_puzzle and has_skills_to_choose(turn.look(start).view, turn.intent.with_ability):
            return False
        else:
            skills = attacks(turn.look(start).view, turn.intent.with_ability)
        refusal = None
        for skill in skills:
            line, seen = [*start, skill.move], turn.look([*start, skill.move])
            if seen.view.phase == "target" and seen.view.pending.target_seat == seat:
                line.append(f"target {name}")
            elif square not in struck(seen.events):
                continue
            try:
                self.redraft(line, Intent(turn.intent.with_ability, aimed=square))
                return True
            except IllegalMove as error:
                refusal = refusal or error
        if refusal:
            raise refusal
        return False


def square_id(square: Square) -> str:
    return f"square-{square[0]}-{square[1]}"


def square_with_id(identity: str) -> Square | None:
    match identity.split("-"):
        case ["square", seat, name]:
            return int(seat), name
    return None


def control_for(turn: BattleTurn, wanted: Sequence[str]) -> str:
    """A selector for the control that takes the line towards `wanted`, which begins with the draft."""
    agreed = len(turn.draft)
    while agreed < min(len(wanted), len(turn.line)) and wanted[agreed] == turn.line[agreed]:
        agreed += 1
    if agreed >= len(wanted):
        return "#main"
    move, own = wanted[agreed], turn.board.seat
    lit = next((f"#{square_id(square)}" for square, made in turn.taps.items() if made == move), None)
    match move.split():
        case ["skill", *_]:
            card = acting_card(turn.board)
            on_offer = card and card.uses.get(move) in offered(card, turn.intent.with_ability)
            return f".skill[data-arg='{move}']" if on_offer else "#ability"
        case ["step", _]:
            return lit or "#moving"
        case ["move", name, _]:
            return lit or f"#{square_id((1 - own, name))}"
        case ["place" | "pick" | "target", name]:
            return lit or f"#{square_id((own, name))}"
    return "#wait" if move == moves.WAIT else "#effect"
