"""Twinkle Master in a balance report, with decks dealt at random."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from fudaba.arena.facts import EFFECT, Arrangement, BalanceFacts, Captions, Entry, Exchange, Facts
from fudaba.core.errors import BadSetup
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Match
from fudaba.twinkle import deckcode, events
from fudaba.twinkle.cards import ATTRIBUTES, PER_ATTRIBUTE, CardSet, Character
from fudaba.twinkle.decks import DECK_SIZE, random_deck, ready_made
from fudaba.twinkle.locales import _
from fudaba.twinkle.squares import PER_SIDE
from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import BattleView
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT

RANDOM = "random"
"""In place of a deck: a new legal one for each deal."""
ABILITY = "ability"
MOST_DRAWN = PER_SIDE + FALLEN_TO_WIN - 1
"""No battle goes deeper into a deck than this: a full field, and a graveyard one short of defeat."""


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


def _margin(view: BattleView) -> float:
    """Seat 0's lead in fallen cards, and in HP on the field, counted in average cards."""
    usual_hp = sum(card.hp for card in view.cards) / len(view.cards.by_id)
    health = [min(PER_SIDE, sum(piece.hp for piece in field if piece) / usual_hp) for field in view.fields]
    return len(view.graveyards[1]) - len(view.graveyards[0]) + health[0] - health[1]


def _arranged(setup: Setup, tops: list[list[str]], rng: Random) -> Arrangement:
    """Legal decks that begin with these cards."""
    cards = cards_of(setup)
    decks = [random_deck(cards, rng, including=top) for top in tops]
    return Arrangement(setup | {"decks": decks}, [[cards.draw_of[card] for card in top] for top in tops])


class BattleFacts(BalanceFacts[BattleView]):
    lead_varies = True
    sizes = (700, 2000, 6000)
    tested_depth = DECK_SIZE // 2
    """Cards on test lie no deeper than this. A later card seldom comes in time to matter, so its deal is wasted."""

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
            margin=_margin(view),
        )

    def entries(self, setup: Setup) -> list[Entry]:
        return [Entry(card.id, str(card.name), dict(_parts(card))) for card in cards_of(setup)]

    def captions(self) -> Captions:
        return Captions(
            ordinary_card=_("An ordinary card is another card of the same attribute, picked at random."),
            score=_("Score: how well a side did when it alone fielded the card."),
            use=_("Use: how many skills it used each time it was fielded."),
            table_title=_("A side's score when it alone fielded the card"),
            table_key=_("Uses of skills (s), added effects (e) and the optional ability (a)"),
        )

    def more_figures(self, rounds: int, vanished: float) -> dict[str, str]:
        return {_("Rounds: median"): str(rounds), _("Cards vanished per battle"): f"{vanished:.2f}"}

    def with_every_card(self, setup: Setup) -> Setup:
        return setup if "decks" in setup else setup | {"decks": [RANDOM, RANDOM]}

    def can_exchange(self, setup: Setup) -> bool:
        return setup.get("decks") in ([RANDOM, RANDOM], (RANDOM, RANDOM))

    def exchange(self, setup: Setup, cards: Sequence[str], rng: Random) -> Exchange:
        """A card lies at the same depth in one deck as its stand-in does in the other, and then they change decks."""
        card_set, wanted = cards_of(setup), set(cards)
        attributes = rng.sample(list(ATTRIBUTES) * PER_ATTRIBUTE, MOST_DRAWN)
        battles = [[[""] * MOST_DRAWN for _seat in SEATS] for _battle in range(2)]
        # A card on test passes from one seat to the other, and lies high in the deck more often than by chance.
        lever = 2 * DECK_SIZE / self.tested_depth
        tosses = []
        for attribute, ids in card_set.of_attribute.items():
            depths = [depth for depth, each in enumerate(attributes) if each == attribute]
            open_depths = [depth for depth in depths if depth < self.tested_depth]
            rng.shuffle(open_depths)
            shuffled = rng.sample(ids, len(ids))
            pairs = [pair for pair in zip(shuffled[::2], shuffled[1::2], strict=False) if wanted.intersection(pair)]
            # Each pair takes two cards for one depth, and enough must be left for the other depths.
            placed = dict(zip(open_depths, pairs[: len(ids) - len(depths)], strict=False))
            for depth, (first, second) in placed.items():
                battles[0][0][depth] = battles[1][1][depth] = first
                battles[0][1][depth] = battles[1][0][depth] = second
                tosses.append({card: gain for card, gain in ((first, lever), (second, -lever)) if card in wanted})
            taken = {card for pair in placed.values() for card in pair}
            spare = [card for card in ids if card not in taken]
            unfilled = [depth for depth in depths if depth not in placed]
            for seat in SEATS:
                for depth, card in zip(unfilled, rng.sample(spare, len(unfilled)), strict=True):
                    battles[0][seat][depth] = battles[1][seat][depth] = card
        return Exchange([_arranged(setup, tops, rng) for tops in battles], tosses)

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
