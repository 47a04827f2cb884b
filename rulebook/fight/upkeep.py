"""What happens by itself as a Pulse or a turn begins."""

from collections.abc import Sequence

from rulebook.attacks import Combat
from rulebook.clock import MINUTE, PULSE
from rulebook.conditions import DEAD, STUNNED, Condition
from rulebook.fight.account import Aside
from rulebook.fight.aim import PLAIN, aim
from rulebook.fight.answers import NEW_HEADS
from rulebook.fight.blows import Blow, Route, fall, land, lose
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.hits import HELD, hit
from rulebook.fight.state import PASSED
from rulebook.fright import Nerve, dies
from rulebook.powers import PowerKind
from rulebook.text import mid_sentence

NEW_HEADS_HEAL = 3


def as_the_pulse_begins(fight: Fight, who: Combatant) -> None:
    if who.timed:
        _ebb(fight, who)
        # One that waits for a turn which never came ends a Pulse late.
        ended = who.wounds.ended_by(fight.now)
        _end(fight, who, [one for one in ended if not one.turn_of or one.until != fight.now])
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
    for one in fight.order:
        if one.timed or one.held_by:
            ended = one.wounds.ended_by(fight.now)
            _end(fight, one, [condition for condition in ended if condition.turn_of == who.id])
            if one.held_by == who.id and HELD.name in one.ailments and who.can_act:
                _squeeze(fight, who, one)
            fight.end_line()


def _ebb(fight: Fight, who: Combatant) -> None:
    for condition in who.wounds.conditions:
        if condition.loses and condition in who.wounds.conditions and who.collapse != DEAD.name:
            was, points = who.collapse, fight.roller.points(condition.name, condition.loses)
            lose(fight, who, points, from_endurance=condition.from_endurance)
            fight.say(who, " weakens")
            fight.aside(f": {points} from {mid_sentence(condition.name)}")
            if who.collapse != was:
                fall(fight, who)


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
        still = (who.held_by or who.helpless) and who.collapse != DEAD.name
        footing.still_for = footing.still_for + PULSE if still else 0
        if still and not footing.still_for % MINUTE:
            fight.say(who, " chokes")
            damage = fight.roller.points("Damage", choking.amount)
            land(fight, who, Blow(damage, route=Route.EFFORT))


def _squeeze(fight: Fight, holder: Combatant, victim: Combatant) -> None:
    """A hold goes on with no new roll, and is all that the holder does."""
    for strike in holder.prowess.strikes.values():
        if PowerKind.HOLD in strike.powers or PowerKind.ENGULFING in strike.powers:
            holder.footing.used += (strike.name, PASSED)
            fight.say(holder, " keeps its hold on ", victim)
            hit(fight, aim(fight, holder, victim, strike, PLAIN[Combat.CLOSE]))
            return
