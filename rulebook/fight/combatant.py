"""One row of a fight, with what follows from its wounds kept ready to hand."""

from typing import Self

from rulebook.attacks import Combat
from rulebook.conditions import EVADING, HOLDING_FIRE, KNEELING, PRONE, STUNNED, Condition
from rulebook.dice import Modifier, modifier
from rulebook.fight.hindrance import Hindrance
from rulebook.fight.prowess import Prowesses
from rulebook.fight.state import Footing
from rulebook.figures import ORDINARY_FIGURE, Figure
from rulebook.fright import Nerve, Tested
from rulebook.harms import Harm
from rulebook.powers import PowerKind
from rulebook.sheet import Sheet
from rulebook.strikes import Strike
from rulebook.wounds import Wounds


class Combatant:
    """A horde's wounds are those of the one in front. Call `reckon` after changing its sheet."""

    __slots__ = (
        *("footing", "id", "name", "sheet", "count", "species", "wounds", "nerve"),
        *("prowess", "powers", "ailments", "stunned", "evading", "prone", "protection", "holders"),
        *("striking", "timed", "fatigue", "collapse", "fights", "can_act", "weary", "helpless"),
        *("_guard", "_idle", "_helpless", "_gone", "_haste", "_prowesses"),
    )

    def __init__(
        self,
        footing: Footing,
        name: str,
        sheet: Sheet,
        wounds: Wounds = Wounds(),
        nerve: Nerve = Nerve(),
        count: int = 1,
        species: str = "",
        prowesses: Prowesses | None = None,
    ) -> None:
        self.footing, self.id = footing, footing.id
        self.name, self.sheet, self.count, self.species = name, sheet, count, species
        self.wounds, self.nerve = wounds, nerve
        self._prowesses = prowesses or Prowesses(sheet)
        self.reckon()

    def __str__(self) -> str:
        return self.name

    def copy(self) -> Self:
        rest = self.name, self.sheet, self.wounds, self.nerve, self.count, self.species
        return type(self)(self.footing.copy(), *rest, self._prowesses)

    def bear(self, wounds: Wounds) -> None:
        same_ailments, self.wounds = wounds.conditions is self.wounds.conditions, wounds
        if same_ailments:
            self._reckon_wounds()
        else:
            self.reckon()

    def feel(self, nerve: Nerve) -> None:
        self.nerve = nerve
        self.reckon()

    def reckon(self) -> None:
        if self._prowesses.sheet is not self.sheet:
            self._prowesses = Prowesses(self.sheet)
        self.prowess = self._prowesses[Hindrance.of(self.wounds.conditions, self.nerve.weakened)]
        self.powers, self.protection = self.prowess.powers, self.prowess.protection
        self.ailments: set[str] = set()
        self.holders: set[int] = set()
        self.striking: list[Modifier] = []
        """What its own state adds to any strike of its."""
        self._guard = self._haste = 0
        self._idle = self._helpless = self.timed = self.prone = False
        self._gone = self.footing.left is not None or self.nerve.until is not None
        for condition in self.wounds.conditions:
            self._allow_for(condition)
        self.stunned, self.evading = STUNNED.name in self.ailments, EVADING.name in self.ailments
        if fright := self.nerve.fright:
            if fright.strike:
                self.striking.append(modifier(fright.strike, fright.name.lower()))
            self._guard += fright.defence
            self._idle |= fright.idle
        self._reckon_wounds()

    def _allow_for(self, condition: Condition) -> None:
        self.ailments.add(condition.name)
        if condition.held_by:
            self.holders.add(condition.held_by)
        if condition.armour:
            self.protection = max(0, self.protection + condition.armour)
        if condition.strike:
            self.striking.append(modifier(condition.strike, condition.name.lower()))
        self._guard += condition.defence
        self._haste += condition.initiative
        self._idle |= condition.idle
        self._helpless |= condition.helpless
        self._gone |= condition.out
        self.timed |= bool(condition.until or condition.loses)
        self.prone |= condition.grounds or condition.name in (PRONE.name, KNEELING.name)

    def _reckon_wounds(self) -> None:
        wounds, sheet = self.wounds, self.sheet
        self.fatigue, self.collapse = wounds.left("FT", sheet), wounds.collapse(sheet)
        self.fights = not (self._gone or self.collapse)
        """It is on its feet, and takes its turns."""
        self.can_act = self.fights and not self._idle
        self.weary = not self.fatigue and bool(sheet.pools.get("FT"))
        self.helpless = self._helpless or (not self.fights and self.footing.left is None)

    def defence(self, *, shielded: bool = True) -> int:
        if self.helpless:
            return 0
        prowess = self.prowess
        defence = prowess.defence + self._guard - (0 if shielded else prowess.shield_defence)
        return defence if defence > 0 else 0

    @property
    def weapon(self) -> Strike | None:
        """The one that is ready."""
        return self.prowess.strikes.get(self.footing.weapon) or self.prowess.weapon

    @property
    def guard_rank(self) -> int | None:
        """The Rank of a readied weapon that could turn a blow."""
        weapon = None if self.footing.disarmed else self.weapon
        return weapon.rank if weapon and Combat.MELEE in weapon.attack.use else None

    @property
    def remedies(self) -> list[Condition]:
        """What it could spend its action on ending."""
        conditions = self.wounds.conditions
        curable = {one.name: one for one in conditions if one.remedy}
        if any(one.grounds for one in conditions):
            curable.pop(PRONE.name, None)
        return list(curable.values())

    @property
    def holds_fire(self) -> bool:
        weapon = self.weapon
        return HOLDING_FIRE.name in self.ailments or bool(weapon and Harm.FIRE in weapon.harms)

    @property
    def initiative(self) -> float:
        """In its own game's units. DragonQuest's is AG + PC + the readied weapon's Rank."""
        sheet, footing, prowess = self.sheet, self.footing, self.prowess
        if sheet.own_initiative is not None:
            return sheet.own_initiative + self._haste
        if sheet.own:
            return sheet.own.initiative_plus + footing.rolled + footing.spirit
        ready = prowess.strikes.get(footing.weapon) or prowess.first_strike
        return (
            prowess.alertness + self._haste + footing.spirit + ((ready.rank or 0) if ready else 0)
        )

    @property
    def place(self) -> float:
        """What puts those of different games in one order."""
        return self.sheet.game.place_of(self.initiative)

    @property
    def tested(self) -> Tested:
        return Tested(self.name, self.sheet.figures.get("WP", 0), self.nerve)

    def figure(self, name: Figure) -> int:
        """One that another game's sheet lacks is an ordinary person's, until the GM types it."""
        if self.sheet.own and name not in self.prowess.figures:
            return ORDINARY_FIGURE
        if name == "AG":
            return self.prowess.agility
        if name == "MD":
            return self.prowess.sheet.dexterity
        return self.prowess.figures.get(name, 0)

    @property
    def heft(self) -> int:
        """What tells in wrestling."""
        return self.figure("PS") + self.figure("AG")

    def proof_against(self, harms: frozenset[Harm]) -> bool:
        prowess = self.prowess
        if not self.powers:
            return False
        only = prowess.harmed_only_by
        return bool(
            PowerKind.BODILESS in self.powers
            or harms & prowess.immunities
            or (only and not harms & only)
        )

    def is_like(self, other: "Combatant") -> bool:
        """Of one kind, and on one side. The party's own are each one of a kind."""
        return self is other or (
            self.footing.side is other.footing.side
            and self.sheet.kind == other.sheet.kind
            and bool(self.species or self.sheet.kind.band)
        )
