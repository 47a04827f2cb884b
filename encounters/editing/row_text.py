"""A row's result as a GM types it: `2d6 wolves and a troll`, `Wolf +1`, `deck: Fen folk`."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from bestiary.catalogue import Listing, catalogue_of
from campaign.models import Campaign
from campaign.names import folded
from encounters.folk import find_folk, is_folk, number_dice_in, split_number
from encounters.models.roll_table import RollTable, own_tables
from encounters.tables import as_named, species_in
from rulebook.clock import Season
from rulebook.dice import Dice, with_dice_rolled
from rulebook.encounter import number_roll
from rulebook.errors import RuleError
from rulebook.outcomes import Holds, Outcome, Part
from rulebook.text import fold, listed, plain_signs

NOTHING = {"", "nothing", "none", "no encounter"}
ONE_OF = "one of"
LIGHTS: Final = ("day", "night")
_QUOTED = r"“[^“”]*”|\"[^\"]*\""
_PIECES = re.compile(
    rf"({_QUOTED})|\s+and\s+|[,;]\s+|\s+\+\s+(?![0-9]+\s*(?:$|[,;]|and\b))", re.IGNORECASE
)
_LABELLED = re.compile(rf"(card|deck|table|{ONE_OF})\s*:\s*(.+)", re.IGNORECASE)


class RowReader:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.catalogue = catalogue_of(campaign)
        self._parts: dict[str, tuple[Part, ...]] = {}

    def read(self, text: str, only: str = "") -> Outcome:
        if limited := re.fullmatch(
            r"(?i)(.+?)\s*\(((?:by |at )?(?:day|night|once)(?: only)?)\)", text.strip()
        ):
            text, only = limited[1], f"{only} {limited[2]}"
        words = set(fold(only).replace("fall", "autumn").split()) - {
            "and",
            "or",
            "only",
            "by",
            "at",
            "in",
        }
        if unknown := words - {*LIGHTS, "once", *Season}:
            raise RuleError(f"“{min(unknown)}” is not day, night, a season or once.")
        parts, lights = self.parts_in(text), [light for light in LIGHTS if light in words]
        return Outcome(
            parts=parts,
            light=lights[0] if len(lights) == 1 else None,
            seasons=tuple(season for season in Season if season in words),
            once=fold(text)[:200] if "once" in words and parts else "",
        )

    def parts_in(self, text: str) -> tuple[Part, ...]:
        if text not in self._parts:
            self._parts[text] = self._read_parts(text)
        return self._parts[text]

    def _read_parts(self, text: str) -> tuple[Part, ...]:
        """Unless every piece names something, the whole of it is text. A note can follow a dash."""
        text = " ".join(text.split())
        if fold(text) in NOTHING:
            return ()
        if whole := self._named(text):
            return (whole,)
        head, _, note = text.partition(" — ")
        if note and any(part.holds is not Holds.TEXT for part in self.parts_in(head)):
            return (*self.parts_in(head), _text(note))
        pieces = [piece.strip() for piece in _PIECES.split(text) if piece and piece.strip()]
        parts = [self._named(piece) for piece in pieces]
        for piece, part in zip(pieces, parts, strict=True):
            if part is None and (labelled := _LABELLED.fullmatch(piece)):
                raise RuleError(f"There is no {labelled[1].lower()} called “{labelled[2]}”.")
        return tuple(filter(None, parts)) if all(parts) else (_text(text),)

    def write(self, outcome: Outcome) -> tuple[str, str]:
        """The two cells that read back as `outcome`, with things under their present names."""
        lone = len(outcome.parts) == 1
        text = " and ".join(self._written(part, lone=lone) for part in outcome.parts)
        return text or "Nothing", outcome.only

    def in_print(self, outcome: Outcome) -> str:
        """With a lone species' number spelt out, since paper cannot roll it."""
        parts = outcome.parts
        return (
            self._explained(parts[0])
            if len(parts) == 1 and len(parts[0].slugs) == 1
            else self.write(outcome)[0]
        )

    def reading(self, outcome: Outcome) -> str:
        return listed(map(self._explained, outcome.parts)) or "Nothing happens"

    @cached_property
    def _decks(self) -> dict[int, str]:
        return dict(self.campaign.decks.values_list("pk", "name"))

    @cached_property
    def own_tables(self) -> list[RollTable]:
        return own_tables(self.campaign)

    @cached_property
    def _tables(self) -> dict[int, str]:
        return {row.pk: str(row) for row in self.own_tables}

    @cached_property
    def _cards(self) -> dict[int, str]:
        return dict(
            self.campaign.cards.in_use().order_by("pk").values_list("pk", "individual__name")
        )

    @cached_property
    def _hidden(self) -> dict[str, Listing]:
        """A row goes on naming a species that has been hidden, rather than turning into text."""
        return {name: one for one in self.catalogue.listings if one.hidden for name in one.known_as}

    def _names_of(self, holds: Holds) -> dict[int, str]:
        return (
            self._decks
            if holds is Holds.DECK
            else self._tables
            if holds is Holds.TABLE
            else self._cards
        )

    def _named(self, piece: str) -> Part | None:
        if re.fullmatch(_QUOTED, piece):
            return _text(piece[1:-1])
        if labelled := _LABELLED.fullmatch(piece):
            label, name = labelled[1].lower(), labelled[2]
            if label == ONE_OF:
                return self._one_of(name.split("/"))
            holds = Holds(label)
            names = self._names_of(holds)
            wanted = fold(name)
            begun = [pk for pk, own in names.items() if f"{folded(own)} ".startswith(f"{wanted} ")]
            found = [pk for pk in begun if folded(names[pk]) == wanted][-1:] or begun
            return Part(holds, names[found[0]], pk=found[0]) if len(found) == 1 else None
        number, name = ("", piece) if is_folk(self.catalogue, piece) else _split(piece)
        if (
            number
            and not is_folk(self.catalogue, name)
            and is_folk(self.catalogue, name.removesuffix("s"))
        ):
            name = name.removesuffix("s")  # wolfs, dwarfs, elfs
        wanted = fold(name)
        if wanted in {"human", "humans"} and wanted not in self.catalogue.by_name:
            return Part(Holds.HUMANS, number=_number(number))
        if not is_folk(self.catalogue, name):
            hidden = self._hidden.get(wanted)
            return (
                Part(Holds.SPECIES, hidden.species.name, (hidden.slug,), number=_number(number))
                if hidden
                else None
            )
        slug, folk = find_folk(self.catalogue, name)
        return Part(
            Holds.SPECIES if slug else Holds.HUMANS,
            folk.name,
            (slug,) if slug else (),
            number=_number(number),
        )

    def _one_of(self, names: Sequence[str]) -> Part:
        found = [self.catalogue.by_name.get(folded(name)) for name in names]
        if None in found:
            raise RuleError(f"The bestiary has no “{names[found.index(None)].strip()}”.")
        return Part(Holds.SPECIES, slugs=tuple(slug for slug, _ in filter(None, found)))

    def species_names(self, part: Part) -> list[str]:
        if as_named(self.catalogue, part):
            return [part.name]
        listings = self.catalogue.by_slug
        return [
            listings[slug].species.name if slug in listings else part.name or slug
            for slug in part.slugs
        ]

    def _written(self, part: Part, *, lone: bool) -> str:
        if part.holds is Holds.TEXT:
            return part.name if lone and self._is_plain_text(part) else f"“{part.name}”"
        if part.holds in {Holds.CARD, Holds.DECK, Holds.TABLE}:
            return f"{part.holds}: {self._names_of(part.holds).get(part.pk, part.name)}"
        names = self.species_names(part) if part.slugs else [part.name or "Humans"]
        if len(names) > 1:
            return f"{ONE_OF}: {' / '.join(names)}"
        name = names[0]
        if part.number and str(part.number) != "1" and is_folk(self.catalogue, name):
            name = find_folk(self.catalogue, name)[1].plural
        return f"{part.number} {name}" if part.number else name

    def _is_plain_text(self, part: Part) -> bool:
        try:
            return self.parts_in(part.name) == (part,)
        except RuleError:
            return False

    def _explained(self, part: Part) -> str:
        if part.holds is Holds.SPECIES and len(part.slugs) == 1:
            for _, species in species_in(self.catalogue, part):
                return f"{species.name} × {number_roll(species, part.number)[0].printed}"
            return f"{part.name} (hidden)"
        if part.holds is Holds.HUMANS and part.name:
            people = self.campaign.rules.people(part.name)
            return f"{people.name} × {number_roll(people, part.number)[0].printed}"
        if part.holds is Holds.HUMANS:
            return "Humans, by their column"
        if part.holds is Holds.TEXT and any(
            word in self.catalogue.by_name for word in fold(part.name).split()
        ):
            return "Text: no creature is rolled"
        return {
            Holds.SPECIES: f"One of {len(part.slugs)} species",
            Holds.CARD: "A card",
            Holds.DECK: "A draw from the deck",
            Holds.TABLE: "A roll on that table",
        }.get(part.holds, "Text")


def _split(piece: str) -> tuple[str, str]:
    """Also as the book prints it: `Wolf +1` is D10+1, and so is `Wolf (D10+1)`."""
    plain = plain_signs(piece)
    if after := re.fullmatch(
        r"(.+?)\s*(?:, ?([0-9d%+-]+)|\(([0-9d%+ -]+)\))", plain, re.IGNORECASE
    ):
        return split_number(f"{(after[2] or after[3]).replace(' ', '')} {after[1]}")
    if printed := re.fullmatch(r"(.*[^0-9\s])\s*([+-])\s*([0-9]{1,4})", plain):
        return f"D10{printed[2]}{printed[3]}", printed[1]
    return split_number(piece)


def _number(text: str) -> Dice | None:
    return number_dice_in(text) if text else None


def _text(words: str) -> Part:
    with_dice_rolled(words, str)  # so that bad dice are refused now, not at the table
    return Part(Holds.TEXT, words)
