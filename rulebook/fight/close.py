"""Close Combat: getting into it, and out."""

from rulebook.dice import D10, Modifier
from rulebook.errors import RuleError
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.setbacks import knock_down
from rulebook.fight.state import PASSED

ESCAPES_ON = 10


def close_with(fight: Fight, attacker: Combatant, target: Combatant, *, faced: bool) -> bool:
    """A defender who faces it keeps it off on D10 at or under their weapon's Rank.

    Nobody keeps a horde off, and nobody is tied up with one (ours).
    """
    footing, theirs = attacker.footing, target.footing
    one_on_one = attacker.count == target.count == 1 and not target.sheet.swarm
    if target.id in footing.grapples or not one_on_one:
        return True
    rank = target.guard_rank
    if rank and faced and target.can_act and not theirs.grapples:
        if fight.roller.roll(f"{target}, to keep it off", D10, against=rank).passed:
            fight.say(target, " keeps ", attacker, " off")
            return False
    if target.fights:
        footing.grapples += (target.id,)
        theirs.grapples += (attacker.id,)
        fight.say(attacker, " closes with ", target)
        for flyer, other in ((attacker, target), (target, attacker)):
            if flyer.footing.height > 0 >= other.footing.height and other.heft > flyer.heft:
                knock_down(fight, flyer)
    return True


def try_to_escape(fight: Fight, who: Combatant) -> None:
    """D10 + own side's PS − the enemies' reaches 10, or the die shows 10. It ends prone."""
    enemies = [fight.by_id[pk] for pk in who.footing.grapples]
    if not enemies:
        raise RuleError(f"{who} is not in Close with anyone.")
    who.footing.used += (PASSED,)
    friends = {fight.by_id[pk] for enemy in enemies for pk in enemy.footing.grapples}
    ours = sum(one.figure("PS") for one in friends if one.footing.side is who.footing.side)
    edge = ours - sum(one.figure("PS") for one in enemies)
    total = fight.roller.roll("Escape, on 10", D10, Modifier(edge, "PS")).total
    die = total - edge
    if total >= ESCAPES_ON or die == 10:
        fight.say(who, " breaks free")
        fight.part(who)
        knock_down(fight, who)
    else:
        fight.say(who, " fails to break free")
