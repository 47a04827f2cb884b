"""What happens by itself as a Pulse or a turn begins."""

from collections.abc import Sequence

from rulebook.attacks import Combat
from rulebook.clock import MINUTE, PULSE
from rulebook.conditions import DEAD, STUNNED, Condition
from rulebook.fight import riding, tactics
from rulebook.fight.account import Aside
from rulebook.fight.answers import NEW_HEADS
from rulebook.fight.blows import Blow, Route
from rulebook.fight.combatant import Combatant
from rulebook.fight.damage import land
from rulebook.fight.fight import Fight
from rulebook.fight.hits import hit
from rulebook.fight.reach import SWOOPING
from rulebook.fight.setbacks import fall, lose
from rulebook.fight.situation import PLAIN
from rulebook.fight.state import PASSED, Hold
from rulebook.fight.strike_chance import take_aim
from rulebook.fright import Nerve, dies
from rulebook.powers import PowerKind
from rulebook.text import counted, mid_sentence

NEW_HEADS_HEAL = 3


def as_the_pulse_begins(fight: Fight, who: Combatant) -> None:
    if who.timed:
        _ebb(fight, who)
        _end_with_the_pulse(fight, who)
    if who.powers and who.footing.left is None:
        _work_powers(fight, who)
    if who.nerve.until is not None and fight.now >= who.nerve.until:
        if dies(who.nerve, now=fight.now):
            fight.afflict(who, DEAD)
            who.feel(Nerve())
            fight.say(who, " dies of a heart attack")
        else:
            who.feel(who.nerve.recovered())
            fight.say(who, " comes round")


def as_its_turn_begins(fight: Fight, who: Combatant) -> None:
    if who.ailments and who.fights:
        if SWOOPING.name in who.ailments:
            tactics.climb(fight, who)
        if who.prowess.hindrance.pinned:
            tactics.struggle(fight, who)
    for one in fight.order:
        if one.timed:
            _end_at_the_turn_of(fight, one, who)
    fight.end_line()
    if who.footing.hold and who.can_act:
        for victim in fight.held_by(who):
            _keep_hold(fight, who, victim)
        fight.end_line()
    if who.footing.mount and who.can_act:
        riding.as_its_riders_turn_begins(fight, who)


def _ebb(fight: Fight, who: Combatant) -> None:
    for condition in who.wounds.conditions:
        if condition.loses and condition in who.wounds.conditions and who.collapse != DEAD.name:
            was, points = who.collapse, fight.roller.points(condition.name, condition.loses)
            lose(fight, who, points, from_endurance=condition.from_endurance)
            fight.say(who, " weakens")
            fight.aside(f": {points} from {mid_sentence(condition.name)}")
            if who.collapse != was:
                fall(fight, who)


def _end_with_the_pulse(fight: Fight, who: Combatant) -> None:
    """One that waits for a turn which never came ends a Pulse late."""
    if ended := who.wounds.ended_by(fight.now):
        _end(fight, who, [one for one in ended if not one.turn_of or one.until != fight.now])


def _end_at_the_turn_of(fight: Fight, who: Combatant, actor: Combatant) -> None:
    if ended := who.wounds.ended_by(fight.now):
        _end(fight, who, [one for one in ended if one.turn_of == actor.id])


def _end(fight: Fight, who: Combatant, ended: Sequence[Condition]) -> None:
    if not ended or who.wounds.is_dead(who.sheet):
        return
    who.bear(who.wounds.after_the_end_of(ended))
    for condition in ended:
        if condition.then == NEW_HEADS:
            who.bear(who.wounds.healed(NEW_HEADS_HEAL, pools=("EN",)))
            fight.say(who, " grows two heads")
        elif not condition.passing or condition.out:
            fight.say(Aside(f"{who}: “{condition}” ends"))


def _work_powers(fight: Fight, who: Combatant) -> None:
    powers, footing = who.powers, who.footing
    if who.stunned and PowerKind.UNDEAD in powers:
        fight.relieve(who, STUNNED.name)
        fight.say(who, " shrugs off the stun")
    regeneration = powers.get(PowerKind.REGENERATION)
    if regeneration and regeneration.amount and not who.wounds.is_dead(who.sheet):
        was, before = who.collapse, who.wounds
        if before.lost != before.burnt:
            who.bear(before.regenerated(fight.roller.points("Heals", regeneration.amount)))
            fight.say(who, " heals")
            fight.aside(f" {sum(before.lost.values()) - sum(who.wounds.lost.values())}")
            fight.add(", and gets up" if was and who.fights else "")
    if (choking := powers.get(PowerKind.CHOKING)) and choking.amount:
        still = (who.holders or who.helpless) and who.collapse != DEAD.name
        footing.still_for = footing.still_for + PULSE if still else 0
        if still and not footing.still_for % MINUTE:
            fight.say(who, " chokes")
            damage = fight.roller.points("Damage", choking.amount)
            land(fight, who, Blow(damage, route=Route.EFFORT))


def _keep_hold(fight: Fight, holder: Combatant, victim: Combatant) -> None:
    """A hold goes on with no new roll, and is all that the holder does."""
    hold = holder.footing.hold
    if hold is Hold.COILS:
        tactics.tighten(fight, holder, victim)
    elif hold is Hold.LATCH and (amount := holder.powers[PowerKind.LATCH].amount):
        holder.footing.used += (PASSED,)
        points = fight.roller.points("Drinks", amount)
        lose(fight, victim, points)
        fight.say(holder, " drinks from ", victim, Aside(f": {counted(points, 'point')}"))
        if victim.collapse:
            fall(fight, victim)
    elif hold is Hold.GRIP:
        grips = (PowerKind.HOLD, PowerKind.ENGULFING)
        for strike in [one for one in holder.prowess.strikes.values() if one.powers.keys() & grips][
            :1
        ]:
            holder.footing.used += (strike.name, PASSED)
            fight.say(holder, " keeps its hold on ", victim)
            hit(fight, take_aim(fight, holder, victim, strike, PLAIN[Combat.CLOSE]))
