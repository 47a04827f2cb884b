import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Area
from tests.table import text_of


@pytest.fixture
def evening(table):
    """A march, a secret, and two trolls who are revealed, feared and fled from."""
    Area.objects.update(party_name="the marsh")
    table.do("travel", duration="1h")
    table.do("note", note="The ferryman is *lying*")
    table.do("stage", who="2 trolls")
    table.do("pick-reaction", reaction="Wary")
    table.do("reveal")
    table.do("fright", **{f"die-{one.pk}": "1" for one in table.scene.party})
    table.do("end-encounter", outcome="fled")
    return table.campaign.session


def edit(table, session, **fields):
    return table.post("edit-session", **{"pk": session.pk, "date": "2027-01-02"} | fields)


def test_ending_a_session_drafts_the_recap_from_what_was_shared_and_keeps_it_back(table, evening):
    table.do("end-session")
    evening.refresh_from_db()
    assert evening.recap == (
        "**Day 1.** We travelled through the marsh. We met a couple of huge green things. "
        "Everyone held steady. We fled."
    )
    assert "We fled" not in table.party_page.text
    edit(table, evening, recap=evening.recap, title="Bog work", do="share")
    assert "Session 1: Bog work 2 January 2027 Day 1. We travelled" in text_of(table.party_page)
    assert "Experience: Aldith 1,200, Brannoc 1,200" in table.party_page.text


def test_experience_goes_by_standing_outcome_and_practice(table, evening):
    aldith, brannoc = (one.pk for one in table.scene.party)
    hero = {f"standing-{aldith}": "Hero", "pk": evening.pk}
    table.do("award", attended=[aldith, brannoc], outcome="failure", practice=2, **hero)
    assert table.campaign.session.experience == "Aldith 1,700, Brannoc 630"
    table.do("award", attended=[aldith], **hero, **{f"points-{aldith}": "1,050"})
    table.do("end-session")
    table.do("note", note="Next week")
    table.do("presence", pk=brannoc)
    table.do("end-session")
    assert "Aldith 4,250 Brannoc 0" in text_of(table.get("experience"))


def test_the_experience_table_can_be_edited(table, evening):
    rates = re.findall(r'name="(\w+-\w+)" value', table.get("experience").text)
    table.do("experience", **dict.fromkeys(rates, 7))
    table.do("end-session")
    assert table.campaign.sessions.get().experience == "Aldith 7, Brannoc 7"


def test_the_next_session_opens_with_last_time_pinned_notes_and_an_unfinished_fight(table, evening):
    table.do("pin-entry", pk=table.campaign.entries.get(text__contains="lying").pk, on=True)
    table.do("stage", who="a ghoul")
    table.do("fight")
    table.do("stage", who="a rat")
    opening = re.search(r'id="opening".*?</details>', table.do("end-session").text, re.DOTALL)[0]
    assert all(part in opening for part in ("We fled", "lying", "Go on with the fight: Ghoul"))
    assert 'id="opening"' not in table.do("note", note="We begin").text


def test_an_encounter_folds_into_one_line_and_opens_to_every_roll(table, evening):
    folded = text_of(table.get("session", evening.pk))
    assert "2 Trolls. Wary. Everyone holds steady. Fled." in folded
    assert "against 72" not in folded
    encounter = table.campaign.encounters.get()
    assert "1 against 72" in text_of(table.get("session", evening.pk, open=encounter.pk))


def test_rewording_keeps_the_rolls(table, evening):
    entry = table.campaign.entries.get(text__startswith="Fright")
    table.do("reword", pk=entry.pk, text="Nerves held", party_text="Nobody ran")
    assert table.campaign.entries.get(text="Nerves held").rolls == entry.rolls
    assert "Nobody ran" in table.party_page.text


def test_entries_are_shared_withdrawn_and_deleted_all_at_once(table, evening):
    everything = {"pk": evening.pk, "everything": True}
    table.do("withdraw-ticked", **everything)
    assert "Nothing has been shared" in table.party_page.text
    assert "Huge green" not in table.party_tab("creatures").text
    table.do("share-ticked", pk=evening.pk, encounters=table.campaign.encounters.get().pk)
    assert ("They seemed wary" in table.party_page.text, "lying" in table.party_page.text) == (
        True,
        False,
    )
    assert "Huge green" in table.party_tab("creatures").text
    table.do("delete-ticked", **everything)
    assert "Nothing has happened" in table.get("session", evening.pk).text
    assert "Nothing has been shared" in table.party_page.text
    assert "Tick some" in table.refused("share-ticked", pk=evening.pk)


def test_splitting_and_merging_renumber_the_sessions_for_the_party_too(table, evening):
    def chapters():
        return re.findall(r"<h2>Session (\d)", table.party_page.text)

    table.do("end-session")
    table.do("travel", duration="1h")
    table.do("split-session", pk=table.campaign.encounters.get().entry_id)
    assert (chapters(), table.campaign.session_name) == (["3", "2", "1"], "Session 3")
    assert "huge green" in table.party_tab("page", session=2).text
    table.do("merge-sessions", pk=table.campaign.sessions.get(ordinal=1).pk)
    table.do("merge-sessions", pk=table.campaign.session_id)
    assert (chapters(), table.campaign.session_name) == (["1"], "Session 1")
    assert table.campaign.session.entries.count() == table.campaign.entries.count()
    assert "is the first" in table.refused("merge-sessions", pk=table.campaign.session_id)


def test_renumbering_many_later_sessions_takes_no_more_queries_and_is_undone(table, evening):
    def chapters():
        return [int(one) for one in re.findall(r"<h2>Session (\d+)", table.party_page.text)]

    def queries_after(evenings):
        for _ in range(evenings):
            table.do("end-session")
            table.do("travel", duration="1h")
        before, entry = chapters(), table.campaign.encounters.earliest("pk").entry_id
        with CaptureQueriesContext(connection) as queries:
            table.do("split-session", pk=entry)
            assert chapters()[0] == before[0] + 1
            table.do("merge-sessions", pk=table.campaign.sessions.get(ordinal=1).pk)
        made = len(queries)
        for step, latest in [("undo", 1), ("undo", 0), ("redo", 1), ("redo", 0)]:
            table.do(step)
            assert chapters()[0] == before[0] + latest
        assert chapters() == before
        return made

    assert queries_after(1) == queries_after(6)


def test_merging_never_shares_a_recap_that_was_kept_back(table, evening):
    edit(table, evening, recap="Told", do="share")
    table.do("end-session")
    table.do("note", note="Next week")
    edit(table, table.campaign.session, recap="SECRET")
    table.do("merge-sessions", pk=table.campaign.session_id)
    assert table.campaign.session.recap == "Told\n\nSECRET"
    assert "SECRET" not in table.party_page.text


def test_a_stale_tab_cannot_overwrite_newer_notes(table, evening):
    seen = re.search(r'name="seen" value="(\w+)"', table.get("session", evening.pk).text)[1]
    assert edit(table, evening, notes="From the laptop", seen=seen).status_code == 200
    assert "another screen" in edit(table, evening, notes="From the tablet", seen=seen).text
    assert table.campaign.session.notes == "From the laptop"


def test_the_gms_markdown_has_notes_and_rolls_and_the_partys_has_neither(table, evening):
    edit(table, evening, notes="Remember the **ford**")
    mine = table.get("session-markdown", evening.pk, **{"for": "gm"})
    assert mine["Content-Disposition"] == 'attachment; filename="the-fens-session-1-gm.md"'
    for part in ("the **ford**", r"is \*lying\*", "- **2 Trolls.** Wary.", "1 against 72, my die"):
        assert part in mine.text
    assert table.get("journal-markdown").text == (
        "# The Fens\n\n## Session 1\n\n2 January 2027.\n\n**Day 1, morning, The marsh**\n\n"
        "- Travelled through the marsh\n- Met a couple of huge green things\n"
        "- Fright: everyone holds steady\n- The party fled\n"
    )


def test_an_emptied_recap_is_no_longer_shared_so_the_next_draft_is_kept_back(table, evening):
    edit(table, evening, recap="Told", do="share")
    edit(table, evening, recap="", title="SECRET")
    table.do("end-session")
    assert "SECRET" not in table.party_page.text


def test_a_fresh_draft_is_kept_back_though_the_old_recap_was_shared(table, evening):
    edit(table, evening, recap="Told", do="share")
    edit(table, evening, recap="Told", do="draft")
    assert "We fled" in table.campaign.session.recap
    assert "We fled" not in table.party_page.text
