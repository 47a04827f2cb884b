from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from campaign.models import Campaign
from tests.table import text_of


def leave_for(table, **time):
    Campaign.objects.update(played_at=timezone.now() - timedelta(**time))


def test_a_session_opens_with_the_first_action_and_is_ended_by_the_gm(table):
    table.do("settings", name="The Fens", first_session=7)
    assert "Session 7" in text_of(table.do("note", note="One"))
    table.do("end-session")
    table.do("note", note="Two")
    assert [str(entry.session) for entry in table.campaign.entries.order_by("pk")] == [
        "Session 7",
        "Session 8",
    ]


def test_after_eight_idle_hours_play_offers_to_continue(table):
    table.do("note", note="One")
    leave_for(table, hours=7, minutes=59)
    assert "Continue session 1" not in text_of(table.get("play"))
    leave_for(table, hours=8, minutes=1)
    assert "Continue session 1" in text_of(table.get("play"))
    table.do("continue-session")
    table.do("note", note="Two")
    assert table.campaign.sessions.count() == 1


@pytest.mark.parametrize(
    ("action", "fields"), [("new-session", {}), ("note", {"note": "Two"}), ("check", {"die": 99})]
)
def test_two_evenings_never_merge_unasked(table, action, fields):
    table.do("check", die=99)
    leave_for(table, days=7)
    assert "Session 2" in text_of(table.do(action, **fields))
    assert table.log[0] == "1 quiet check"


def test_the_box_rolls_dice_and_keeps_notes(table):
    table.do("note", note="[d10 + 5] x 3,000 = 7")
    table.do("note", note="d4 is where the key lies")
    assert table.log == ["[D10+5]×3,000: 36,000", "d4 is where the key lies"]
    assert "ends too soon" in table.refused("note", note="2d6+")


def test_a_note_has_a_limit(table):
    table.do("note", note="x" * 100_000)
    assert "100,000" in table.refused("note", note="x" * 100_001)


def test_the_journal_lists_sessions_and_shares_from_their_logs(table):
    table.do("note", note="Bought a mule")
    entry = table.campaign.entries.get()
    assert "Session 1" in text_of(table.get("journal"))
    here = table.url("session", entry.session_id)
    assert table.do("sharing", pk=entry.pk, on="true", next=here).url == here
    assert "Shared Bought a mule" in text_of(table.client.get(here))


def test_an_action_never_leads_off_the_site(table):
    assert table.do("note", note="One", next="//elsewhere.example/").status_code == 200


def test_a_sum_in_the_box_comes_out_of_the_purse(table):
    table.do("note", note="+1 guinea")
    assert "Purse: 17 shillings 8 pennies (212 sp)" in text_of(
        table.do("note", note="-40sp a mule")
    )
    assert table.log[-1] == "Paid 40 sp: a mule"


def test_dice_can_have_a_reason(table):
    table.do("note", note="Roll d20 = 7 for the lock")
    assert table.log == ["D20 for the lock: 7"]


def test_a_session_is_dated_by_the_gms_own_calendar(table, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 3, 2, tzinfo=UTC))
    table.client.post(table.url("note"), {"note": "One"}, headers={"Minutes-East": "-360"})
    assert "2 January 2027" in table.get("journal").text
