"""Game time: seconds since midnight on Day 1, and durations as a GM types them."""

import re
from datetime import date
from enum import StrEnum
from fractions import Fraction

from rulebook.errors import RuleError
from rulebook.text import counted, plain_signs

PULSE = 5
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# The calendar and the hours of light are ours.
DAWN = 6 * HOUR
DUSK = 18 * HOUR
SEASON_DAYS = 91
YEAR = 4 * SEASON_DAYS * DAY
NAMED_TIMES = {"midnight": 0, "dawn": DAWN, "noon": 12 * HOUR, "midday": 12 * HOUR, "dusk": DUSK}
PARTS_OF_DAY = {19: "night", 18: "dusk", 12: "afternoon", 7: "morning", 6: "dawn", 0: "night"}

LONGEST_JOURNEY = 365 * DAY
UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("p", "pulse", "pulses", "round", "rounds"), PULSE),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "week", "weeks"), 7 * DAY),
}
_SIZES = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9])(?::([0-5][0-9]))?)?\s*(?:([ap])\.?m\.?)?")
_PART = re.compile(
    r"([0-9]{1,9}(?:[.,][0-9]{1,2})?|\.[0-9]{1,2})(?![0-9])\s*(?:([a-z]+)[\s,]*(?:and\s+)?|$)"
)


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


def clock_at(day: int, time: int) -> int:
    """`time` is in seconds since that day's midnight."""
    return (day - 1) * DAY + time


def day_of(clock: int) -> int:
    return clock // DAY + 1


def is_night(clock: int) -> bool:
    return not DAWN <= clock % DAY < DUSK


def part_of_day(clock: int) -> str:
    return next(part for hour, part in PARTS_OF_DAY.items() if clock % DAY >= hour * HOUR)


def next_dawn(clock: int) -> int:
    return clock + DAY - (clock - DAWN) % DAY


def next_dawn_or_dusk(clock: int) -> int:
    return min(next_dawn(clock), clock + DAY - (clock - DUSK) % DAY)


def season_of(clock: int, days_into_year: int) -> Season:
    """`days_into_year` says how long after the start of spring Day 1 fell."""
    return list(Season)[(clock // DAY + days_into_year) // SEASON_DAYS % len(Season)]


def days_into_year_for(season: Season, clock: int) -> int:
    """What makes the day of `clock` the first of `season`."""
    return (list(Season).index(season) * SEASON_DAYS - clock // DAY) % (SEASON_DAYS * len(Season))


def time_of(clock: int) -> str:
    minutes, seconds = divmod(clock % DAY, MINUTE)
    return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")


def exact_time(clock: int) -> str:
    return f"Day {day_of(clock)}, {time_of(clock)}"


def rough_time(clock: int) -> str:
    return f"Day {day_of(clock)}, {part_of_day(clock)}"


def long_date(day: date) -> str:
    """A real one."""
    return f"{day.day} {day:%B %Y}"


def parse_time(text: str) -> int:
    """Seconds since midnight in `18:30`, `18.30`, `1830`, `6:30 pm` or `18:30:05`."""
    if (word := text.strip().lower()) in NAMED_TIMES:
        return NAMED_TIMES[word]
    if match := _TIME.fullmatch(plain_signs(text).lower()):
        hour, half = int(match[1]), match[4]
        if hour in (range(1, 13) if half else range(24)):
            if half:
                hour = hour % 12 + (12 if half == "p" else 0)
            return hour * HOUR + int(match[2] or 0) * MINUTE + int(match[3] or 0)
    raise RuleError(f"“{text}” is not a time of day. Try 06:00 or 6:30 pm.")


def parse_duration(text: str, *, day: int = DAY, bare_unit: str = "") -> int:
    """Seconds in `10m`, `2h`, `3d`, `1h30` or `1:30`. A bare number needs a `bare_unit`.

    `day` is how long a day counts for: a day of travel is one day's march.
    """
    rest = re.sub(r"^([0-9]+):([0-5][0-9])$", r"\1h\2", plain_signs(text).lower())
    total, implied = Fraction(), bare_unit
    while rest:
        match = _PART.match(rest)
        unit = match and (match[2] or implied)
        if match and not unit and not total:
            raise RuleError(f"Is that {match[1]}m or {match[1]}h? Try 10m, 2h or 3d.")
        if not match or unit not in UNITS:
            raise RuleError(f"“{text}” is not a duration. Try 10m, 2h or 3d.")
        size = UNITS[unit]
        counts_for = size // DAY * day if size >= DAY else size
        total += Fraction(match[1].replace(",", ".")) * counts_for
        implied = {DAY: "h", HOUR: "m"}.get(size, "")
        rest = rest[match.end() :]
    if total < 1:
        raise RuleError("Give a duration of at least a second, such as 10m, 2h or 3d.")
    if total > LONGEST_JOURNEY // DAY * day:
        raise RuleError(f"One journey or span of time is at most {LONGEST_JOURNEY // DAY} days.")
    return round(total)


def duration(seconds: int, *, in_days: bool = True) -> str:
    """`2 hours 30 minutes`. Time on the move is told in hours however long it is."""
    parts = []
    for name, size in _SIZES.items():
        if seconds >= size and (in_days or size < DAY):
            number, seconds = divmod(seconds, size)
            parts.append(counted(number, name))
    return " ".join(parts) or "no time"


def roughly(seconds: int) -> str:
    """In its largest unit, to the nearest one."""
    name, size = next((one for one in _SIZES.items() if seconds >= one[1]), ("second", 1))
    return counted(max(1, round(seconds / size)), name)
