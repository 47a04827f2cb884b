"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from rulebook.errors import RuleError


@contextmanager
def written_whole(target: Path) -> Iterator[IO[bytes]]:
    """A failure leaves whatever was there. Only its owner can read the new one."""
    if target.is_dir() or not target.parent.is_dir():
        raise RuleError(f"cannot write {target}. Name a file, in a folder that exists.")
    with TemporaryDirectory(prefix=".writing-", dir=target.parent) as folder:
        draft = Path(folder) / target.name
        draft.touch(0o600)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
