"""DragonQuest's answers."""

from math import ceil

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
from rulebook.fight.situation import CIRCUMSTANCES, DARKNESS, MODIFIERS, Situation
from rulebook.fight.state import Light
from rulebook.games.game import Game
from rulebook.house_rules import BonusDamage
from rulebook.powers import Harm, PowerKind, Test
from rulebook.sheet import Pool
from rulebook.strikes import HEX, Strike


def add_in_percent(fight: Fight, taken: Aim, edge: Edge) -> None:
    """By the house rules' rates of exchange."""
    rules = fight.rules
    amount = edge.attack * rules.strike_a_die - edge.defence * rules.defence_a_point
    taken.add(modifier(amount, edge.name))
    taken.damage = taken.damage and taken.damage.plus(edge.damage * rules.damage_a_die)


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
        base = 3 * (attacker.heft - target.heft)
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
        modifiers += _at_range(attacker, strike, feet_between(fight, attacker, target))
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


class DragonQuest(Rules):
    game, asks_for, situations = Game.DRAGONQUEST, "Defence", None
    aim = staticmethod(aim)

    def add_edge(self, fight: Fight, taken: Aim, edge: Edge) -> None:
        add_in_percent(fight, taken, edge)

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
