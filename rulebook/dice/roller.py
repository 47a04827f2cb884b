"""The source of every die. Nothing else in the project touches `random`."""

import random
import re
from collections import deque
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from math import floor
from typing import Self, TypeVar

from rulebook.dice.expression import D100, Amount, Dice
from rulebook.dice.roll import Modifier, Roll
from rulebook.dice.tree import Handful
from rulebook.errors import RuleError
from rulebook.span import Span
from rulebook.text import plain_signs

T = TypeVar("T")
LARGEST_TOTAL = 10**9


class Roller:
    """Answers with the GM's typed dice, in order, then at random, and records each roll."""

    def __init__(self, draw: Callable[[int], int] | None = None) -> None:
        self._draw = draw or _drawing_from(random.Random())
        self._typed: deque[str] = deque()
        self._rolls: list[Roll] = []
        self._shunned: tuple[int, ...] = ()

    @classmethod
    def seeded(cls, seed: int) -> Self:
        return cls(_drawing_from(random.Random(seed)))

    def using(self, typed: str) -> Self:
        """A roller that takes these dice first (`23 87 9`) and shares this one's record."""
        faces = re.findall(r"[^\s,;/]+", plain_signs(typed))
        for face in faces:
            if not re.fullmatch("[0-9]{1,8}", face):
                raise RuleError(f"“{face}” is not a die. Type the number rolled, such as 23.")
        roller = copy(self)
        roller._typed = deque(faces)
        return roller

    def rerolling(self, *faces: int) -> Self:
        """A roller that throws a die again while it shows one of these, and shares the rest."""
        roller = copy(self)
        roller._shunned = faces
        return roller

    def unrecorded(self) -> "Roller":
        """The same dice with no working kept, for when there are thousands."""
        return _Unrecorded(self._draw)

    def peek(self) -> tuple[Roll, ...]:
        return tuple(self._rolls)

    def take_rolls(self) -> tuple[Roll, ...]:
        """The rolls made since the last call."""
        rolls = self.peek()
        self._rolls.clear()
        return rolls

    def roll(
        self,
        purpose: str,
        dice: Dice,
        *modifiers: Modifier,
        within: Span | None = None,
        against: int | None = None,
    ) -> Roll:
        waiting = len(self._typed)
        total, working = dice.tree.work_out(lambda handful: self._throw(purpose, handful))
        for modifier in modifiers:
            if modifier.amount:
                total += modifier.amount
                working += f" {modifier}"
        working = f"{working} =" if " " in working else ""
        if within and total not in within:
            working = f"{working} {total}, kept to".lstrip().replace("-", "−")
            total = within.nearest(total)
        return self._record(
            Roll(purpose, dice.printed, total, working, against, len(self._typed) < waiting)
        )

    def check(self, purpose: str, *modifiers: Modifier, chance: int) -> Roll:
        """D100, which passes at or under `chance`."""
        return self.roll(purpose, D100, *modifiers, against=chance)

    def percentile(self, purpose: str, chance: int) -> int:
        """A check, for a rule that needs only the die."""
        return self.check(purpose, chance=chance).total

    def total(self, purpose: str, dice: Dice, least: int) -> int:
        """A roll, for a rule that needs only what it comes to."""
        return self.roll(purpose, dice, within=Span(least, LARGEST_TOTAL)).total

    def add_up(self, purpose: str, base: int, modifiers: Sequence[Modifier], total: int) -> None:
        """Puts a sum that needs no dice among the rolls, so that its working is kept too."""
        if terms := [str(modifier) for modifier in modifiers if modifier.amount]:
            self._record(Roll(purpose, "", total, f"{base} {' '.join(terms)} ="))

    def amount(self, purpose: str, amount: Amount) -> Roll:
        if isinstance(amount.source, Dice):
            return self.roll(purpose, amount.source)
        return self.between(purpose, amount.source)

    def points(self, purpose: str, amount: Amount) -> int:
        """At least 1. A flat amount needs no roll, and leaves no record."""
        flat = isinstance(amount.source, Span) and amount.source.width == 1
        return max(1, amount.flat if flat else self.amount(purpose, amount).total)

    def between(self, purpose: str, span: Span) -> Roll:
        """Any number of `span`, each as likely as the next."""
        if not self._typed:
            return self._record(Roll(purpose, span.printed, self.figure(span)))
        typed = int(self._typed.popleft())
        if typed not in span:
            raise RuleError(f"{purpose}: {typed} is not within {span.printed}.")
        return self._record(Roll(purpose, span.printed, typed, typed=True))

    def figure(self, span: Span) -> int:
        """One number of a creature's sheet. The sheet is its record, and the GM can edit it."""
        return span.low if span.width == 1 else span.low - 1 + self._draw(span.width)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.figure(Span(0, len(options) - 1))]

    def happens(self, chance: int) -> bool:
        """A detail of a sheet that is so `chance` times in 100."""
        return chance >= 100 or (chance > 0 and self._draw(100) <= chance)

    def _record(self, roll: Roll) -> Roll:
        self._rolls.append(roll)
        return roll

    def _throw(self, purpose: str, handful: Handful) -> tuple[int, ...]:
        if self._shunned:
            return self._throw_again(purpose, handful)
        if self._typed:
            return (_read_face(self._typed.popleft(), purpose, handful),)
        if handful.sides == 66:
            return tuple(10 * self._draw(6) + self._draw(6) for _ in range(handful.count))
        return tuple(self._draw(handful.sides) for _ in range(handful.count))

    def _throw_again(self, purpose: str, handful: Handful) -> tuple[int, ...]:
        """Typed dice are given one by one here, since each may be thrown again."""
        plain, die = self.rerolling(), Handful(1, handful.sides)
        faces: list[int] = []
        while len(faces) < handful.count:
            faces += [face for face in plain._throw(purpose, die) if face not in self._shunned]
        return tuple(faces)


class _Unrecorded(Roller):
    def roll(
        self,
        purpose: str,
        dice: Dice,
        *modifiers: Modifier,
        within: Span | None = None,
        against: int | None = None,
    ) -> Roll:
        totals = _totals_by_face(dice.text)
        if modifiers or within or not totals:
            return super().roll(purpose, dice, *modifiers, within=within, against=against)
        return _bare_roll(totals[self._draw(len(totals)) - 1], against)

    def percentile(self, purpose: str, chance: int) -> int:
        return self._draw(100)

    def total(self, purpose: str, dice: Dice, least: int) -> int:
        totals = _totals_by_face(dice.text)
        if not totals:
            return super().total(purpose, dice, least)
        total = totals[self._draw(len(totals)) - 1]
        return total if total > least else least

    def check(self, purpose: str, *modifiers: Modifier, chance: int) -> Roll:
        if modifiers:
            return super().check(purpose, *modifiers, chance=chance)
        return _bare_roll(self._draw(100), chance)

    def add_up(self, purpose: str, base: int, modifiers: Sequence[Modifier], total: int) -> None:
        pass

    def _record(self, roll: Roll) -> Roll:
        return roll


@lru_cache(maxsize=512)
def _totals_by_face(text: str) -> tuple[int, ...]:
    """Nothing, unless it has just one plain die."""
    match = re.fullmatch(r"[^D]*(?<![0-9])D([0-9]+)[^D]*", text)
    if not match or match[1] == "66":
        return ()
    dice, reader = Dice.parse(text), Roller(int)
    return tuple(
        reader.using(str(face)).roll("", dice).total for face in range(1, int(match[1]) + 1)
    )


@lru_cache(maxsize=32_768)
def _bare_roll(total: int, against: int | None) -> Roll:
    return Roll("", "", total, against=against)


def _drawing_from(source: random.Random) -> Callable[[int], int]:
    fraction = source.random
    return lambda sides: floor(fraction() * sides) + 1


def _read_face(typed: str, purpose: str, handful: Handful) -> int:
    """A typed die, or the sum of a handful. `00` is 100, and `0` on a D10 is 10."""
    face = int(typed)
    if not face and handful in {Handful(1, 10), Handful(1, 100)}:
        return handful.sides
    if handful == Handful(1, 66):
        possible = bool(re.fullmatch("[1-6]{2}", typed))
    else:
        possible = handful.count <= face <= handful.count * handful.sides
    if not possible:
        raise RuleError(f"{purpose}: {handful} cannot show {typed}. Type the dice as they fell.")
    return face
