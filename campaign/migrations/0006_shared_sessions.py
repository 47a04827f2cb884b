"""Each shared entry held its session's number and date, which now have a row of their own."""

from typing import Any

from django.db import migrations


def share_sessions(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("campaign", "SharedEntry").objects
    for session in apps.get_model("campaign", "Session").objects.all():
        if (shared := entries.filter(entry__session=session)).exists():
            copy = apps.get_model("campaign", "SharedSession").objects.create(
                session=session,
                link_id=session.campaign_id,
                ordinal=session.ordinal,
                date=session.date,
            )
            shared.update(session=copy)
    areas = apps.get_model("campaign", "Area").objects
    for campaign, place in entries.exclude(place="").values_list("link", "place").distinct():
        # Two areas under one name may not both have been visited.
        if (named := areas.filter(campaign=campaign, party_name=place)).count() == 1:
            named.update(on_party_map=True)


class Migration(migrations.Migration):
    dependencies = [("campaign", "0005_journal")]

    operations = [migrations.RunPython(share_sessions, migrations.RunPython.noop)]
