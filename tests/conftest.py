from itertools import count

import pytest
from hypothesis import settings

from campaign.prep import prep, settle_party, start_campaign
from journal import subjects
from rulebook.dice import roller
from tests.factories import AccountFactory, AreaFactory, CharacterFactory
from tests.installation import Installation
from tests.seeded import seeded_random
from tests.table import Table

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """Whatever a test leaves to chance falls the same way on every run."""
    monkeypatch.setattr(roller, "random", seeded_random(count().__next__))


@pytest.fixture(autouse=True)
def forgotten_names():
    """A campaign's id and revision come round again in the next test, as they never do in use."""
    subjects._as_of.cache_clear()


@pytest.fixture
def gm(db):
    return AccountFactory(username="gm")


@pytest.fixture
def empty_table(client, gm):
    """A new campaign, with its owner signed in."""
    client.force_login(gm)
    return Table(client, start_campaign(owner=gm, name="The Fens"))


@pytest.fixture
def table(empty_table):
    """Aldith (WP 18) and Brannoc (WP 12) in Greyfen, a marsh of High danger, at dawn on Day 1."""
    campaign = empty_table.campaign
    with prep(campaign):
        settle_party(AreaFactory(campaign=campaign))
        CharacterFactory(campaign=campaign, name="Aldith", willpower=18)
        CharacterFactory(campaign=campaign, name="Brannoc", willpower=12)
    return empty_table


@pytest.fixture
def installation(tmp_path):
    with Installation(tmp_path) as installation:
        yield installation
