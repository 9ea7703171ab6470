"""Which matches are rated, the mark of a hint, and Even match."""

import json
from dataclasses import replace

import pytest

from fudaba.core.record import Record
from fudaba.games import GAMES, game_named
from fudaba.opponents import rating
from fudaba.twinkle import decks
from fudaba.twinkle.options import FIRST_RELEASE
from page.play.choices import Choices
from page.play.players import EVEN, YOU, player_from
from page.play.rating import count_result, rated_against, standing
from page.play.results import next_level, rating_line
from page.play.saving import new_save
from page.storage.kind import digest
from page.storage.ratings import Standing
from page.storage.saves import FRIEND, IMPORTED, JOURNEY, PRACTICE, Save
from page.storage.slots import Overtaken, Slot
from tests.page.every_kind import backup_of, sample
from tests.page.playing import GAME, go_on, latest
from tests.page.storage import Profile

TWINKLE = "twinkle-master"


def against(computer="casual", game=GAME, kind="", **setup):
    return new_save(game, [YOU, player_from(computer)], setup, kind)


def begun(computer="casual"):
    profile = Profile()
    Slot(profile.store, GAME).replace(against(computer))
    return profile


def counted(profile, result, save=None, **fields):
    save = replace(save or against(), result=result, **fields)
    count_result(profile.store, save)
    return save


def own_deck():
    cards = game_named(TWINKLE).card_format.load("starlight-2")
    return decks.filled(cards, reversed(list(cards.by_id)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("computer", "strength"), [("beginner", 0), ("expert", 3), ("1.37", 1.37)])
def test_an_ordinary_match_is_rated_against_the_computers_figure(game, computer, strength):
    assert rated_against(against(computer, game)) == rating(game, strength)


def test_a_match_keeps_the_figure_that_it_was_played_against(monkeypatch):
    save, figure = against("expert"), rating(GAME, 3)
    monkeypatch.setattr(game_named(GAME), "ratings", (800, 2500))
    assert rated_against(Save.parse(save.text())) == figure
    assert rated_against(against("expert")) == 2500


def test_a_released_save_is_rated_on_the_scale_of_its_day_and_keeps_its_text(monkeypatch):
    monkeypatch.setattr(game_named(GAME), "ratings", (800, 2500))
    save = Save.parse(sample("save"))
    assert (rated_against(save), save.hints, save.text()) == (930, [], sample("save").strip())


def test_a_battle_of_the_first_release_is_rated_though_its_decks_and_rulings_have_changed():
    venom = [{"vega": "spica"}.get(card, card) for card in decks.ready_made()["venom"].cards]
    save = against("strong", TWINKLE, cards="starlight", decks=["charge", venom], **FIRST_RELEASE)
    assert rated_against(replace(save, against=0)) == 1560


def test_the_ready_made_decks_of_saves_without_a_figure_are_still_known():
    """If this fails because a deck has changed, first teach `ready_made_deck` the old one."""
    known = [" ".join(sorted(deck.cards)) for deck in decks.ready_made().values()][:4]
    assert digest("/".join(known)) == "77d789c5"


def test_a_rated_match_stays_rated_whatever_becomes_standard(monkeypatch):
    save = against()
    monkeypatch.setattr(game_named(GAME), "is_standard", lambda setup, seat: False)
    assert (rated_against(save), rated_against(against())) == (rating(GAME, 1), None)


@pytest.mark.parametrize("kind", [PRACTICE, IMPORTED, JOURNEY, FRIEND])
def test_only_ordinary_matches_are_rated(kind):
    assert rated_against(against(kind=kind)) is None


@pytest.mark.parametrize("other", ["human", "human:Aki", "friend:Aki", "casual:hasty@zenshinken/suzu", "cat"])
def test_people_and_rivals_are_not_rated(other):
    assert rated_against(against(other)) is None


@pytest.mark.parametrize("game", GAMES)
def test_a_set_of_ones_own_is_not_rated(game):
    card_format = game_named(game).card_format
    rows = card_format.rows(card_format.load(card_format.built_in[0]))
    assert rated_against(against(game=game, cards=rows)) is None


def test_a_battle_is_rated_with_ones_own_deck_but_not_with_one_made_for_the_computer_or_other_rulings():
    def is_rated(**setup):
        return rated_against(against(game=TWINKLE, **setup)) is not None

    assert is_rated(decks=[own_deck(), "venom"])
    assert is_rated(beginner=True)
    assert not is_rated(decks=["venom", own_deck()])
    assert not is_rated(fifth_star="cap")
    assert not is_rated(cards="zodiac")


@pytest.mark.parametrize("setup", [{}, {"decks": 3}, {"beginner": False, "cards": []}])
def test_a_damaged_setup_is_not_rated(setup):
    for record in (Record(TWINKLE, setup, []).text(), "{"):
        assert rated_against(replace(against(game=TWINKLE), record=record, against=0)) is None


def test_a_result_moves_the_rating_of_its_game_once():
    profile = Profile()
    save = counted(profile, 0)
    count_result(profile.store, save)
    now = standing(profile.reload().store, GAME)
    assert (now.matches, now.change) == (1, round(now.value) - 1000)
    assert standing(profile.store, TWINKLE).matches == 0


def test_a_result_shows_progress_until_the_fifth_then_a_figure_and_only_then_changes():
    profile, lines, figures = Profile(), [], []
    for number in range(6):
        lines.append(rating_line(profile.store, counted(profile, 1, id=f"m{number}")).striptags())
        figures.append(round(standing(profile.store, GAME).value))
    assert lines == [
        *(f"Finding your level {n} of 5 matches" for n in (1, 2, 3, 4)),
        f"Your first rating: {figures[4]}",
        f"Rating {figures[5]} −{figures[4] - figures[5]}",
    ]


def test_a_win_with_hints_is_marked_and_unrated_but_a_loss_counts():
    profile, unaided = Profile(), Profile()
    win = counted(profile, 0, hints=[9])
    assert (standing(profile.store, GAME).matches, next_level(win)) == (0, None)
    assert rating_line(profile.store, win).striptags() == "With hints · not rated"
    counted(profile, 1, hints=[9])
    counted(unaided, 1)
    assert standing(profile.store, GAME).value == standing(unaided.store, GAME).value < 1000


def test_a_hint_is_remembered_through_a_reload_and_stops_the_other_tab():
    profile = begun()
    tab, other_tab = go_on(profile), go_on(profile)
    tab.note_hint()
    with pytest.raises(Overtaken):
        other_tab.resign()
    go_on(profile.reload()).resign()
    assert [save.hints for save in profile.history().values()] == [[len(tab.match.steps)]]


@pytest.mark.parametrize("hinted_imports", [True, False])
@pytest.mark.parametrize("finished", [True, False])
def test_a_backup_from_before_a_hint_does_not_wash_it_out(hinted_imports, finished):
    hinted, washer = begun(), Profile()
    washer.restore(hinted.back_up())
    go_on(hinted).note_hint()
    session = go_on(washer)
    session.resign() if finished else session.play("stance 00")
    ours, theirs = (hinted, washer) if hinted_imports else (washer, hinted)
    assert ours.restore(theirs.back_up()).kept_both == 0
    for save in (latest(ours), *ours.history().values()):
        assert (save.record, save.hints) == (session.match.record(), [8])


def test_even_match_follows_the_rating_and_is_named_so():
    profile, strengths = Profile(), []
    for result in (0, 1, 1, None):
        players = Choices(EVEN).players_for(profile.store, GAME)
        assert (players[1].label, players[1].level) == ("Even match", "Even match")
        strengths.append(float(players[1].name))
        counted(profile, result, new_save(GAME, players, {}))
    assert strengths[0] < strengths[1] > strengths[2] > strengths[3]


def test_even_match_is_remembered_as_a_choice():
    store = Profile().store
    Choices(EVEN).remember(store, GAME)
    assert Choices.last(store, GAME).opponent == EVEN


def test_a_rating_is_neither_backed_up_nor_taken_from_a_backup():
    profile, other = Profile(), Profile()
    counted(profile, 0)
    assert json.loads(profile.back_up())["shelf"] == {}
    other.restore(backup_of({f"rating:{GAME}": Standing(value=2800, matches=99, whole=True).text()}))
    assert other.everything() == {}


@pytest.mark.parametrize("damage", [{"value": "x"}, {"value": float("nan")}, {"deviation": 0}, {"volatility": 1e300}])
def test_a_damaged_rating_counts_as_none(damage):
    profile = Profile({f"rating:{GAME}": json.dumps({"format": 1, "matches": 3} | damage)})
    assert standing(profile.store, GAME) == Standing()
