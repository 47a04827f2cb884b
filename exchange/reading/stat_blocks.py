"""Reads DragonQuest stat blocks, as the book prints them, into the cells of a species."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from campaign.limits import NOTE_LENGTH
from exchange.drafts import Draft, Kind
from exchange.reading.lines import with_words_made_whole
from exchange.reading.markup import plain
from rulebook.errors import RuleError
from rulebook.figures import FIGURES
from rulebook.text import fold, plain_signs, sentence

_FIELDS = {
    "natural habitat": "habitats",
    "habitat": "habitats",
    "frequency": "frequency",
    "frequency of appearance": "frequency",
    "number": "number",
    "description": "description",
    "talents skills and magic": "talents",
    "movement rates": "movement",
    "movement rate": "movement",
    "weapons": "weapons",
    "comments": "comments",
}
_PROSE = ("description", "talents", "weapons", "comments", "footnote")
_LABEL = re.compile(
    r"(?i:\b((?:Natural )?Habitat|Frequency(?: of Appearance)?|Number|Description"
    r"|Talents,? Skills,? (?:and|&) Magic|Movement Rates?|Weapons|Comments)) ?:"
    rf"|\b({'|'.join(r'[.]?'.join(name) for name in FIGURES)})(?: ?:|(?= [0-9]| None))"
    r"|\b([A-Z]{2}):(?= ?[0-9])"
)
_FOOTNOTE = "*"
_SECTION = re.compile(r"\[?[0-9]+\.[0-9]*\]? ")
_CHANCE = re.compile(r"(?:\bBC|Base Chance)\b[^0-9.]{0,25}([0-9]{1,3}) ?%")
_DAMAGE = re.compile(
    r"(D10(?: ?[+-] ?[0-9]+)?)|([+-] ?[0-9]+) damage|damage(?: of|:)? ([+-] ?[0-9]+)", re.IGNORECASE
)
_WEAPON = re.compile(
    r"\b(bit(?=e|ing)|claw|talon|beak|horn|tusk|kick|trampl|hoo(?=f|ves)|hug|trunk|snout|sting"
    r"|crush|hand|teeth|tail|fang|fin(?=s)|tentacle|butt|ram|gor(?=e)|constrict|touch)"
    r"(?:e?s?|ing|ves|f)\b",
    re.IGNORECASE,
)
_WHOLE_WORDS = {"bit": "bite", "trampl": "trample", "hoo": "hoof", "gor": "gore", "hand": "hands"}


def stat_blocks_in(text: str) -> list[Draft]:
    if not re.search(r"\bPS\W{0,5}(?:[0-9]|None)", text) or not re.search(r"\bAG\b", text):
        return []
    text, warnings = with_words_made_whole(text)
    lines = [plain(line[: NOTE_LENGTH + 1]).lstrip("# ") for line in text.split("\n")]
    lines = list(filter(None, lines))
    blocks = (_fields(lines[start:end]) for start, end in pairwise([*_starts(lines), len(lines)]))
    drafts = [_draft(fields) for fields in blocks if _is_filled_in(fields)]
    for draft in drafts[:1]:
        draft.warnings += warnings
    return drafts


def _field(label: re.Match[str]) -> str:
    if label[1]:
        return _FIELDS[fold(label[1].replace("&", "and"))]
    return (label[2] or label[3]).replace(".", "")


def _starts(lines: list[str]) -> Iterator[int]:
    """A block begins with the name above its first label, and a label met again begins another."""
    seen: set[str] | None = None
    for place, line in enumerate(lines):
        if label := _LABEL.match(line):
            field = _field(label)
            is_named = place > 0 and not _LABEL.match(lines[place - 1])
            if (
                seen is None
                or (field == "habitats" and "PS" in seen)
                or (field in seen and is_named)
            ):
                seen = set()
                yield place - is_named
            seen.add(field)


def _fields(lines: list[str]) -> dict[str, str]:
    lines = [lines[0], *takewhile(lambda line: not _SECTION.match(line), lines[1:])]
    if sum(map(len, lines)) > NOTE_LENGTH:
        raise RuleError(f"A stat block is at most {NOTE_LENGTH:,} characters.")
    named = not _LABEL.match(lines[0])
    fields, field = {"name": lines[0] if named else ""}, ""
    for line in lines[named:]:
        labels = list(_LABEL.finditer(line)) if _LABEL.match(line) else []
        if line.startswith(_FOOTNOTE) and any(_FOOTNOTE in fields.get(one, "") for one in FIGURES):
            field, line = "footnote", line.lstrip("* ")
            fields.setdefault(field, "")
        if not labels and field:
            fields[field] = f"{fields[field]} {line}".strip()
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            said = line[label.end() : following.start() if following else None].strip()
            if field in _PROSE and label.start() and not label[1] and _field(label) != "PS":
                fields[field] += f" {label[0]} {said}"
                continue
            field = _field(label)
            if field == "PS" and field in fields:  # a second PS is a misprint of PB
                field = "PB"
            fields[field] = f"{fields.get(field, '')} {said}".strip()
    return fields


def _is_filled_in(fields: dict[str, str]) -> bool:
    """The book's key to its stat blocks has every label, and no number."""
    return any(re.match("[0-9]|None", fields.get(name, "")) for name in (*FIGURES, "number"))


def _draft(fields: dict[str, str]) -> Draft:
    name = re.sub(r"^Name: | ?\(.*", "", fields["name"])[:200]
    if (name[1:] != name[1:].lower() and name != name.title()) or name.isupper():
        name = name.title()
    cells = {key: fields.get(key, "") for key in ("habitats", "frequency", "number", "movement")}
    cells |= {figure: fields.get(figure, "").rstrip(" .,;-*") for figure in FIGURES}
    draft = Draft(Kind.SPECIES, sentence(name) or "Unnamed creature", cells)
    if missing := [figure for figure in FIGURES if figure not in fields]:
        draft.warnings.append(f"The stat block gives no {', '.join(missing)}.")
    unknown = [key for key in fields if key.isupper() and key not in FIGURES]
    draft.warnings += [f"“{key}: {fields[key][:80]}” is no figure that we know." for key in unknown]
    if starred := [figure for figure in FIGURES if _FOOTNOTE in fields.get(figure, "")]:
        said = fields.get("footnote", "")[:200] or "none was found"
        draft.warnings.append(f"{', '.join(starred)} may not always hold. Its footnote: {said}")
    cells["attacks"] = "; ".join(_attacks(plain_signs(fields.get("weapons", ""))))
    if not cells["attacks"]:
        draft.warnings.append(
            "No attack could be read. What it says of weapons is in its description."
        )
    if "[" in fields.get("weapons", ""):
        draft.warnings.append("An attack’s figures in square brackets are only in its description.")
    if re.search(r"%(?! D10)", cells["attacks"]):
        draft.warnings.append("An attack has no damage that could be read.")
    cells["description"] = "\n\n".join(
        fields[key] if key == "description" else f"{key.title()}: {fields[key]}"
        for key in _PROSE
        if fields.get(key)
    )
    return draft


def _attacks(weapons: str) -> Iterator[str]:
    """Each Base Chance, named for the last natural weapon before it: `bite 65% D10+4 close`."""
    chances = list(_CHANCE.finditer(weapons))[:20]
    names: list[str] = []
    for place, chance in enumerate(chances):
        before = weapons[chances[place - 1].end() if place else 0 : chance.start()]
        after = weapons[chance.end() : chances[place + 1].start() if chances[place + 1 :] else None]
        word = ["attack", *_WEAPON.findall(before)][-1].lower()
        names.append(_WHOLE_WORDS.get(word, word))
        name = names[-1] + f" ({names.count(names[-1])})" * (names.count(names[-1]) > 1)
        own = re.split(r"[).]", re.sub(r"\[[^\[\]]*\]", "", after))[0]
        found = _DAMAGE.search(own)
        damage = (found[1] or f"D10{found[2] or found[3]}").replace(" ", "") if found else ""
        rank = re.search(r"Rank [0-9]+(?:-[0-9]+)?", own)
        said = weapons[: chance.start()].rpartition(". ")[2] + after.partition(". ")[0]
        uses = [use for use in ("melee", "close") if use in said.lower()]
        parts = (name, f"{chance[1]}%", damage, rank and rank[0], uses[0] if len(uses) == 1 else "")
        yield " ".join(filter(None, parts))
