"""A roll that has been made, with its working."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Modifier:
    amount: int
    name: str

    def __str__(self) -> str:
        return f"{'−' if self.amount < 0 else '+'} {abs(self.amount)} {self.name}"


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

    def __str__(self) -> str:
        against = "" if self.against is None else f"against {self.against}"
        parts = (self.working, f"{self.total:,}", against, "(my die)" if self.typed else "")
        return f"{self.purpose} {self.dice}: {' '.join(filter(None, parts))}"
