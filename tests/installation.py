"""A real installation in a scratch folder, driven by the `dangerlevel` command."""

import os
import socket
import subprocess
import sys
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

from tests.factories import PASSWORD


class Installation:
    """On PostgreSQL, if the suite is, in a database of its own."""

    def __init__(self, folder):
        self.folder, self.server = folder, None
        self.env = os.environ | {"DANGERLEVEL_DATA_DIR": str(folder)}
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        self.database = f"test_{uuid4().hex}"
        if url := os.environ.get("DATABASE_URL"):
            self._administer(f"CREATE DATABASE {self.database}")
            self.env["DATABASE_URL"] = urlsplit(url)._replace(path=f"/{self.database}").geturl()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        if os.environ.get("DATABASE_URL"):
            self._administer(f"DROP DATABASE {self.database} WITH (FORCE)")

    def run(self, *words, typed=PASSWORD):
        command = [sys.executable, "-m", "dangerlevel", *words]
        return subprocess.run(
            command, env=self.env, input=typed, capture_output=True, text=True, timeout=60
        )

    def serve(self):
        """Returns the address that it prints."""
        command = [sys.executable, "-m", "dangerlevel", "--port", str(self.port), "--no-browser"]
        self.server = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
        return self.server.stdout.readline().split()[-1]

    def kill(self):
        if self.server:
            self.server.kill()
            self.server.communicate()
            self.server = None

    def _administer(self, statement):
        with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as connection:
            connection.execute(statement)
