"""A real installation with the tests' password, on PostgreSQL if the suite is."""

import os
import sys

from bench import installation
from tests.factories import PASSWORD


class Installation(installation.Installation):
    password = PASSWORD

    def __init__(self, folder):
        super().__init__(folder, os.environ.get("DATABASE_URL", ""))


class SeededInstallation(Installation):
    def serve(self):
        return super().serve(command=[sys.executable, "-m", "tests.seeded"])
