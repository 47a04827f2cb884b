"""The chance of one strike at one target, with every modifier that applies."""

from dataclasses import dataclass, field
from enum import IntEnum
from math import ceil, hypot

from rulebook.attacks import Combat
from rulebook.conditions import BLINDED, KNEELING, Condition
from rulebook.dice import Dice, Modifier, modifier
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.prowess import PIN
from rulebook.fight.state import Light
from rulebook.games.hit_tables import Facing
from rulebook.house_rules import BonusDamage
from rulebook.powers import Harm, PowerKind
from rulebook.reading import read_data
from rulebook.strikes import HEX, Strike

WITHIN_REACH = {Combat.MELEE: 5, Combat.CLOSE: 3}
"""Feet of height that can lie between them."""
DARKNESS = {Light.DIM: -10, Light.OVERCAST: -20, Light.UNLIT: -30, Light.DARK: -40}
FUMBLES_FROM = 99
SWOOPING = Condition(name="Swooping", passing=True, benign=True, note="Each foe has one strike")


@dataclass(frozen=True, slots=True, kw_only=True)
class Circumstance:
    name: str
    label: str = ""
    melee: int = 0
    close: int = 0
    ranged: int = 0


CIRCUMSTANCES = read_data("situations.toml", dict[str, Circumstance])
MODIFIERS = {
    combat: {key: Modifier(getattr(one, combat), one.name) for key, one in CIRCUMSTANCES.items()}
    for combat in Combat
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """What the GM says of a strike, since there is no map."""

    combat: Combat = Combat.MELEE
    ticked: frozenset[str] = frozenset()
    modifier: int = 0
    made_of: Harm | None = None


PLAIN = {combat: Situation(combat=combat) for combat in Combat}


class Grade(IntEnum):
    MISS = 0
    HIT = 1
    TO_ENDURANCE = 2
    GRIEVOUS = 3


@dataclass(slots=True)
class Aim:
    """DragonQuest's. Another game's overrides how it is thrown and told."""

    attacker: Combatant
    target: Combatant
    strike: Strike
    combat: Combat
    harms: frozenset[Harm]
    damage: Dice | None
    base: int | None = None
    """None needs no roll."""
    modifiers: list[Modifier] = field(default_factory=list)
    chance: int = 0
    fumbles_from: int = FUMBLES_FROM
    guard: int = 0
    """The target's defence, in a game that does not take it off the chance."""
    ticked: frozenset[str] = frozenset()
    pierces: int = 0
    kept_out: bool = False

    roll: int = 0
    landed: bool = False
    effective: int = 0
    """What came of it, once it has been made."""

    def add(self, modifier: Modifier) -> None:
        self.modifiers.append(modifier)
        self.chance += modifier.amount

    def throw(self, fight: Fight) -> Grade:
        self.roll = roll = fight.roller.percentile(self.strike.title, self.chance)
        if fight.told:
            self.show_working(fight)
        if roll > self.chance or roll >= self.fumbles_from:
            return Grade.MISS
        if roll > 20 or roll > self.endurance_limit:
            return Grade.HIT
        return Grade.GRIEVOUS if roll <= self.grievous_limit else Grade.TO_ENDURANCE

    def show_working(self, fight: Fight, purpose: str = "Chance") -> None:
        fight.roller.add_up(purpose, self.base or 0, self.modifiers, self.chance)

    @property
    def headline(self) -> str:
        return f"at {self.chance}%"

    @property
    def notes(self) -> dict[str, str]:
        """Sentences for the screen, each with the figure that goes in its braces."""
        if self.chance <= 0 or not self.damage:
            return {}
        notes = {"Endurance hit on {} or less": str(self.endurance_limit)}
        if (
            self.grievous_limit > 0
            and self.strike.attack.weapon_class
            and not self.target.sheet.own
        ):
            notes["Grievous on {} or less"] = str(self.grievous_limit)
        return notes

    @property
    def facing(self) -> Facing:
        return (
            Facing.REAR
            if "rear" in self.ticked
            else Facing.SIDE
            if "flank" in self.ticked
            else Facing.FRONT
        )

    @property
    def endurance_limit(self) -> int:
        return min(20, max(1, (15 * self.chance + 50) // 100))

    @property
    def grievous_limit(self) -> int:
        return min(7, (5 * self.chance + 50) // 100)

    @property
    def working(self) -> str:
        return " ".join([f"{self.base} base", *(str(m) for m in self.modifiers if m.amount)])


def aim(
    fight: Fight, attacker: Combatant, target: Combatant, strike: Strike, situation: Situation
) -> Aim:
    attack, combat, ticked = strike.attack, situation.combat, situation.ticked
    if combat not in attack.use:
        combat = attack.use[0]
    base, damage = attack.chance, attack.damage
    close = combat is Combat.CLOSE
    if close:
        base, damage = attack.close_chance or base, attack.close_damage or damage
    footing, theirs = attacker.footing, target.footing
    off_the_ground = footing.height or theirs.height
    if off_the_ground and not is_level(attacker, target, combat):
        ticked |= {"charge"}
    harms = strike.harms | {situation.made_of} if situation.made_of else strike.harms
    if base is None:
        return Aim(attacker, target, strike, combat, harms, damage)
    if strike is PIN:
        base = 3 * (_heft(attacker) - _heft(target))
    if attack.rear_only:
        ticked -= {"rear", "flank"}

    table = MODIFIERS[combat]
    defence = target.defence(shielded=not close and "rear" not in ticked)
    modifiers = [*strike.modifiers, modifier(-defence, "Defence"), *attacker.striking]
    if ticked:
        if "charge" in ticked and (attack.charge_chance or attack.charge_damage):
            base, damage = attack.charge_chance or base, attack.charge_damage or damage
            ticked -= {"charge"}
        modifiers += _ticked(
            fight, strike, ticked - {"flank"} if target.sheet.hexes < 2 else ticked, combat
        )
    if target.stunned:
        modifiers.append(table["stunned"])
    if target.prone or (not target.fights and target.helpless):
        modifiers.append(table["prone"])
    if target.weary:
        modifiers.append(table["spent"])
    if attacker.weary:
        modifiers.append(table["weary"])
    if target.evading and not target.helpless:
        rank = (target.guard_rank or 0) if combat is Combat.MELEE else 0
        modifiers.append(modifier(table["evading"].amount - 4 * rank, "evading"))
    if off_the_ground:
        aloft = "both-aloft" if footing.height and theirs.height else "aloft"
        modifiers.append(table[aloft if footing.height else "target-aloft"])
    if combat is Combat.RANGED:
        modifiers += _at_range(attacker, strike, _feet_between(fight, attacker, target))
    elif close and strike is not PIN:
        modifiers.append(modifier(attacker.figure("PS") - target.figure("PS"), "PS"))
    if attacker.ailments or attacker.powers or fight.state.light in DARKNESS:
        modifiers += _for_sight_and_hand(attacker, strike, ticked, fight.state.light)
    elusive = target.powers and target.powers.get(PowerKind.ELUSIVE)
    if elusive and elusive.amount and not target.helpless:
        modifiers.append(modifier(-elusive.amount.flat, "hard to hit"))
    if situation.modifier:
        modifiers.append(modifier(situation.modifier, "GM"))

    chance = base
    for one in modifiers:
        chance += one.amount
    taken = Aim(attacker, target, strike, combat, harms, damage, base, modifiers, chance)
    if strike.weapon and fight.rules.bonus_damage is not BonusDamage.NONE:
        _add_bonus_damage(taken, fight.rules.bonus_damage)
    return taken


def plain_aim(
    kind: type[Aim],
    attacker: Combatant,
    target: Combatant,
    strike: Strike,
    situation: Situation,
    *,
    percent_a_point: int,
) -> Aim:
    """For a game with no table of situations: its own figure, conditions, and the GM's word."""
    attack = strike.attack
    combat = situation.combat if situation.combat in attack.use else attack.use[0]
    harms = strike.harms | {situation.made_of} if situation.made_of else strike.harms
    taken = kind(attacker, target, strike, combat, harms, attack.damage, attack.chance)
    taken.chance = attack.chance or 0
    for one in attacker.striking:
        taken.add(modifier(int(one.amount / percent_a_point), one.name))
    taken.add(modifier(situation.modifier, "GM"))
    return taken


def why_not(
    fight: Fight, attacker: Combatant, target: Combatant, strike: Strike, combat: Combat
) -> str:
    """Why the strike cannot be made, if it cannot."""
    attack = strike.attack
    if strike is PIN and target.count + attacker.count > 2:
        return "A horde neither pins nor is pinned. Split one off."
    if strike is PIN and target.sheet.swarm:
        return "A swarm cannot be pinned."
    if target.footing.struck_by and has_had_its_strike(attacker, target):
        return f"{attacker} has had one strike at {target} as it swooped."
    if strike.powers and (eyes := strike.powers.get(PowerKind.EYE_STRIKE)) and eyes.amount:
        if _made_in_this_pulse(fight, strike, target) >= eyes.amount.flat:
            return f"Only {eyes.amount} a turn can go for {target}’s eyes."
    if attacker.footing.height == target.footing.height and not attack.reach:
        return ""
    if (combat if combat in attack.use else attack.use[0]) is Combat.RANGED:
        if attack.reach and (feet := _feet_between(fight, attacker, target)) > attack.reach:
            return f"{target} is {feet} feet off, and {attack.name} reaches {attack.reach}."
    elif not (can_reach(attacker, target, combat) or _is_flown(fight, attacker)):
        apart = abs(attacker.footing.height - target.footing.height)
        return f"{target} is {apart} feet out of reach. Shoot, or change its height."
    return ""


def _made_in_this_pulse(fight: Fight, strike: Strike, target: Combatant) -> int:
    at_them = (one for one in fight.order if one.footing.target == target.id)
    return sum(strike.name in one.footing.used for one in at_them)


def has_had_its_strike(who: Combatant, bird: Combatant) -> bool:
    return who.id in bird.footing.struck_by and SWOOPING.name in bird.ailments


def _is_flown(fight: Fight, rider: Combatant) -> bool:
    steed = fight.steed_of(rider)
    return bool(steed and steed.flies and not fight.state.cramped)


def can_reach(who: Combatant, target: Combatant, combat: Combat) -> bool:
    """Whatever is in the air or the water can come to its foe. Doing so is a charge."""
    height = who.footing.height
    level = height == target.footing.height
    return level or bool(height) or who.sheet.flies or is_level(who, target, combat)


def is_level(who: Combatant, target: Combatant, combat: Combat) -> bool:
    apart = abs(who.footing.height - target.footing.height)
    return combat is Combat.RANGED or apart <= WITHIN_REACH[combat]


def _feet_between(fight: Fight, who: Combatant, target: Combatant) -> int:
    return ceil(hypot(fight.state.feet, who.footing.height - target.footing.height))


def outweighs(who: Combatant, other: Combatant) -> bool:
    return _heft(who) > _heft(other)


def _heft(who: Combatant) -> int:
    return who.figure("PS") + who.figure("AG")


def _ticked(fight: Fight, strike: Strike, ticked: frozenset[str], combat: Combat) -> list[Modifier]:
    table, modifiers = MODIFIERS[combat], []
    for key in (key for key in CIRCUMSTANCES if key in ticked):
        if key == "flank" and combat is Combat.MELEE:
            modifiers.append(modifier(fight.rules.flank_bonus, "flank"))
        elif key == "charge" and strike.weapon and (strike.weapon.pole or strike.name == "Shield"):
            modifiers.append(table["pole-charge"])
        else:
            modifiers.append(table[key])
    return modifiers


def _at_range(attacker: Combatant, strike: Strike, feet: int) -> list[Modifier]:
    hexes = ceil(feet / HEX)
    steps = hexes if strike.attack.thrown else max(0, ceil(hexes / 5) - 1)
    modifiers = [modifier(-3 * steps, f"at {feet} feet")]
    if KNEELING.name in attacker.ailments:
        modifiers.append(MODIFIERS[Combat.RANGED]["kneeling"])
    conditions = attacker.wounds.conditions
    return modifiers + [modifier(one.ranged, one.name.lower()) for one in conditions if one.ranged]


def _for_sight_and_hand(
    attacker: Combatant, strike: Strike, ticked: frozenset[str], light: Light
) -> list[Modifier]:
    modifiers = []
    if BLINDED.name in attacker.ailments:
        modifiers.append(modifier(DARKNESS[Light.DARK], "blind"))
    elif light in DARKNESS and PowerKind.DARK_SIGHT not in attacker.powers:
        modifiers.append(modifier(DARKNESS[light], "poor light"))
    elif light is Light.SUN and (shy := attacker.powers.get(PowerKind.SUN_SHY)) and shy.amount:
        modifiers.append(modifier(-shy.amount.flat, "bright sun"))
    if "primary" in attacker.prowess.hindrance.arms and strike.weapon and "off-hand" not in ticked:
        modifiers.append(MODIFIERS[Combat.MELEE]["off-hand"])
    return modifiers


def _add_bonus_damage(taken: Aim, rule: BonusDamage) -> None:
    strike = taken.strike
    if not (taken.damage and strike.weapon and strike.in_hand):
        return
    if rule is BonusDamage.RANK:
        bonus = (strike.rank or 0) // 4
    else:
        spare = taken.attacker.figure("PS") - strike.weapon.min_ps
        bonus = 0 if strike.weapon.missile else max(0, spare // 5)
        taken.fumbles_from -= 6 * bonus
    taken.damage = taken.damage.plus(bonus)
