"""The backups in the data folder: their names, and which are thinned out."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

STAMP = "%Y-%m-%d-%H%M%S"
LATEST_KEPT = 7
WEEKLY_FOR, MONTHLY_FOR = timedelta(weeks=8), timedelta(days=366)


class Reason(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    BY_HAND = "by-hand"


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    file: Path


def shelf() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def next_on_the_shelf(reason: Reason) -> Path:
    shelf().mkdir(exist_ok=True)
    return shelf() / f"{timezone.now():{STAMP}}-{reason}.zip"


def on_the_shelf() -> list[Backup]:
    """The latest first."""
    found = [
        Backup(datetime.strptime(file.name[:17], STAMP).replace(tzinfo=UTC), reason, file)
        for reason in Reason
        for file in shelf().glob(f"????-??-??-??????-{reason}.zip")
    ]
    return sorted(found, reverse=True)


def to_thin(backups: Sequence[Backup], now: datetime) -> list[Backup]:
    """Of the automatic ones, all but the latest seven, one a week and then one a month."""
    thinned: list[Backup] = []
    for reason in (Reason.DAILY, Reason.UPGRADE):
        alike = sorted((one for one in backups if one.reason is reason), reverse=True)
        periods = set()
        for one in reversed(alike[LATEST_KEPT:]):
            period = (
                f"{one.made:%G week %V}" if now - one.made < WEEKLY_FOR else f"{one.made:%Y-%m}"
            )
            if period in periods or now - one.made > MONTHLY_FOR:
                thinned.append(one)
            else:
                periods.add(period)
    return thinned
