from fudaba.twinkle import BUILT_IN, CARD_FORMAT
from fudaba.twinkle.decks import random_deck
from fudaba.twinkle.options import CHOICES

CARDS = CARD_FORMAT.load(BUILT_IN)


def setup(rng):
    options = {name: rng.choice(choices) for name, choices in CHOICES.items() if rng.random() < 0.3}
    return {"decks": [random_deck(CARDS, rng), random_deck(CARDS, rng)], **options}


def with_other_secrets(match, seat, rng):
    """Trade the cards that the seat has not revealed for others."""
    decks = list(match.setup["decks"])
    decks[seat] = random_deck(CARDS, rng, match.view(seat).revealed(seat))
    return match.setup | {"decks": decks}, match.steps


ENTRY = {
    "game": "twinkle-master",
    # Each card acts once a round: a pick, four steps, a skill, three targets, an effect and five forced moves.
    "longest": 36 + (30 * 12 + 36) * 15,
    "setup": setup,
    "with_other_secrets": with_other_secrets,
    "hidden": lambda view: view.deck,
}
