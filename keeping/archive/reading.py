"""Reads an archive into a new campaign: all of it, or nothing."""

import zlib
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import IO, Any
from uuid import uuid4
from zipfile import BadZipFile, ZipFile

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Field, Model
from pydantic_core import from_json, to_json

from campaign.fields import RulesField
from campaign.models import Campaign
from campaign.prep import free_campaign_name, rename_campaign
from keeping.archive.layout import FORMAT, MANIFEST, MOST_BYTES, PARTS, VERSION, Part
from keeping.archive.references import can_refer, swapped
from rulebook.errors import RuleError

LONGEST_LINE = 20 * 2**20
ROWS_AT_ONCE = 500
UNREADABLE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)
MALFORMED = (ValidationError, ValueError, TypeError, LookupError, AttributeError, RuleError)


def read_archive(file: IO[bytes], *, name: str, owner: User) -> Campaign:
    """`name` is the file's, for saying what is wrong with it."""
    try:
        archive = ZipFile(file)
    except UNREADABLE:
        raise RuleError(f"{name} is not a campaign archive, or was not copied whole.") from None
    with archive:
        counts = _counts(archive, name)
        reader = _Reader(archive, owner)
        try:
            with transaction.atomic():
                return reader.read(counts)
        except (*UNREADABLE, *MALFORMED, IntegrityError, DataError) as error:
            raise RuleError(
                f"{name} is damaged, in {reader.place}. Nothing was imported."
            ) from error


def _counts(archive: ZipFile, name: str) -> Any:
    if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
        raise RuleError(f"{name} unpacks to over 500 MB, the most that an archive holds.")
    try:
        with archive.open(MANIFEST) as file:
            manifest = from_json(file.read(LONGEST_LINE))
        ours, version, counts = (
            manifest["format"] == FORMAT,
            int(manifest["version"]),
            manifest["rows"],
        )
    except (*UNREADABLE, *MALFORMED):
        ours = False
    if not ours:
        raise RuleError(f"{name} is not a campaign archive, or its manifest is damaged.")
    if version > VERSION:
        raise RuleError(
            f"{name} was made by a newer Danger Level (format {version}; this reads {VERSION}). "
            "Upgrade, then import it."
        )
    return counts


class _Reader:
    """A row that names one not yet read is saved without that column, which is filled in last."""

    def __init__(self, archive: ZipFile, owner: User) -> None:
        self.archive, self.owner = archive, owner
        self.place = MANIFEST
        self.ids: dict[type[Model], dict[int, int]] = {}
        """By key, for each part that has been read."""
        self.waiting: list[tuple[Field[Any, Any], int, Any]] = []

    def read(self, counts: dict[str, int]) -> Campaign:
        for part in PARTS:
            if self._read_part(part) != counts[part.name]:
                raise ValueError("Rows are missing")
        self.place = "how its rows refer to each other"
        self._fill_in()
        connection.check_constraints([part.model._meta.db_table for part in PARTS])
        (pk,) = self.ids[Campaign].values()
        campaign = Campaign.objects.select_related("party_link").get(pk=pk)
        campaign.homebrew_stamp = uuid4() if counts["species"] else None
        campaign.save(update_fields=["homebrew_stamp"])
        name = free_campaign_name(campaign)
        rename_campaign(campaign, name=name, first_session=campaign.first_session)
        campaign.name = name
        return campaign

    def _read_part(self, part: Part) -> int:
        self.place = part.file
        rows, ids, count = self._rows(part), {}, 0
        while batch := list(islice(rows, 1 if part.has_pictures else ROWS_AT_ONCE)):
            part.model._default_manager.bulk_create(row for _, row, _ in batch)
            for key, row, put_off in batch:
                ids[key] = row.pk
                self.waiting += [(column, row.pk, value) for column, value in put_off]
            count += len(batch)
        self.ids[part.model] = ids
        return count

    def _rows(self, part: Part) -> Iterator[tuple[int, Model, list[tuple[Any, Any]]]]:
        columns = {column.name: column for column in part.columns}
        referring = [column for column in part.columns if can_refer(column)]
        with self.archive.open(part.file) as file:
            for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE), b""), 1):
                self.place = f"line {number:,} of {part.file}"
                stored = from_json(line, allow_inf_nan=False)
                key, put_off = stored.pop("key", 0), []
                values = {
                    columns[name].attname: _value(columns[name], value)
                    for name, value in stored.items()
                }
                for column in (one for one in referring if one.name in stored):
                    value = values.pop(column.attname)
                    try:
                        values[column.attname] = self._swapped(column, value)
                    except _NotYetRead:
                        put_off.append((column, value))
                        if not (column.null or column.has_default()):
                            values[column.attname] = swapped(column, value, lambda *_: 0)
                yield key, part.model(**values, **self._not_stored(part, key)), put_off

    def _not_stored(self, part: Part, key: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        if part.model is Campaign:
            own["owner"] = self.owner
        elif "__" not in part.owner:
            (own[f"{part.owner}_id"],) = self.ids[Campaign].values()
        if part.has_pictures:
            own["webp"] = self.archive.read(part.picture_file(key))
        return own

    def _swapped(self, column: "Field[Any, Any]", value: Any) -> Any:
        value = swapped(column, value, self._id_of)
        if column.is_relation and value == 0:
            raise LookupError("It names a row that is not there")
        return value

    def _id_of(self, model: type[Model], key: int) -> int:
        if model not in self.ids:
            raise _NotYetRead
        return self.ids[model].get(key, 0)

    def _fill_in(self) -> None:
        alike: dict[tuple[Any, Any], tuple[Any, list[int]]] = {}
        for column, pk, value in self.waiting:
            value = self._swapped(column, value)
            alike.setdefault((column, column.get_prep_value(value)), (value, []))[1].append(pk)
        for (column, _), (value, pks) in alike.items():
            column.model._default_manager.filter(pk__in=pks).update(**{column.attname: value})


class _NotYetRead(Exception):
    pass


def _value(column: "Field[Any, Any]", stored: Any) -> Any:
    if stored is None:
        if not column.null:
            raise ValueError("A value is missing")
        return None
    if isinstance(column, RulesField):
        return column.to_python(to_json(stored).decode())
    value = column.to_python(stored)
    column.run_validators(value)
    if (column.choices and value and value not in dict(column.flatchoices)) or "\0" in str(value):
        raise ValueError("A value is not allowed")
    return value
