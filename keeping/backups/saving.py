"""Makes a backup, while the server runs."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import DEFAULT_DB_ALIAS, connection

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
from keeping.files import written_whole
from keeping.snapshot import as_it_stands


def back_up(target: Path) -> Path:
    with scratch_file() as file:
        if connection.vendor == "sqlite":
            copy_file(live_file(), file)
        else:
            migrate(file)
            with connected(file), as_it_stands():
                copy_rows(DEFAULT_DB_ALIAS, SCRATCH)
        with (
            written_whole(target) as out,
            ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as backup,
        ):
            backup.write(file, DATABASE)
    return target
