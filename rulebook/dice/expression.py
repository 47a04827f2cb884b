"""A dice expression as a value that game content can hold."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from rulebook.dice.odds import average_of
from rulebook.dice.parse import parse
from rulebook.dice.tree import Part
from rulebook.reading import Written
from rulebook.span import SPAN, Span
from rulebook.text import plain_signs

_ONLY_NOTATION = re.compile(r"[0-9d%\s,+\-×x*()\[\]]+")
_A_DIE = re.compile(r"d\s*[0-9%]")


_INLINE = re.compile(
    r"\[+([0-9d%+\-−–×x* ]*d[0-9%][0-9d%+\-−–×x* ]*)\]+(?!\s*[×x*])"
    r"|(?<![\w\[])([0-9]*d(?:[0-9]+|%)(?:[+\-−–][0-9]+)?(?: ?[×x*] ?[0-9]+(?:,[0-9]{3})*)?)(?!\w)"
    r"|(\[[0-9]*d[0-9]+(?:[+\-−–][0-9]+)?\] ?[×x*] ?[0-9]+(?:,[0-9]{3})*)",
    re.IGNORECASE,
)


def with_dice_rolled(text: str, roll: "Callable[[Dice], str]") -> str:
    """`2d6 days` and `[d10+5] coins`, with each expression replaced by what `roll` makes of it."""
    return _INLINE.sub(lambda found: roll(Dice.parse(found[1] or found[2] or found[3])), text)


def looks_like_dice(text: str) -> bool:
    """Whether `text` is meant as dice, even if mistyped, rather than as a note."""
    text = plain_signs(text).lower()
    return bool(_ONLY_NOTATION.fullmatch(text) and _A_DIE.search(text))


@dataclass(frozen=True, slots=True)
class Dice(Written):
    text: str
    tree: Part = field(compare=False, repr=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        tree = parse(text)
        return cls(re.sub(r"[X*]", "×", "".join(plain_signs(text).upper().split())), tree)

    @classmethod
    def d10(cls, plus: int) -> Self:
        return cls.parse(f"D10{plus:+}" if plus else "D10")

    def plus(self, amount: int) -> Self:
        """Before any multiplying: `[D10+2]×2` becomes `[D10+2+1]×2`."""
        added = re.sub(r"(\]×[0-9]+)?$", rf"{amount:+}\1", self.text, count=1)
        return self.parse(added) if amount else self

    def __str__(self) -> str:
        return self.text

    @property
    def printed(self) -> str:
        return self.text.replace("-", "−")

    @property
    def middling(self) -> int:
        """What it comes to if each handful shows its average, rounded down."""
        return self.tree.work_out(lambda dice: (dice.count * (dice.sides + 1) // 2,))[0]


@dataclass(frozen=True, slots=True)
class Amount(Written):
    """Dice, or a span such as `300-400` in which every number is as likely as the next."""

    source: Dice | Span

    @classmethod
    def parse(cls, text: str) -> Self:
        is_span = SPAN.fullmatch(plain_signs(text).lower())
        return cls(Span.parse(text) if is_span else Dice.parse(text))

    def __str__(self) -> str:
        return str(self.source)

    @property
    def printed(self) -> str:
        return self.source.printed

    @property
    def as_dice(self) -> Dice:
        """A span has none, so its middle stands in."""
        return self.source if isinstance(self.source, Dice) else Dice.parse(str(self.source.middle))

    @property
    def flat(self) -> int:
        """Where a rule takes a number and no dice, their average stands in (ours)."""
        source = self.source
        return source.middle if isinstance(source, Span) else int(average_of(source.tree))


D6 = Dice.parse("D6")
D10 = Dice.parse("D10")
D100 = Dice.parse("D100")
