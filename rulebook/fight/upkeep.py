"""What happens by itself as a Pulse or a turn begins."""

from collections.abc import Sequence

from rulebook.conditions import DEAD, Condition
from rulebook.fight import riding, tactics, triggers
from rulebook.fight.account import Aside
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.powers import NEW_HEADS
from rulebook.fight.reach import SWOOPING
from rulebook.fight.setbacks import fall, lose
from rulebook.fight.state import Hold
from rulebook.fright import Nerve, dies
from rulebook.text import mid_sentence

NEW_HEADS_HEAL = 3


def as_the_pulse_begins(fight: Fight, who: Combatant) -> None:
    if who.timed:
        _ebb(fight, who)
        _end_with_the_pulse(fight, who)
    if who.powers and who.footing.left is None:
        triggers.each_pulse.fire(fight, who, who.powers)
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
    if who.footing.hold is Hold.COILS and who.can_act:
        for victim in fight.held_by(who):
            tactics.tighten(fight, who, victim)
        fight.end_line()
    if who.powers and who.can_act:
        triggers.each_turn.fire(fight, who, who.powers)
        fight.end_line()
    if who.footing.mount and who.can_act:
        riding.as_its_riders_turn_begins(fight, who)


def _ebb(fight: Fight, who: Combatant) -> None:
    for condition in who.wounds.conditions:
        if condition.loses and condition in who.wounds.conditions and who.collapse != DEAD.name:
            was, points = who.collapse, fight.roller.points(condition.name, condition.loses)
            lose(who, points, from_endurance=condition.from_endurance)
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
