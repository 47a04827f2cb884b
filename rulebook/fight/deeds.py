"""What a combatant can do with a turn, other than strike."""

from rulebook.attacks import Combat
from rulebook.clock import PULSE
from rulebook.conditions import EVADING, STUNNED
from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.fight.account import Aside
from rulebook.fight.blows import Blow, Route
from rulebook.fight.combatant import Combatant
from rulebook.fight.damage import land
from rulebook.fight.fight import Fight
from rulebook.fight.games import rules_of
from rulebook.fight.reach import can_reach
from rulebook.fight.state import DEFENDED, PASSED, STAMPED, TESTED
from rulebook.fight.strike_check import LODGED, POLE_LODGED
from rulebook.fright import PULSES_BETWEEN_TESTS, try_to_recover, try_to_shake_out
from rulebook.harms import Harm
from rulebook.powers import Power

BARBS = {LODGED.name: Dice.d10(-4), POLE_LODGED.name: Dice.d10(-2)}


def may_evade(who: Combatant) -> bool:
    return not (who.sheet.swarm or who.prowess.hindrance.coiled)


def evade(fight: Fight, who: Combatant) -> None:
    if not may_evade(who):
        raise RuleError(f"{who} cannot evade.")
    fight.afflict(who, EVADING.lasting(PULSE, now=fight.now, turn_of=who.id))
    who.footing.used += (PASSED,)
    fight.say(who, " evades")


def remedy(fight: Fight, who: Combatant, name: str, *, barbed: bool = False) -> None:
    """Standing up, picking a weapon up, or pulling one thing off or out, takes the Pulse."""
    condition = next((one for one in who.remedies if one.name == name), None)
    if condition is None:
        raise RuleError(f"{who} cannot put an end to “{name}”.")
    holder = fight.by_id.get(condition.held_by or 0)
    if holder and holder.count == 1:
        fight.release(who, holder.id)
    else:
        fight.relieve(who, name)
    who.footing.used += (PASSED,)
    if condition.without:
        who.footing.weapon, who.footing.disarmed = condition.without, False
    verb, rest = condition.remedy.lower().split(" ", 1)
    fight.say(who, f" {verb}s {rest}")
    if barbed and name in BARBS:
        damage = fight.roller.total("Barbs", BARBS[name], 1)
        land(fight, who, Blow(damage, route=Route.EFFORT))


def may_stamp(who: Combatant, swarm: Combatant) -> bool:
    """A shield on what flies, or a boot on what crawls, once a turn and beside any attack."""
    own = swarm.sheet.swarm
    if not (own and swarm.fights and who.can_act) or who.sheet.swarm or STAMPED in who.footing.used:
        return False
    if own.flies:
        return bool(who.prowess.sheet.shield) and can_reach(who, swarm, Combat.MELEE)
    return not who.footing.height


def stamp(fight: Fight, who: Combatant, swarm: Combatant) -> None:
    if not may_stamp(who, swarm):
        raise RuleError(f"{who} cannot get at {swarm} with a shield or a boot just now.")
    flies = bool(swarm.sheet.swarm and swarm.sheet.swarm.flies)
    who.footing.used += (STAMPED,)
    fight.say(who, " swats " if flies else " stamps on ", swarm)
    land(fight, swarm, Blow(2 if flies else 1, frozenset({Harm.WEAPONS, Harm.AREA}), by=who))


def owes_a_defence_roll(who: Combatant) -> bool:
    """The constricted must make one before they can attack."""
    return who.prowess.hindrance.coiled and who.can_act and DEFENDED not in who.footing.used


def make_defence_roll(fight: Fight, who: Combatant) -> None:
    free = rules_of(who).defends(fight, who)
    who.footing.used += (DEFENDED,) if free else (DEFENDED, PASSED)
    fight.say(who, " works an arm free for one attack" if free else " cannot move in the coils")


def recovery_chance(fight: Fight, who: Combatant) -> int:
    return fight.rules.stun_recovery * who.figure("WP") + who.fatigue


def may_shed_stun(who: Combatant) -> bool:
    """It is the only action that the stunned have."""
    return who.stunned and who.fights and {TESTED}.issuperset(who.footing.used)


def try_to_shed_stun(fight: Fight, who: Combatant) -> None:
    who.footing.used += (PASSED,)
    chance = recovery_chance(fight, who)
    if fight.roller.percentile("Recovery", chance) <= chance:
        fight.relieve(who, STUNNED.name)
        fight.say(who, " recovers from the stun")
    else:
        fight.say(who, " is still stunned")


def owes_a_test(fight: Fight, who: Combatant) -> bool:
    """Against fright: every second Pulse, and in between for one who is frozen."""
    due = who.footing.tests_in
    if who.nerve.fright is None or due is None or TESTED in who.footing.used or not who.fights:
        return False
    return fight.state.pulse >= due - who.nerve.stuck


def test_nerve(fight: Fight, who: Combatant) -> None:
    footing, was = who.footing, who.nerve.result
    footing.used += (TESTED,)
    if fight.state.pulse >= (footing.tests_in or 0):
        who.feel(try_to_recover(who.tested, fight.roller))
        footing.tests_in = fight.state.pulse + PULSES_BETWEEN_TESTS if who.nerve.fright else None
    else:
        who.feel(try_to_shake_out(who.tested, fight.roller))
    same = who.nerve.result == was
    fight.say(who, f" is still {was.lower()}" if same else f" {who.nerve.news}")


def prepare(fight: Fight, who: Combatant) -> None:
    """Rolls whatever must come before it can act."""
    take_due_tests(fight, who)
    if owes_a_defence_roll(who):
        make_defence_roll(fight, who)


def take_due_tests(fight: Fight, who: Combatant) -> bool:
    """Those that are rolled whether or not it means to act. Returns whether there were any."""
    owed = owes_a_test(fight, who)
    if owed:
        test_nerve(fight, who)
    if stunned := may_shed_stun(who):
        try_to_shed_stun(fight, who)
    return owed or stunned


def try_its_luck(fight: Fight, who: Combatant, power: Power) -> None:
    """For a reminder that has a chance, or a test of its own."""
    chance = (
        power.test.times * who.figure(power.test.characteristic) if power.test else power.chance
    )
    passed = fight.roller.check("D100", chance=chance or 0).passed
    fight.say(Aside(f"{who}: “{power.text}” {'It is so' if passed else 'Not this time'}"))
