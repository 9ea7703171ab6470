"""A deck's test against the ready-made decks."""

import pickle

from fudaba.twinkle import decks
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from page.twinkle.deck_trial import Trial, score_of

CHARGE, *OTHERS = (deck.cards for deck in decks.ready_made().values())


def test_batches_give_the_same_battles_as_one_run():
    trial = Trial(BUILT_IN, CHARGE, tuple(OTHERS))
    in_the_worker = pickle.loads(pickle.dumps(trial.play))
    assert in_the_worker(range(1)) + in_the_worker(range(1, 4)) == trial.play(range(4))


def test_the_points_are_the_tested_decks():
    rows = CARD_FORMAT.rows(CARD_FORMAT.load(BUILT_IN))
    giants = [row | {"id": f"big-{row['id']}", "hp": "500"} for row in rows if row["id"] in CHARGE]
    trial = Trial(rows + giants, tuple(row["id"] for row in giants), (CHARGE,))
    assert trial.play(range(2)) == [1, 1]


def test_each_rival_has_its_own_score_and_few_battles_prove_nothing():
    trial = Trial(BUILT_IN, CHARGE, tuple(OTHERS))
    assert [score and score.mean for score in trial.scores([1, 0])] == [1, 0, None]
    assert [score.mean for score in trial.scores([1, 0, 0.5, 0])] == [0.5, 0, 0.5]
    assert score_of([1, 1, 1]).low < 0.5
