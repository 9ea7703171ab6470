"""Twinkle Master in a balance report, with decks dealt at random."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from fudaba.arena.facts import EFFECT, BalanceFacts, Captions, Entry, Facts
from fudaba.core.errors import BadSetup
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Match
from fudaba.twinkle import deckcode, events
from fudaba.twinkle.cards import CardSet, Character
from fudaba.twinkle.decks import random_deck, ready_made
from fudaba.twinkle.locales import _
from fudaba.twinkle.view import BattleView
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT

RANDOM = "random"
"""In place of a deck: a new legal one for each deal."""
ABILITY = "ability"


def cards_of(setup: Setup) -> CardSet:
    cards = CARD_FORMAT.load(setup.get("cards", BUILT_IN))
    return cards.for_beginners if setup.get("beginner") else cards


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


class BattleFacts(BalanceFacts[BattleView]):
    lead_varies = True

    def facts_of(self, match: Match[BattleView]) -> Facts:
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

    def entries(self, setup: Setup) -> list[Entry]:
        return [Entry(card.id, str(card.name), dict(_parts(card))) for card in cards_of(setup)]

    def captions(self) -> Captions:
        return Captions(
            score=_("Score: how well a side did when only it fielded the card."),
            use=_("Use: skills used each time that it was fielded."),
            table_title=_("The side that fielded a card, when the other did not"),
            table_key=_("Uses of skills (s), added effects (e) and the optional ability (a)"),
        )

    def more_figures(self, rounds: int, vanished: float) -> dict[str, str]:
        return {_("Rounds: median"): str(rounds), _("Cards that vanish in a battle"): f"{vanished:.2f}"}

    def with_every_card(self, setup: Setup) -> Setup:
        return setup if "decks" in setup else setup | {"decks": [RANDOM, RANDOM]}

    def for_one_deal(self, setup: Setup, rng: Random) -> Setup:
        decks = setup.get("decks")
        if not isinstance(decks, list | tuple):
            return setup
        return setup | {"decks": [random_deck(cards_of(setup), rng) if deck == RANDOM else deck for deck in decks]}

    def read_deck(self, word: str, setup: Setup) -> str | list[str]:
        names = (*ready_made(), RANDOM)
        try:
            return word if word in names else deckcode.decode(cards_of(setup), word)
        except BadSetup as error:
            problem = _("“{word}” is neither a deck code nor one of: {names}.", word=word[:40], names=", ".join(names))
            raise BadSetup(f"{problem}\n{error}") from error
