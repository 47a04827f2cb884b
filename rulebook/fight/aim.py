"""The chance of one strike at one target, with every modifier that applies."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, hypot

from rulebook.attacks import Combat
from rulebook.conditions import BLINDED, KNEELING
from rulebook.dice import Dice, Modifier
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.prowess import PIN
from rulebook.fight.state import Light
from rulebook.house_rules import BonusDamage
from rulebook.powers import Harm, PowerKind
from rulebook.reading import read_data
from rulebook.strikes import HEX, Strike

WITHIN_REACH = {Combat.MELEE: 5, Combat.CLOSE: 3}
"""Feet of height that can lie between them."""
DARKNESS = {Light.DIM: -10, Light.OVERCAST: -20, Light.UNLIT: -30, Light.DARK: -40}
FUMBLES_FROM = 99
modifier = lru_cache(maxsize=4096)(Modifier)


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


@dataclass(slots=True)
class Aim:
    attacker: Combatant
    target: Combatant
    strike: Strike
    combat: Combat
    harms: frozenset[Harm]
    damage: Dice | None
    base: int | None = None
    modifiers: tuple[Modifier, ...] | list[Modifier] = ()
    chance: int = 0
    fumbles_from: int = FUMBLES_FROM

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
    if combat is Combat.CLOSE:
        base, damage = attack.close_chance or base, attack.close_damage or damage
    footing, theirs = attacker.footing, target.footing
    if (footing.height or theirs.height) and not _is_level(attacker, target, combat):
        ticked |= {"charge"}
    harms = strike.harms | {situation.made_of} if situation.made_of else strike.harms
    if base is None:
        return Aim(attacker, target, strike, combat, harms, damage)
    if strike is PIN:
        base = 3 * (_heft(attacker) - _heft(target))
    if attack.rear_only:
        ticked -= {"rear", "flank"}

    table = MODIFIERS[combat]
    defence = target.defence(shielded=combat is not Combat.CLOSE and "rear" not in ticked)
    modifiers = [*strike.modifiers, modifier(-defence, "Defence"), *attacker.striking]
    if ticked:
        if "charge" in ticked and (attack.charge_chance or attack.charge_damage):
            base, damage = attack.charge_chance or base, attack.charge_damage or damage
            ticked -= {"charge"}
        modifiers += _ticked(fight, strike, ticked, combat)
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
    if footing.height or theirs.height:
        aloft = "both-aloft" if footing.height and theirs.height else "aloft"
        modifiers.append(table[aloft if footing.height else "target-aloft"])
    if combat is Combat.RANGED:
        modifiers += _at_range(attacker, strike, _feet_between(fight, attacker, target))
    elif combat is Combat.CLOSE and strike is not PIN:
        modifiers.append(modifier(attacker.figure("PS") - target.figure("PS"), "PS"))
    if attacker.ailments or attacker.powers or fight.state.light in DARKNESS:
        modifiers += _for_sight_and_hand(attacker, strike, ticked, fight.state.light)
    if (elusive := target.powers.get(PowerKind.ELUSIVE)) and elusive.amount and not target.helpless:
        modifiers.append(modifier(-elusive.amount.flat, "hard to hit"))
    if situation.modifier:
        modifiers.append(modifier(situation.modifier, "GM"))

    chance = base
    for one in modifiers:
        chance += one.amount
    taken = Aim(attacker, target, strike, combat, harms, damage, base, modifiers, chance)
    if fight.rules.bonus_damage is not BonusDamage.NONE:
        _add_bonus_damage(taken, fight.rules.bonus_damage)
    return taken


def why_not(
    fight: Fight, attacker: Combatant, target: Combatant, strike: Strike, combat: Combat
) -> str:
    """Why the strike cannot be made, if it cannot."""
    attack = strike.attack
    if strike is PIN and target.count + attacker.count > 2:
        return "A horde neither pins nor is pinned. Split one off."
    if (combat if combat in attack.use else attack.use[0]) is Combat.RANGED:
        if attack.reach and (feet := _feet_between(fight, attacker, target)) > attack.reach:
            return f"{target} is {feet} feet off, and {attack.name} reaches {attack.reach}."
    elif not can_reach(attacker, target, combat):
        apart = abs(attacker.footing.height - target.footing.height)
        return f"{target} is {apart} feet out of reach. Shoot, or change its height."
    return ""


def can_reach(who: Combatant, target: Combatant, combat: Combat) -> bool:
    """Whatever is in the air or the water can come to its foe. Doing so is a charge."""
    height = who.footing.height
    level = height == target.footing.height
    return level or bool(height) or who.sheet.flies or _is_level(who, target, combat)


def _is_level(who: Combatant, target: Combatant, combat: Combat) -> bool:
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
