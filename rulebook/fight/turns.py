"""Pulses and turns. Each has one turn a Pulse, wherever it is moved and whoever comes or goes."""

from collections.abc import Sequence
from itertools import cycle

from rulebook.characters import STARTING_PERCEPTION
from rulebook.clock import PULSE
from rulebook.conditions import DEAD, PRONE, UNCONSCIOUS, Condition
from rulebook.errors import RuleError
from rulebook.fight import riding, triggers, upkeep
from rulebook.fight.combatant import Combatant
from rulebook.fight.deeds import prepare, take_due_tests, try_to_shed_stun
from rulebook.fight.fight import Fight, lateness
from rulebook.fight.routines import attack_as_a_school, attack_as_usual
from rulebook.fight.setbacks import fall, leave
from rulebook.fight.state import Hold, Leaving, Side
from rulebook.fright import PULSES_BETWEEN_TESTS

ON_THE_WING = 5  # feet: ours


def enter(fight: Fight, who: Combatant, *, midway: bool = False) -> None:
    """One who comes `midway` has just been summoned, if it is of a kind that is."""
    who.footing.height = ON_THE_WING if who.sheet.flies and who.fights else 0
    fight.admit(who)
    if midway and any(one.footing.grouped for one in fight.like(who)):
        who.footing.acted = all(one.footing.acted for one in fight.like(who) if one is not who)
        set_grouped(fight, who, grouped=True)
    triggers.on_entering.fire(fight, who, who.powers)
    if midway:
        triggers.on_joining_midway.fire(fight, who, who.powers)


def wake(fight: Fight, sleeper: Combatant) -> None:
    """Those who were asleep begin prone, and without their armour."""
    fight.afflict(sleeper, PRONE)
    if armour := sleeper.sheet.armour:
        fight.afflict(sleeper, Condition(name="Unarmoured", passing=True, without=armour))


def settle(fight: Fight) -> None:
    """Puts right whatever others' coming, going or falling has left loose."""
    for one in fight.order:
        if one.count > 1 and one.collapse and not one.ailments & {DEAD.name, UNCONSCIOUS.name}:
            fall(fight, one)
        if one.footing.left is Leaving.SPLIT and not one.collapse:
            leave(fight, one, None)
        riding.settle(fight, one)
        _settle_holds(fight, one)
        if one.nerve.fright is None:
            one.footing.tests_in = None
        elif one.footing.tests_in is None:
            one.footing.tests_in = fight.state.pulse + PULSES_BETWEEN_TESTS
    if fight.current is None and any(one.fights for one in fight.order):
        _pass_the_turn(fight)


def next_turn(fight: Fight) -> None:
    """A test that has not been rolled by the end of a turn is rolled then."""
    if who := fight.current:
        for one in fight.pack_of(who) if who.footing.grouped else (who,):
            _end_turn(fight, one)
    _pass_the_turn(fight)


def act_now(fight: Fight, who: Combatant) -> None:
    """Whoever's turn it was keeps what is left of it, for later."""
    if who.footing.acted or not who.fights:
        raise RuleError(f"{who} has no turn left in this Pulse.")
    fight.state.turn = who.id
    _begin_turn(fight, who)


def delay(fight: Fight, who: Combatant) -> None:
    """To the end of the Pulse, after any who have delayed already."""
    waiting = [one for one in fight.order if one.fights and not one.footing.acted]
    going = fight.pack_of(who) if who.footing.grouped else [who]
    others = [one for one in waiting if one not in going and not one.stunned]
    if not others:
        raise RuleError(f"{who} is last already.")
    place = max(one.footing.delayed for one in others) + 1
    for one in going:
        one.footing.delayed = place
    _pass_the_turn(fight)


def move(fight: Fight, who: Combatant, *, up: bool) -> None:
    """Past its neighbour on the screen, for this Pulse and those to come."""
    shown = fight.in_order
    place = shown.index(who) + (-1 if up else 1)
    if not 0 <= place < len(shown):
        raise RuleError(f"{who} is {'first' if up else 'last'} already.")
    neighbour = shown[place]
    if who.stunned != neighbour.stunned:
        raise RuleError("The stunned go last.")
    who.footing.delayed = neighbour.footing.delayed
    fight.order.remove(who)
    fight.order.insert(fight.order.index(neighbour) + (not up), who)


def set_grouped(fight: Fight, who: Combatant, *, grouped: bool) -> None:
    """Like creatures share the place of the first of them, and one turn."""
    like = fight.like(who)
    place = fight.order.index(like[0])
    for one in like:
        one.footing.grouped = grouped
    if grouped:
        others = [one for one in fight.order if one not in like]
        fight.order = [*others[:place], *like, *others[place:]]
    else:
        for one in like:
            fight.place(one)


def all_attack(fight: Fight, who: Combatant, targets: Sequence[Combatant] = ()) -> None:
    """It and its like take their turns now, each as it usually would, sharing out `targets`."""
    pack = fight.pack_of(who)
    for one in pack:
        _begin_turn(fight, one)
    attack_as_a_school(fight, pack)
    for one, target in zip(pack, cycle(targets or [None])):
        prepare(fight, one)
        if one.can_act:
            attack_as_usual(fight, one, target if target and target.fights else None)
        if one is not who:
            _end_turn(fight, one)
    fight.end_line()


def surprise(fight: Fight, side: Side | None, *, overruled: bool = False) -> None:
    """The surprised lose the first Pulse."""
    state = fight.state
    if state.pulse > 1:
        raise RuleError("Surprise belongs to the first Pulse.")
    if side and not overruled and (loud := riding.spoils_an_ambush(fight, side)):
        raise RuleError(f"{loud} is too loud for an ambush. Tick Overrule to allow it.")
    for one in fight.order:
        if one.footing.side is state.surprised and not one.footing.used:
            one.footing.acted = False
        if one.footing.side is side:
            one.footing.acted = True
    state.surprised = side
    if not (fight.current and fight.current.footing.used and not fight.current.footing.acted):
        _pass_the_turn(fight)


def notices(fight: Fight, side: Side) -> bool:
    """Its best PC, times a factor for readiness."""
    awake = (one for one in fight.order if one.footing.side is side and one.fights)
    best = max((one.figure("PC") or STARTING_PERCEPTION for one in awake), default=0)
    readiness = fight.rules.readiness
    return fight.roller.check(f"{readiness} × PC {best}:", chance=readiness * best).passed


def _settle_holds(fight: Fight, who: Combatant) -> None:
    """A hold ends if the holder has gone or fallen, and a pin if it has flown off."""
    footing = who.footing
    for pk in who.holders:
        holder = fight.by_id.get(pk)
        pins = holder and holder.footing.hold is Hold.PIN
        if not (holder and holder.fights) or (pins and holder.footing.height > footing.height):
            fight.release(who, pk)
    if footing.hold and not fight.held_by(who):
        footing.hold = None
    if footing.grapples:
        others = (fight.by_id.get(pk) for pk in footing.grapples if who.fights)
        footing.grapples = tuple(other.id for other in others if other and other.fights)


def _begin_turn(fight: Fight, who: Combatant) -> None:
    if not who.footing.begun:
        who.footing.begun = True
        upkeep.as_its_turn_begins(fight, who)


def _end_turn(fight: Fight, who: Combatant) -> None:
    if not who.footing.begun:
        _begin_turn(fight, who)
    if (who.stunned or who.nerve.fright) and take_due_tests(fight, who):
        fight.end_line()
    who.footing.acted = True


def _pass_the_turn(fight: Fight) -> None:
    who = _next_to_act(fight)
    if who is None:
        _new_pulse(fight)
        who = _next_to_act(fight)
    fight.state.turn = who.id if who else None
    if who:
        _begin_turn(fight, who)


def _next_to_act(fight: Fight) -> Combatant | None:
    late = []
    for one in fight.order:
        if not one.footing.acted and one.fights:
            if not (one.stunned or one.footing.delayed):
                return one
            late.append(one)
    return min(late, key=lateness) if late else None


def _new_pulse(fight: Fight) -> None:
    state = fight.state
    if fight.rules.early_recovery:
        _recover_early(fight)
    state.pulse, state.surprised, fight.now = state.pulse + 1, None, fight.now + PULSE
    state.gone = ()
    fight.say(f"Pulse {state.pulse}")
    for one in list(fight.order):
        footing = one.footing
        footing.begun = footing.acted = False
        footing.delayed, footing.used = 0, ()
        upkeep.as_the_pulse_begins(fight, one)
        if one.fights and not footing.grouped and one.place != footing.placed_at:
            fight.place(one)
    fight.end_line()


def _recover_early(fight: Fight) -> None:
    """A house rule: a further try, at the end of the Pulse of the stun."""
    for one in fight.order:
        if one.stunned and one.fights and one.footing.stunned_in == fight.state.pulse:
            try_to_shed_stun(fight, one)
            fight.end_line()
