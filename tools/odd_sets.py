"""Card sets that are legal but strange, for testing the opponents. Training never plays any of them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice
from random import Random

from fudaba.core.game import Setup
from fudaba.formats.cardfile import Cells
from fudaba.twinkle.training import attacks_in, scale
from fudaba.twinkle.vocabulary import CARD_FORMAT as CHARACTERS
from fudaba.twinkle.vocabulary import FIRST_EDITION
from fudaba.zenshinken.card_format import CARD_FORMAT as TECHNIQUES
from fudaba.zenshinken.cards import LANE_BITS, LANES, STANCES
from fudaba.zenshinken.training import technique
from tools.setups import random_setup

VARIED = 30


def odd_setups(game: str) -> dict[str, Setup]:
    return {"zenshinken": _odd_bouts, "twinkle-master": _odd_battles}[game]()


def varied_setups(game: str, seed: int) -> dict[str, Setup]:
    """The odd ones, and as many made-up ones as make `VARIED`. They leave the decks to be dealt."""
    setups = odd_setups(game)
    for number in range(VARIED - len(setups)):
        made_up = random_setup(game, "made-up", Random(f"varied/{seed}/{number}"))
        setups[f"made up {number + 1}"] = {name: value for name, value in made_up.items() if name != "decks"}
    return setups


def _deck(
    size: int, stances: Iterable[str], marks: Iterable[str], links: Iterable[str], holder: str = "both"
) -> list[Cells]:
    """Each column goes round and round its values."""
    cards = islice(zip(cycle(stances), cycle(marks), cycle(links)), size)
    return [technique(holder, n, stance, lanes.split(), link) for n, (stance, lanes, link) in enumerate(cards)]


def _dojo(size: int = 16, holder: str = "both") -> list[Cells]:
    rows = TECHNIQUES.rows(TECHNIQUES.load("dojo"))
    stances, marks, links = ([row.get(column, "") for row in rows] for column in ("stance", "marks", "link"))
    return _deck(size, stances, marks, links, holder)


def _odd_bouts() -> dict[str, Setup]:
    wide = ("top high middle", "low", "middle low bottom", "top", "high low", "bottom", "top middle bottom")
    sets = {
        "all blocking": _deck(16, STANCES, [" ".join(LANE_BITS)], ["00"]),
        "endless chains": [
            *_deck(16, ["00"], ["high"], ["00"], "novice"),
            *_deck(16, ["00"], ["low"], ["00"], "master"),
        ],
        "no links": _deck(16, STANCES, ("high", "middle low", "low"), [""]),
        "only links": _deck(16, STANCES, LANES, ("01", "11", "00", "10", "00")),
        "four cards": _deck(4, ["00"], ("top", "high", "low", "middle"), ["00"]),
        "four cards, four stances": _deck(4, STANCES, LANES, ("01", "", "11", "")),
        "sixty cards": _dojo(60),
        "five lanes": _deck(20, STANCES, wide, ("", "01", "", "11", "10", "00", "")),
        "unequal decks": [*_dojo(16, "novice"), *_dojo(14, "master")],
        "one stance": _deck(16, ["11"], ("high", "middle low", "low", "high middle"), ("11", "")),
        "opposite stances": _deck(16, ("00", "11"), ("high", "middle low", "low"), ("11", "00", "", "", "")),
        "a wall against chains": [
            *_deck(16, STANCES, ("high middle", "middle low", "high middle low"), [""], "novice"),
            *_deck(16, STANCES, LANES, ("01", "11", "00", "10"), "master"),
        ],
    }
    return {name: {"cards": rows} for name, rows in sets.items()}


def _starlight(*changes: Callable[[list[Cells]], None]) -> list[Cells]:
    rows = CHARACTERS.rows(CHARACTERS.load(FIRST_EDITION))
    for change in changes:
        change(rows)
    return rows


def _every_attack(**cells: str) -> Callable[[list[Cells]], None]:
    def change(rows: list[Cells]) -> None:
        for row, skill in attacks_in(rows):
            row.update({f"{skill}_{column}": cell for column, cell in cells.items()})

    return change


def _with(some: Callable[[list[Cells]], Sequence[Cells]], **cells: str) -> Callable[[list[Cells]], None]:
    def change(rows: list[Cells]) -> None:
        for row in some(rows):
            row.update(cells)

    return change


def _everyone_has(trait: str) -> Callable[[list[Cells]], None]:
    cells = {"ability_kind": "automatic", "ability_stars": "0", "ability_cost": "", "ability_target": "self"}
    return _with(list, ability_does=trait, **cells)


def _odd_battles() -> dict[str, Setup]:
    sets = {
        "all in hundreds": _starlight(lambda rows: scale(rows, hp=10, amounts=10)),
        "one blow kills": _starlight(_with(list, hp="10")),
        "thick skins": _starlight(lambda rows: scale(rows, hp=4)),
        "a few giants": _starlight(_with(lambda rows: rows[::6], hp="990")),
        "every attack locks": _starlight(_every_attack(effect="blue lock")),
        "only forced stars": _starlight(_every_attack(does="damage 0", effect="blue gain star")),
        "every attack hits all": _starlight(_every_attack(target="all enemies")),
        "all fight from the back": _starlight(_every_attack(row="back")),
        "everyone regenerates": _starlight(_everyone_has("regenerate 30")),
        "everyone guards": _starlight(_everyone_has("guard 20")),
        "nobody can step": _starlight(_everyone_has("rooted and extra star")),
    }
    slow = {"cards": _starlight(lambda rows: scale(rows, hp=3)), "fifth_star": "cap"}
    return {**{name: {"cards": rows} for name, rows in sets.items()}, "a long war": slow}
