"""The telling of a fight: lines for the log, each with its rolls and what it cost."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.dice import Roll, Roller
from rulebook.fight.combatant import Combatant
from rulebook.text import sentence
from rulebook.toll import Effect, Toll
from rulebook.wounds import Wounds


class Aside(str):
    """Words for the GM alone, such as a figure."""


Words = str | Combatant
UNTOLD = "The fight goes on"


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    party_text: str
    rolls: tuple[Roll, ...]
    toll: Toll


class Silence:
    """Tells nothing, for fights that nobody will read."""

    def say(self, *words: Words) -> None:
        """Begins a sentence."""

    def add(self, *words: Words) -> None:
        """Goes on with it."""

    def end_line(self, roller: Roller, combatants: Iterable[Combatant]) -> None:
        pass

    def watch(self, combatant: Combatant) -> None:
        """Whatever happens to it from now on is put down to a line."""


class Account(Silence):
    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._sentences: list[list[Words]] = []
        self._seen: dict[int, tuple[Wounds, int]] = {}

    def take_lines(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines

    def say(self, *words: Words) -> None:
        self._sentences.append(list(words))

    def add(self, *words: Words) -> None:
        self._sentences[-1] += words

    def watch(self, combatant: Combatant) -> None:
        self._seen[combatant.id] = combatant.wounds, combatant.count

    def end_line(self, roller: Roller, combatants: Iterable[Combatant]) -> None:
        if not self._sentences:
            return
        effects = []
        for one in combatants:
            wounds, count = self._seen[one.id]
            if one.wounds is not wounds or one.count != count:
                effects.append(Effect.between(one.id, wounds, one.wounds, fallen=count - one.count))
                self.watch(one)
        text = ". ".join("".join(map(str, words)) for words in self._sentences)
        told = ". ".join(filter(None, map(_for_the_party, self._sentences)))
        self._lines.append(
            Line(
                text,
                told or UNTOLD,
                roller.take_rolls(),
                Toll(tuple(filter(None, effects))),
            )
        )
        self._sentences = []


def _for_the_party(words: list[Words]) -> str:
    """A sentence about one who is hidden, and nobody else, is left out."""
    about = [word for word in words if isinstance(word, Combatant)]
    if about and all(one.footing.hidden for one in about):
        return ""
    seen = (
        word.seen_as if isinstance(word, Combatant) else word
        for word in words
        if not isinstance(word, Aside)
    )
    return sentence("".join(seen))
