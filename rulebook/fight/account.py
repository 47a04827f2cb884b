"""The telling of a fight: lines for the log, each with its rolls and what it cost."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from rulebook.dice import Roll, Roller
from rulebook.fight.combatant import Combatant
from rulebook.fight.state import Side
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

    def welcome(self, combatant: Combatant) -> None:
        """Its coming is put down to the line that is being told."""


class Account(Silence):
    def __init__(self) -> None:
        self.strangers: Collection[int] = ()
        """The ids of those whose names the party may not know, whichever side they take."""
        self.unseen: Collection[int] = ()
        """Of those whom it has yet to see, though they are not hiding."""
        self._lines: list[Line] = []
        self._sentences: list[list[Words]] = []
        self._seen: dict[int, tuple[Wounds, int]] = {}
        self._brought: set[int] = set()

    def take_lines(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines

    def say(self, *words: Words) -> None:
        self._sentences.append(list(words))

    def add(self, *words: Words) -> None:
        self._sentences[-1] += words

    def watch(self, combatant: Combatant) -> None:
        self._seen[combatant.id] = combatant.wounds, combatant.count

    def welcome(self, combatant: Combatant) -> None:
        self.watch(combatant)
        self._brought.add(combatant.id)

    def end_line(self, roller: Roller, combatants: Iterable[Combatant]) -> None:
        if not self._sentences:
            return
        text = ". ".join("".join(map(str, words)) for words in self._sentences)
        told = ". ".join(filter(None, map(self._for_the_party, self._sentences)))
        toll = Toll(tuple(filter(None, self._effects_on(combatants))))
        self._lines.append(Line(text, told or UNTOLD, roller.take_rolls(), toll))
        self._sentences, self._brought = [], set()

    def _effects_on(self, combatants: Iterable[Combatant]) -> Iterator[Effect]:
        for one in combatants:
            (wounds, count), brought = self._seen[one.id], one.id in self._brought
            if one.wounds is not wounds or one.count != count or brought:
                effect = Effect.between(one.id, wounds, one.wounds, fallen=count - one.count)
                yield replace(effect, brought=True) if brought else effect
                self.watch(one)

    def _for_the_party(self, words: list[Words]) -> str:
        """A sentence about those whom it cannot see, and nobody else, is left out."""
        about = [word for word in words if isinstance(word, Combatant)]
        if about and all(map(self._is_unseen, about)):
            return ""
        seen = (
            self._as_seen(word) if isinstance(word, Combatant) else word
            for word in words
            if not isinstance(word, Aside)
        )
        return sentence("".join(seen))

    def _is_unseen(self, who: Combatant) -> bool:
        return who.footing.hidden or who.id in self.unseen

    def _as_seen(self, who: Combatant) -> str:
        if self._is_unseen(who):
            return "something"
        ours = who.footing.side is Side.PARTY and who.id not in self.strangers
        return who.name if ours else "one of them"
