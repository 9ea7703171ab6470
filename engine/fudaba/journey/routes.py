"""Drawing a run's map: who stands where, which roads join them, and what lies by the wayside."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from fudaba.journey.data import Rival, Wayside
from fudaba.journey.dice import Dice
from fudaba.journey.progress import Route, Stop


def cast(rivals: Sequence[Rival], widths: Sequence[int], dice: Dice) -> list[list[Rival]]:
    """Different rivals for the stops of each stage, each at a stage where it may be met."""
    places = [stage for stage, width in enumerate(widths) for _stop in range(width)]
    candidates = [dice.shuffled(each for each in rivals if stage in each.stages) for stage in places]
    chosen = iter(next(_all_different(candidates, ())))
    return [[next(chosen) for _stop in range(width)] for width in widths]


def _all_different(candidates: Sequence[Sequence[Rival]], chosen: tuple[Rival, ...]) -> Iterator[tuple[Rival, ...]]:
    if len(chosen) == len(candidates):
        yield chosen
        return
    for rival in candidates[len(chosen)]:
        if all(rival is not other for other in chosen):
            yield from _all_different(candidates, (*chosen, rival))


def joined(stages: Sequence[Sequence[Rival]]) -> Route:
    """A stop leads only to those that are straight ahead or one place to the side."""
    return tuple(
        tuple(Stop(rival, _within_reach(place, len(stage), following)) for place, rival in enumerate(stage))
        for stage, following in zip(stages, [*stages[1:], []], strict=True)
    )


def _within_reach(place: int, width: int, following: Sequence[Rival]) -> tuple[str, ...]:
    """Stages are centred on one another."""
    across = place + (len(following) - width) / 2
    return tuple(rival.id for other, rival in enumerate(following) if abs(other - across) <= 1)


def with_waysides(route: Route, waysides: Iterable[Wayside], dice: Dice) -> Route:
    """A stage's hard roads are always there. The others come round in turn, so that few are seen twice."""
    pack, used = dice.shuffled(waysides), Counter[str]()
    stages = []
    for number, stage in enumerate(route):
        fitting = [each for each in pack if number in each.stages]
        dealt = sorted(fitting, key=lambda each: (not each.hard, used[each.id]))[: len(stage)]
        used.update(each.id for each in dealt)
        places = dice.shuffled([*dealt, *[None] * (len(stage) - len(dealt))])
        stages.append(tuple(stop._replace(wayside=each) for stop, each in zip(stage, places, strict=True)))
    return tuple(stages)
