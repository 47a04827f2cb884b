"""Copies a database, as a file or row by row, by way of a scratch SQLite file."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from play.models import Step
from rulebook.errors import RuleError

DATABASE = "dangerlevel.sqlite3"
SCRATCH = "scratch"
ROWS_AT_ONCE = 200


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_file(source: Path, target: Path) -> None:
    """In one step, whatever else is reading or writing either."""
    old, new = (sqlite3.connect(file, timeout=20) for file in (source, target))
    with closing(old), closing(new):
        old.backup(new)


def copy_rows(source: str, target: str) -> None:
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


def migrate(file: Path) -> None:
    """In a process of its own, where that file is the default database."""
    env = os.environ | {"DANGERLEVEL_DATA_DIR": str(file.parent), "DATABASE_URL": ""}
    command = [sys.executable, "-m", "django", "migrate", "--settings=dangerlevel.settings"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    if done.returncode:
        raise RuleError(f"The backup could not be migrated: {done.stderr.splitlines()[-1]}")


@contextmanager
def scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="scratch-", dir=settings.DATA_DIR) as folder:
        yield Path(folder) / DATABASE


@contextmanager
def connected(file: Path) -> Iterator[None]:
    wanted = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file)}}
    connections.settings[SCRATCH] = connections.configure_settings(wanted)[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[SCRATCH].close()
        del connections[SCRATCH], connections.settings[SCRATCH]
