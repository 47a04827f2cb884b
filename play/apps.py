"""What play does when a migration or a prep save ends."""

from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


def forget_steps(
    plan: list[Any] | None = None, apps: Any = None, using: str = "default", **_: Any
) -> None:
    """The undo record names the old schema's fields."""
    if plan and apps and "step" in apps.all_models["play"]:
        apps.get_model("play", "Step").objects.using(using).all().delete()


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from campaign.prep import prepped
        from play.live import after_prep

        post_migrate.connect(forget_steps, sender=self)
        prepped.connect(after_prep)
