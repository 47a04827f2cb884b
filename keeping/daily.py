"""What is done once on each day of use, beside the day's first request."""

import logging
import threading
from datetime import date
from functools import cache

from django.db import connection
from django.utils import timezone

from keeping.backups.saving import back_up
from keeping.backups.shelf import Reason, next_on_the_shelf, on_the_shelf, to_thin
from keeping.bin.items import empty_old_bins

logger = logging.getLogger(__name__)


def on_request(**_: object) -> None:
    _start(timezone.now().date())


def keep_house(today: date) -> None:
    daily = (one for one in on_the_shelf() if one.reason is Reason.DAILY)
    if connection.vendor == "sqlite" and not any(one.made.date() == today for one in daily):
        back_up(next_on_the_shelf(Reason.DAILY))
        for old in to_thin(on_the_shelf(), timezone.now()):
            old.file.unlink(missing_ok=True)
    empty_old_bins()


@cache
def _start(today: date) -> None:
    def run() -> None:
        try:
            keep_house(today)
        except Exception as error:
            logger.error("Today's backup failed: %s", error)
        finally:
            connection.close()

    threading.Thread(target=run).start()
