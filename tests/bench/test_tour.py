"""The bench's tour, once round both demos on a real server."""

from urllib.parse import urlsplit

import pytest
from django.urls import get_resolver, resolve

from bench import tour
from bench.demos import serve_demos
from bench.gm import Goal
from bench.requests import WARM_UP_ROUNDS, go_round
from tests.installation import Installation

OUT_OF_REACH = {
    "setup": "It works only before there is an account.",
    "new-session": "It needs a session that has been quiet for eight hours.",
    "refill-spent": "It needs a table to have run dry within an encounter.",
}


@pytest.fixture(scope="module")
def gms(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("bench")) as installation:
        small, large = serve_demos(installation)
        for turn in range(WARM_UP_ROUNDS):
            go_round([small, large], tour.EVERY_ROUND + tour.APART, turn)
        go_round([small], tour.SLOW, 0)
        yield small, large


def test_it_takes_in_every_address(gms):
    every = {name for name in get_resolver().reverse_dict if isinstance(name, str)}
    toured = {resolve(urlsplit(path).path).url_name for path in gms[0].toured}
    assert every - toured == OUT_OF_REACH.keys()


def test_no_page_makes_more_queries_in_the_large_demo(gms):
    """An action's count follows its dice, so the door's own tests count those."""
    small, large = (
        {name: min(one.queries) for (goal, name), one in gm.timings.items() if goal != Goal.ACTION}
        for gm in gms
    )
    assert {name: (small[name], n) for name, n in large.items() if n > small[name]} == {}
