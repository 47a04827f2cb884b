"""A named timer, such as a torch or a spell."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Timer:
    name: str
    ends: int
