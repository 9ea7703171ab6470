"""The order of play in Twinkle Master: the opening, rounds, turns and victory."""

from collections.abc import Sequence

from fudaba.core.events import Log
from fudaba.core.game import SEATS
from fudaba.twinkle import action, events, moves
from fudaba.twinkle.field import NO_CARD, Field
from fudaba.twinkle.moving import place_squares, step_squares
from fudaba.twinkle.refusals import why_not
from fudaba.twinkle.squares import NAMES, OTHER_ROW, PER_SIDE, SEAT_OF, SIDES, SQUARES_IN
from fudaba.twinkle.targeting import healing, usable_skills

FALLEN_TO_WIN = 7
LAST_ROUND = 30  # The battle is drawn when this round ends (TH9).

_ONE_SIDE = SIDES[0]


class Rules(Field):
    """All of a battle but its views, which `view.Battle` adds."""

    __slots__ = ()

    def why_not(self, move: str) -> str:
        return why_not(self, move)

    def legal_moves(self) -> Sequence[str]:
        if self.result is not None:
            return ()
        phase, first = self.phase, self.to_move * PER_SIDE
        if phase == "act":
            legal = usable_skills(self)
            legal += moves.STEPS[step_squares(self) >> first]
            legal.append(moves.WAIT)
            return legal
        if phase == "pick":
            return moves.PICKS[(self.ready >> first) & _ONE_SIDE]
        if phase == "target":
            left = self.eligible & ~self.targets
            return moves.TARGETS[(left & _ONE_SIDE) or (left >> PER_SIDE)]  # They are all on one side.
        if phase == "place":
            return moves.PLACES[place_squares(self) >> first]
        if phase == "summon":
            return self.decks[self.to_move]
        if phase == "move":
            empty = SIDES[1 - self.to_move] & ~self.occupied
            return [moves.FORCE[square][to] for square in SQUARES_IN[self.targets] for to in SQUARES_IN[empty]]
        return moves.EFFECT_CHOICES if phase == "effect" else moves.LEADS

    def apply(self, move: str, log: Log | None = None) -> None:
        phase, seat = self.phase, self.to_move
        goes_on = True
        if phase == "act":
            if move == moves.WAIT:
                goes_on = False
                if log is not None:
                    log.public(events.Waited(*self.about(self.actor)))
            elif move in moves.SQUARE_OF:
                self._step(seat * PER_SIDE + moves.SQUARE_OF[move], log)
            else:
                goes_on = action.declare(self, self.at[self.actor].uses[move], log)
        elif phase == "pick":
            self.actor = seat * PER_SIDE + moves.SQUARE_OF[move]
            self.phase = "act"
        elif phase == "target":
            goes_on = action.add_target(self, self.target_seat(self.skill) * PER_SIDE + moves.SQUARE_OF[move], log)
        elif phase == "place":
            self._place(seat * PER_SIDE + moves.SQUARE_OF[move], log)
        elif phase == "summon":
            self._reveal(move, log)
        elif phase == "effect":
            goes_on = move == moves.USE_EFFECT and action.use_effect(self, log)
        elif phase == "move":
            (square, to), first = moves.SQUARES_OF[move], (1 - seat) * PER_SIDE
            goes_on = action.force_move(self, first + square, first + to, log)
        else:
            self._take_lead(moves.LEADS.index(move), log)
        if not goes_on:
            action.conclude(self, log)
            if not self._is_decided(seat, log):
                self._next_turn(log)

    def _take_lead(self, seat: int, log: Log | None) -> None:
        self.to_move = self.lead = seat
        self.phase = "summon"
        if log is not None:
            log.public(events.WonLead(seat))

    def _reveal(self, draw: str, log: Log | None) -> None:
        seat, deck = self.to_move, self.decks[self.to_move]
        index = deck.index(draw)
        rest = deck[:index] + deck[index + 1 :]
        self.decks = (self.decks[0], rest) if seat else (rest, self.decks[1])
        self.summoned, self.phase, self.drawing = self.cards.by_draw[draw], "place", False
        if log is not None:
            log.public(events.Revealed(seat, self.summoned.id))

    def _place(self, square: int, log: Log | None) -> None:
        opening, options = self.round == 0, self.options
        if self.occupied >> square & 1:
            if log is not None:
                log.public(events.MadeWay(*self.about(square), NAMES[OTHER_ROW[square]]))
            self.exchange(square, OTHER_ROW[square])
        self.put(square, self.summoned, 0 if opening else options.summon_stars, opening or options.summon_ready)
        self.summoned = NO_CARD
        if log is not None:
            log.public(events.Placed(*self.about(square)))
        if not opening:
            self.phase = "pick"
        elif self.occupied.bit_count() < len(SEATS) * options.opening_cards:
            self.to_move, self.phase, self.drawing = 1 - self.to_move, "summon", True
        else:
            self._begin_round(log)

    def _step(self, to: int, log: Log | None) -> None:
        self.stars[self.actor] -= self.options.step_cost
        if log is not None:
            if self.occupied >> to & 1:
                log.public(events.MadeWay(*self.about(to), NAMES[self.actor]))
            log.public(events.Stepped(*self.about(self.actor), NAMES[to], self.options.step_cost))
        self.exchange(self.actor, to)
        self.actor = to

    def _begin_round(self, log: Log | None) -> None:
        self.round += 1
        self.ready = self.occupied
        gains, regenerated = [], []
        for square in SQUARES_IN[self.occupied]:  # A new star may switch an ability on, so first see who gets what.
            powers = self.powers(square)
            gains.append((square, self.round_gain(square, powers)))
            if powers.regeneration:
                regenerated.append((square, healing(self, powers.regeneration, square)))
        if log is not None:
            shown = tuple((SEAT_OF[square], NAMES[square], stars) for square, stars in gains if stars)
            log.public(events.RoundBegan(self.round, self.lead, shown))
        for square, stars in gains:
            self.stars[square] += stars
        for square, hp in regenerated:
            self.heal(square, hp, log)
        self.remove_vanished(self.occupied, log)
        if not self._is_decided(None, log):
            self._begin_turn(self.lead)

    def _begin_turn(self, seat: int) -> None:
        self.to_move = seat
        self.drawing = bool(SIDES[seat] & ~self.occupied and self.decks[seat])  # Summon if possible (TH5).
        self.phase = "summon" if self.drawing else "pick"

    def _next_turn(self, log: Log | None) -> None:
        seat = self.to_move
        if self.ready:  # Turns alternate, but a side with no ready card has none (TH4).
            self._begin_turn(1 - seat if self.ready & SIDES[1 - seat] else seat)
            return
        self.chips = 0  # Round skills end with the round (T27).
        if self.options.status_lasts == "round":
            for square in SQUARES_IN[self.sick | self.locked]:
                self.set_status(square, None, log)
        if self.round == LAST_ROUND:
            self._end(None, events.OUT_OF_ROUNDS, log)
        else:
            self.lead = 1 - self.lead
            self._begin_round(log)

    def _how_lost(self, seat: int) -> str:
        """How the seat has lost, if it has (T6)."""
        if len(self.graves[seat]) >= FALLEN_TO_WIN:
            return events.SEVEN_FALLEN
        if self.occupied & SIDES[seat] & ~self.locked:
            return ""
        return events.ALL_LOCKED if self.occupied & SIDES[seat] else events.FIELD_EMPTY

    def _is_decided(self, attacker: int | None, log: Log | None) -> bool:
        active, graves = self.occupied & ~self.locked, self.graves
        both_active = active & SIDES[0] and active & SIDES[1]
        if both_active and len(graves[0]) < FALLEN_TO_WIN and len(graves[1]) < FALLEN_TO_WIN:
            return False  # This is the usual case, so it is checked without calling `_how_lost`.
        first, second = self._how_lost(0), self._how_lost(1)
        if not (first and second):
            self._end(1 if first else 0, first or second, log)
        elif attacker is None:  # If both sides fall, the attacker loses, and with no attacker it is a draw (T7).
            self._end(None, events.BOTH_AT_ROUND_START, log)
        else:
            self._end(1 - attacker, events.BOTH_BY_ACTION, log)
        return True

    def _end(self, winner: int | None, ending: str, log: Log | None) -> None:
        self.phase = "over"
        self.finish(winner, ending, log)
