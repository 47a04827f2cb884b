"""Readies Django and the database for a command."""

import os

import django
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from dangerlevel.cli import CommandError


def open_installation() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dangerlevel.settings")
    django.setup()
    try:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"cannot open the database: {str(error).splitlines()[0]}") from error
