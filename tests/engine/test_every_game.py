"""What must hold for any game."""

import json
import pickle
from itertools import islice
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import fudaba
from fudaba.core.events import Log
from fudaba.core.language import LANGUAGES
from fudaba.core.playthrough import playthrough
from fudaba.core.record import Record
from fudaba.games import GAMES, game_named
from tests.engine import third_game
from tests.engine.contenders import CONTENDERS

seeds = st.integers(0, 2**32)
seats = st.sampled_from([0, 1])


@pytest.fixture(params=[*CONTENDERS, third_game.CONTENDER], ids=lambda contender: contender.game, scope="module")
def game(request):
    return request.param


@pytest.fixture(autouse=True, scope="module")
def _third_game_listed():
    with third_game.listed():
        yield


def everything(match):
    return match.record(), match.legal_moves(), [(match.view(seat), match.events(seat)) for seat in (0, 1)]


def all_given_to(match, seat):
    view, events = match.view(seat), match.events(seat)
    words = [match.game.describe(view), *(match.game.tell(event, view, "AB") for event in events)]
    return view, repr(view), events, words


def refusal(match, move):
    with pytest.raises(fudaba.IllegalMove) as refused:
        match.play(move)
    return str(refused.value)


def test_every_game_has_joined():
    assert {contender.game for contender in CONTENDERS} == set(GAMES) - {third_game.NAME}


@given(seed=seeds)
def test_matches_end_and_always_offer_a_move_until_then(game, seed):
    for match in islice(game.positions(seed), game.longest + 1):
        moves = match.legal_moves()
        assert bool(moves) == (match.result is None)
        assert len(set(moves)) == len(moves)
        assert list(match.view(match.to_move).moves) == moves
        assert match.view(1 - match.to_move).moves == ()
    assert match.result in (0, 1, "draw")


@given(seed=seeds, junk=st.text(max_size=20))
def test_an_illegal_move_says_why_and_changes_nothing(game, seed, junk):
    match = game.midway(seed)
    before = everything(match)
    plausible = set(game.finished(seed).steps)
    mangled = {f"{step.split()[0]} {junk}" for step in plausible}
    for move in {junk, "resign 0", *plausible, *mangled} - set(match.legal_moves()):
        assert refusal(match, move)
    assert everything(match) == before


@given(seed=seeds)
def test_a_finished_match_takes_no_move(game, seed):
    match = game.finished(seed)
    assert refusal(match, match.steps[-1]) == "The match is over."
    with pytest.raises(fudaba.IllegalMove):
        match.resign(0)


@given(seed=seeds, stage=st.sampled_from(["midway", "finished"]))
def test_records_round_trip(game, seed, stage):
    match = getattr(game, stage)(seed)
    assert everything(fudaba.load_match(match.record())) == everything(match)


@given(seed=seeds)
def test_a_match_reopened_with_its_seed_never_redraws(game, seed):
    match = game.midway(seed)
    reopened = fudaba.load_match(match.record(), seed)
    while match.result is None:
        move = match.legal_moves()[0]
        match.play(move)
        reopened.play(move)
    assert reopened.record() == match.record()


@given(seed=seeds, seat=seats)
def test_either_seat_may_resign_at_any_time(game, seed, seat):
    match = game.midway(seed)
    match.resign(seat)
    assert (match.result, match.legal_moves()) == (1 - seat, [])
    assert match.game.tell(match.events(0)[-1], match.view(0), "AB") == f"{'AB'[seat]} resigned."
    assert everything(fudaba.load_match(match.record())) == everything(match)


@given(seed=seeds, data=st.data())
def test_a_cut_record_says_so(game, seed, data):
    record = game.finished(seed).record()
    with pytest.raises(fudaba.BadRecord, match="cut short"):
        fudaba.load_match(record[: data.draw(st.integers(1, len(record) - 1))])


@given(seed=seeds)
def test_a_record_with_any_character_changed_is_refused(game, seed):
    record, rng = game.midway(seed).record(), Random(seed)
    for place in rng.sample(range(len(record)), 20):
        damaged = record[:place] + rng.choice([c for c in 'a01"[}: 札' if c != record[place]]) + record[place + 1 :]
        with pytest.raises(fudaba.BadRecord, match="record"):
            fudaba.load_match(damaged)


@given(seed=seeds)
def test_a_record_names_its_impossible_step(game, seed):
    data = json.loads(game.finished(seed).record())
    number = Random(seed).randrange(len(data["moves"]))
    data["moves"][number] = "dance"
    with pytest.raises(fudaba.BadRecord, match=f"Step {number + 1} of the record, “dance”"):
        fudaba.load_match(json.dumps(data))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def is_a_choice(game, name, value):
    """True equals 1, so the types are compared too."""
    choices = game_named(game.game).friend_codes().options.get(name, ())
    return (name, value) == ("decks", None) or any(type(value) is type(each) and value == each for each in choices)


@given(value=json_values)
@example(value=None)
@example(value=True)
@example(value=1)
@example(value=1.0)
def test_a_record_is_refused_for_its_setup_unless_the_value_is_allowed(game, value):
    match = game.start(0)
    for name in [*match.setup, "unheard-of"]:
        # A resignation is a legal first step of any match, so only the setup can be at fault.
        record = Record(game.game, match.setup | {name: value}, ["resign 0"]).text()
        if is_a_choice(game, name, value):
            assert fudaba.load_match(record).result == 1
        else:
            with pytest.raises(fudaba.BadRecord, match="cannot be set up"):
                fudaba.load_match(record)


@given(seed=seeds, seat=seats)
def test_one_seats_hidden_cards_change_nothing_that_the_other_gets(game, seed, seat):
    match = game.midway(seed)
    other = fudaba.load_match(Record(game.game, *game.with_other_secrets(match, seat, Random(seed))).text())
    assert all_given_to(other, 1 - seat) == all_given_to(match, 1 - seat)
    if match.to_move != seat:
        for move in set(game.finished(seed).steps) - set(match.legal_moves()):
            assert refusal(other, move) == refusal(match, move)
        for move in match.legal_moves():
            assert other.preview([move]) == match.preview([move])


def test_that_change_of_hidden_cards_is_a_real_one(game):
    changed = 0
    for seed in range(20):
        match = game.midway(seed)
        other = fudaba.load_match(Record(game.game, *game.with_other_secrets(match, 0, Random(seed))).text())
        changed += game.hidden(other.view(0)) != game.hidden(match.view(0))
    assert changed >= 10


@given(seed=seeds, seat=seats)
def test_a_dealt_state_fits_the_view_and_follows_the_match(game, seed, seat):
    rng = Random(seed)
    for match in islice(game.positions(seed), seed % 17, None, 17):
        view = match.view(seat)
        dealt = pickle.loads(pickle.dumps(view)).deal(rng)
        assert dealt.view(seat) == view
        for move in view.moves[:3]:
            log, copy, preview = Log(), dealt.copy(), match.preview([move])
            copy.apply(move, log)
            assert (copy.view(seat), tuple(log.seen[seat])) == (preview.view, preview.events)
            assert preview.view.deal(rng).drawing == copy.drawing or copy.result is not None
        assert dealt.view(seat) == view, "stepping a copy changed its original"


def test_dealt_states_vary(game):
    for match in islice(game.positions(1), 20):
        assert len({game.hidden(match.view(0).deal(Random(seed)).view(1)) for seed in range(10)}) > 1


@given(seed=seeds)
def test_a_preview_changes_nothing_and_never_passes_a_draw_or_the_turn(game, seed):
    match, moves = game.midway(seed), []
    before = everything(match)
    while (view := match.preview(moves).view).moves:
        moves.append(view.moves[0])
    with pytest.raises(fudaba.IllegalMove, match=r"Confirm your moves|is over"):
        match.preview([*moves, moves[-1]])
    assert everything(match) == before


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_and_view_has_words(game, language):
    fudaba.set_language(language)
    for seed in range(5):
        text = playthrough(game.finished(seed))
        assert not set(text) & set("{}")
        assert ("。" in text) == (language == "ja")
