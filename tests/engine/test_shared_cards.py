import pickle
from dataclasses import FrozenInstanceError, fields, is_dataclass
from inspect import ismethod

import pytest

import fudaba
from fudaba.core.frozen import FrozenDict
from fudaba.games import GAMES, game_named


def all_parts(thing):
    yield thing
    if is_dataclass(thing):
        parts = [getattr(thing, field.name) for field in fields(thing)]
    elif isinstance(thing, dict):
        parts = thing.values()
    else:
        parts = thing if isinstance(thing, tuple | frozenset) else ()
    for part in parts:
        yield from all_parts(part)


def is_immutable(thing):
    if is_dataclass(thing):
        return thing.__dataclass_params__.frozen
    if ismethod(thing):
        return is_immutable(thing.__self__)
    return isinstance(thing, str | int | tuple | frozenset | FrozenDict | type | None)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_in_a_view_can_be_changed_even_after_pickling(game):
    view = fudaba.new_match(game, 1).view(0)
    for each in (view, pickle.loads(pickle.dumps(view))):
        assert {type(part) for part in all_parts(each) if not is_immutable(part)} == set()


def test_a_view_cannot_change_later_matches():
    cards = fudaba.new_match("twinkle-master", 1).view(0).cards
    with pytest.raises(FrozenInstanceError):
        cards["regulus"].hp = 990
    for change in (cards.by_id.clear, cards["regulus"].uses.popitem, lambda: cards.position.update(regulus=9)):
        with pytest.raises(TypeError):
            change()
    assert fudaba.new_match("twinkle-master", 2).view(0).cards["regulus"].hp == 60


def test_changing_the_rows_of_one_match_changes_no_other():
    card_format = game_named("zenshinken").card_format
    rows = card_format.rows(card_format.load("dojo"))
    fudaba.new_match("zenshinken", cards=rows).setup["cards"][0]["name_en"] = "Changed"
    assert fudaba.new_match("zenshinken", cards=rows).view(0).cards["jab"].name == "Jab"
