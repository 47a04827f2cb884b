"""Tells a failure of the disk or the database from a bug, and puts it in one line."""

import errno
from enum import StrEnum
from logging import LogRecord
from pathlib import Path

from django.core.exceptions import SuspiciousOperation
from django.db import DatabaseError, OperationalError

from dangerlevel.data_folder import data_folder_path


class Outage(StrEnum):
    FULL = "The disk is full. Free some space, then try again."
    UNWRITABLE = "The data folder cannot be written to. Check its permissions and its disk."
    UNREACHABLE = "The database is not answering. Check that it is running, then try again."
    BUSY = "Another program is holding the database. Close it, then try again."
    DAMAGED = "The database is damaged. Restore a backup with: dangerlevel restore FILE"


# By how SQLite's name for the error, or PostgreSQL's SQLSTATE, begins.
BY_CODE = {
    ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "53100"): Outage.FULL,
    ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR"): Outage.UNWRITABLE,
    ("SQLITE_BUSY",): Outage.BUSY,
    ("SQLITE_CORRUPT", "SQLITE_NOTADB"): Outage.DAMAGED,
    ("08", "57P"): Outage.UNREACHABLE,
}


def outage_behind(error: BaseException | None) -> Outage | None:
    if isinstance(error, DatabaseError):
        return _of_the_database(error)
    if not isinstance(error, OSError):
        return None
    if error.errno in {errno.ENOSPC, errno.EDQUOT}:
        return Outage.FULL
    refused = error.errno in {errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR, errno.EEXIST}
    return Outage.UNWRITABLE if refused and _is_ours(Path(str(error.filename))) else None


def in_one_line(error: BaseException | None) -> str | None:
    """For whoever runs the server, so with the system's own words. None if it is no outage."""
    outage = outage_behind(error)
    return outage and f"{outage} ({str(error).splitlines()[0]})"


def without_needless_traceback(record: LogRecord) -> bool:
    """A logging filter. Only a bug needs a traceback."""
    error = record.exc_info[1] if record.exc_info else None
    if line := in_one_line(error):
        record.msg, record.args = f"dangerlevel: {line}", ()
    if line or isinstance(error, SuspiciousOperation):
        record.exc_info = record.exc_text = None
    return True


def _of_the_database(error: DatabaseError) -> Outage | None:
    driver = error.__cause__
    code = getattr(driver, "sqlite_errorname", None) or getattr(driver, "sqlstate", None)
    if not code:
        # A server that was never reached has sent no code.
        return Outage.UNREACHABLE if isinstance(error, OperationalError) else None
    return next((outage for codes, outage in BY_CODE.items() if code.startswith(codes)), None)


def _is_ours(path: Path) -> bool:
    """In the data folder, or a folder that had to be made on the way to it."""
    folder = data_folder_path()
    return path.is_relative_to(folder) or path in folder.parents
