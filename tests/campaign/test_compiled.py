"""A compiled query answers as its queryset would."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from campaign.compiled import compiled
from campaign.models import Area, Campaign
from tests.factories import AreaFactory

QUERIES = [
    lambda pk, name: Area.objects.filter(campaign=pk).exclude(name=name).order_by("-name"),
    lambda pk, name: Area.objects.filter(name=name, campaign=pk).values_list("inherited", "pk"),
    lambda pk, name: (
        Area.objects.filter(campaign=pk, terrain__in=["marsh", "ruin"])
        .order_by("pk")
        .values_list("has_table", flat=True)[:2]
    ),
]


@pytest.mark.parametrize("query", QUERIES)
def test_each_call_has_its_own_arguments(table, query):
    for name in ("Barrows", "100% O'Dare's %s"):
        AreaFactory(campaign=table.campaign, name=name)
    run = compiled(query)
    for pk in (table.campaign.pk, 0):
        for name in ("Greyfen", "100% O'Dare's %s", ""):
            assert run(pk, name) == list(query(pk, name))
    assert run(table.campaign.pk, "Greyfen")
    assert run(10**30, "Greyfen") == []


def test_related_rows_come_with_it_and_are_fresh_each_time(table, django_assert_num_queries):
    run = compiled(lambda pk: Campaign.objects.filter(pk=pk).select_related("area"))
    pk = table.campaign.pk
    run(pk)[0].area.name = "Changed in memory"
    with django_assert_num_queries(1):
        assert [one.area.name for one in run(pk)] == ["Greyfen"]


@pytest.mark.django_db(transaction=True)
def test_another_thread_uses_its_own_connection():
    run = compiled(lambda pk: Campaign.objects.filter(pk=pk))

    def queries_made_elsewhere():
        made = []
        with connection.execute_wrapper(lambda execute, *sql: made.append(sql) or execute(*sql)):
            run(1)
        connection.close()
        return len(made)

    run(1)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(queries_made_elsewhere).result() == 1
