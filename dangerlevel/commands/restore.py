"""`dangerlevel restore FILE`: put a backup in place of the whole installation."""

import os
from pathlib import Path

from dangerlevel.commands.installation import open_installation, set_up_django


def run(*, file: Path) -> None:
    if os.environ.get("DATABASE_URL"):
        open_installation()
    else:  # a SQLite file is replaced whole, and may be too damaged to open
        set_up_django()

    from keeping.backups.restoring import restore

    kept = restore(file)
    print(f"Restored {file}." + (f" What it replaced is kept as:\n{kept}" if kept else ""))
