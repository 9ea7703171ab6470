from fudaba.twinkle.cards import Character
def card_worth(card: Character) -> float:
    return card.hp / 100
