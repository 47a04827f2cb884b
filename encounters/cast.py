"""Those in an encounter, and what they are called together."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from campaign.models import Individual
from rulebook.animals import Temper
from rulebook.dice import Modifier
from rulebook.fright import Cause, cause_of_fright
from rulebook.groups import as_headings, as_prose, head_count
from rulebook.looks import look_of, vaguely
from rulebook.reaction import class_modifier
from rulebook.sheet import Kind
from rulebook.text import listed

MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Cast:
    members: Sequence[Individual]

    @property
    def heads(self) -> dict[Kind, int]:
        return head_count((one.sheet.kind, one.count) for one in self.members)

    @property
    def groups(self) -> dict[Kind, list[Individual]]:
        groups: dict[Kind, list[Individual]] = {}
        for member in self.members:
            groups.setdefault(member.sheet.kind, []).append(member)
        return groups

    @property
    def rolled_groups(self) -> dict[str, list[Individual]]:
        """Those that can be rolled again, being neither kept nor placed, by their group."""
        groups: dict[str, list[Individual]] = {}
        for member in self.members:
            if member.role == Individual.Role.CREATURE:
                groups.setdefault(member.sheet.kind.rolled_as, []).append(member)
        return groups

    @property
    def heading(self) -> str:
        return self._with_cards_named(as_headings)

    @property
    def prose(self) -> str:
        return self._with_cards_named(as_prose)

    def as_seen(self, names: Mapping[str, str]) -> str:
        """For the party, in rough numbers. `names` are what it calls each kind."""
        numbers: Counter[str] = Counter()
        kinds = {}
        for one in self.members:
            kind = one.sheet.kind
            called = names.get(kind.name) or look_of(kind, one.species)
            numbers[called] += one.count
            kinds[called] = kind
        return listed(vaguely(number, called, kinds[called]) for called, number in numbers.items())

    @property
    def as_they_are(self) -> str:
        """True kinds and numbers, but nobody's own name."""
        return listed(as_prose(self.heads))

    @property
    def class_modifier(self) -> Modifier:
        return class_modifier(self.heads)

    @property
    def temper(self) -> Temper | None:
        """Where they are all animals, that of the first."""
        tempers = [kind.temper for kind in self.heads]
        return tempers[0] if tempers and all(tempers) else None

    @property
    def cause_of_fright(self) -> Cause:
        return cause_of_fright(one.sheet for one in self.members)

    def _with_cards_named(self, wording: Callable[[dict[Kind, int]], list[str]]) -> str:
        named = [one for one in self.members if one.is_card and one.count == 1]
        named = named if len(named) <= MOST_NAMED else []
        others = Cast([one for one in self.members if one not in named])
        return listed([*(one.name for one in named), *wording(others.heads)])
