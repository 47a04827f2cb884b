"""The party and its fight, in the very words that the party's page shows."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    name: str
    pools: tuple[tuple[str, int, int], ...] = ()
    """Each one's short name, what is left and what it is when full. Only a player's character's."""
    health: str = ""
    conditions: tuple[str, ...] = ()
    current: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Live:
    party: tuple[Member, ...] = ()
    purse: int = 0
    pulse: int = 0
    order: tuple[Member, ...] = ()
    """Empty unless a revealed fight is going on."""


@dataclass(frozen=True, slots=True)
class Pin:
    name: str
    x: float
    y: float
