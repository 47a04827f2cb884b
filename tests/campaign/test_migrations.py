import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.models import Individual


@pytest.mark.django_db(transaction=True)
def test_conditions_that_were_bare_names_keep_their_meaning():
    executor = MigrationExecutor(connection)
    latest, first = executor.loader.graph.leaf_nodes(), [("campaign", "0001_initial")]
    old = executor.migrate(first).apps
    owner = old.get_model("auth", "User").objects.create(username="gm")
    campaign = old.get_model("campaign", "Campaign").objects.create(
        owner=owner, name="Old", rules={}, journey={}, timers=[]
    )
    old.get_model("campaign", "Individual").objects.create(
        campaign=campaign, name="Aldith", sheet={}, nerve={}, wounds={"conditions": ["Dead", "Wet"]}
    )
    MigrationExecutor(connection).migrate(latest)
    aldith = Individual.objects.get()
    assert (aldith.is_dead, list(map(str, aldith.wounds.conditions))) == (True, ["Dead", "Wet"])
