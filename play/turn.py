"""What the one whose turn it is can do, as the fight screen offers it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulebook.attacks import Combat
from rulebook.fight import deeds
from rulebook.fight.aim import Aim
from rulebook.fight.body_plans import Tactic
from rulebook.fight.choices import Choice
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games import rules_of
from rulebook.fight.intent import usual_choice, usual_target
from rulebook.fight.reach import why_not
from rulebook.fight.routines import all_within_reach, is_spent, takes_everyone
from rulebook.fight.situation import CIRCUMSTANCES, Situation
from rulebook.fight.state import Hold
from rulebook.fight.strike_chance import take_aim
from rulebook.fight.tactics import why_not_now
from rulebook.harms import Harm
from rulebook.mounts.quirks import Fires
from rulebook.powers import REMINDERS, Power, PowerKind
from rulebook.strikes import Strike
from rulebook.text import sentence

EVERYONE = 0


@dataclass
class Turn:
    """Whatever the GM has not `picked` takes its default."""

    fight: Fight
    who: Combatant
    picked: Mapping[str, Any]

    def __post_init__(self) -> None:
        if self.picked.get("feet") is not None:
            self.fight.state.feet = self.picked["feet"]

    @cached_property
    def choices(self) -> list[Choice]:
        pinning = self.who.footing.hold is Hold.PIN
        return [
            one
            for one in self.who.prowess.choices.values()
            if not one.tactic
            or (self.who.count == 1 and (pinning or one.tactic is not Tactic.MAUL))
        ]

    @property
    def attacks(self) -> list[tuple[str, str]]:
        return [(one.key, one.label) for one in self.choices]

    @cached_property
    def _usual(self) -> tuple[Choice, Combat] | None:
        return usual_choice(self.fight, self.who, self.target)

    @cached_property
    def choice(self) -> Choice | None:
        named = self.who.prowess.choices.get(self.picked.get("attack", ""))
        return named or (self._usual[0] if self._usual else next(iter(self.choices), None))

    @cached_property
    def candidates(self) -> list[Combatant]:
        """Foes on their feet come first."""
        side = self.who.footing.side
        others = (one for one in self.fight.order if one is not self.who)
        return sorted(others, key=lambda one: (one.footing.side is side, not one.fights))

    @cached_property
    def ticked(self) -> list[Combatant]:
        return [one for one in self.fight.in_order if one.id in (self.picked.get("ticked") or ())]

    @cached_property
    def target(self) -> Combatant | None:
        named = self.fight.by_id.get(self.picked.get("target") or EVERYONE)
        living = (one for one in self.candidates if not one.wounds.is_dead(one.sheet))
        usual = named or usual_target(self.fight, self.who) or next(living, None)
        return self.ticked[0] if self.ticked else usual

    @cached_property
    def may_take_everyone(self) -> bool:
        foes = self.fight.foes_of(self.who)
        return bool(self.choice and takes_everyone(self.who, self.choice) and len(foes) > 1)

    @cached_property
    def targets(self) -> list[Combatant]:
        if (
            self.choice
            and self.may_take_everyone
            and not (self.ticked or self.picked.get("target"))
        ):
            return all_within_reach(self.fight, self.who, self.choice, self.situation.combat)
        return self.ticked or ([self.target] if self.target else [])

    @property
    def targets_offered(self) -> list[tuple[int, str]]:
        named = [(one.id, _as_target(one)) for one in self.candidates]
        return [(EVERYONE, "All its foes"), *named] if self.may_take_everyone else named

    @property
    def target_offered(self) -> int:
        return self.target.id if self.target and len(self.targets) <= 1 else EVERYONE

    @cached_property
    def situation(self) -> Situation:
        picked, use = self.picked, self.choice.use if self.choice else tuple(Combat)
        wanted = (picked.get("combat"), self._usual and self._usual[1], Combat.MELEE, *use)
        return Situation(
            combat=next(combat for combat in wanted if combat in use),
            ticked=frozenset(picked.get("situation") or ()),
            modifier=picked.get("modifier") or 0,
            made_of=picked.get("made_of") or None,
        )

    @cached_property
    def strikes_left(self) -> tuple[Strike, ...]:
        if self.choice is None:
            return ()
        return self.choice.after(self.who.footing.used) or self.choice.strikes

    @cached_property
    def spent(self) -> bool:
        if self._usual is None:
            return bool(self.who.footing.used)
        whole = self.choice if self.choice and self.choice.whole else self._usual[0]
        return is_spent(self.who, whole)

    @property
    def progress(self) -> str:
        made = sum(name in self.who.prowess.strikes for name in self.who.footing.used)
        if self.spent:
            return "has acted"
        if made and self._usual:
            return f"has used {made} of {len(self._usual[0].strikes)} strikes"
        return "has two actions, for AG 26 or more" if self.who.prowess.actions > 1 else ""

    @cached_property
    def aimed(self) -> Aim | str:
        """The next strike that needs a roll, or why it cannot be made."""
        if not (self.target and self.strikes_left):
            return ""
        rolled = (one for one in self.strikes_left if not one.attack.free)
        strike = next(rolled, self.strikes_left[0])
        fight, who, situation = self.fight, self.who, self.situation
        targets = self.targets or [self.target]
        refusals = (why_not(fight, who, one, strike, situation.combat) for one in targets)
        barred = why_not_now(fight, who, self.choice.tactic if self.choice else None)
        return (
            barred
            or next(filter(None, refusals), "")
            or take_aim(fight, who, targets[0], strike, situation)
        )

    @property
    def circumstances(self) -> list[tuple[str, str, int]]:
        """Those that the GM can tick here, each with what it adds."""
        strike, combat = self.strikes_left[-1], self.situation.combat
        weapon = strike.weapon
        sweeps = weapon and weapon.two_handed and weapon.weapon_class == "B"
        target, own = self.target, rules_of(self.who).situations
        located = {"flank", "rear"} if target and target.sheet.hit_table else set()
        barred = {
            **{key: True for key in CIRCUMSTANCES if own is not None and key not in own},
            "flank": not (located or (own is None and target and target.sheet.hexes > 1)),
            "hook": not (target and target.footing.mount and ((weapon and weapon.hooked) or own)),
            "sweep": own is not None or not sweeps or (strike.rank or 0) < 4,
            **dict.fromkeys(("off-hand", "paired-main", "paired-off"), not strike.in_hand),
        }
        return [
            (key, one.label, getattr(one, combat))
            for key, one in CIRCUMSTANCES.items()
            if one.label
            and (getattr(one, combat) or key in {"rear", "hook", *located})
            and not barred.get(key)
        ]

    @cached_property
    def pack(self) -> list[Combatant]:
        return self.fight.pack_of(self.who)

    @property
    def as_one(self) -> bool:
        """Its whole pack shares this turn."""
        return self.who.footing.grouped and len(self.pack) > 1

    @cached_property
    def test(self) -> str:
        """What its owner must roll before anything else."""
        who, fight, tests = self.who, self.fight, []
        if deeds.owes_a_test(fight, who):
            due = fight.state.pulse >= (who.footing.tests_in or 0)
            times = who.nerve.recovers_at if due else 1
            tests.append(f"test against fright at {times * who.figure('WP')}%")
        if deeds.may_shed_stun(who):
            tests.append(f"recover at {deeds.recovery_chance(fight, who)}%")
        if deeds.owes_a_defence_roll(who):
            tests.append("make a defence roll")
        return sentence(", then ".join(tests))

    @cached_property
    def may_strike(self) -> bool:
        return bool(self.choice and self.who.can_act and self.target)

    @property
    def is_ready(self) -> bool:
        """One key is enough. To strike again, or at the fallen unasked, takes the button itself."""
        wanted = self.target and (self.target.fights or self.picked.get("target"))
        return bool(self.test or self.as_one or (self.may_strike and wanted and not self.spent))

    @property
    def may_stamp(self) -> bool:
        return bool(self.target and deeds.may_stamp(self.who, self.target))

    @property
    def may_evade(self) -> bool:
        return deeds.may_evade(self.who)

    @property
    def may_rear(self) -> bool:
        steed = self.fight.steed_of(self.who)
        return bool(steed and steed.that(Fires.REARS))

    @property
    def button(self) -> str:
        if self.test or self.as_one:
            return self.test or f"All {len(self.pack)} attack"
        return f"{self._strike_in_words}{', again' * self.spent}" if self.may_strike else "Strike"

    @property
    def _strike_in_words(self) -> str:
        if isinstance(self.aimed, str):
            return "Strike"
        if self.aimed.base is None:
            return "Attack" if Harm.WEAPONS in self.aimed.harms else "Use it"
        return "Strike at them all" if len(self.targets) > 1 else f"Strike {self.aimed.headline}"

    @property
    def hindrance(self) -> str:
        """Why it cannot do as it likes."""
        fright, conditions = self.who.nerve.fright, self.who.wounds.conditions
        reasons = [
            f"{one}: {one.note}."
            for one in conditions
            if one.note and (one.idle or one.pinned or one.coiled)
        ][:1]
        return " ".join([*reasons, f"{fright.name}: {fright.effect}"] if fright else reasons)

    @property
    def reminders(self) -> list[tuple[int, Power]]:
        return [
            (n, one)
            for n, one in enumerate(self.who.sheet.powers)
            if one.kind in REMINDERS - {PowerKind.LORE}
        ]


def _as_target(who: Combatant) -> str:
    if who.fights:
        return who.name
    return f"{who} ({(who.wounds.plight(who.sheet) or who.footing.left or 'out').lower()})"
