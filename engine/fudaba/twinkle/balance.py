"""What a contest adds for Twinkle Master: decks dealt at random, and the facts of each battle."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from fudaba.arena.facts import EFFECT, Entry, Facts
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Match
from fudaba.twinkle import events
from fudaba.twinkle.cards import CardSet, Character
from fudaba.twinkle.decks import random_deck
from fudaba.twinkle.locales import _
from fudaba.twinkle.view import BattleView
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT

RANDOM = "random"
"""In place of a deck: a new legal one for each deal."""
ABILITY = "ability"


def cards_of(setup: Setup) -> CardSet:
    cards = CARD_FORMAT.load(setup.get("cards", BUILT_IN))
    return cards.for_beginners if setup.get("beginner") else cards


def with_decks_dealt(setup: Setup, rng: Random) -> Setup:
    if not isinstance(setup.get("decks"), list | tuple) or RANDOM not in setup["decks"]:
        return setup
    return setup | {"decks": [random_deck(cards_of(setup), rng) if deck == RANDOM else deck for deck in setup["decks"]]}


def _parts(card: Character) -> Iterator[tuple[str, str]]:
    """All that a player may choose to use on a card: as `Facts.uses` names it, and as the card does."""
    for skill in card.skills:
        yield skill.move, str(skill.name)
        if skill.effect:
            yield _effect_of(skill.number), _("{skill}’s effect", skill=skill.name)
    if card.ability and card.ability.optional:
        yield ABILITY, str(card.ability.name)


def _effect_of(skill_number: int) -> str:
    return f"{EFFECT} {skill_number}"


def entries(cards: CardSet) -> list[Entry]:
    return [Entry(card.id, str(card.name), dict(_parts(card))) for card in cards]


def facts_of(match: Match[BattleView]) -> Facts:
    view, told = match.view(0), match.events(0)
    uses: Counter[tuple[str, str]] = Counter()
    for event in told:
        if isinstance(event, events.UsedSkill):
            card = view.cards[event.card]
            skill = card.uses[event.move]
            uses[card.id, ABILITY if skill.with_ability else skill.move] += 1
        elif isinstance(event, events.UsedEffect):
            uses[card.id, _effect_of(skill.number)] += 1
    kinds = Counter(map(type, told))
    return Facts(
        lead=next(event.seat for event in told if isinstance(event, events.WonLead)),
        turns=kinds[events.ActionEnded],
        rounds=view.round,
        vanished=kinds[events.Vanished],
        fielded=tuple(tuple(view.revealed(seat)) for seat in SEATS),
        uses=uses,
    )
