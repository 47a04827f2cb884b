"""The order of a fight, as the rows that its screen shows."""

from collections.abc import Iterator
from typing import NamedTuple

from rulebook.clock import MINUTE, PULSE
from rulebook.conditions import Condition
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games import rules_of
from rulebook.fight.state import Hold, Leaving, Side
from rulebook.powers import PowerKind
from rulebook.sheet import POOLS
from rulebook.text import listed


class Tag(NamedTuple):
    text: str
    bad: bool = False
    meaning: str = ""
    lifts: str = ""
    """The condition that pressing it takes away."""


class Row(NamedTuple):
    """It can be hashed, so a row that has not changed is not drawn again."""

    id: int
    name: str
    role: str
    side: str
    state: str
    initiative: str
    pools: tuple[tuple[str, str, int, int], ...]
    """Each with its own game's name for it, what is left, and the full figure."""
    defence: str
    armour: str
    tags: tuple[Tag, ...]
    own_figures: tuple[int | None, int | None] | None
    """The initiative and Defence that were typed, for one who has no AG."""


def rows_of(fight: Fight) -> list[Row]:
    """A mount that is ridden shows in its rider's row."""
    return [_row(fight, one) for one in fight.in_order if one.footing.left is not Leaving.RIDDEN]


def _row(fight: Fight, who: Combatant) -> Row:
    footing, sheet = who.footing, who.sheet
    state = "out" if not who.fights else "done" if footing.acted else "waiting"
    return Row(
        id=who.id,
        name=f"{who.name} × {who.count:,}" if who.count > 1 else who.name,
        role=sheet.role * (who.count == 1 and sheet.role != sheet.kind.name),
        side=footing.side,
        state="current" if who.id == fight.state.turn else state,
        initiative="last" if who.stunned else "waits" if footing.delayed else f"{who.initiative:g}",
        pools=tuple(
            (p, sheet.short_name(p), who.wounds.left(p, sheet), sheet.pools.get(p, 0))
            for p in POOLS
        ),
        defence=rules_of(who).defence_in_words(who),
        armour=f"{sheet.own.armour_name} {who.protection}" if sheet.own else str(who.protection),
        tags=tuple(_tags(fight, who)),
        own_figures=None
        if sheet.own or "AG" in sheet.figures
        else (sheet.own_initiative, sheet.defence),
    )


def _tags(fight: Fight, who: Combatant) -> Iterator[Tag]:
    footing, wounds = who.footing, who.wounds
    if footing.left:
        yield Tag(footing.left)
    elif who.collapse and who.collapse not in who.ailments:
        yield Tag(wounds.plight(who.sheet), bad=True)
    if who.collapse and wounds.is_dead(who.sheet):
        yield from (Tag(one.name, True, lifts=one.name) for one in wounds.conditions if one.out)
        return
    if fright := who.nerve.fright:
        tests = f" · tests again in Pulse {footing.tests_in}" * bool(
            footing.tests_in and who.fights
        )
        yield Tag(fright.name + tests, bad=True, meaning=fright.effect)
    for condition in wounds.conditions:
        text = " · ".join(filter(None, (condition.name, _ending(fight, condition))))
        yield Tag(text, condition.harmful, condition.meaning, lifts=condition.name)
    if PowerKind.REGENERATION in who.powers and not wounds.is_dead(who.sheet):
        yield Tag("Regenerating", meaning=who.powers[PowerKind.REGENERATION].text)
    if wounds.burnt:
        yield Tag(f"{sum(wounds.burnt.values())} burnt", meaning="It cannot regenerate these")
    if close := [fight.by_id[pk].name for pk in footing.grapples if pk in fight.by_id]:
        yield Tag(f"In Close with {listed(close)}")
    if mount := fight.by_id.get(footing.mount or 0):
        yield _saddle(fight, mount)
    if footing.hold is Hold.COILS:
        yield Tag(f"Next squeeze: {2 ** (footing.held_for + 1)}")
    if footing.swoops_in > fight.state.pulse:
        yield Tag(f"Can swoop in Pulse {footing.swoops_in}")
    if footing.height:
        yield Tag(f"{abs(footing.height)} ft {'up' if footing.height > 0 else 'deep'}")
    if footing.side is fight.state.surprised:
        yield Tag("Surprised", bad=True, meaning="Loses the first Pulse")
    if footing.grouped:
        yield Tag("In a group", meaning="It shares one turn with its like")
    if footing.side is Side.OTHERS:
        yield Tag("A third side")
    if footing.hidden:
        yield Tag("Hidden from the party")


def _saddle(fight: Fight, mount: Combatant) -> Tag:
    sheet, steed = mount.sheet, mount.sheet.steed
    pools = [
        f"{sheet.short_name(p)} {mount.wounds.left(p, sheet)}/{n}" for p, n in sheet.pools.items()
    ]
    gains = (
        [f"{one.name} {one.result}" for one in (steed.worked_speed(fight.now), *steed.worked_jumps)]
        if steed
        else []
    )
    gains += ["flight"] * bool(steed and steed.flies) + ["an edge over those on foot"]
    meaning = (
        "It is too cramped for that to help" if fight.state.cramped else f"Gives {listed(gains)}"
    )
    return Tag(" · ".join([f"On {mount}", *pools]), meaning=meaning)


def _ending(fight: Fight, condition: Condition) -> str:
    if condition.until is None or condition.until - fight.now > 5 * MINUTE:
        return condition.time_left(fight.now)
    pulse = fight.state.pulse + max(0, -((fight.now - condition.until) // PULSE))
    if whose := fight.by_id.get(condition.turn_of or 0):
        return f"until {whose}’s turn in Pulse {pulse}"
    return f"until Pulse {pulse}"
