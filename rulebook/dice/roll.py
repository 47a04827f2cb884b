"""A roll that has been made, with its working."""

from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Modifier:
    amount: int
    name: str

    def __str__(self) -> str:
        return f"{'−' if self.amount < 0 else '+'} {abs(self.amount)} {self.name}"


modifier = lru_cache(maxsize=4096)(Modifier)
"""The same, for those that are made over and over in a fight."""


@dataclass(frozen=True, slots=True)
class Roll:
    purpose: str
    dice: str
    total: int
    working: str = ""
    """What leads up to the total, such as `87 + 10 danger =`. A bare die has none."""
    against: int | None = None
    typed: bool = False

    @property
    def passed(self) -> bool:
        return self.against is not None and self.total <= self.against

    @property
    def shown(self) -> str:
        return f"{self.total:,}".replace("-", "−")
