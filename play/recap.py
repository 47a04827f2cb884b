"""Drafts a session's recap, in plain sentences, from what the party has already read."""

import re
from itertools import groupby

from campaign.models import Session, SharedEntry
from rulebook.clock import day_of
from rulebook.text import sentence

_THE_PARTYS_DEED = re.compile(
    r"(Met|Came|Travelled|Moved|Made|Waited|Paid|Gained|Bought|Sold|Found|Crossed|Took|Left) "
)
_REPHRASED = (
    (re.compile(r"^Fright: everyone holds steady"), "Everyone held steady"),
    (re.compile(r"^Fright: "), "Fear took hold: "),
    (re.compile(r"^A fight began"), "It came to a fight"),
    (re.compile(r"^The fight ended\. "), ""),
    (re.compile(r"^Joined by "), "They were joined by "),
    (re.compile(r"^The party "), "We "),
)
_GOES_WITHOUT_SAYING = re.compile(
    r"Travelled on|All was quiet|Time passed$|Waited$|The fight ended$"
)


def draft_recap(session: Session) -> str:
    """A paragraph for each day. Single blows, and what merely repeats, are left out."""
    shared = SharedEntry.objects.filter(session_id=session.pk, entry__blow=False).order_by("pk")
    paragraphs = []
    for day, entries in groupby(
        shared.values_list("entry__clock", "text"), lambda row: day_of(row[0])
    ):
        told = (_as_prose(text) for _, text in entries if not _GOES_WITHOUT_SAYING.match(text))
        if sentences := [words for words, _ in groupby(told)]:
            paragraphs.append(f"**Day {day}.** {' '.join(sentences)}")
    return "\n\n".join(paragraphs)


def _as_prose(text: str) -> str:
    text = " ".join(text.split())
    if _THE_PARTYS_DEED.match(text):
        text = f"We {text[0].lower()}{text[1:]}"
    for opening, words in _REPHRASED:
        text = opening.sub(words, text)
    return sentence(text if text.endswith((*'.!?…”"',)) else f"{text}.")
