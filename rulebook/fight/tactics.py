"""What follows from a tactic: pins, coils, and the wait between swoops."""

from collections.abc import Callable

from rulebook.clock import PULSE
from rulebook.conditions import PRONE, Condition
from rulebook.errors import RuleError
from rulebook.fight.aim import Aim
from rulebook.fight.blows import Blow, Route
from rulebook.fight.body_plans import Tactic
from rulebook.fight.choices import Choice
from rulebook.fight.combatant import Combatant
from rulebook.fight.damage import land
from rulebook.fight.fight import Fight
from rulebook.fight.reach import SWOOPING
from rulebook.fight.state import PASSED, Hold
from rulebook.strikes import Strike

PINNED_DOWN = Condition(
    name="Pinned down",
    passing=True,
    grounds=True,
    pinned=True,
    note="Nothing longer than a shortsword, and half their attacks at half damage",
)
CONSTRICTED = Condition(
    name="Constricted", passing=True, coiled=True, note="One attack a round, after a defence roll"
)
ROUNDS_BETWEEN_SWOOPS = 2
CIRCLES_AT = 30  # feet: ours
MOST_DOUBLINGS = 13
HOLDS = (Hold.PIN, Hold.COILS)

Striker = Callable[[Strike], Aim | None]
"""Makes one strike, if it still can."""


def why_not_now(fight: Fight, who: Combatant, tactic: Tactic | None) -> str:
    footing = who.footing
    if tactic and who.count > 1:
        return "A horde has no tactics. Split one off."
    if tactic is Tactic.SWOOP and fight.state.pulse < footing.swoops_in:
        return f"{who} is regaining height, and can swoop again in Pulse {footing.swoops_in}."
    if tactic is Tactic.SWOOP and _is_grounded(who):
        return f"{who} is down, held or in Close, and cannot swoop."
    if tactic is Tactic.MAUL and footing.hold is not Hold.PIN:
        return f"{who} has nobody pinned."
    return ""


def use(fight: Fight, who: Combatant, choice: Choice, victim: Combatant, strike: Striker) -> None:
    """A tactic takes the place of the routine for that round."""
    tactic, strikes = choice.tactic, choice.strikes
    if refusal := why_not_now(fight, who, tactic):
        raise RuleError(refusal)
    if tactic is not Tactic.MAUL:
        fight.loosen_grip(who)
    elif who.id not in victim.holders:
        raise RuleError(f"{who} can maul only the one whom it has pinned.")
    follows = tactic in {Tactic.CONSTRICTION, Tactic.IMPACT}
    made = [strike(one) for one in (strikes[:-1] if follows else strikes)]
    wounds = [aim.effective if aim else 0 for aim in made]
    match tactic:
        case Tactic.POUNCE if all(wounds):
            _pin(fight, who, victim)
        case Tactic.MAUL if not any(aim and aim.landed for aim in made):
            fight.loosen_grip(who)
        case Tactic.CONSTRICTION if all(wounds):
            if (coils := strike(strikes[-1])) and coils.landed and _can_be_held(victim):
                fight.hold(who, victim, Hold.COILS, CONSTRICTED)
                fight.say(victim, " is constricted")
        case Tactic.IMPACT if all(wounds):
            fight.say(who, "’s weight slams into ", victim)
            land(fight, victim, Blow(sum(wounds), route=Route.PAST_ARMOUR, by=who))
            fight.end_line()
            strike(strikes[-1])
            _pin(fight, who, victim)
        case Tactic.SWOOP:
            who.footing.swoops_in = fight.state.pulse + ROUNDS_BETWEEN_SWOOPS + 1
            who.footing.struck_by = ()
            fight.afflict(who, SWOOPING.lasting(PULSE, now=fight.now, turn_of=who.id))
            fight.say("Each foe has one strike at ", who, " as it passes")
    who.footing.used += (PASSED,)
    fight.end_line()


def climb(fight: Fight, bird: Combatant) -> None:
    """On its turn after a swoop, unless it was stopped as it passed."""
    bird.footing.struck_by = ()
    if bird.can_act and not _is_grounded(bird):
        bird.footing.height = max(bird.footing.height, CIRCLES_AT)
        fight.say(bird, " climbs out of reach")


def tighten(fight: Fight, snake: Combatant, victim: Combatant) -> None:
    """2, 4, 8 and so on, from the round after it took hold. Armour is no help (ours)."""
    snake.footing.held_for += 1
    snake.footing.used += (PASSED,)
    fight.say(snake, " squeezes ", victim)
    damage = 2 ** min(snake.footing.held_for, MOST_DOUBLINGS)
    land(fight, victim, Blow(damage, route=Route.PAST_ARMOUR, by=snake))


def struggle(fight: Fight, victim: Combatant) -> None:
    """As a pinned one's turn begins. A single attack comes every second round (ours)."""
    footing = victim.footing
    footing.pinned_for += 1
    single = all(len(one.strikes) == 1 for one in victim.prowess.unhalved)
    if single and not footing.pinned_for % 2:
        footing.used += (PASSED,)
        fight.say(victim, " is pinned, and has no attack this round")


def _is_grounded(bird: Combatant) -> bool:
    return bool(bird.prone or bird.holders or bird.footing.grapples)


def _can_be_held(victim: Combatant) -> bool:
    return victim.fights and victim.count == 1 and not victim.sheet.swarm


def _pin(fight: Fight, who: Combatant, victim: Combatant) -> None:
    if _can_be_held(victim) and who.can_act and who.footing.hold is not Hold.LATCH:
        who.footing.height = victim.footing.height = min(0, victim.footing.height)
        if not victim.prowess.hindrance.pinned:
            victim.footing.pinned_for = 0
        if victim.footing.hold is Hold.PIN:
            fight.loosen_grip(victim)
        fight.afflict(victim, PRONE)
        fight.hold(who, victim, Hold.PIN, PINNED_DOWN)
        fight.say(victim, " is pinned")
