"""The points in a fight at which a power can work. `powers` ties each power to its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rulebook.dice import Dice
from rulebook.fight.aim import Aim
from rulebook.fight.blows import Blow
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.harms import Harm
from rulebook.powers import Power, PowerKind

T = TypeVar("T")
Work = Callable[[Fight, T, Power], None]


class Trigger(Generic[T]):
    """Its powers work in the order in which they were tied to it."""

    def __init__(self) -> None:
        self._tied: list[tuple[tuple[PowerKind, ...], Work[T]]] = []

    def __call__(self, *kinds: PowerKind) -> Callable[[Work[T]], Work[T]]:
        """A decorator. Given several kinds, the function runs once, for the first that is had."""

        def tie(work: Work[T]) -> Work[T]:
            self._tied.append((kinds, work))
            return work

        return tie

    def fire(self, fight: Fight, subject: T, powers: Mapping[PowerKind, Power]) -> None:
        for kinds, work in self._tied:
            for kind in kinds:
                if kind in powers:
                    work(fight, subject, powers[kind])
                    break


@dataclass(slots=True)
class Hit:
    attacker: Combatant
    target: Combatant
    aim: Aim
    blow: Blow
    dice: Dice | None
    """The damage that is still to be rolled."""
    stopped: bool = False
    """By armour, so that it does nothing at all."""
    effective: int = 0

    @property
    def broke_skin(self) -> bool:
        return bool(self.effective or not self.dice)


class Contact(NamedTuple):
    who: Combatant
    """The one with the power, whether it struck or was struck."""
    other: Combatant
    hit: Hit


class Hurt(NamedTuple):
    who: Combatant
    harms: frozenset[Harm]
    effective: int


# For a power of the creature itself.
on_entering = Trigger[Combatant]()
on_joining_midway = Trigger[Combatant]()
each_pulse = Trigger[Combatant]()
each_turn = Trigger[Combatant]()
at_first_blood = Trigger[Combatant]()
when_hurt = Trigger[Hurt]()
when_maimed = Trigger[Combatant]()
on_contact = Trigger[Contact]()

# For a power that names an attack, in the order in which a strike meets them.
as_it_strikes = Trigger[Aim]()
against_armour = Trigger[Hit]()
on_its_damage = Trigger[Hit]()
when_it_hits = Trigger[Hit]()
"""Even if it was stopped."""
on_its_victim = Trigger[Hit]()
"""One who is still alive, and neither a horde nor a swarm."""
