"""A backup is a zip of one SQLite file, whichever database it came from or goes back to."""

import os
import shutil
import sqlite3
import subprocess
import sys
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import F

from campaign.models import Campaign, PartyLink
from keeping.files import written_whole
from keeping.shelf import Reason, next_on_the_shelf
from keeping.snapshot import as_it_stands
from play.models import Step
from rulebook.errors import RuleError

DATABASE = "dangerlevel.sqlite3"
SCRATCH = "scratch"
ROWS_AT_ONCE = 200
# Added to every revision, so that no open screen or drawn page is taken for current.
LEAP = 10**9


def back_up(target: Path) -> Path:
    with _scratch_file() as file:
        if connection.vendor == "sqlite":
            _copy_file(_live_file(), file)
        else:
            _migrate(file)
            with _connected(file), as_it_stands():
                _copy_rows(DEFAULT_DB_ALIAS, SCRATCH)
        with (
            written_whole(target) as out,
            ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as backup,
        ):
            backup.write(file, DATABASE)
    return target


def restore(backup: Path) -> Path | None:
    """Returns where it has kept what it replaced. An older backup is migrated first."""
    with _scratch_file() as file:
        if _unpack(backup, file):
            _migrate(file)
        kept = _keep_what_is_there()
        with _connected(file):
            for model in (Campaign, PartyLink):
                model._default_manager.using(SCRATCH).update(revision=F("revision") + LEAP)
            if connection.vendor != "sqlite":
                _copy_rows(SCRATCH, DEFAULT_DB_ALIAS)
        if connection.vendor == "sqlite":
            _copy_file(file, _live_file())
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
    target, live = next_on_the_shelf(Reason.RESTORE), _live_file()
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


def _live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _copy_file(source: Path, target: Path) -> None:
    """In one step, whatever else is reading or writing either."""
    old, new = (sqlite3.connect(file, timeout=20) for file in (source, target))
    with closing(old), closing(new):
        old.backup(new)


def _copy_rows(source: str, target: str) -> None:
    """In place of all that `target` holds, in one transaction."""
    models, database = apps.get_models(include_auto_created=True), connections[target]
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(using=target), database.cursor() as cursor:
        for statement in database.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            at_once = 1 if hasattr(model, "webp") else ROWS_AT_ONCE
            rows = model._base_manager.using(source).order_by("pk").iterator(at_once)
            while batch := list(islice(rows, at_once)):
                model._base_manager.using(target).bulk_create(batch)
        # Redo would need the ids of deleted rows, which the counters here may give out again.
        Step.objects.using(target).all().delete()
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _migrate(file: Path) -> None:
    """In a process of its own, where that file is the default database."""
    env = os.environ | {"DANGERLEVEL_DATA_DIR": str(file.parent), "DATABASE_URL": ""}
    command = [sys.executable, "-m", "django", "migrate", "--settings=dangerlevel.settings"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    if done.returncode:
        raise RuleError(f"The backup could not be migrated: {done.stderr.splitlines()[-1]}")


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="scratch-", dir=settings.DATA_DIR) as folder:
        yield Path(folder) / DATABASE


@contextmanager
def _connected(file: Path) -> Iterator[None]:
    wanted = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file)}}
    connections.settings[SCRATCH] = connections.configure_settings(wanted)[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[SCRATCH].close()
        del connections[SCRATCH], connections.settings[SCRATCH]
