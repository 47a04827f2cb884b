"""Clears the undo record after a migration, since it names the old schema's fields."""

from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


def forget_steps(
    plan: list[Any] | None = None, apps: Any = None, using: str = "default", **_: Any
) -> None:
    if plan and apps and "step" in apps.all_models["play"]:
        apps.get_model("play", "Step").objects.using(using).all().delete()


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        post_migrate.connect(forget_steps, sender=self)
