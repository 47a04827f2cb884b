"""Readies Django and the database for a command."""

import os
from typing import TYPE_CHECKING

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from dangerlevel.cli import CommandError
from dangerlevel.data_folder import taking_turns

if TYPE_CHECKING:
    from django.contrib.auth.models import User


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dangerlevel.settings")
    django.setup()


def open_installation() -> None:
    set_up_django()
    with taking_turns():
        _migrate()


def account_called(name: str) -> "User":
    from dangerlevel.accounts import find_account

    if account := find_account(name):
        return account
    raise CommandError(
        f"there is no account called {name}. Make it with: dangerlevel account {name}"
    )


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise CommandError(
            "a newer Danger Level has used this database. Upgrade, or restore a backup."
        )
    if not executor.migration_plan(loader.graph.leaf_nodes()):
        return
    if loader.applied_migrations and connection.vendor == "sqlite":
        from keeping.backups.saving import back_up
        from keeping.backups.shelf import Reason, next_on_the_shelf

        back_up(next_on_the_shelf(Reason.UPGRADE))
    call_command("migrate", interactive=False, verbosity=0)
