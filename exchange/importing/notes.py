"""Brings in notes as areas and past sessions. None of it is shown to the party."""

from collections.abc import Sequence

from django import forms
from django.db.models import Max
from django.forms.models import model_to_dict

from campaign.bin import Replaced, replacing
from campaign.form_fields import NoteField
from campaign.limits import NOTE_LENGTH
from campaign.models import Area, Campaign, Session
from campaign.prep import hand_down, settle_party
from encounters.forms import AreaForm
from exchange.importing.arrival import Arrival, check, key_of

UNTOLD_AREA = {"terrain": "field", "danger_level": "low"}
ASSUMED = {
    "terrain": "Unless you say, its terrain is Field.",
    "danger_level": "Unless you say, its Danger Level is Low.",
}


class PastSessionForm(forms.Form):
    date = forms.DateField(
        input_formats=["%Y-%m-%d"],
        error_messages=dict.fromkeys(("required", "invalid"), "Give one such as 2026-03-14."),
    )
    notes = NoteField(max_length=NOTE_LENGTH, required=False)


def bring_areas(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    areas = {key_of(area.name): area for area in campaign.areas.filter(deleted_at=None)}
    for arrival in arrivals:
        with arrival.checked():
            old = areas.get(arrival.settle_name(areas))
            if not arrival.name:
                continue
            said = {key: cell for key, cell in arrival.draft.cells.items() if cell}
            if not old:
                arrival.remarks += [words for key, words in ASSUMED.items() if key not in said]
            typed = (model_to_dict(old) if old else UNTOLD_AREA) | said | {"name": arrival.name}
            area = old or Area(campaign=campaign)
            with replacing(campaign, Replaced.AREA, area.name, area):
                form = AreaForm(typed, instance=area, others=campaign.areas.none())
                check(form)
                areas[key_of(arrival.name)] = form.save()
            hand_down(area)
            settle_party(area)


def bring_sessions(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    """In order of date, and after any that the journal has, whose numbers the party knows."""
    sessions = {key_of(one.title): one for one in campaign.sessions.exclude(title="")}
    last = campaign.sessions.aggregate(ordinal=Max("ordinal", default=-1), date=Max("date"))
    for arrival in sorted(arrivals, key=lambda one: one.draft.cells["date"]):
        with arrival.checked():
            session = sessions.get(arrival.settle_name(sessions))
            if not arrival.name:
                continue
            form = PastSessionForm(arrival.draft.cells)
            check(form)
            if session:
                arrival.replaces = f"the notes of {session.name_in(campaign)}"
            else:
                last["ordinal"] += 1
                session = Session(campaign=campaign, ordinal=last["ordinal"], title=arrival.name)
                session.date = form.cleaned_data["date"]
                arrival.remarks.append(f"It is {session.name_in(campaign)}.")
                if last["date"] and session.date < last["date"]:
                    arrival.remarks.append("It is numbered after those already played.")
            with replacing(campaign, Replaced.SESSION, session.heading_in(campaign), session):
                session.notes = form.cleaned_data["notes"]
                session.save()
            sessions[key_of(session.title)] = session
