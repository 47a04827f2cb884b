"""Editors for the Danger, Humans, Reaction and Fright tables."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.urls import reverse

from campaign.models import Campaign
from campaign.prep import change_rules
from encounters.editing.editor import Editor, range_cell
from encounters.editing.grid import Column, Grid, Line, whole_number
from encounters.folk import human_class, number_dice_in
from rulebook.danger import DANGER_LEVELS, DangerLevel
from rulebook.dice import D100
from rulebook.errors import RuleError
from rulebook.fright import FRIGHTS, Fright
from rulebook.humans import HUMAN_CLASSES, HumanClass
from rulebook.reaction import Reaction
from rulebook.terrain import Terrain
from rulebook.text import fold, listed, plain_signs, sentence

RANGE = Column("D100", "01-10")


class RuleEditor(Editor):
    field: str
    """Of `HouseRules`."""
    anchor: str

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.back_to = f"{reverse('tables', args=[campaign.pk])}#{self.anchor}"

    @property
    def stored(self) -> object:
        return getattr(self.campaign.rules, self.field)

    def save(self, written: Any) -> None:
        change_rules(self.campaign, **{self.field: written})

    def reset(self) -> None:
        self.save(None)


class DangerEditor(RuleEditor):
    title, field, anchor, grows = "Danger Table", "own_danger", "danger-table", False
    advice = (
        "Hours between checks, the bonus on the Encounter Table, and the Base Chance in each "
        "terrain. A dash or a blank means no encounters."
    )
    columns = (
        Column("Level", wide=True),
        Column("Hours"),
        Column("Bonus"),
        *(Column(one.title()) for one in Terrain),
    )

    def as_it_stands(self, asked: Mapping[str, str]) -> tuple[dict[str, str], Grid]:
        rows = (
            (
                level.name,
                level.hours,
                level.bonus,
                *(level.chances.get(one, "—") for one in Terrain),
            )
            for level in self.campaign.rules.danger_levels.values()
        )
        return {}, Grid.of(self.columns, rows)

    def refine(self, cells: list[str]) -> list[str]:
        figures = re.sub(r"(?i)\s*\b(hours?|hrs?)\b\.?", "", "\t".join(cells))
        return figures.split("\t" if len(cells) > 1 else None)

    def read(self, options: Mapping[str, str], grid: Grid) -> dict[str, DangerLevel] | None:
        levels = {}
        if grid.pasted and len(grid.lines) > len(DANGER_LEVELS):  # it came with its headings
            grid.lines = [line for line in grid.lines if fold(line.cells[0]) in DANGER_LEVELS]
        for line in grid.filled:
            with line.checked():
                name, hours, bonus, *chances = line.cells
                if fold(name) not in DANGER_LEVELS:
                    raise RuleError(f"“{name}” is not {listed(DANGER_LEVELS, 'or')}.")
                levels[fold(name)] = DangerLevel(
                    DANGER_LEVELS[fold(name)].name,
                    whole_number(hours, "Hours", least=1, most=999),
                    whole_number(bonus or "0", "The bonus", most=999),
                    {
                        terrain: whole_number(chance, terrain.title(), least=0, most=100)
                        for terrain, chance in zip(Terrain, chances, strict=True)
                        if plain_signs(chance).strip("-()")
                    },
                )
        if not grid.first_fault and (len(grid.filled), levels.keys()) != (
            len(DANGER_LEVELS),
            DANGER_LEVELS.keys(),
        ):
            grid.fault = "Each of the five levels needs one row."
        return None if grid.first_fault else {slug: levels[slug] for slug in DANGER_LEVELS}


class RangedEditor(RuleEditor):
    @abstractmethod
    def cells_of(self, result: Any) -> Sequence[object]: ...

    @abstractmethod
    def read_line(self, line: Line) -> Any: ...

    def refine(self, cells: list[str]) -> list[str]:
        """`Wary: keeps away`, or `Wary - keeps away`."""
        return (
            [cells[0], *re.split(r"[:.]\s+|\s+[-–—]\s+", cells[1], maxsplit=1)]
            if len(cells) == 2
            else cells
        )

    @property
    def table(self) -> Any:
        return getattr(self.campaign.rules, self.field.removeprefix("own_"))

    def as_it_stands(self, asked: Mapping[str, str]) -> tuple[dict[str, str], Grid]:
        rows = (
            (range_cell(self.table, row.span), *self.cells_of(row.result))
            for row in self.table.rows
        )
        return {}, Grid.of(self.columns, rows)

    def read(self, options: Mapping[str, str], grid: Grid) -> Any:
        read = grid.read_rows(D100, self.read_line)
        return read and replace(self.table, rows=read[1])


class HumansEditor(RangedEditor):
    title, field, anchor = "Humans column", "own_humans", "humans"
    advice = "The Danger Level's bonus is added to the die. A blank reaction or number keeps ours."
    columns = (
        RANGE,
        Column("Class", "Merchants", wide=True),
        Column("Reaction", "+5"),
        Column("Number", "D10+4"),
    )

    def cells_of(self, result: HumanClass) -> Sequence[object]:
        return result.plural, f"{result.reaction:+}", result.number

    def refine(self, cells: list[str]) -> list[str]:
        """`Residents +10 D10-3`."""
        printed = re.fullmatch(r"([^0-9+-]+?)\s*([+-] ?[0-9]+|0\b)\s*(.*)", plain_signs(cells[-1]))
        return [cells[0], *printed.groups()] if printed and len(cells) == 2 else cells

    def read_line(self, line: Line) -> HumanClass:
        _, name, reaction, number = (cell.strip() for cell in line.cells)
        if not reaction:
            _, name, reaction, printed = (*self.refine(["", name]), "", "")[:4]
            number = number or printed
        people = human_class(name)
        if people is None:
            raise RuleError(
                f"“{name}” is not {listed((one.plural for one in HUMAN_CLASSES.values()), 'or')}."
            )
        dice = number_dice_in(number) if number else people.number
        return replace(
            people,
            reaction=whole_number(reaction, "The reaction") if reaction else people.reaction,
            number=dice,
        )


class ReactionEditor(RangedEditor):
    title, field, anchor = "Reaction Table", "own_reaction", "reaction"
    advice = "From the most hostile to the most friendly."
    columns = (RANGE, Column("Reaction", "Wary"), Column("Meaning", wide=True))

    def cells_of(self, result: Reaction) -> Sequence[object]:
        return result.name, result.meaning

    def read_line(self, line: Line) -> Reaction:
        return Reaction(_short_name(line.cells[1]), line.cells[2].strip())


class FrightEditor(RangedEditor):
    title, field, anchor = "Fright Table", "own_fright", "fright"
    advice = (
        "A result with one of our names keeps its workings, such as a faint's minutes. Any other "
        "lasts until recovery."
    )
    columns = (
        RANGE,
        Column("Result", "Panicked"),
        Column("Effect", wide=True),
        Column("Adds", "+5"),
    )

    def cells_of(self, result: Fright) -> Sequence[object]:
        return result.name, result.effect, f"{result.adds:+}"

    def read_line(self, line: Line) -> Fright:
        name, effect, adds = (
            _short_name(line.cells[1]),
            line.cells[2].strip(),
            line.cells[3].strip(),
        )
        ours = next(
            (one for one in FRIGHTS.values() if fold(name) in {fold(one.name), fold(one.verb)}),
            None,
        )
        line.reading = "" if ours else "Your own"
        fright = ours or Fright(name=name, verb=f"is {name.lower()}", effect="")
        return replace(
            fright,
            effect=effect or fright.effect,
            adds=whole_number(adds, "What it adds") if adds else fright.adds,
        )


RULE_EDITORS = {
    editor.anchor: editor for editor in (DangerEditor, HumansEditor, ReactionEditor, FrightEditor)
}


def _short_name(text: str) -> str:
    if not 0 < len(text.strip()) <= 40:
        raise RuleError("Give it a name, of up to 40 characters.")
    return sentence(text.strip())
