"""What a strike does when it hits: its damage, and the powers that go with it."""

from dataclasses import replace

from rulebook.attacks import Combat
from rulebook.clock import PULSE
from rulebook.conditions import BLINDED, DEAD, LOOKING_AWAY, Condition, condition_named
from rulebook.dice import D10, Amount, Dice, Modifier
from rulebook.dice.tree import Number
from rulebook.fight.aim import Aim, Grade
from rulebook.fight.blows import Blow, Route
from rulebook.fight.combatant import Combatant
from rulebook.fight.damage import land, reel, take
from rulebook.fight.fight import Fight
from rulebook.fight.injuries import injure
from rulebook.fight.setbacks import fall, knock_down
from rulebook.fight.situation import PLAIN
from rulebook.fight.state import Hold
from rulebook.fight.strike_chance import take_aim
from rulebook.fright import PANIC
from rulebook.gear import ARMOURS
from rulebook.powers import Harm, Power, PowerKind, Test
from rulebook.text import mid_sentence
from rulebook.wounds import Taint

RESIST = Test(1, "WP")  # ours
HELD = Condition(name="Held", passing=True, note="Until they escape, or the holder is stunned")
LATCHED = Condition(name="Being drunk from", passing=True, remedy="Pull it off")
EYE_BLINDED = Condition(name="One eye blinded")
UNAFRAID = Condition(name="Unafraid", benign=True, passing=True, note="Has faced its fear once")
SCORCHED = Condition(name="Armour scorched", stacks=True, armour=-1, note="Until it is mended")
BITTEN = Taint("bites or claws", infection=20)
_LEAVES_A_CONDITION = (PowerKind.GAZE, PowerKind.AFFLICTION, PowerKind.CHARM)
_ROUTES = dict.fromkeys(Grade, Route.TO_ENDURANCE) | {Grade.HIT: Route.THROUGH_ARMOUR}
_PASSES_ARMOUR = {PowerKind.DRAIN, PowerKind.EYE_STRIKE, PowerKind.BREATH, PowerKind.ENGULFING}


def hit(fight: Fight, taken: Aim, grade: Grade = Grade.HIT) -> int:
    """It goes on with a sentence such as "Ada hits Bran". Returns the effective damage."""
    attacker, target, powers = taken.attacker, taken.target, taken.strike.powers
    blow = Blow(0, taken.harms, _ROUTES[grade], taken.pierces, attacker)
    if taken.ticked:
        blow.facing = taken.facing
    if taken.kept_out:
        fight.add(", but cannot get in yet")
        return 0
    if powers and not _gets_through(fight, taken, blow):
        _if_it_costs_its_life(fight, taken)
        return 0
    effective = 0
    if taken.damage and not (powers and PowerKind.FANGS in powers):
        blow.damage = _roll(fight, taken.damage) // (1 + attacker.prowess.hindrance.pinned)
        if powers and PowerKind.BREATH in powers and fight.passes(target, RESIST, "to resist"):
            blow.damage = 0 if Harm.GAZE in taken.harms else blow.damage // 2
        effective = take(fight, target, blow)
        if effective and grade is Grade.GRIEVOUS and blow.route is Route.TO_ENDURANCE:
            effective += injure(fight, taken)
        reel(fight, target, blow, effective)
    elif taken.strike.weapon and not taken.damage:
        fight.aside(". Type its damage")
    if effective and taken.strike.fouls:
        fight.taint(target, BITTEN)
    if powers:
        _work_powers(fight, taken, effective)
    if (attacker.powers or target.powers) and taken.combat is not Combat.RANGED:
        _hand_to_hand(fight, taken, effective)
    return effective


def _roll(fight: Fight, damage: Dice) -> int:
    if isinstance(damage.tree, Number):
        return max(1, damage.tree.value)
    return fight.roller.total("Damage", damage, 1)


def _gets_through(fight: Fight, taken: Aim, blow: Blow) -> bool:
    """Settles how the blow meets armour."""
    target, powers = taken.target, taken.strike.powers
    if piercing := powers.get(PowerKind.PIERCING):
        amount = piercing.amount
        blow.pierces = fight.roller.points("Gaps", amount) if amount else target.protection
    if PowerKind.WITHERING in powers:
        blow.route = Route.TO_ENDURANCE
    elif PowerKind.STING in powers or (
        _PASSES_ARMOUR & powers.keys() and blow.route is Route.THROUGH_ARMOUR
    ):
        blow.route = Route.PAST_ARMOUR
    stopped = False
    if sting := powers.get(PowerKind.STING):
        keener = [Modifier(sting.amount.flat, "keen")] if sting.amount else []
        stopped = fight.roller.roll("To beat armour", D10, *keener).total <= target.protection
    elif PowerKind.FANGS in powers and taken.damage and blow.route is Route.THROUGH_ARMOUR:
        stopped = _roll(fight, taken.damage) <= target.protection - blow.pierces
    elif (soft := powers.get(PowerKind.SOFT_BITE)) and soft.amount and target.can_act:
        worn = target.prowess.sheet.armour
        stopped = bool(worn) and ARMOURS[worn].protection > soft.amount.flat
    if stopped:
        fight.add(", but the armour holds")
    elif not taken.damage and target.proof_against(taken.harms):
        fight.add(", but does no harm")
        return False
    return not stopped


def _work_powers(fight: Fight, taken: Aim, effective: int) -> None:
    attacker, target, powers = taken.attacker, taken.target, taken.strike.powers
    broke_skin = effective or not taken.damage or PowerKind.FANGS in powers
    if (drain := powers.get(PowerKind.DRAIN)) and drain.amount and effective:
        attacker.bear(attacker.wounds.healed(effective))
    if effective:
        _carry_sickness(fight, attacker, target, powers)
    _if_it_costs_its_life(fight, taken)
    if target.count > 1 or target.sheet.swarm or target.collapse == DEAD.name:
        return
    if (venom := powers.get(PowerKind.VENOM)) and broke_skin:
        _envenom(fight, attacker, target, venom)
    for kind in _LEAVES_A_CONDITION:
        if kind in powers and broke_skin:
            _leave_a_condition(fight, attacker, target, powers[kind])
    if terror := powers.get(PowerKind.TERROR):
        _terrify(fight, target, terror)
    if (knockdown := powers.get(PowerKind.KNOCKDOWN)) and knockdown.test and target.fights:
        if not fight.passes(target, knockdown.test, "to keep their feet"):
            knock_down(fight, target)
    if PowerKind.EYE_STRIKE in powers and effective:
        fight.afflict(target, BLINDED if EYE_BLINDED.name in target.ailments else EYE_BLINDED)
        fight.say(target, " loses an eye")
    if target.fights and attacker.count == 1:
        _take_hold(fight, taken, effective)


def _take_hold(fight: Fight, taken: Aim, effective: int) -> None:
    """One that drinks gives up any other hold to do so."""
    attacker, target, powers = taken.attacker, taken.target, taken.strike.powers
    holds = attacker.id in target.holders
    drinks = holds and attacker.footing.hold is Hold.LATCH
    if not holds and (PowerKind.HOLD in powers or PowerKind.ENGULFING in powers):
        fight.hold(attacker, target, Hold.GRIP, HELD)
        fight.say(target, " is held")
    elif PowerKind.LATCH in powers and effective and not drinks:
        fight.loosen_grip(attacker)
        fight.hold(attacker, target, Hold.LATCH, LATCHED)
        fight.say(attacker, " hangs on, to drink")


def _if_it_costs_its_life(fight: Fight, taken: Aim) -> None:
    if PowerKind.LAST_STING in taken.strike.powers:
        fight.afflict(taken.attacker, DEAD)
        fall(fight, taken.attacker)


def _envenom(fight: Fight, attacker: Combatant, victim: Combatant, venom: Power) -> None:
    """A second dose of one venom starts it afresh, and adds nothing (ours)."""
    if victim.proof_against(frozenset({Harm.POISON})):
        return
    poisoned = Condition(
        name=f"{attacker.sheet.kind.name} venom",
        loses=venom.amount or Amount.parse("1"),
        note="An antidote stops it",
    )
    if venom.pulses:
        pulses = fight.roller.points("Pulses of venom", venom.pulses)
        poisoned = poisoned.lasting(pulses * PULSE, now=fight.now)
    fight.afflict(victim, poisoned)
    fight.say(victim, " is poisoned")


def _leave_a_condition(fight: Fight, by: Combatant, victim: Combatant, power: Power) -> None:
    condition = condition_named(power.condition or "charmed")
    if condition.passing and power.kind is PowerKind.GAZE:
        condition = replace(condition, held_by=by.id)
    unseeing = power.kind is PowerKind.GAZE and victim.ailments & {BLINDED.name, LOOKING_AWAY.name}
    if unseeing or victim.prowess.immunities.intersection(power.harms):
        fight.say(victim, " is unaffected")
    elif power.test and fight.passes(
        victim, power.test, f"against the {power.attack or power.kind}"
    ):
        fight.say(victim, " resists")
    else:
        fight.afflict(victim, condition)
        fight.say(victim, f" is {condition.name.lower()}")
        if not victim.fights:
            fight.part(victim)


def _terrify(fight: Fight, victim: Combatant, power: Power) -> None:
    if power.test is None or victim.nerve.fright or UNAFRAID.name in victim.ailments:
        return
    if fight.passes(victim, power.test, "against fear"):
        fight.afflict(victim, UNAFRAID)
        fight.say(victim, " holds steady")
    else:
        victim.feel(replace(victim.nerve, fright=PANIC, recovers_at=power.test.times))
        victim.footing.tests_in = fight.state.pulse + 2
        fight.say(victim, f" {PANIC.verb}")


def _carry_sickness(
    fight: Fight, carrier: Combatant, victim: Combatant, powers: dict[PowerKind, Power]
) -> None:
    cause = mid_sentence(carrier.sheet.kind.name)
    if (foul := powers.get(PowerKind.INFECTION)) and foul.amount:
        fight.taint(victim, Taint(cause, infection=foul.amount.flat))
    if disease := powers.get(PowerKind.DISEASE):
        taint = Taint(cause, disease=disease.chance or 0, only_if_infected=bool(disease.condition))
        fight.taint(victim, taint)
    if PowerKind.CONTAGION in powers:
        fight.taint(victim, Taint(cause, rises_as=carrier.species))


def _hand_to_hand(fight: Fight, taken: Aim, effective: int) -> None:
    """What comes of touching, whoever struck the blow."""
    for one, other in ((taken.attacker, taken.target), (taken.target, taken.attacker)):
        if (disease := one.powers.get(PowerKind.DISEASE)) and not disease.attack:
            _carry_sickness(fight, one, other, {disease.kind: disease})
        touch = one.powers.get(PowerKind.TOUCH)
        if touch and PowerKind.TOUCH not in taken.strike.powers and other.collapse != DEAD.name:
            if strike := one.prowess.strikes.get(touch.attack):
                fight.say(one, f"’s {strike.name} takes ", other)
                hit(fight, take_aim(fight, one, other, strike, PLAIN[taken.combat]))
    splash, attacker = taken.target.powers.get(PowerKind.SPLASH), taken.attacker
    if splash and splash.amount and effective:
        if fight.roller.check("Splash", chance=splash.chance or 0).passed:
            fight.say(taken.target, "’s blood splashes ", attacker)
            land(fight, attacker, Blow(fight.roller.points("Damage", splash.amount)))
            if attacker.prowess.sheet.armour and attacker.count == 1:
                fight.afflict(attacker, SCORCHED)
