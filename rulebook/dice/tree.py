"""The parts of a dice expression. Each works out its own value and explains it."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
}

Throw: TypeAlias = Callable[["Handful"], tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Number:
    value: int

    def work_out(self, throw: Throw) -> tuple[int, str]:
        return self.value, f"{self.value:,}"


@dataclass(frozen=True, slots=True)
class Handful:
    """Like dice thrown together, such as 3D6. A D66 is two D6, read as tens and units."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}D{self.sides}"

    def work_out(self, throw: Throw) -> tuple[int, str]:
        faces = throw(self)
        shown = " + ".join(map(str, faces))
        return sum(faces), f"({shown})" if len(faces) > 1 else shown


@dataclass(frozen=True, slots=True)
class Bracket:
    inner: "Part"

    def work_out(self, throw: Throw) -> tuple[int, str]:
        value, working = self.inner.work_out(throw)
        return value, f"[{working}]"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Part"
    sign: str
    right: "Part"

    def work_out(self, throw: Throw) -> tuple[int, str]:
        left, left_working = self.left.work_out(throw)
        right, right_working = self.right.work_out(throw)
        return OPERATIONS[self.sign](left, right), f"{left_working} {self.sign} {right_working}"


Part: TypeAlias = Number | Handful | Bracket | Operation
