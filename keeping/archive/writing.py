"""Writes a campaign's archive. The same campaign always gives the same bytes."""

from collections.abc import Iterator
from io import BufferedWriter
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.db.models import Model, TextField
from django.db.models.functions import Cast
from pydantic_core import from_json, to_json

from campaign.fields import RulesField
from campaign.models import Campaign
from journal.models import Mention
from keeping.archive.layout import FORMAT, MANIFEST, MOST_BYTES, PARTS, VERSION, Part
from keeping.archive.references import can_refer, numbered_by, swapped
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
            with BufferedWriter(archive.open(_compressed(part.file), "w")) as lines:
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

    names = [column.name for column in part.columns]
    referring = [column for column in part.columns if can_refer(column)]
    rules = [column for column in part.columns if isinstance(column, RulesField)]
    # The largest are copied as they are stored, and never built.
    selected = (
        Cast(column.name, TextField())
        if column in rules and column not in referring
        else column.attname
        for column in part.columns
    )
    for pk, *values in part.rows_of(campaign).values_list("pk", *selected).iterator():
        row: dict[str, Any] = {"key": keys[part.model][pk]} if part.model in keys else {}
        row.update(zip(names, values, strict=True))
        for column in referring:
            row[column.name] = column.get_prep_value(swapped(column, row[column.name], swap))
        for column in rules:
            row[column.name] = row[column.name] and from_json(row[column.name])
        if part.model is Mention:
            del row["key"]
            if str(row["source"]).endswith("/0"):  # its note has been undone
                continue
        yield row


def _compressed(name: str) -> ZipInfo:
    member = ZipInfo(name)
    member.compress_type = ZIP_DEFLATED
    return member
