"""Tells whichever screen has deleted something whether it is still in use."""

from django.apps import AppConfig


class KeepingConfig(AppConfig):
    name = "keeping"

    def ready(self) -> None:
        from campaign.bin import deleted
        from keeping.bin.uses import is_latest_in_use

        deleted.connect(is_latest_in_use)
