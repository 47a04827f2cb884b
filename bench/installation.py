"""A real installation in a scratch folder, driven by the `dangerlevel` command."""

import os
import socket
import sqlite3
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

COMMAND = [sys.executable, "-m", "dangerlevel"]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


class Installation:
    """On SQLite, or in a database of its own on the server whose URL is `postgres`."""

    password = "only for a scratch folder"

    def __init__(self, folder: Path, postgres: str = "") -> None:
        self.folder, self.postgres = folder, postgres
        self.servers: list[subprocess.Popen[str]] = []
        self.env = os.environ | {"DANGERLEVEL_DATA_DIR": str(folder)}
        for name in [
            "DJANGO_SETTINGS_MODULE",
            "DATABASE_URL",
            "DANGERLEVEL_URL",
            "DANGERLEVEL_PROXY",
        ]:
            self.env.pop(name, None)
        self.database = f"test_{uuid4().hex}"
        if postgres:
            self._administer(f"CREATE DATABASE {self.database}")
            self.env["DATABASE_URL"] = (
                urlsplit(postgres)._replace(path=f"/{self.database}").geturl()
            )
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        if self.postgres:
            self._administer(f"DROP DATABASE {self.database} WITH (FORCE)")

    def run(self, *words: str, typed: str | None = None) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*COMMAND, *words],
            env=self.env,
            input=self.password if typed is None else typed,
            capture_output=True,
            text=True,
            timeout=60,
        )

    def serve(self, *other_ports: int, command: Sequence[str] = COMMAND) -> str:
        """Starts a process for each port, all at once. Returns the first one's address."""
        commands = (
            [*command, "--port", str(port), "--no-browser"] for port in (self.port, *other_ports)
        )
        self.servers = [
            subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
            for command in commands
        ]
        lines = [server.stdout.readline() if server.stdout else "" for server in self.servers]
        if not all(lines):
            raise RuntimeError("A server did not start.")
        return lines[0].split()[-1]

    def kill(self) -> None:
        while self.servers:
            server = self.servers.pop()
            server.kill()
            server.communicate()

    def query(self, sql: str) -> list[Any]:
        """The first column, straight from the database."""
        with closing(self.connect()) as connection:
            return [row[0] for row in connection.execute(sql)]

    def connect(self) -> Any:
        """Each statement commits."""
        if self.postgres:
            return psycopg.connect(self.env["DATABASE_URL"], autocommit=True)
        return sqlite3.connect(self.folder / "dangerlevel.sqlite3", isolation_level=None)

    def _administer(self, statement: str) -> None:
        with psycopg.connect(self.postgres, autocommit=True) as connection:
            connection.execute(statement)
