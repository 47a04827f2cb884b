"""A fight with its dice in view."""

from collections import deque
from dataclasses import replace
from itertools import count

from rulebook.attacks import Combat
from rulebook.builtin import builtin_species
from rulebook.characters import read_weapons
from rulebook.conditions import condition_named
from rulebook.dice import Roller
from rulebook.fight import riding, routines, turns, typed_harm
from rulebook.fight.account import Account
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.situation import Situation
from rulebook.fight.state import FightState, Footing, Side
from rulebook.fight.strike_chance import take_aim
from rulebook.groups import Method, roll_sheet
from rulebook.house_rules import HouseRules
from rulebook.mounts.steed import Steed
from rulebook.sheet import Kind, Sheet
from rulebook.wounds import Wounds
from tests.dice import always

ORDINARY = {"PS": 15, "MD": 16, "AG": 14, "EN": 18, "FT": 21, "WP": 15, "PC": 8}


class Ring:
    """A step takes exactly the dice that it is given: one too few or too many fails the test."""

    def __init__(self, **house_rules):
        self.faces, self.ids, self.account = deque(), count(1), Account()
        self.fight = Fight(
            FightState(),
            [],
            Roller(self._draw),
            rules=HouseRules(**house_rules),
            account=self.account,
        )
        self.fight.embody = lambda creature: (pk := next(self.ids), f"{creature.name} {pk}")

    def _draw(self, sides):
        assert self.faces, f"The rules asked for a D{sides} after the script ran out"
        assert 1 <= self.faces[0] <= sides, f"A D{sides} cannot show {self.faces[0]}"
        return self.faces.popleft()

    def do(self, step, *arguments, dice=(), **options):
        """Returns what was told."""
        self.faces += dice
        step(self.fight, *arguments, **options)
        assert not self.faces, f"Nothing asked for {list(self.faces)}"
        self.fight.end_line()
        self.lines = self.account.take_lines()
        return " / ".join(line.text for line in self.lines)

    def person(self, name, weapons="", *, side=Side.PARTY, lost=None, **written):
        dice = written.pop("dice", ())
        figures = ORDINARY | {key: written.pop(key) for key in list(written) if key.isupper()}
        sheet = Sheet(figures=figures, weapons=read_weapons(weapons), **written)
        return self._enter(name, sheet, side, dice, wounds=Wounds(lost=lost or {}))

    def ada(self, **written):
        return self.person("Ada", "Broadsword 3", side=Side.FOES, **written)

    def bran(self, weapons="", **written):
        """Leather takes 1 from his 15, for the AG of 14 that the examples give."""
        gear = {"armour": "Leather", "shield": "Small round", "shield_rank": 2, "AG": 15}
        return self.person("Bran", weapons, **gear | written)

    def creature(self, slug, number=1, *, side=Side.FOES, dice=(), midway=False, **figures):
        """With the lowest figures of its kind."""
        species = builtin_species()[slug]
        sheet = roll_sheet(replace(species, arms=None), always(3), Method.LOWEST)
        sheet = sheet.with_figures(figures)
        return self._enter(species.name, sheet, side, dice, midway, count=number, species=slug)

    def mount(self, rider, *quirks, breed="Riding horse", dice=()):
        steed = Steed(breed=breed, carry=400, speed=10, quirks=dict.fromkeys(quirks, ()), bought=0)
        sheet = Sheet(kind=Kind(name=breed, mount=True), figures=ORDINARY | {"EN": 60}, steed=steed)
        mount = self._enter("Ash", sheet, rider.footing.side)
        self.do(riding.seat, rider, mount, dice=dice)
        return mount

    def _enter(self, name, sheet, side, dice=(), midway=False, **rest):
        who = Combatant(Footing(id=next(self.ids), side=Side(side)), name, sheet, **rest)
        self.do(turns.enter, who, midway=midway, dice=dice)
        return who

    def afflict(self, who, *names):
        for name in names:
            self.fight.afflict(who, condition_named(name))

    def aim(self, who, target, name=None, combat=Combat.MELEE, *ticked):
        strike = who.prowess.strikes[name] if name else who.prowess.first_strike
        situation = Situation(combat=Combat(combat), ticked=frozenset(ticked))
        return take_aim(self.fight, who, target, strike, situation)

    def strike(self, who, target, *dice, use=None, combat=None, ticked=(), **options):
        """One strike of the attack called `use`, or else of the first."""
        name = use or who.prowess.first_strike.name
        choice = next(
            one for one in who.prowess.choices.values() if one.key.lower() == name.lower()
        )
        combat = combat or (Combat.MELEE if Combat.MELEE in choice.use else choice.use[0])
        situation = Situation(combat=Combat(combat), ticked=frozenset(ticked), **options)
        targets = target if isinstance(target, list) else [target]
        return self.do(routines.attack, who, choice, targets, situation, dice=dice)

    def harm(self, who, text, *dice):
        return self.do(typed_harm.apply, typed_harm.read_harm(text), [who], None, dice=dice)

    def next(self, *dice):
        return self.do(turns.next_turn, dice=dice)

    def next_pulse(self, *dice):
        """Nobody who has yet to act does."""
        for one in self.fight.order:
            one.footing.acted = True
        self.fight.state.turn = None
        return self.next(*dice)


def left(who):
    return who.wounds.left("FT", who.sheet), who.wounds.left("EN", who.sheet)
