"""How a number of trials of one fight went."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    trials: int = 0
    seconds: float = 0
    wins: int = 0
    undecided: int = 0
    deadly: int = 0
    """Those in which one of the party's side died, or was turned to stone."""
    ebbing: int = 0
    """Wins that left one of them alive, but bleeding or poisoned."""
    lengths: dict[int, int] = field(default_factory=dict)
    """How many lasted each number of Pulses."""
    deaths: dict[int, int] = field(default_factory=dict)
    falls: dict[int, int] = field(default_factory=dict)
    """By combatant. A death is a fall too."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            trials=self.trials + other.trials,
            seconds=self.seconds + other.seconds,
            wins=self.wins + other.wins,
            undecided=self.undecided + other.undecided,
            deadly=self.deadly + other.deadly,
            ebbing=self.ebbing + other.ebbing,
            lengths=dict(Counter(self.lengths) + Counter(other.lengths)),
            deaths=dict(Counter(self.deaths) + Counter(other.deaths)),
            falls=dict(Counter(self.falls) + Counter(other.falls)),
        )

    def margin(self, count: int) -> float:
        """How far the true chance may lie from that seen, 19 times in 20, by Wilson's interval."""
        z, n = 1.96, self.trials
        seen = count / n
        middle = (count + z * z / 2) / (n + z * z)
        return abs(middle - seen) + z * sqrt(n * seen * (1 - seen) + z * z / 4) / (n + z * z)

    def length_at(self, share: float) -> int:
        """The Pulses within which that share of the fights were over."""
        so_far = 0
        for pulses in sorted(self.lengths):
            so_far += self.lengths[pulses]
            if so_far >= share * self.trials:
                break
        return pulses
