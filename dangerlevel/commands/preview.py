"""`dangerlevel preview`: what importing a file would make, as JSON."""

import json
from pathlib import Path

from dangerlevel.cli import CommandError
from exchange.drafts import Draft, Kind, gaps_in
from exchange.limits import check_size
from exchange.reading.files import Source, read_sources
from exchange.reading.species import species_from, species_values
from rulebook.errors import RuleError
from rulebook.ranges import faults


def run(*, file: Path) -> None:
    try:
        check_size(file.stat().st_size)
        drafts = read_sources([Source(file.name, file.read_bytes())])
        tables = [_table(draft) for draft in drafts if draft.kind is Kind.TABLE]
    except RuleError as error:
        raise CommandError(error) from error
    beings = [draft for draft in drafts if draft.kind is not Kind.TABLE and not draft.is_note]
    creatures = list(filter(None, map(_creature, beings)))
    warnings = [f"{draft.name}: {warning}" for draft in drafts for warning in draft.warnings]
    warnings += [f"{one.name}: A note, for a new {one.kind}." for one in drafts if one.is_note]
    print(json.dumps({"tables": tables, "creatures": creatures, "warnings": warnings}))


def _table(draft: Draft) -> dict[str, object]:
    dice, spans = draft.ranges()
    rows = list(zip(spans, draft.rows, strict=True))
    read = sorted(((span, row) for span, row in rows if span), key=lambda pair: pair[0])
    ranges = [span for span, _ in read]
    draft.warnings += [
        *(f"“{row.roll}” is no range, for “{row.text}”." for span, row in rows if not span),
        *(f"Nothing covers {gap.printed}." for gap in gaps_in(dice, ranges)),
        *(
            f"Row {ranges[place].printed}: {fault}"
            for place, fault in faults(
                ranges, lambda a, b: read[a][1].only != read[b][1].only, lambda _: True
            )
        ),
    ]
    return {
        "name": draft.name,
        "dice": str(dice),
        "rows": [
            {
                "low": span.low,
                "high": span.high,
                "text": row.text + f" ({row.only})" * bool(row.only),
            }
            for span, row in read
        ],
    }


def _creature(draft: Draft) -> object:
    if draft.kind is not Kind.SPECIES:
        return {"name": draft.name} | draft.cells
    try:
        species, unread = species_from(draft.name, draft.cells)
    except RuleError as error:
        draft.warnings.append(str(error))
        return None
    draft.warnings += unread
    return species_values(species)
