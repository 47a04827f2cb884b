"""DragonQuest's answers: D100 at or under the strike chance, and damage off FT or EN."""

from collections.abc import Iterator
from math import ceil
from operator import attrgetter

from rulebook.attacks import Combat
from rulebook.conditions import BLINDED, KNEELING
from rulebook.dice import Modifier, modifier
from rulebook.fight.aim import Aim
from rulebook.fight.blows import Blow, Route, less_armour
from rulebook.fight.choices import PIN
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games.rules import Edge, Rules
from rulebook.fight.reach import feet_between, is_level
from rulebook.fight.situation import DARKNESS, MODIFIERS
from rulebook.fight.state import Light
from rulebook.games.game import Game
from rulebook.harms import Harm
from rulebook.house_rules import BonusDamage
from rulebook.powers import PowerKind, Test
from rulebook.sheet import Pool
from rulebook.strikes import HEX

_amount_of = attrgetter("amount")


class DragonQuest(Rules):
    game, asks_for, situations = Game.DRAGONQUEST, "Defence", None

    def work_out(self, fight: Fight, aim: Aim, gm: int) -> None:
        """The strike chance, less Defence, and with every modifier that applies."""
        attacker, target, ticked = aim.attacker, aim.target, aim.ticked
        level = not (attacker.footing.height or target.footing.height)
        plain_melee = level and aim.combat is Combat.MELEE
        if ticked or not plain_melee:
            ticked = _take_figures(aim)
        if aim.base is None:
            return
        defence = target.defence(shielded=aim.combat is not Combat.CLOSE and "rear" not in ticked)
        modifiers = [*aim.strike.modifiers, modifier(-defence, "Defence"), *attacker.striking]
        if ticked:
            modifiers += _for_what_is_ticked(aim, ticked, fight.rules.flank_bonus)
        modifiers += _for_their_plight(aim)
        if not plain_melee:
            modifiers += _for_where_they_are(fight, aim)
        if attacker.ailments or attacker.powers or fight.state.light in DARKNESS:
            modifiers += _for_sight_and_hand(aim, fight.state.light)
        elusive = target.powers and target.powers.get(PowerKind.ELUSIVE)
        if elusive and not target.helpless:
            modifiers.append(modifier(-elusive.flat, "hard to hit"))
        if gm:
            modifiers.append(modifier(gm, "GM"))
        aim.modifiers, aim.chance = modifiers, aim.base + sum(map(_amount_of, modifiers))
        if aim.strike.in_hand and fight.rules.bonus_damage is not BonusDamage.NONE:
            _add_bonus_damage(aim, fight.rules.bonus_damage)

    def add_edge(self, fight: Fight, aim: Aim, edge: Edge) -> None:
        add_in_percent(fight, aim, edge)

    def defence_of(self, who: Combatant) -> int:
        return who.prowess.defence

    def defence_in_words(self, who: Combatant) -> str:
        return str(who.defence())

    def absorb(self, fight: Fight, target: Combatant, blow: Blow, damage: int) -> tuple[Pool, int]:
        """One blow never spills from FT into EN."""
        route = blow.route
        if route is Route.THROUGH_ARMOUR:
            return "FT" if target.fatigue else "EN", less_armour(fight, target, blow, damage)
        tires = route is Route.EFFORT or (target.fatigue and route is Route.PAST_ARMOUR)
        return "FT" if tires else "EN", damage

    def stuns(self, fight: Fight, target: Combatant, blow: Blow, effective: int) -> bool:
        if 3 * effective <= target.sheet.figures.get("EN", 0):
            return False
        if fight.rules.magic_stuns or blow.route is Route.THROUGH_ARMOUR:
            return True
        return Harm.WEAPONS in blow.harms and Harm.SPELLS not in blow.harms

    def defends(self, fight: Fight, who: Combatant) -> bool:
        return fight.passes(who, Test(fight.rules.defence_roll, "AG"), "for a defence roll")


def add_in_percent(fight: Fight, aim: Aim, edge: Edge) -> None:
    """By the house rules' rates of exchange."""
    rules = fight.rules
    amount = edge.attack * rules.strike_a_die - edge.defence * rules.defence_a_point
    aim.add(modifier(amount, edge.name))
    aim.damage = aim.damage and aim.damage.plus(edge.damage * rules.damage_a_die)


def _take_figures(aim: Aim) -> frozenset[str]:
    """Its own for Close or for a charge, if it has them. Returns the ticks that still count."""
    attacker, target, attack, ticked = aim.attacker, aim.target, aim.strike.attack, aim.ticked
    if aim.combat is Combat.CLOSE:
        aim.base, aim.damage = attack.close_chance or aim.base, attack.close_damage or aim.damage
    if aim.strike is PIN:
        aim.base = 3 * (attacker.heft - target.heft)
    if attacker.footing.height != target.footing.height and not is_level(
        attacker, target, aim.combat
    ):
        ticked |= {"charge"}  # A dive is one.
    if (
        "charge" in ticked
        and aim.base is not None
        and (attack.charge_chance or attack.charge_damage)
    ):
        aim.base, aim.damage = attack.charge_chance or aim.base, attack.charge_damage or aim.damage
        ticked -= {"charge"}
    return ticked - {"rear", "flank"} if attack.rear_only else ticked


def _for_what_is_ticked(aim: Aim, ticked: frozenset[str], flank_bonus: int) -> list[Modifier]:
    strike, table = aim.strike, dict(MODIFIERS[aim.combat])
    if aim.target.sheet.hexes < 2:
        del table["flank"]
    elif aim.combat is Combat.MELEE:
        table["flank"] = modifier(flank_bonus, "flank")
    if strike.weapon and (strike.weapon.pole or strike.name == "Shield"):
        table["charge"] = table["pole-charge"]
    return [one for key, one in table.items() if key in ticked]


def _for_their_plight(aim: Aim) -> list[Modifier]:
    target, table, modifiers = aim.target, MODIFIERS[aim.combat], []
    if target.stunned:
        modifiers.append(table["stunned"])
    if target.prone or (not target.fights and target.helpless):
        modifiers.append(table["prone"])
    if target.weary:
        modifiers.append(table["spent"])
    if aim.attacker.weary:
        modifiers.append(table["weary"])
    if target.evading and not target.helpless:
        rank = (target.guard_rank or 0) if aim.combat is Combat.MELEE else 0
        modifiers.append(modifier(table["evading"].amount - 4 * rank, "evading"))
    return modifiers


def _for_where_they_are(fight: Fight, aim: Aim) -> Iterator[Modifier]:
    attacker, target, table = aim.attacker, aim.target, MODIFIERS[aim.combat]
    if attacker.footing.height:
        yield table["both-aloft" if target.footing.height else "aloft"]
    elif target.footing.height:
        yield table["target-aloft"]
    if aim.combat is Combat.RANGED:
        yield from _for_range(aim, feet_between(fight, attacker, target))
    elif aim.combat is Combat.CLOSE and aim.strike is not PIN:
        yield modifier(attacker.figure("PS") - target.figure("PS"), "PS")


def _for_range(aim: Aim, feet: int) -> Iterator[Modifier]:
    """−3 for each hex thrown, or for each 5 shot after the first 5."""
    hexes = ceil(feet / HEX)
    steps = hexes if aim.strike.attack.thrown else max(0, ceil(hexes / 5) - 1)
    yield modifier(-3 * steps, f"at {feet} feet")
    if KNEELING.name in aim.attacker.ailments:
        yield MODIFIERS[Combat.RANGED]["kneeling"]
    for condition in aim.attacker.wounds.conditions:
        if condition.ranged:
            yield modifier(condition.ranged, condition.name.lower())


def _for_sight_and_hand(aim: Aim, light: Light) -> Iterator[Modifier]:
    attacker = aim.attacker
    if BLINDED.name in attacker.ailments:
        yield modifier(DARKNESS[Light.DARK], "blind")
    elif light in DARKNESS and PowerKind.DARK_SIGHT not in attacker.powers:
        yield modifier(DARKNESS[light], "poor light")
    elif light is Light.SUN and (shy := attacker.powers.get(PowerKind.SUN_SHY)):
        yield modifier(-shy.flat, "bright sun")
    useless_arm = "primary" in attacker.prowess.hindrance.arms
    if useless_arm and aim.strike.weapon and "off-hand" not in aim.ticked:
        yield MODIFIERS[Combat.MELEE]["off-hand"]


def _add_bonus_damage(aim: Aim, rule: BonusDamage) -> None:
    """Each point that comes of Strength makes the weapon likelier to break."""
    weapon = aim.strike.weapon
    if not (aim.damage and weapon):
        return
    if rule is BonusDamage.RANK:
        bonus = (aim.strike.rank or 0) // 4
    else:
        spare = aim.attacker.figure("PS") - weapon.min_ps
        bonus = 0 if weapon.missile else max(0, spare // 5)
        aim.fumbles_from -= 6 * bonus
    aim.damage = aim.damage.plus(bonus)
