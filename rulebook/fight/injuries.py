"""Grievous injuries."""

from dataclasses import dataclass, replace
from typing import Literal

from rulebook.attacks import WeaponClass
from rulebook.clock import DAY, PULSE
from rulebook.conditions import DEAD, STUNNED, UNCONSCIOUS, Condition
from rulebook.dice import D10, Amount, Roller
from rulebook.errors import RuleError
from rulebook.fight import triggers
from rulebook.fight.aim import Aim
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.setbacks import MUST_PASS, disarm, keep_hold, knock_down, lose, stun
from rulebook.harms import Harm
from rulebook.powers import Test
from rulebook.reading import read_data
from rulebook.span import Span
from rulebook.tables import Row, Table
from rulebook.text import mid_sentence, sentence
from rulebook.wounds import Taint

CLASSES: dict[WeaponClass, Span] = {"A": Span(1, 20), "B": Span(21, 80), "C": Span(70, 100)}
UNITS = {"Pulses": PULSE, "days": DAY, "months": 30 * DAY}
RENT_ARMOUR = Condition(name="Armour rent", stacks=True, armour=-2, note="Until it is mended")
KNOCKED_OUT = replace(UNCONSCIOUS, passing=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ailment:
    condition: Condition
    lasts: Amount | None = None
    unit: Literal["Pulses", "days", "months"] = "days"

    def rolled(self, roller: Roller, *, now: int) -> Condition:
        if self.lasts is None:
            return self.condition
        number = roller.points(sentence(self.unit), self.lasts)
        return self.condition.lasting(number * UNITS[self.unit], now=now)


@dataclass(frozen=True, slots=True, kw_only=True)
class Injury:
    name: str
    loss: int = 0
    """Of EN."""
    infection: int = 0
    ailments: tuple[Ailment, ...] = ()
    then: "tuple[Row[Injury], ...]" = ()
    """By a D10."""
    kills: bool = False
    severs: bool = False
    falls: bool = False
    dazes: bool = False
    must_pass: bool = False
    knocks_out: bool = False
    faints: Test | None = None
    disarms: bool = False
    """The attacker loses the weapon."""


INJURY_TABLE = read_data("injuries.toml", Table[Injury])


def injure(fight: Fight, aim: Aim) -> int:
    """A second D100 that falls within the weapon's class picks the injury. Returns the EN lost."""
    victim, weapon_class = aim.target, aim.strike.attack.weapon_class
    spared = Harm.GRIEVOUS_INJURY in victim.prowess.immunities or Harm.DRAIN in aim.harms
    can_be_injured = victim.count == 1 and not victim.sheet.own and victim.collapse != DEAD.name
    if weapon_class is None or spared or not can_be_injured:
        return 0
    total = INJURY_TABLE.roll_total(fight.roller, purpose=f"Grievous, class {weapon_class}")
    if total not in CLASSES[weapon_class]:
        return 0
    injury = INJURY_TABLE.at(total)
    fight.say("A grievous injury: ", injury.name)
    if injury.loss:
        fight.aside(f", for {injury.loss} Endurance")
    lost = lose(victim, injury.loss, from_endurance=True)
    weapon = victim.weapon
    _suffer(fight, victim, injury)
    if victim.prowess.sheet.armour:
        fight.afflict(victim, RENT_ARMOUR)
    if injury.disarms:
        disarm(fight, aim.attacker, aim.strike.name, "loses")
    if victim.fights and weapon:
        if any(one.condition.arm == "primary" for one in injury.ailments):
            disarm(fight, victim, weapon.name)
        elif victim.weapon and victim.weapon.name == weapon.name:
            keep_hold(fight, victim)
    return lost


def sacrifice_shield(fight: Fight, who: Combatant) -> None:
    """In place of the harm that an injury did to the armour."""
    shield = who.prowess.sheet.shield
    if not shield or RENT_ARMOUR.name not in who.ailments:
        raise RuleError(f"{who} has no shield to give up for rent armour.")
    fight.relieve(who, RENT_ARMOUR.name)
    fight.afflict(who, Condition(name="Shield broken", without=shield))
    fight.say(who, f" gives up the {mid_sentence(shield)} shield to save the armour")


def _suffer(fight: Fight, victim: Combatant, injury: Injury) -> None:
    if injury.then:
        outcome = Table("Where", D10, injury.then).roll(fight.roller)
        fight.add(f" ({outcome.name})")
        _suffer(fight, victim, outcome)
    for ailment in injury.ailments:
        fight.afflict(victim, ailment.rolled(fight.roller, now=fight.now))
    if injury.infection:
        fight.taint(victim, Taint(injury.name, infection=injury.infection))
    if injury.kills:
        victim.bear(victim.wounds.leaving("EN", 0, victim.sheet))
    if injury.severs:
        triggers.when_maimed.fire(fight, victim, victim.powers)
    if injury.falls:
        knock_down(fight, victim)
    if injury.knocks_out or (
        injury.faints and not fight.passes(victim, injury.faints, "to stay conscious")
    ):
        fight.afflict(victim, KNOCKED_OUT)
    if injury.dazes and victim.fights:
        stun(fight, victim, fight.through_next_turn(victim, STUNNED))
    if injury.must_pass:
        fight.afflict(victim, fight.through_next_turn(victim, MUST_PASS))
