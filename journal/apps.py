"""Keeps the links of every note as it is saved, whichever screen or action saves it."""

from django.apps import AppConfig
from django.db.models.signals import post_save


class JournalConfig(AppConfig):
    name = "journal"

    def ready(self) -> None:
        from journal.mentions import NOTED, after_saving

        for model in NOTED:
            post_save.connect(after_saving, sender=model)
