"""Notes on each encounter what the party read of it, and on each entry which encounter it is of."""

from typing import Any

from django.db import migrations

ENDINGS = {
    "The encounter ended",
    "It ended in a parley",
    "The party slipped past",
    "The party fled",
    "It came to a fight",
}


def gather(apps: Any, schema_editor: Any) -> None:
    """Its entries run from its first to its ending, while the clock stands and no other begins."""
    entries = apps.get_model("campaign", "Entry").objects
    encounters = apps.get_model("encounters", "Encounter").objects
    openings = set(encounters.values_list("entry", flat=True))
    told = dict(apps.get_model("campaign", "SharedEntry").objects.values_list("pk", "text"))
    for one in encounters.select_related("entry"):
        first, own = one.entry, [one.entry_id]
        later = entries.filter(session=first.session_id, pk__gt=first.pk).order_by("pk")
        for pk, clock, words in later.values_list("pk", "clock", "party_text"):
            if pk in openings or clock != first.clock:
                break
            own.append(pk)
            if words in ENDINGS:
                break
        entries.filter(pk__in=own).update(encounter=one.pk)
        if first.pk in told:
            cast = sorted(one.appearances.values_list("individual", flat=True))
            encounters.filter(pk=one.pk).update(seen={"words": told[first.pk], "at_first": cast})


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0007_entries_in_shared_sessions"),
        ("encounters", "0004_journal"),
    ]

    operations = [migrations.RunPython(gather, migrations.RunPython.noop)]
