"""Who the harm typed on the fight screen is meant for, and what it would do."""

from collections.abc import Mapping, Sequence

from rulebook.dice import Dice, Roller
from rulebook.errors import RuleError
from rulebook.fight.account import Account
from rulebook.fight.blows import Route
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.typed_harm import HINT, Typed, apply, read_harm
from rulebook.text import listed

Order = tuple[Typed, list[Combatant]]


def orders(
    fight: Fight,
    in_the_turn: str,
    by_row: Mapping[int, str],
    *,
    target: Combatant | None,
    ticked: Sequence[Combatant],
) -> list[Order]:
    """The turn's own box harms the target, but heals or tires the one whose turn it is.

    What is typed there, or in a ticked row, goes to every ticked row that has nothing of its own.
    """
    filled = {one: text for one in fight.in_order if (text := by_row.get(one.id, "").strip())}
    sharing, found = [one for one in ticked if one not in filled], []
    if in_the_turn.strip():
        typed = read_harm(in_the_turn)
        alone = fight.current if typed.heals or typed.route is Route.EFFORT else target
        if not (sharing or alone):
            raise RuleError("Tick who it is for, or type it in their row.")
        found.append((typed, sharing or list(filter(None, [alone]))))
        sharing = []
    for who, text in filled.items():
        shared, sharing = (sharing, []) if who in ticked else ([], sharing)
        found.append((read_harm(text), [who, *shared]))
    return found


def harm(fight: Fight, wanted: Sequence[Order]) -> None:
    """One who is harmed on a foe's turn becomes that foe's target."""
    if not wanted:
        raise RuleError(f"Type some harm or healing first. {HINT}")
    who = fight.current
    for typed, targets in wanted:
        apply(fight, typed, targets, who)
        if who and not typed.heals and targets[0].footing.side is not who.footing.side:
            who.footing.target = targets[0].id


def foresee(fight: Fight, wanted: Sequence[Order]) -> list[str]:
    """It changes the combatants, which must not be kept. Every die that it needs shows 1."""
    told, account = [], Account()
    trial = Fight(
        fight.state, fight.order, Roller(lambda sides: 1), rules=fight.rules, account=account
    )
    trial.state.blood_drawn = True
    for typed, targets in wanted:
        if isinstance(typed.amount, Dice):
            told.append(f"Rolls {typed.amount.printed} for {listed(map(str, targets))}")
            continue
        apply(trial, typed, targets, fight.current)
        for who, line in zip(targets, account.take_lines(), strict=True):
            left = [
                f"{who.sheet.short_name(p)} {who.wounds.left(p, who.sheet)}"
                for p in who.sheet.pools
            ]
            chancy = any(roll.dice and "keep hold" not in roll.purpose for roll in line.rolls)
            leaves = f". Leaves {listed(left)}" * bool(left and not who.collapse)
            told.append(f"{line.text}{leaves}{' (a die may change this)' * chancy}")
    return told
