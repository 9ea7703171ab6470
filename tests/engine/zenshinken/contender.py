def with_other_secrets(match, seat, rng):
    """Trade the cards that the seat has drawn but not played for others that it has not played."""
    return with_unplayed_cards_traded(match, seat, rng, match.view(1 - seat).unseen)


def with_unplayed_cards_traded(match, seat, rng, unplayed):
    trades = dict(zip(unplayed, rng.sample(unplayed, len(unplayed)), strict=True))
    other = type(match)(match.game, match.setup, None)
    for step in match.steps:
        verb, _, card = step.partition(" ")
        other.follow(f"draw {trades.get(card, card)}" if verb == "draw" and other.to_move == seat else step)
    return match.setup, other.steps


ENTRY = {
    "game": "zenshinken",
    # Before each of 31 techniques, at most five passes; a turn is at most three decisions.
    "longest": 2 + 32 * 6 * 3,
    "setup": lambda rng: {},
    "with_other_secrets": with_other_secrets,
    "hidden": lambda view: view.hand,
}
