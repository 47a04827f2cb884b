"""Puts a backup in place of the whole installation, and keeps what it replaces."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import F

from campaign.models import Campaign, PartyLink
from keeping.backups.copying import (
    DATABASE,
    SCRATCH,
    connected,
    copy_file,
    copy_rows,
    live_file,
    migrate,
    scratch_file,
)
from keeping.backups.saving import back_up
from keeping.backups.shelf import Reason, next_on_the_shelf
from rulebook.errors import RuleError

# Added to every revision, so that no open screen or drawn page is taken for current.
LEAP = 10**9


def restore(backup: Path) -> Path | None:
    """Returns where it has kept what it replaced. An older backup is migrated first."""
    with scratch_file() as file:
        if _unpack(backup, file):
            migrate(file)
        kept = _keep_what_is_there()
        with connected(file):
            for model in (Campaign, PartyLink):
                model._default_manager.using(SCRATCH).update(revision=F("revision") + LEAP)
            if connection.vendor != "sqlite":
                copy_rows(SCRATCH, DEFAULT_DB_ALIAS)
        if connection.vendor == "sqlite":
            copy_file(file, live_file())
    return kept


def _unpack(backup: Path, file: Path) -> bool:
    """Whether it is from an older Danger Level."""
    try:
        with ZipFile(backup) as zipped:
            zipped.extract(DATABASE, file.parent)
        with closing(sqlite3.connect(file)) as database:
            sound = database.execute("PRAGMA quick_check").fetchone() == ("ok",)
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except KeyError:
        raise RuleError(
            f"{backup} is not a backup. A campaign's archive is for `import`."
        ) from None
    except (BadZipFile, zlib.error, EOFError, sqlite3.DatabaseError):
        sound = False
    if not sound:
        raise RuleError(f"{backup} is damaged, or is not a backup. Nothing was changed.")
    known = set(MigrationLoader(None).disk_migrations)
    if applied - known:
        raise RuleError(f"{backup} was made by a newer Danger Level. Upgrade, then restore it.")
    return applied != known


def _keep_what_is_there() -> Path | None:
    """A damaged SQLite file cannot be backed up, so it is moved aside as it is."""
    target, live = next_on_the_shelf(Reason.RESTORE), live_file()
    if connection.vendor == "sqlite" and not live.exists():
        return None
    try:
        return back_up(target)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        aside = target.with_suffix("")
        aside.mkdir()
        for file in live.parent.glob(f"{live.name}*"):
            shutil.move(file, aside)
        return aside
