"""An individual's sheet from another game, as its form holds it."""

from dataclasses import dataclass, replace
from decimal import Decimal

from rulebook.dice import Roller
from rulebook.errors import RuleError
from rulebook.games.gurps import Gurps
from rulebook.games.levels import Levels, Life
from rulebook.games.woin import Woin
from rulebook.mounts.steed import Size
from rulebook.sheet import Sheet

TENTH = Decimal("0.1")


@dataclass(frozen=True, slots=True, kw_only=True)
class OtherSheet:
    size: Size = Size.MEDIUM
    woin: Woin | None = None
    gurps: Gurps | None = None
    levels: Levels | None = None
    age: Decimal | None = None
    hardship: bool = False
    war_trained: bool = False

    def __post_init__(self) -> None:
        if sum(map(bool, (self.woin, self.gurps, self.levels))) > 1:
            raise RuleError("Fill in the sheet of only one other game.")
        if self.age is not None and not 0 <= self.age <= 9_999:
            raise RuleError("An age is from 0 to 9,999 years.")

    @classmethod
    def of(cls, sheet: Sheet, *, now: int) -> "OtherSheet":
        """Its levels show the one potential that it was born with."""
        other, life = cls(size=sheet.size, woin=sheet.woin, gurps=sheet.gurps), sheet.life
        if life is None:
            return other
        age = life.age(now)
        return replace(
            other,
            levels=life.own_levels,
            age=None if age is None else age.quantize(TENTH),
            hardship=life.hardship,
            war_trained=life.war_trained,
        )

    def written_on(self, sheet: Sheet, *, now: int) -> Sheet:
        """Only what has been changed is rolled or reckoned afresh."""
        life = None
        if self.levels:
            was = OtherSheet.of(sheet, now=now)
            life = sheet.life if sheet.life and was.levels == self.levels else None
            if life is None or was.age != self.age:
                roller = Roller()
                life = (life or Life.rolled(self.levels, roller, roller.figure)).aged(
                    self.age, now=now
                )
            life = replace(
                life.in_hardship(self.hardship, now=now),
                war_trained=self.war_trained and bool(self.levels.war_attacks),
            )
        return replace(sheet, size=self.size, woin=self.woin, gurps=self.gurps, life=life)
