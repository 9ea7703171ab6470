"""Whole runs with a computer player standing in for the person. Any process can play any of them."""

from dataclasses import dataclass

from fudaba.core.errors import BadSetup
from fudaba.journey.advice import best_options
from fudaba.journey.dice import Dice
from fudaba.journey.locales import _
from fudaba.journey.progress import LIFE
from fudaba.journey.run import SEEDS, Run
from fudaba.opponents import Opponent, opponent
from fudaba.opponents.dial import EXPERT, setting_of

PICKS = ("best", "random")
_ENDLESS_SECONDS = 1e9
"""A limit that a busy machine never reaches. With one, a player keeps its line instead of thinking at each move."""


@dataclass(frozen=True, slots=True)
class Played:
    """A run as it travels between processes."""

    seed: int
    steps: tuple[str, ...]
    gains: tuple[dict[str, float], ...]
    """For each pick, what the valuation made of each offer, by its id."""
    moves: int
    """How many the player made, in all its matches."""


@dataclass(frozen=True, kw_only=True)
class Simulation:
    game: str
    player: str
    seed: int = 0
    rank: int = 1
    picks: str = "best"
    seconds: float | None = None
    playouts: int | None = None

    def check(self) -> None:
        """Raise `BadSetup` now, rather than in every worker."""
        Run.begin(self.game, 0, self.rank)
        self._stand_in(0).check(self.game)
        if self.picks not in PICKS:
            raise BadSetup(_("The picks must be one of: {names}.", names=", ".join(PICKS)))

    def play(self, number: int) -> Played:
        run = Run.begin(self.game, Dice("simulation", self.seed, number).below(len(SEEDS)), self.rank)
        gains, moves = [], 0
        while not run.over:
            dice = run.dice("stand-in", len(run.steps))
            if run.starts:
                run = run.start_as(dice.choice(run.starts))
            elif run.phase == "map" and run.wayside:
                run = self._stop(run, dice)
            elif run.phase == "map":
                run = self._travel(run, dice)
            elif run.phase == "match":
                run, made = self._fight(run, dice)
                moves += made
            else:
                options = best_options(run)
                gains.append({option.offer.id: option.gain for option in options})
                if self.picks == "random":
                    offer = dice.choice(run.offers)
                    run = run.take(offer, dice.choice(offer.drops or [""]))
                else:
                    run = run.take(options[0].offer, options[0].drop) if options[0].gain >= 0 else run.leave()
        return Played(run.seed, run.steps, tuple(gains), moves)

    def replay(self, played: Played) -> Run:
        return Run.begin(self.game, played.seed, self.rank).through(played.steps)

    def _stop(self, run: Run, dice: Dice) -> Run:
        """The stand-in takes back a life whenever it can, and stakes one only while it has them all."""
        if LIFE in run.prizes:
            return run.choose(LIFE)
        is_risky = run.wayside is not None and run.wayside.chance < 1 and run.lives < run.rank.lives
        return run.choose(dice.choice(run.prizes)) if run.prizes and not is_risky else run.walk_on()

    def _travel(self, run: Run, dice: Dice) -> Run:
        """Random picks choose their way as the best ones do, so that the two differ only in the offers taken."""
        return run.meet(max(dice.shuffled(run.ways), key=lambda rival: run.journey.appeal(run, rival)))

    def _fight(self, run: Run, dice: Dice) -> tuple[Run, int]:
        encounter = run.encounter()
        match, moves = encounter.start(), 0
        player, rival = self._stand_in(dice.seed()), self._rival(encounter.opponent, encounter.seed)
        while match.result is None:
            is_players = match.to_move == encounter.seat
            match.play((player if is_players else rival).choose(match.view(match.to_move)))
            moves += is_players
        return run.finish(match), moves

    def _stand_in(self, seed: int) -> Opponent:
        seconds = self.seconds
        if seconds is None and (self.playouts or not _is_expert(self.player)):
            seconds = _ENDLESS_SECONDS
        return opponent(self.player, seed, seconds, self.playouts)

    def _rival(self, name: str, seed: int) -> Opponent:
        """A rival plays as it does on the page, whatever the stand-in's budget."""
        return opponent(name, seed, None if _is_expert(name) else _ENDLESS_SECONDS)


def _is_expert(name: str) -> bool:
    """Only the expert thinks for as long as it is allowed to."""
    setting = setting_of(name)
    return setting is not None and setting.strength == EXPERT
