"""What a combatant can do with a turn, other than strike."""

from rulebook.clock import PULSE
from rulebook.conditions import EVADING, STUNNED
from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.fight.account import Aside
from rulebook.fight.blows import Blow, Route, land
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.hits import AT_LEAST_ONE
from rulebook.fight.state import PASSED, TESTED
from rulebook.fight.striking import LODGED, POLE_LODGED
from rulebook.fright import try_to_recover, try_to_shake_out
from rulebook.powers import Power

BARBS = {LODGED.name: Dice.d10(-4), POLE_LODGED.name: Dice.d10(-2)}


def evade(fight: Fight, who: Combatant) -> None:
    fight.afflict(who, EVADING.lasting(PULSE, now=fight.now, turn_of=who.id))
    who.footing.used += (PASSED,)
    fight.say(who, " evades")


def remedy(fight: Fight, who: Combatant, name: str, *, barbed: bool = False) -> None:
    """Standing up, picking a weapon up or pulling a missile out takes the Pulse."""
    condition = next((one for one in who.remedies if one.name == name), None)
    if condition is None:
        raise RuleError(f"{who} cannot put an end to “{name}”.")
    fight.relieve(who, name)
    who.footing.used += (PASSED,)
    if condition.without:
        who.footing.weapon, who.footing.disarmed = condition.without, False
    verb, rest = condition.remedy.lower().split(" ", 1)
    fight.say(who, f" {verb}s {rest}")
    if barbed and name in BARBS:
        damage = fight.roller.roll("Barbs", BARBS[name], within=AT_LEAST_ONE).total
        land(fight, who, Blow(damage, route=Route.EFFORT))


def recovery_chance(fight: Fight, who: Combatant) -> int:
    return fight.rules.stun_recovery * who.figure("WP") + who.fatigue


def may_shed_stun(who: Combatant) -> bool:
    """It is the only action that the stunned have."""
    return who.stunned and who.fights and all(deed == TESTED for deed in who.footing.used)


def try_to_shed_stun(fight: Fight, who: Combatant) -> None:
    who.footing.used += (PASSED,)
    if fight.roller.check("Recovery", chance=recovery_chance(fight, who)).passed:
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
        footing.tests_in = fight.state.pulse + 2 if who.nerve.fright else None
    else:
        who.feel(try_to_shake_out(who.tested, fight.roller))
    same = who.nerve.result == was
    fight.say(who, f" is still {was.lower()}" if same else f" {who.nerve.news}")


def take_due_tests(fight: Fight, who: Combatant) -> bool:
    """Returns whether there were any."""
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
