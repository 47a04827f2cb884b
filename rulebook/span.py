"""A span of whole numbers, as the book prints a characteristic."""

import re
from dataclasses import dataclass
from typing import Self

from rulebook.errors import RuleError
from rulebook.reading import Written
from rulebook.text import NUMBER, plain_signs

SPAN = re.compile(rf"(-?(?:{NUMBER}))(?:\s*(?:-|to)\s*(-?(?:{NUMBER})))?")


@dataclass(frozen=True, slots=True, order=True)
class Span(Written):
    low: int
    high: int

    @classmethod
    def parse(cls, text: str) -> Self:
        match = SPAN.fullmatch(plain_signs(text).lower())
        if not match:
            raise RuleError(f"“{text}” is not a number or a span such as 12-18.")
        low, high = (int(end.replace(",", "")) for end in (match[1], match[2] or match[1]))
        if low > high:
            raise RuleError(f"“{text}” runs backwards. Put the lower number first.")
        return cls(low, high)

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    @property
    def printed(self) -> str:
        low, high = (f"{end:,}".replace("-", "−") for end in (self.low, self.high))
        return low if low == high else f"{low}{' to ' if self.low < 0 else '–'}{high}"

    @property
    def width(self) -> int:
        return self.high - self.low + 1

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2

    def nearest(self, number: int) -> int:
        """`number`, moved the least distance into the span."""
        return max(self.low, min(self.high, number))
