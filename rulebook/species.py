"""A species: the stat block of rule 133, and what we add to it."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from typing import Self

from rulebook.animals import BodyPlan, Temper
from rulebook.attacks import Attack, Routine
from rulebook.clock import Season
from rulebook.dice import Amount
from rulebook.errors import RuleError
from rulebook.figures import LARGEST_FIGURE, Figure
from rulebook.games.game import Game
from rulebook.games.gurps import Gurps, Swarm
from rulebook.games.hit_tables import HitTableName
from rulebook.games.levels import Levels
from rulebook.games.woin import Woin
from rulebook.gear import Arms
from rulebook.mounts.steed import BreedName, Size
from rulebook.powers import Power, PowerKind
from rulebook.span import Span
from rulebook.terrain import Climate, Terrain

FRIGHTENING_BEAUTY = 5
LARGEST_GROUP = 10_000


class Frequency(StrEnum):
    COMMON = "Common"
    UNCOMMON = "Uncommon"
    RARE = "Rare"
    VERY_RARE = "Very Rare"

    @property
    def weight(self) -> int:
        """Its share of an Encounter Table's spare rows (ours)."""
        return _WEIGHTS[self]


_WEIGHTS = dict(zip(Frequency, (8, 4, 2, 1), strict=True))


class Menace(IntEnum):
    """What the usual group means to a party of four (ours)."""

    HARMLESS = 1
    NUISANCE = 2
    A_REAL_FIGHT = 3
    DEADLY = 4
    OVERWHELMING = 5

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Family(StrEnum):
    """The part of the bestiary that a species is listed in."""

    APES = "Apes and pre-humans"
    FELINES = "Felines"
    GREAT_MAMMALS = "Great land mammals"
    SMALL_MAMMALS = "Small land mammals"
    AVIANS = "Avians"
    AQUATICS = "Aquatics"
    REPTILES = "Lizards and snakes"
    INSECTS = "Insects and spiders"
    GIANTS = "Giants"
    FAIRY_FOLK = "Fairy folk"
    EARTH_DWELLERS = "Earth dwellers"
    FANTASTICAL = "Fantastical monsters"
    NIGHT_AND_SHADOW = "Night and shadow"
    SUMMONABLES = "Summonables"
    UNDEAD = "Undead"
    DRAGONS = "Dragons"
    RIDING_ANIMALS = "Riding animals"
    OTHER = "Other"


class Hours(StrEnum):
    DAY = "day"
    NIGHT = "night"
    BOTH = "day and night"


@dataclass(frozen=True, slots=True, kw_only=True)
class Movement:
    mode: str
    yards: Span
    """Yards a minute."""
    tmr: Span | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Young:
    name: str
    """In the plural: cubs, eggs."""
    number: Amount
    chance: int = 100
    season: Season | None = None
    in_lair: bool = False
    adults: int = 1
    """The fewest adults that have young with them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Treasure:
    name: str
    value: Amount
    """In silver pennies."""
    chance: int = 100
    each: bool = False
    in_lair: bool = False
    band: int = 1
    """The smallest band that has it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Worth:
    name: str
    price: Span
    """In silver pennies."""
    spoil: bool = False
    """Taken from the dead, as a hide is, rather than sold alive."""
    pieces: int = 1
    """How many one body gives."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OtherName:
    """A name that leads to a species, with whatever differs under it."""

    name: str
    plural: str
    note: str = ""
    aloud: str = ""
    figures: dict[Figure, Span] = field(default_factory=dict)
    attacks: tuple[Attack, ...] = ()
    """Each replaces the species' attack of the same name."""
    worth: tuple[Worth, ...] = ()
    war_trained: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Species:
    name: str
    plural: str
    system: str = Game.DRAGONQUEST.value
    family: Family = Family.OTHER
    description: str = ""
    aloud: str = ""
    habitats: tuple[Terrain, ...] = ()
    habitat_note: str = ""
    frequency: Frequency = Frequency.UNCOMMON
    number: Span | None = None
    usual: int | None = None
    """The usual number. Past the end of `number`, it is the whole troop or herd."""
    wanders: bool = True
    """Whether it has a place on the built Encounter Tables."""
    climates: tuple[Climate, ...] = tuple(Climate)
    menace: Menace = Menace.A_REAL_FIGHT
    hours: Hours = Hours.BOTH
    npc_race: bool = False
    hexes: int = 1
    size: Size = Size.MEDIUM
    stealth: int | None = None
    carries: int | None = None
    """Its load, in pounds."""
    figures: dict[Figure, Span] = field(default_factory=dict)
    """An absent figure is not 0. TMR goes with each way of moving."""
    movement: tuple[Movement, ...] = ()
    attacks: tuple[Attack, ...] = ()
    routines: tuple[Routine, ...] = ()
    """With none, it makes any one attack a Pulse."""
    arms: Arms | None = None
    powers: tuple[Power, ...] = ()
    body: BodyPlan | None = None
    temper: Temper | None = None
    """Only an animal has one."""
    swarms_as: str = ""
    """The name of the swarm that a horde of it can be run as."""
    hit_table: HitTableName | None = None
    breed: BreedName | None = None
    """The mount whose Carry and Speed it has, if the stable is to offer it."""
    woin: Woin | None = None
    gurps: Gurps | None = None
    swarm: Swarm | None = None
    levels: Levels | None = None
    war_trained: bool = False
    young: tuple[Young, ...] = ()
    treasure: tuple[Treasure, ...] = ()
    worth: tuple[Worth, ...] = ()
    other_names: tuple[OtherName, ...] = ()
    rulings: tuple[str, ...] = ()
    """Misprints, doubts and figures of our own."""

    def __post_init__(self) -> None:
        others = [one for one in (self.woin, self.gurps, self.swarm, self.levels) if one]
        if len(others) > 1:
            raise RuleError("Fill in the sheet of only one other game.")
        if others and self.system == Game.DRAGONQUEST:
            object.__setattr__(self, "system", others[0].game.value)
        self._check_attacks()
        self._check_limits()

    def __str__(self) -> str:
        return self.name

    def _check_attacks(self) -> None:
        known = {attack.name for attack in self.attacks}
        if len(known) < len(self.attacks):
            raise RuleError(f"Two of {self.name}'s attacks have the same name.")
        if own := self.woin or self.gurps or self.levels:
            known |= {attack.name for attack in own.attacks}
        named = [
            *(name for routine in self.routines for name in routine.attacks),
            *(power.attack for power in self.powers if power.attack),
            *(attack.follows for attack in self.attacks if attack.follows),
            *(attack.name for other in self.other_names for attack in other.attacks),
        ]
        if unknown := [name for name in named if name not in known]:
            raise RuleError(f"{self.name} has no attack called “{unknown[0]}”.")

    def _check_limits(self) -> None:
        sheets = [self.figures, *(other.figures for other in self.other_names)]
        spans = (span for figures in sheets for span in figures.values())
        if any(span.low < 0 or span.high > LARGEST_FIGURE for span in spans):
            raise RuleError(f"A figure is at least 0 and at most {LARGEST_FIGURE:,}.")
        if self.number and not 1 <= self.number.low <= self.number.high <= LARGEST_GROUP:
            raise RuleError(f"A group met is from 1 to {LARGEST_GROUP:,}.")

    @property
    def habitat(self) -> str:
        if set(self.habitats) == set(Terrain) - {Terrain.OCEAN}:
            return "Any land"
        return ", ".join(self.habitats).capitalize() or "None"

    @property
    def tmr(self) -> str:
        return "/".join(str(way.tmr) for way in self.movement if way.tmr)

    def has(self, kind: PowerKind) -> bool:
        return any(power.kind is kind for power in self.powers)

    @property
    def frightening(self) -> bool:
        """Whether any one of them could call for a fright check."""
        beauty = self.figures.get("PB")
        ugly = beauty is not None and beauty.low <= FRIGHTENING_BEAUTY and not self.npc_race
        return ugly or self.has(PowerKind.DREAD)

    def known_as(self, other: OtherName) -> Self:
        changed = {attack.name: attack for attack in other.attacks}
        return replace(
            self,
            name=other.name,
            plural=other.plural,
            aloud=other.aloud or self.aloud,
            figures=self.figures | other.figures,
            attacks=tuple(changed.get(attack.name, attack) for attack in self.attacks),
            worth=other.worth or self.worth,
            war_trained=other.war_trained or self.war_trained,
        )
