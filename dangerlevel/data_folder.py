"""The one folder that holds an installation's data."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

from django.core.files import locks
from django.core.management.utils import get_random_secret_key
from platformdirs import user_data_path


def data_folder_path() -> Path:
    chosen = os.environ.get("DANGERLEVEL_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else user_data_path("dangerlevel", appauthor=False)
    return folder.resolve()


def data_folder() -> Path:
    folder = data_folder_path()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """Made on first use, by one process for all, and readable by its owner only."""
    with _held(folder / "secret-key") as file:
        file.seek(0)
        if not (key := file.read()):
            file.write(key := get_random_secret_key())
        return key


def taking_turns() -> AbstractContextManager[TextIO]:
    """For what processes that start together must do one at a time. It cannot be nested."""
    return _held(data_folder() / "starting.lock")


@contextmanager
def _held(path: Path) -> Iterator[TextIO]:
    """The system frees the lock when the file is closed, or its process dies."""
    with open(path, "a+", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
        locks.lock(file, locks.LOCK_EX)
        yield file
