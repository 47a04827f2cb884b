"""What ails or aids a being. Its fields are all that the rules know of a condition."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from rulebook.clock import roughly
from rulebook.dice import Amount
from rulebook.figures import Figure
from rulebook.reading import read_data
from rulebook.text import fold, sentence, signed

Arm = Literal["primary", "secondary"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Condition:
    name: str
    note: str = ""
    until: int | None = None
    """When it ends, by the campaign's clock."""
    turn_of: int | None = None
    """In a fight, it lasts on until this combatant's turn."""
    passing: bool = False
    """It ends with the fight."""
    stacks: bool = False
    """Otherwise it takes the place of another of its name."""
    remedy: str = ""
    """The action that ends it."""
    then: "Condition | None" = None
    """What follows when its time is up."""

    benign: bool = False
    idle: bool = False
    helpless: bool = False
    out: bool = False
    """Takes no more part, and no turns."""
    grounds: bool = False
    """They cannot stand up."""
    pinned: bool = False
    coiled: bool = False
    heals: bool = False
    """It goes when their wounds have."""
    changes: dict[Figure, int] = field(default_factory=dict, hash=False)
    strike: int = 0
    ranged: int = 0
    defence: int = 0
    armour: int = 0
    initiative: int = 0
    blows: int = 0
    """More or fewer in its routine."""
    without: str = ""
    """A weapon, an attack, a shield or armour that cannot be used."""
    arm: Arm | None = None
    """One that is useless."""
    uses: int | None = None
    held_by: int | None = None

    loses: Amount | None = None
    """Each Pulse, from FT and then EN."""
    from_endurance: bool = False
    until_unconscious: bool = False
    infection: int = 0
    rises_as: str = ""
    """The slug of what they become, if it kills them."""

    def __str__(self) -> str:
        return self.name

    def lasting(self, seconds: int, *, now: int, turn_of: int | None = None) -> Self:
        return replace(self, until=now + seconds, turn_of=turn_of)

    def time_left(self, now: int) -> str:
        return "" if self.until is None else roughly(self.until - now)

    @property
    def harmful(self) -> bool:
        """The GM's own is taken to be, unless it adds to something."""
        return not (self.benign or self.uses is not None or max(self.strike, self.defence) > 0)

    @property
    def meaning(self) -> str:
        """What it does, in a line."""
        pool = "EN" if self.from_endurance else "FT, then EN,"
        changes = {
            **{str(name): change for name, change in self.changes.items()},
            "Strike": self.strike,
            "Ranged": self.ranged,
            "Defence": self.defence,
            "Armour": self.armour,
            "Initiative": self.initiative,
        }
        parts = (
            ", ".join(f"{name} {signed(change)}" for name, change in changes.items() if change),
            f"Loses {self.loses.printed} {pool} a Pulse" if self.loses else "",
            f"The {self.arm} arm is useless" if self.arm else "",
            self.note,
        )
        return ". ".join(filter(None, parts))


KNOWN = read_data("conditions.toml", dict[str, Condition])
DEAD, UNCONSCIOUS, STUNNED, PRONE = (KNOWN[k] for k in ("dead", "unconscious", "stunned", "prone"))
INFECTED, TENDED, HOLDING_FIRE = KNOWN["infected"], KNOWN["tended"], KNOWN["holding fire"]
BLINDED, LOOKING_AWAY = KNOWN["blinded"], KNOWN["looking away"]
EVADING, KNEELING = KNOWN["evading"], KNOWN["kneeling"]
SEALED = KNOWN["sealed suit"]
OFFERED = sorted({condition.name for condition in KNOWN.values()})


def condition_named(name: str) -> Condition:
    """One that the rules know, or else the GM's own."""
    return KNOWN.get(fold(name)) or Condition(name=sentence(name))
