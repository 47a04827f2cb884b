"""Writes a campaign's archive. The same campaign always gives the same bytes."""

from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.db.models import Model
from pydantic_core import from_json, to_json

from campaign.fields import RulesField
from campaign.models import Campaign
from journal.models import Mention
from keeping.archive.layout import FORMAT, MANIFEST, MOST_BYTES, PARTS, VERSION, Part
from keeping.archive.references import numbered_by, swapped
from keeping.snapshot import as_it_stands
from rulebook.errors import RuleError

Keys = dict[type[Model], dict[int, int]]


def write_archive(campaign: Campaign, file: IO[bytes]) -> None:
    with as_it_stands(), ZipFile(file, "w") as archive:
        keys: Keys = {
            part.model: {
                pk: key
                for key, pk in enumerate(part.rows_of(campaign).values_list("pk", flat=True), 1)
            }
            for part in PARTS
            if numbered_by(part.model) is part.model
        }
        counts = {}
        for part in PARTS:
            counts[part.name] = 0
            with archive.open(_compressed(part.file), "w") as lines:
                for row in _rows(part, campaign, keys):
                    lines.write(to_json(row) + b"\n")
                    counts[part.name] += 1
            if part.has_pictures:
                for pk, webp in part.rows_of(campaign).values_list("pk", "webp").iterator(1):
                    archive.writestr(ZipInfo(part.picture_file(keys[part.model][pk])), bytes(webp))
        manifest = {"format": FORMAT, "version": VERSION, "rows": counts}
        archive.writestr(_compressed(MANIFEST), to_json(manifest, indent=2))
        if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
            raise RuleError(
                f"{campaign} is over 500 MB, the most that an archive holds. Use a backup."
            )


def _rows(part: Part, campaign: Campaign, keys: Keys) -> Iterator[dict[str, Any]]:
    def swap(model: type[Model], pk: int) -> int:
        return keys[model].get(pk, 0)

    columns = part.columns
    for values in (
        part.rows_of(campaign).values_list("pk", *(one.attname for one in columns)).iterator()
    ):
        row = {"key": keys[part.model][values[0]]} if part.model in keys else {}
        for column, value in zip(columns, values[1:], strict=True):
            value = swapped(column, value, swap)
            stored = column.get_prep_value(value) if isinstance(column, RulesField) else None
            row[column.name] = from_json(stored) if stored else value
        if part.model is Mention:
            del row["key"]
            if str(row["source"]).endswith("/0"):  # its note has been undone
                continue
        yield row


def _compressed(name: str) -> ZipInfo:
    member = ZipInfo(name)
    member.compress_type = ZIP_DEFLATED
    return member
