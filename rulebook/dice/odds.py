"""The exact chance of each total of a dice expression."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache, reduce
from itertools import product
from operator import add
from typing import Any

from rulebook.dice.tree import OPERATIONS, Bracket, Handful, Number, Part
from rulebook.errors import RuleError

MOST_STEPS = 40_000
Chances = Mapping[int, float]


@lru_cache(maxsize=512)
def chances_of(part: Part) -> Chances:
    if isinstance(part, Number):
        return {part.value: 1.0}
    if isinstance(part, Bracket):
        return chances_of(part.inner)
    if isinstance(part, Handful):
        d66 = [10 * tens + units for tens, units in product(range(1, 7), repeat=2)]
        faces = d66 if part.sides == 66 else range(1, part.sides + 1)
        _afford((part.count - 1) * part.count * len(faces) ** 2 // 2)
        die: Chances = dict.fromkeys(faces, 1 / len(faces))
        return reduce(lambda so_far, one: _combined(so_far, add, one), [die] * part.count)
    return _combined(chances_of(part.left), OPERATIONS[part.sign], chances_of(part.right))


def average_of(part: Part) -> float:
    if isinstance(part, Number):
        return part.value
    if isinstance(part, Bracket):
        return average_of(part.inner)
    if isinstance(part, Handful):
        return part.count * (38.5 if part.sides == 66 else (part.sides + 1) / 2)
    operation: Callable[[Any, Any], float] = OPERATIONS[part.sign]
    return operation(average_of(part.left), average_of(part.right))


def _combined(left: Chances, operation: Callable[[int, int], int], right: Chances) -> Chances:
    _afford(len(left) * len(right))
    totals: dict[int, float] = defaultdict(float)
    for (first, first_chance), (second, second_chance) in product(left.items(), right.items()):
        totals[operation(first, second)] += first_chance * second_chance
    return dict(totals)


def _afford(steps: int) -> None:
    if steps > MOST_STEPS:
        raise RuleError("Those dice have too many totals to work out. Use fewer, or smaller ones.")
