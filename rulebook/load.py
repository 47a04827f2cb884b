"""What a load costs its bearer, on the march and in a fight."""

from dataclasses import dataclass

from rulebook.reading import read_data


@dataclass(frozen=True, slots=True)
class LoadTable:
    agility_lost: tuple[int, ...]
    loads: dict[int, tuple[int, ...]]


LOADS = read_data("load.toml", LoadTable)


def load_column(strength: int | None, load: int) -> int:
    """The nearest load on the PS row, ties going heavier. Of several 0s, the first (ours)."""
    if strength is None or not load:
        return 0
    row = LOADS.loads[max((lowest for lowest in LOADS.loads if lowest <= strength), default=3)]
    return row.index(min(row, key=lambda pounds: (abs(pounds - load), -pounds)))


def agility_lost(strength: int | None, load: int) -> int:
    return LOADS.agility_lost[load_column(strength, load)]
