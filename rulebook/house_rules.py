"""What a campaign has changed: the figures that a table would argue about, and its own tables."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.clock import HOUR
from rulebook.danger import DANGER_LEVELS, DangerLevel
from rulebook.finds import LAIR_CHANCE
from rulebook.fright import FRIGHT_TABLE, Fright
from rulebook.games.hit_tables import HIT_TABLES, HitTable
from rulebook.humans import HUMAN_CLASSES, HUMANS_COLUMN, HumanClass
from rulebook.journey import DAYS_MARCH
from rulebook.reaction import REACTION_TABLE, Reaction
from rulebook.tables import Table
from rulebook.watches import READINESS


class BonusDamage(StrEnum):
    NONE = "None"
    RANK = "+1 for each 4 Ranks"
    STRENGTH = "+1 for each 5 spare PS"


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    vary_checks: bool = False
    active_hours: bool = False
    march_hours: int = DAYS_MARCH // HOUR
    travel_tires: bool = True
    ship_miles: int = 40
    readiness: int = READINESS
    lair_chance: int = LAIR_CHANCE

    stun_recovery: int = 1
    early_recovery: bool = False
    flank_bonus: int = 10
    gentle_fumbles: bool = False
    natural_fumbles: bool = True
    magic_stuns: bool = True
    bonus_damage: BonusDamage = BonusDamage.NONE
    pennies_a_coin: int = 12
    strike_a_die: int = 10
    damage_a_die: int = 2
    defence_a_point: int = 2
    initiative_a_die: int = 3
    soak_is_armour: bool = True
    speed_is_tmr: bool = True
    routine_check: int = 4
    challenging_check: int = 3
    difficult_check: int = 2
    plodding_percent: int = 25
    provocation: int = -20
    prefers_tactics: bool = False
    backs_off_at: int = 25
    defence_roll: int = 3
    own_hit_tables: dict[str, HitTable] | None = None
    own_danger: dict[str, DangerLevel] | None = None
    own_humans: Table[HumanClass] | None = None
    own_reaction: Table[Reaction] | None = None
    own_fright: Table[Fright] | None = None

    @property
    def days_march(self) -> int:
        return self.march_hours * HOUR

    @property
    def danger_levels(self) -> dict[str, DangerLevel]:
        return self.own_danger or DANGER_LEVELS

    @property
    def humans(self) -> Table[HumanClass]:
        return self.own_humans or HUMANS_COLUMN

    @property
    def reaction(self) -> Table[Reaction]:
        return self.own_reaction or REACTION_TABLE

    @property
    def fright(self) -> Table[Fright]:
        return self.own_fright or FRIGHT_TABLE

    @property
    def hit_tables(self) -> dict[str, HitTable]:
        return HIT_TABLES | (self.own_hit_tables or {})

    @property
    def reactions(self) -> dict[str, Reaction]:
        return {reaction.name: reaction for reaction in self.reaction.results}

    @property
    def frights(self) -> dict[str, Fright]:
        return {fright.name: fright for fright in self.fright.results}

    def people(self, name: str, *, at_sea: bool = False) -> HumanClass:
        """A class of humans, with this campaign's number and reaction."""
        name = (at_sea and HUMAN_CLASSES[name].at_sea_become) or name
        return next((one for one in self.humans.results if one.name == name), HUMAN_CLASSES[name])
