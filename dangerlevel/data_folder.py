"""The one folder that holds an installation's data."""

import os
from contextlib import suppress
from pathlib import Path

from django.core.management.utils import get_random_secret_key
from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("DANGERLEVEL_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else user_data_path("dangerlevel", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """Made on first use, and readable by its owner only."""
    path = folder / "secret-key"
    with suppress(FileExistsError):
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "w") as file:
            file.write(get_random_secret_key())
    return path.read_text()
