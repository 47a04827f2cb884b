"""Names for those met."""

from dataclasses import dataclass

from rulebook.dice import Roller
from rulebook.reading import read_data


@dataclass(frozen=True, slots=True)
class Names:
    given: tuple[str, ...]
    family: tuple[str, ...]
    starts: tuple[str, ...]
    ends: tuple[str, ...]


NAMES = read_data("names.toml", Names)


def human_names(number: int, roller: Roller) -> list[str]:
    """No two share a given name until the list runs out."""
    names: list[str] = []
    unused: list[str] = []
    for _ in range(number):
        unused = unused or list(NAMES.given)
        given = roller.pick(unused)
        unused.remove(given)
        names.append(f"{given} {roller.pick(NAMES.family)}")
    return names


def strange_name(roller: Roller) -> str:
    return roller.pick(NAMES.starts) + roller.pick(NAMES.ends)
