"""A second process for long sums, started on first use. In a thread they would hold up play."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from typing import TypeVar

from rulebook.errors import RuleError

T = TypeVar("T")

_IN_USE = threading.Lock()


class Busy(Exception):
    """Ask again shortly. Waiting here would tie up another of the server's few threads."""


def in_the_worker(job: Callable[[], T]) -> T:
    if not _IN_USE.acquire(blocking=False):
        raise Busy
    try:
        return _worker().submit(job).result()
    except BrokenExecutor as error:
        _worker.cache_clear()
        raise RuleError("The process that was working it out has stopped. Try again.") from error
    finally:
        _IN_USE.release()


@cache
def _worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_the_server)


def _end_with_the_server() -> None:
    """Even one that is killed. Ctrl+C is the server's to answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
