"""Reads a Markdown note, as Obsidian keeps them, as an area, a card or a past session."""

import re
from pathlib import PurePosixPath

from exchange.drafts import Draft, Kind
from exchange.reading.columns import terrain_called
from exchange.reading.markdown import FRONT_MATTER
from rulebook.danger import DANGER_LEVELS
from rulebook.terrain import GROUNDS
from rulebook.text import fold

_SIGNS = {
    Kind.SESSION: {"session", "journal", "recap", "log"},
    Kind.CARD: {"card", "npc", "person", "people", "character", "monster", "villain"},
    Kind.AREA: {"area", "place", "location", "region", "town", "dungeon"},
}
_USED = {"type", "tags", "date", "terrain", "danger"}
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_PROPERTY = re.compile(r"^(\w[\w ]{0,50}):(.*(?:\n[ \t-].*)*)", re.MULTILINE)
_DEEP_LINK = re.compile(
    r"\[\[(?:[^\[\]|#\n]*/)?([^\[\]|#/\n]+?)(?:\.md)?(?:#[^\[\]|\n]*)?\\?(?=\||\]\])"
)


def note_in(text: str, path: str, wanted: Kind | None) -> Draft:
    front = FRONT_MATTER.match(text)
    said = {
        key.lower(): ", ".join(filter(None, (one.strip(" \t-\"'") for one in value.split("\n"))))
        for key, value in _PROPERTY.findall(front[1] if front else "")
    }
    body = text[front.end() if front else 0 :].strip()
    heading = re.match(r"# +(.+)\n*", body)
    name = PurePosixPath(path).stem or (heading[1] if heading else "Note")
    if heading and fold(heading[1]) == fold(name):
        body = body[heading.end() :]
    setting = {
        "terrain": _ground(said.get("terrain", "")),
        "danger": _level(said.get("danger", "")),
    }
    unknown = [key for key, slug in setting.items() if said.get(key) and not slug]
    used = _USED.difference(unknown)
    properties = [f"- {key}: {value}" for key, value in said.items() if value and key not in used]
    date = _DATE.search(f"{said.get('date', '')} {name}")
    cells = {
        "notes": _DEEP_LINK.sub(r"[[\1", "\n".join([*properties, "", body]).strip()),
        "tags": re.sub(r"[\[\]\"']", "", said.get("tags", "")),
        "date": date[0] if date else said.get("date", ""),
        "terrain": setting["terrain"],
        "danger_level": setting["danger"],
    }
    clues = (said.get("type", ""), cells["tags"], str(PurePosixPath(path).parent))
    is_session = _DATE.search(name) or fold(name).startswith("session")
    kind = next(filter(None, map(_kind_in, clues)), Kind.SESSION if is_session else None)
    kind = kind or (wanted if wanted and wanted in _SIGNS else Kind.AREA)
    warnings = [
        f"Its {key}, “{said[key][:80]}”, is none that we know, so it is kept in the notes."
        for key in unknown
    ]
    return Draft(kind, name, cells, warnings=warnings, is_note=True)


def _ground(words: str) -> str:
    slug = fold(words).replace(" ", "-")
    return slug if slug in GROUNDS else terrain_called(slug) or ""


def _level(words: str) -> str:
    slug = fold(words).replace(" ", "-")
    return slug if slug in DANGER_LEVELS else ""


def _kind_in(clue: str) -> Kind | None:
    words = {word.removesuffix("s") for word in fold(clue).split()}
    return next((kind for kind, signs in _SIGNS.items() if words & signs), None)
