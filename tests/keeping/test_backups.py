import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from keeping.backups.shelf import Backup, Reason, to_thin

RELEASED = sorted((Path(__file__).parent / "released").glob("database-*.zip"))
on_sqlite = pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="Of SQLite's own file")


def archive(installation, name="The Salt Road"):
    done = installation.run("export", name, str(installation.folder / "out.zip"))
    return done.stderr or (installation.folder / "out.zip").read_bytes()


def manage(installation, *words):
    command = [sys.executable, "-m", "django", *words, "--settings=dangerlevel.settings"]
    subprocess.run(command, env=installation.env, check=True, capture_output=True)


def shelved(installation, reason):
    return list(installation.folder.glob(f"backups/*-{reason}*"))


def test_a_backup_is_restored_while_the_server_runs_and_what_it_replaced_is_kept(installation):
    installation.run("account", "gm")
    installation.run("demo", "gm")
    installation.serve()
    before, backup = archive(installation), installation.run("backup").stdout.splitlines()[-1]
    installation.run("import", str(installation.folder / "out.zip"), "--account", "GM")

    replaced = installation.run("restore", backup).stdout.splitlines()[-1]
    assert archive(installation) == before
    assert "no campaign called The Salt Road 2" in archive(installation, "The Salt Road 2")
    assert build_opener(ProxyHandler({})).open(f"{installation.url}/healthz").status == 200
    installation.run("restore", replaced)
    assert isinstance(archive(installation, "the salt road 2"), bytes)
    assert installation.run("demo", "gm").returncode == 0


@pytest.mark.parametrize("backup", RELEASED, ids=lambda file: file.stem)
def test_the_database_of_every_release_opens(installation, backup):
    assert installation.run("restore", str(backup)).returncode == 0
    assert isinstance(archive(installation), bytes)
    with ZipFile(installation.folder / "out.zip") as saved:
        assert b"Pinned down" in saved.read("individuals.jsonl")


def test_a_damaged_or_newer_backup_is_refused_in_one_line(installation, tmp_path):
    (tmp_path / "cut.zip").write_bytes(RELEASED[0].read_bytes()[:-200])
    with ZipFile(RELEASED[0]) as old, ZipFile(tmp_path / "newer.zip", "w") as new:
        file = old.extract("dangerlevel.sqlite3", tmp_path / "unpacked")
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("UPDATE django_migrations SET name = '9999_later' WHERE app = 'play'")
        new.write(file, "dangerlevel.sqlite3")
    for name, cause in (("cut.zip", "is damaged"), ("newer.zip", "newer"), ("none.zip", "No such")):
        refusal = installation.run("restore", str(tmp_path / name)).stderr
        assert (name in refusal, cause in refusal, refusal.count("\n")) == (True, True, 1)


@on_sqlite
def test_a_damaged_database_is_set_aside_by_a_restore(installation):
    (installation.folder / "dangerlevel.sqlite3").write_bytes(b"not a database" * 100)
    assert "dangerlevel restore" in installation.run("backup").stderr
    installation.run("restore", str(RELEASED[0]))
    assert isinstance(archive(installation), bytes)
    (aside,) = shelved(installation, "before-restore")
    assert (aside / "dangerlevel.sqlite3").read_bytes().startswith(b"not a database")


@on_sqlite
def test_a_backup_is_made_before_a_migration_and_once_on_a_day_of_use(installation):
    manage(installation, "migrate", "campaign", "0001_initial")
    installation.run("account", "gm")
    assert len(shelved(installation, "before-upgrade")) == 1
    for _ in range(2):
        manage(installation, "shell", "-c", "from keeping.daily import on_request; on_request()")
    assert len(shelved(installation, "daily")) == 1


def test_old_backups_are_thinned_to_one_a_week_and_then_one_a_month():
    start, kept = datetime(2027, 1, 4, tzinfo=UTC), []
    by_hand = Backup(start, Reason.BY_HAND, Path())
    for day in range(500):
        now = start + timedelta(days=day)
        kept.append(Backup(now, Reason.DAILY, Path()))
        thinned = to_thin([by_hand, *kept], now)
        assert by_hand not in thinned
        kept = [one for one in kept if one not in thinned]
    ages = sorted((now - one.made).days for one in kept)
    assert ages[:7] == list(range(7))
    assert (len([age for age in ages if 7 <= age < 56]), 330 < ages[-1] <= 366) == (7, True)
    assert len(ages) < 28
