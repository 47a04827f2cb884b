import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.models import Campaign, Entry, Individual
from encounters.models import Encounter
from rulebook.experience import EXPERIENCE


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


@pytest.mark.django_db(transaction=True)
def test_a_shared_log_and_a_revealed_encounter_survive_the_coming_of_the_journal(client):
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    first = [(app, "0001_initial") for app in ("campaign", "encounters")]
    executor.migrate(first)
    old = executor.loader.project_state(first).apps

    def create(model, **fields):
        return old.get_model(model).objects.create(**fields)

    owner = create("auth.User", username="gm")
    campaign = create("campaign.Campaign", owner=owner, name="Old", rules={}, journey={}, timers=[])
    link = create("campaign.PartyLink", campaign=campaign, title="Old")
    session = create("campaign.Session", campaign=campaign, ordinal=0, date="2026-12-01")
    common = {"campaign": campaign, "clock": 0, "rolls": []}
    met, *_ = [
        create("campaign.Entry", session=session, text=words, party_text=words, **common)
        for words in ("Met 2 trolls", "The party fled", "Afterwards")
    ]
    when = {"session_ordinal": 0, "session_date": "2026-12-01"}
    create("campaign.SharedEntry", entry=met, link=link, text="Met two things", **when)
    create("encounters.Encounter", entry=met, title="2 Trolls", finds=[], fright_rolls={}, **common)
    MigrationExecutor(connection).migrate(latest)

    assert "Met two things" in client.get(f"/party/{link.token}/").text
    encounter = Encounter.objects.get()
    assert encounter.seen.words == "Met two things"
    folded = Entry.objects.order_by("pk").values_list("encounter", flat=True)
    assert list(folded) == [encounter.pk, encounter.pk, None]
    assert Campaign.objects.get().experience == EXPERIENCE
