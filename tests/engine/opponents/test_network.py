from hypothesis import given
from hypothesis import strategies as st

from fudaba.opponents.network import BIAS, SCALE, Network, from_bytes, to_bytes

NAMES = [BIAS, "a", "b", "c"]
weights = st.fixed_dictionaries(dict.fromkeys(NAMES, st.tuples(*[st.integers(-9000, 9000)] * 6)))
counts = st.lists(st.integers(-30_000, 30_000), max_size=4)


def named(*names):
    return names


@given(weights=weights, present=st.lists(st.sampled_from(NAMES), max_size=12), counts=counts)
def test_the_packed_layer_equals_the_plain_sum(weights, present, counts):
    units = [max(0, sum(column)) for column in zip(*(weights[name] for name in [BIAS, *present]), strict=True)]
    parts = [(named, *present[:3], "never met", *counts), (named, (named, *present[3:]))]
    assert Network(weights).log_odds(parts) == (sum(units[::2]) - sum(units[1::2]) + sum(counts)) / SCALE


@given(weights=weights)
def test_weights_round_trip(weights):
    assert from_bytes(to_bytes(weights)) == weights


def test_forgetting_parts_changes_no_value():
    net = Network({BIAS: (0, 0), "a": (SCALE, 0)}, parts_kept=2)
    assert [net.log_odds([(named, *"a" * count)]) for count in (1, 2, 3, 1)] == [1, 2, 3, 1]
