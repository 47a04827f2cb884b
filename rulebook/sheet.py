"""One being's figures and gear. It is a snapshot: editing a species never rewrites it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from rulebook.animals import BodyPlan, Temper
from rulebook.attacks import Attack, Routine
from rulebook.figures import FIGURE_NAMES, Figure
from rulebook.games.game import Game, OwnFigures
from rulebook.games.gurps import Gurps, Swarm
from rulebook.games.hit_tables import HitTable
from rulebook.games.levels import Life
from rulebook.games.woin import Woin
from rulebook.gear import ARMOURS, SHIELDS
from rulebook.harms import Harm
from rulebook.load import agility_lost
from rulebook.mounts.steed import Size, Steed
from rulebook.powers import Power, PowerKind
from rulebook.text import mid_sentence, sentence

Pool = Literal["FT", "EN"]
POOLS: tuple[Pool, ...] = ("FT", "EN")
ORDINARY_DEFENCE = 10


@dataclass(frozen=True, slots=True)
class Wielded:
    name: str
    rank: int | None = None
    """Rank 0 is ranked. An unranked weapon has none."""
    harm: Harm | None = None
    """Silver, cold iron or magic."""

    @property
    def title(self) -> str:
        return f"{sentence(self.harm.word)} {mid_sentence(self.name)}" if self.harm else self.name

    def __str__(self) -> str:
        return self.title if self.rank is None else f"{self.title} {self.rank}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Kind:
    """What a sheet keeps of its species, or of its class of humans."""

    name: str = "Stranger"
    plural: str = "Strangers"
    aloud: str = ""
    npc_race: bool = False
    reaction: int = 0
    band: str = ""
    """The class of humans that it came with."""
    mount: bool = False
    temper: Temper | None = None

    @property
    def rolled_as(self) -> str:
        """The name to roll the same sort of group by."""
        return self.band or self.name


@dataclass(frozen=True, kw_only=True)
class Sheet:
    kind: Kind = Kind()
    role: str = ""
    """A human's place in their band."""
    calling: str = ""
    """An Adept's College and Rank, or a skill's Rank."""
    figures: dict[Figure, int] = field(default_factory=dict)
    attacks: tuple[Attack, ...] = ()
    """Each with its one rolled Rank."""
    routines: tuple[Routine, ...] = ()
    powers: tuple[Power, ...] = ()
    weapons: tuple[Wielded, ...] = ()
    armour: str = ""
    shield: str = ""
    shield_rank: int = 0
    load: int = 0
    """In pounds, carried on the march."""
    chance_bonus: int = 0
    damage_times: int = 1
    hexes: int = 1
    flies: bool = False
    """It is met on the wing."""
    summoner_rank: int = 0
    own_initiative: int | None = None
    guards: dict[Game, int] = field(default_factory=dict)
    """The GM's figures, in place of those worked out: initiative, and each game's defence."""
    size: Size = Size.MEDIUM
    body: BodyPlan | None = None
    hit_table: HitTable | None = None
    steed: Steed | None = None
    woin: Woin | None = None
    gurps: Gurps | None = None
    swarm: Swarm | None = None
    life: Life | None = None

    @cached_property
    def own(self) -> OwnFigures | None:
        """Its figures in another game, by which it then fights."""
        return self.woin or self.gurps or self.swarm or self.life

    @cached_property
    def game(self) -> Game:
        return self.own.game if self.own else Game.DRAGONQUEST

    @cached_property
    def pools(self) -> dict[Pool, int]:
        if self.own:
            return {"EN": self.own.pool}
        return {pool: self.figures[pool] for pool in POOLS if pool in self.figures}

    @cached_property
    def pool_names(self) -> dict[Pool, str]:
        return {pool: self.own.pool_name if self.own else FIGURE_NAMES[pool] for pool in POOLS}

    def short_name(self, pool: Pool) -> str:
        return self.own.pool_name if self.own else pool

    @property
    def can_fight(self) -> bool:
        return self.own is not None or {"AG", "EN"} <= self.figures.keys()

    def at(self, now: int) -> Self:
        """With whatever it has grown to."""
        grown = self.life and self.life.at(now)
        return self if grown is self.life else replace(self, life=grown)

    def __hash__(self) -> int:
        """What is worked out from a sheet is cached by it."""
        return hash((self.kind.name, frozenset(self.figures.items()), self.own))

    def power(self, kind: PowerKind) -> Power | None:
        return self._first_of_each.get(kind)

    @cached_property
    def _first_of_each(self) -> dict[PowerKind, Power]:
        return {power.kind: power for power in reversed(self.powers)}

    def with_figures(self, figures: dict[Figure, int | None]) -> Self:
        """A figure of None becomes absent."""
        merged = {**self.figures, **figures}
        return replace(self, figures={name: n for name, n in merged.items() if n is not None})

    @property
    def protection(self) -> int:
        """Worn and natural armour add together (ours)."""
        if self.own:
            return max(self.own.protection, self.steed.barding_soak if self.steed else 0)
        return self.figures.get("NA", 0) + (ARMOURS[self.armour].protection if self.armour else 0)

    @property
    def armour_line(self) -> str:
        worn = ", ".join(filter(None, (self.armour, self.shield)))
        line = f"{worn}: protection {self.protection}"
        return f"{line}, Defence {self.defence}" if self.defence else line

    @property
    def agility(self) -> int:
        """In combat: net of armour and load."""
        if "AG" not in self.figures:
            return 0
        worn = ARMOURS[self.armour].agility if self.armour else 0
        return max(1, self.figures["AG"] + worn - agility_lost(self.figures.get("PS"), self.load))

    @property
    def dexterity(self) -> int:
        """In combat: net of the shield."""
        return self.figures.get("MD", 0) + (SHIELDS[self.shield].dexterity if self.shield else 0)

    @property
    def shield_defence(self) -> int:
        return SHIELDS[self.shield].defence_per_rank * self.shield_rank if self.shield else 0

    @property
    def defence(self) -> int | None:
        """Against DragonQuest's strikes. Another game's is brought to this one's scale (ours)."""
        if Game.DRAGONQUEST in self.guards:
            return self.guards[Game.DRAGONQUEST]
        if self.own:
            return 2 * self.gurps.dodge if self.gurps else self.own.own_defence or ORDINARY_DEFENCE
        return self.agility + self.shield_defence if "AG" in self.figures else None
