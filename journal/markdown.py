"""A session or the whole journal as Markdown: the GM's version, or the party's."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from campaign.links import LINK, unlinked
from campaign.models import Campaign, Session
from campaign.party_site import Chapter, PartySite
from journal.story import summaries_of
from rulebook.clock import exact_time, long_date
from rulebook.dice import Roll
from rulebook.text import sentence

_MARKUP = re.compile(rf"{LINK.pattern}|[\\`*_<>\[\]#&|~]")


def for_the_gm(campaign: Campaign, only: Session | None = None) -> str:
    """With private notes and every roll. Links stay as `[[links]]`, which Obsidian follows."""
    sessions = [only] if only else campaign.sessions.order_by("ordinal")
    entries = (only or campaign).entries.order_by("pk")
    met = summaries_of(campaign.encounters.filter(pk__in=entries.values("encounter")))
    lines: dict[int, dict[int, list[Any]]] = {}
    for line in entries.as_lines():
        lines.setdefault(line.session_id, {}).setdefault(line.encounter or -line.id, []).append(
            line
        )
    blocks = [f"# {_plain(campaign.name)}"]
    for one in sessions:
        attended = ", ".join(award.name for award in one.awards)
        blocks += [
            f"## {_plain(one.heading_in(campaign))}",
            _facts(long_date(one.date), attended and f"With {attended}", one.experience),
            one.recap,
            one.notes and f"### Private notes\n\n{one.notes}",
        ]
        if log := "\n".join(_log(lines.get(one.pk, {}), met)):
            blocks += ["### Log", log]
    return _document(blocks)


def for_the_party(campaign: Campaign, only: Session | None = None) -> str:
    """From what was published, and nothing else."""
    blocks = [f"# {_plain(campaign.party_link.title)}"]
    for chapter in reversed(chapters_of(campaign, only)):
        blocks += [
            f"## {_plain(str(chapter))}",
            _facts(long_date(chapter.date), "", chapter.experience),
        ]
        blocks.append(unlinked(chapter.recap))
        for (when, place), lines in groupby(chapter.lines, lambda line: (line.when, line.place)):
            blocks.append(f"**{_plain(', '.join(filter(None, [when, sentence(place)])))}**")
            blocks.append("\n".join(_item(unlinked(line.text)) for line in lines))
    return _document(blocks)


def for_a_chat(campaign: Campaign, session: Session) -> str:
    """The recap as the party has it, or would."""
    heading = f"{campaign.name}, {session.heading_in(campaign)}"
    experience = session.experience and f"Experience: {session.experience}"
    return _document([heading, unlinked(session.recap).replace("**", ""), experience]).rstrip()


def chapters_of(campaign: Campaign, only: Session | None = None) -> list[Chapter]:
    site = PartySite(campaign.party_link)
    if only:
        return site.chapters(site.sessions.filter(session=only.pk), site.entries_of([only.pk]))
    return site.chapters(site.sessions, site.entries)


def _log(passages: dict[int, list[Any]], met: dict[int, tuple[str, str]]) -> Iterator[str]:
    for encounter, lines in passages.items():
        if encounter in met:
            title, summary = map(_plain, met[encounter])
            yield f"- **{' '.join(title.split())}.** {summary}"
        for line in lines:
            rolls = "".join(f" ({_working(roll)})" for roll in line.rolls)
            marks = " (corrected)" * line.corrected + " (shared)" * (line.told is not None)
            yield _item(
                f"{exact_time(line.clock)}: {line.text}{rolls}{marks}", depth=encounter in met
            )


def _working(roll: Roll) -> str:
    against = "" if roll.against is None else f"against {roll.against}"
    parts = (roll.purpose, roll.working, str(roll.shown), against)
    return " ".join(filter(None, parts)) + ", my die" * roll.typed


def _facts(date: str, attended: str, experience: str) -> str:
    facts = (date, attended, experience and f"Experience: {experience}")
    return _plain(". ".join(filter(None, facts)) + ".")


def _item(text: str, *, depth: int = 0) -> str:
    return f"{'  ' * depth}- {_plain(' '.join(text.split()))}"


def _plain(text: str) -> str:
    """Whatever Markdown would read as markup is escaped, but for links."""
    return _MARKUP.sub(lambda match: match[0] if match[1] else f"\\{match[0]}", text)


def _document(blocks: list[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
