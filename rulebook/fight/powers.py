"""What each power does in a fight, under the trigger that sets it off.

A kind that is not here is one that another rule asks about, such as an immunity or dark sight.
"""

from collections import Counter
from dataclasses import replace

from rulebook.attacks import Combat
from rulebook.clock import DAY, MINUTE, PULSE
from rulebook.conditions import BLINDED, DEAD, LOOKING_AWAY, STUNNED, Condition, condition_named
from rulebook.dice import D10, Amount, Modifier
from rulebook.fight.account import Aside
from rulebook.fight.aim import Aim
from rulebook.fight.blows import Blow, Route
from rulebook.fight.combatant import Combatant
from rulebook.fight.damage import land
from rulebook.fight.fight import Fight
from rulebook.fight.hits import deal_hit, roll_damage
from rulebook.fight.setbacks import FORMING, fall, knock_down, leave, lose
from rulebook.fight.situation import PLAIN
from rulebook.fight.state import PASSED, Hold, Leaving
from rulebook.fight.strike_chance import take_aim
from rulebook.fight.triggers import (
    Contact,
    Hit,
    Hurt,
    against_armour,
    as_it_strikes,
    at_first_blood,
    each_pulse,
    each_turn,
    on_contact,
    on_entering,
    on_its_damage,
    on_its_victim,
    on_joining_midway,
    when_hurt,
    when_it_hits,
    when_maimed,
)
from rulebook.figures import Figure
from rulebook.fright import PANIC, PULSES_BETWEEN_TESTS
from rulebook.gear import ARMOURS
from rulebook.harms import Harm
from rulebook.powers import Power, PowerKind, Test
from rulebook.species import LARGEST_GROUP
from rulebook.text import counted, mid_sentence
from rulebook.wounds import Taint

ONE = Amount.parse("1")
RESIST = Test(1, "WP")  # ours
HELD = Condition(name="Held", passing=True, note="Until they escape, or the holder is stunned")
LATCHED = Condition(name="Being drunk from", passing=True, remedy="Pull it off")
EYE_BLINDED = Condition(name="One eye blinded")
UNAFRAID = Condition(name="Unafraid", benign=True, passing=True, note="Has faced its fear once")
SCORCHED = Condition(name="Armour scorched", stacks=True, armour=-1, note="Until it is mended")
MAGIC = frozenset({Harm.SPELLS, Harm.MAGIC_WEAPONS})
HALVED: tuple[Figure, ...] = ("EN", "FT")
STUMP = Condition(name="Stump", passing=True, stacks=True, blows=-1)
SEARED = Condition(name="Seared stump", stacks=True, blows=-1)
NEW_HEADS = Condition(name="Two new heads", stacks=True, blows=1)
SEVERED = Condition(name="A severed part, growing", out=True, helpless=True, note="Fire ends it")


# As it comes into the fight


@on_entering(PowerKind.UNSEEN)
def hide(fight: Fight, who: Combatant, power: Power) -> None:
    chance = power.chance
    who.footing.hidden = not chance or fight.roller.check("Unseen", chance=chance).passed


@on_joining_midway(PowerKind.SUMMONED)
def take_form(fight: Fight, who: Combatant, power: Power) -> None:
    if power.pulses:
        pulses = fight.roller.points("Pulses to form", power.pulses)
        fight.afflict(who, FORMING.lasting(pulses * PULSE, now=fight.now))
        fight.say(who, " begins to form")


# As time passes


@each_pulse(PowerKind.UNDEAD)
def shed_stun(fight: Fight, who: Combatant, power: Power) -> None:
    if who.stunned:
        fight.relieve(who, STUNNED.name)
        fight.say(who, " shrugs off the stun")


@each_pulse(PowerKind.REGENERATION)
def regenerate(fight: Fight, who: Combatant, power: Power) -> None:
    was_down, before = who.collapse, who.wounds
    if power.amount and before.lost != before.burnt and not before.is_dead(who.sheet):
        who.bear(before.regenerated(fight.roller.points("Heals", power.amount)))
        fight.say(who, " heals")
        fight.aside(f" {before.total_lost - who.wounds.total_lost}")
        if was_down and who.fights:
            fight.add(", and gets up")


@each_pulse(PowerKind.CHOKING)
def choke(fight: Fight, who: Combatant, power: Power) -> None:
    still = (who.holders or who.helpless) and who.collapse != DEAD.name
    who.footing.still_for = who.footing.still_for + PULSE if still else 0
    if still and power.amount and not who.footing.still_for % MINUTE:
        fight.say(who, " chokes")
        land(fight, who, Blow(fight.roller.points("Damage", power.amount), route=Route.EFFORT))


@each_turn(PowerKind.LATCH)
def drink(fight: Fight, who: Combatant, power: Power) -> None:
    """Those of a horde that hang on drink, and the rest still attack."""
    drinkers = hanging_on(fight, who)
    if drinkers.total() == who.count:
        who.footing.used += (PASSED,)
    for victim, number in drinkers.items():
        points = number * fight.roller.points("Drinks", power.amount or ONE)
        lose(victim, points)
        drinks = " drink from " if who.count > 1 else " drinks from "
        fight.say(who, drinks, victim, Aside(f": {counted(points, 'point')}"))
        if victim.collapse:
            fall(fight, victim)


@each_turn(PowerKind.HOLD, PowerKind.ENGULFING)
def squeeze(fight: Fight, who: Combatant, power: Power) -> None:
    """A hold goes on with no new roll, and is all that the holder does."""
    if who.footing.hold is not Hold.GRIP:
        return
    gripping = (one for one in who.prowess.strikes.values() if power.kind in one.powers)
    if strike := next(gripping, None):
        for victim in fight.held_by(who):
            who.footing.used += (strike.name, PASSED)
            fight.say(who, " keeps its hold on ", victim)
            deal_hit(fight, take_aim(fight, who, victim, strike, PLAIN[Combat.CLOSE]))


# When it is hurt


@at_first_blood(PowerKind.FRENZY)
def draw_more(fight: Fight, who: Combatant, power: Power) -> None:
    """One roll serves for all who could bring more."""
    first = next(one for one in fight.order if power.kind in one.powers)
    if who is not first or not power.amount:
        return
    if fight.roller.check("Blood draws more", chance=power.chance or 0).passed:
        number = min(LARGEST_GROUP, fight.roller.points("Number", power.amount))
        if fight.bring_forth(who, who.sheet, number):
            fight.say("The blood brings more of them")
            fight.aside(f": {number:,}")


@when_hurt(PowerKind.SPLITTING)
def split(fight: Fight, hurt: Hurt, power: Power) -> None:
    """Halves round down, and there is none at 0 EN. Only DragonQuest's figures halve (ours)."""
    who, figures = hurt.who, hurt.who.sheet.figures
    if who.collapse != DEAD.name or hurt.harms & MAGIC or who.sheet.own or figures["EN"] < 2:
        return
    half = who.sheet.with_figures({name: figures[name] // 2 for name in HALVED if name in figures})
    half = replace(half, hexes=max(1, half.hexes // 2))
    halves = [fight.bring_forth(who, half) for _ in range(2)]
    if any(halves) and who.count == 1:
        leave(fight, who, Leaving.SPLIT)


@when_hurt(PowerKind.HEADS)
def lose_a_head(fight: Fight, hurt: Hurt, power: Power) -> None:
    who, burnt = hurt.who, Harm.FIRE in hurt.harms
    if who.count > 1 or who.collapse == DEAD.name:
        return
    if burnt and STUMP.name in who.ailments:
        who.bear(who.wounds.without_condition(STUMP.name).with_condition(SEARED))
        fight.say("The fire sears a stump")
    elif power.pulses and hurt.effective >= power.flat:
        if fight.roller.check("A head", chance=power.chance or 0).passed:
            # They sprout in so many Pulses, and fight in the one after.
            seconds = (power.pulses.flat + 1) * PULSE
            stump = replace(STUMP, then=NEW_HEADS).lasting(seconds, now=fight.now)
            fight.afflict(who, SEARED if burnt else stump)
            fight.say(who, " loses a head")


@when_hurt(PowerKind.TIMID)
def flee(fight: Fight, hurt: Hurt, power: Power) -> None:
    if hurt.who.fights:
        leave(fight, hurt.who, Leaving.FLED)


@when_maimed(PowerKind.REGROWTH)
def grow_another(fight: Fight, who: Combatant, power: Power) -> None:
    if power.pulses and (part := fight.bring_forth(who, who.sheet)):
        pulses = fight.roller.points("Pulses to grow", power.pulses)
        fight.afflict(part, SEVERED.lasting(pulses * PULSE, now=fight.now))
        fight.say("The severed part begins to grow into ", part)


@when_hurt(PowerKind.REGROWTH)
def shrivel(fight: Fight, hurt: Hurt, power: Power) -> None:
    if SEVERED.name in hurt.who.ailments and hurt.who.wounds.burnt:
        fight.afflict(hurt.who, DEAD)
        fight.say(hurt.who, " shrivels")


# Hand to hand, whoever struck the blow


@on_contact(PowerKind.DISEASE)
def spread_disease(fight: Fight, contact: Contact, power: Power) -> None:
    if not power.attack:
        fight.taint(contact.other, _disease(contact.who, power))


@on_contact(PowerKind.TOUCH)
def touch(fight: Fight, contact: Contact, power: Power) -> None:
    who, other, hit = contact
    strike = who.prowess.strikes.get(power.attack)
    if strike and power.kind not in hit.aim.strike.powers and other.collapse != DEAD.name:
        fight.say(who, f"’s {strike.name} takes ", other)
        deal_hit(fight, take_aim(fight, who, other, strike, PLAIN[hit.aim.combat]))


@on_contact(PowerKind.SPLASH)
def splash(fight: Fight, contact: Contact, power: Power) -> None:
    who, other, hit = contact
    if who is hit.target and hit.effective and power.amount:
        if fight.roller.check("Splash", chance=power.chance or 0).passed:
            fight.say(who, "’s blood splashes ", other)
            land(fight, other, Blow(fight.roller.points("Damage", power.amount)))
            if other.prowess.sheet.armour and other.count == 1:
                fight.afflict(other, SCORCHED)


# As its attack is made, and meets armour


@as_it_strikes(PowerKind.BREATH, PowerKind.LIMITED)
def use_up(fight: Fight, aim: Aim, power: Power) -> None:
    """The day's uses are rolled at the first, and come back a day later."""
    who, strike = aim.attacker, aim.strike
    again = strike.attack.spreads and strike.name in who.footing.used
    if not power.amount or again or who.count > 1:
        return
    label, conditions = f"{strike.title}:", who.wounds.conditions
    tally = next((one for one in conditions if one.uses and one.name.startswith(label)), None)
    if tally is None:
        uses = fight.roller.points("Uses today", power.amount)
        tally = Condition(name=label, uses=uses).lasting(DAY, now=fight.now)
    left = (tally.uses or 0) - 1
    fight.relieve(who, tally.name)
    spent = "" if left else strike.name
    fight.afflict(who, replace(tally, name=f"{label} {left} left", uses=left, without=spent))


@against_armour(PowerKind.PIERCING)
def pierce(fight: Fight, hit: Hit, power: Power) -> None:
    gaps = power.amount
    hit.blow.pierces = fight.roller.points("Gaps", gaps) if gaps else hit.target.protection


@against_armour(PowerKind.BREATH, PowerKind.DRAIN, PowerKind.ENGULFING, PowerKind.EYE_STRIKE)
def pass_armour(fight: Fight, hit: Hit, power: Power) -> None:
    if hit.blow.route is Route.THROUGH_ARMOUR:
        hit.blow.route = Route.PAST_ARMOUR


@against_armour(PowerKind.STING)
def sting(fight: Fight, hit: Hit, power: Power) -> None:
    roll = fight.roller.roll("To beat armour", D10, Modifier(power.flat, "keen"))
    hit.stopped |= roll.total <= hit.target.protection
    hit.blow.route = Route.PAST_ARMOUR


@against_armour(PowerKind.WITHERING)
def wither(fight: Fight, hit: Hit, power: Power) -> None:
    hit.blow.route = Route.TO_ENDURANCE


@against_armour(PowerKind.FANGS)
def sink_fangs(fight: Fight, hit: Hit, power: Power) -> None:
    if hit.dice and hit.blow.route is Route.THROUGH_ARMOUR:
        hit.stopped |= roll_damage(fight, hit.dice) <= hit.target.protection - hit.blow.pierces
    hit.dice = None


@against_armour(PowerKind.SOFT_BITE)
def bite_softly(fight: Fight, hit: Hit, power: Power) -> None:
    if (worn := hit.target.prowess.sheet.armour) and hit.target.can_act:
        hit.stopped |= ARMOURS[worn].protection > power.flat


@on_its_damage(PowerKind.BREATH)
def resist(fight: Fight, hit: Hit, power: Power) -> None:
    """It halves a breath, and a burning gaze then does nothing."""
    if fight.passes(hit.target, RESIST, "to resist"):
        hit.blow.damage = 0 if Harm.GAZE in hit.blow.harms else hit.blow.damage // 2


# When its attack hits


@when_it_hits(PowerKind.DRAIN)
def feed(fight: Fight, hit: Hit, power: Power) -> None:
    if power.amount and hit.effective:
        hit.attacker.bear(hit.attacker.wounds.healed(hit.effective))


@when_it_hits(PowerKind.INFECTION)
def foul_the_wound(fight: Fight, hit: Hit, power: Power) -> None:
    if hit.effective:
        fight.taint(hit.target, Taint(_cause(hit.attacker), infection=power.flat))


@when_it_hits(PowerKind.DISEASE)
def carry_disease(fight: Fight, hit: Hit, power: Power) -> None:
    if hit.effective:
        fight.taint(hit.target, _disease(hit.attacker, power))


@when_it_hits(PowerKind.CONTAGION)
def pass_on_its_kind(fight: Fight, hit: Hit, power: Power) -> None:
    if hit.effective:
        fight.taint(hit.target, Taint(_cause(hit.attacker), rises_as=hit.attacker.species))


@when_it_hits(PowerKind.LAST_STING)
def die_of_it(fight: Fight, hit: Hit, power: Power) -> None:
    fight.afflict(hit.attacker, DEAD)
    fall(fight, hit.attacker)


@on_its_victim(PowerKind.VENOM)
def envenom(fight: Fight, hit: Hit, power: Power) -> None:
    """A second dose of one venom starts it afresh, and adds nothing (ours)."""
    if not hit.broke_skin or hit.target.proof_against(frozenset({Harm.POISON})):
        return
    poisoned = Condition(
        name=f"{hit.attacker.sheet.kind.name} venom",
        loses=power.amount or ONE,
        note="An antidote stops it",
    )
    if power.pulses:
        pulses = fight.roller.points("Pulses of venom", power.pulses)
        poisoned = poisoned.lasting(pulses * PULSE, now=fight.now)
    fight.afflict(hit.target, poisoned)
    fight.say(hit.target, " is poisoned")


@on_its_victim(PowerKind.CHARM)
@on_its_victim(PowerKind.AFFLICTION)
@on_its_victim(PowerKind.GAZE)
def leave_a_condition(fight: Fight, hit: Hit, power: Power) -> None:
    if not hit.broke_skin:
        return
    victim, gaze = hit.target, power.kind is PowerKind.GAZE
    condition = condition_named(power.condition or "charmed")
    if gaze and condition.passing:
        condition = replace(condition, held_by=hit.attacker.id)
    unseeing = gaze and victim.ailments & {BLINDED.name, LOOKING_AWAY.name}
    against = f"against the {power.attack or power.kind}"
    if unseeing or victim.prowess.immunities.intersection(power.harms):
        fight.say(victim, " is unaffected")
    elif power.test and fight.passes(victim, power.test, against):
        fight.say(victim, " resists")
    else:
        fight.afflict(victim, condition)
        fight.say(victim, f" is {condition.name.lower()}")
        if not victim.fights:
            fight.part(victim)


@on_its_victim(PowerKind.TERROR)
def terrify(fight: Fight, hit: Hit, power: Power) -> None:
    victim = hit.target
    if power.test is None or victim.nerve.fright or UNAFRAID.name in victim.ailments:
        return
    if fight.passes(victim, power.test, "against fear"):
        fight.afflict(victim, UNAFRAID)
        fight.say(victim, " holds steady")
    else:
        victim.feel(replace(victim.nerve, fright=PANIC, recovers_at=power.test.times))
        victim.footing.tests_in = fight.state.pulse + PULSES_BETWEEN_TESTS
        fight.say(victim, f" {PANIC.verb}")


@on_its_victim(PowerKind.KNOCKDOWN)
def bowl_over(fight: Fight, hit: Hit, power: Power) -> None:
    if power.test and hit.target.fights:
        if not fight.passes(hit.target, power.test, "to keep their feet"):
            knock_down(fight, hit.target)


@on_its_victim(PowerKind.EYE_STRIKE)
def blind_an_eye(fight: Fight, hit: Hit, power: Power) -> None:
    victim = hit.target
    if hit.effective:
        fight.afflict(victim, BLINDED if EYE_BLINDED.name in victim.ailments else EYE_BLINDED)
        fight.say(victim, " loses an eye")


@on_its_victim(PowerKind.HOLD, PowerKind.ENGULFING)
def take_hold(fight: Fight, hit: Hit, power: Power) -> None:
    who, victim = hit.attacker, hit.target
    if victim.fights and who.count == 1 and who.id not in victim.holders:
        fight.hold(who, victim, Hold.GRIP, HELD)
        fight.say(victim, " is held")


@on_its_victim(PowerKind.LATCH)
def latch_on(fight: Fight, hit: Hit, power: Power) -> None:
    """It gives up any other hold to do so (ours). Each of a horde hangs on by itself."""
    who, victim = hit.attacker, hit.target
    if not (hit.effective and victim.fights):
        return
    drinkers = hanging_on(fight, who)
    if who.count == 1 and victim not in drinkers:
        fight.loosen_grip(who)
        fight.hold(who, victim, Hold.LATCH, LATCHED)
        fight.say(who, " hangs on, to drink")
    elif drinkers.total() < who.count:
        fight.afflict(victim, replace(LATCHED, held_by=who.id, stacks=True))


def hanging_on(fight: Fight, who: Combatant) -> Counter[Combatant]:
    """How many of the row drink from each victim. It is never more than the row has left."""
    victims = [
        victim
        for victim in fight.held_by(who)
        for one in victim.wounds.conditions
        if one.name == LATCHED.name and one.held_by == who.id
    ]
    return Counter(victims[: who.count])


def _cause(carrier: Combatant) -> str:
    return mid_sentence(carrier.sheet.kind.name)


def _disease(carrier: Combatant, power: Power) -> Taint:
    return Taint(_cause(carrier), disease=power.chance or 0, only_if_infected=bool(power.condition))
